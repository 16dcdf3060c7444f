add_library(FuzzTargets STATIC fuzz/Targets.cpp)
target_include_directories(FuzzTargets PUBLIC fuzz)
target_link_libraries(FuzzTargets PUBLIC Fix)

if(NVCC_PLUS_FUZZ)
  add_executable(fuzz fuzz/main.cpp)
  target_link_libraries(fuzz PRIVATE FuzzTargets)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
  return()
endif()

find_package(GTest REQUIRED)
find_package(Python3 3.10 REQUIRED)
add_executable(unit-tests
  unit/DoctorTest.cpp unit/AroundNvccTest.cpp unit/EngineTest.cpp unit/FailedLogTest.cpp unit/FixerTest.cpp
  unit/FinishTest.cpp unit/LogFormTest.cpp unit/ReviewTest.cpp unit/ProcessesTest.cpp unit/SpeedTest.cpp
  unit/KnowledgeTest.cpp unit/LegacyTest.cpp unit/LogTest.cpp unit/NvccStepsTest.cpp unit/OptionsTest.cpp
  unit/ParserTest.cpp unit/ProofTest.cpp unit/PropertyTest.cpp unit/RealNvccTest.cpp unit/RulesTest.cpp
  unit/SetupTest.cpp unit/SideEffectsTest.cpp unit/SourceTest.cpp unit/SyntaxTest.cpp unit/ViewsTest.cpp
  unit/VisualStudioTest.cpp)
target_link_libraries(unit-tests PRIVATE FuzzTargets GTest::gtest_main)
target_compile_definitions(unit-tests PRIVATE TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(unit-tests PRIVATE -O0)
set_target_properties(unit-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(WIN32)
  add_executable(stand-in windows/StandIn.cpp)
  target_link_options(stand-in PRIVATE -static -municode)
  add_executable(cl-stand-in windows/ClStandIn.cpp)
  target_link_options(cl-stand-in PRIVATE -static)
  target_link_options(unit-tests PRIVATE -static)
  set_target_properties(stand-in cl-stand-in PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  # lit and FileCheck run on the machine that builds.
  file(GLOB llvm_tools /usr/lib/llvm-*/bin)
  find_path(LLVM_TOOLS_BINARY_DIR FileCheck HINTS ${llvm_tools} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
endif()

find_file(LIT_PROGRAM NAMES lit.py lit HINTS ${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit ${LLVM_TOOLS_BINARY_DIR}
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/bin/run-tests CONTENT
"#!/bin/sh
export TEST_BUILD='${PROJECT_BINARY_DIR}' TEST_LLVM_TOOLS='${LLVM_TOOLS_BINARY_DIR}' TEST_SANITIZED=$<BOOL:${NVCC_PLUS_SANITIZE}>
export TEST_WINDOWS=$<BOOL:${WIN32}>
exec '${Python3_EXECUTABLE}' '${CMAKE_CURRENT_SOURCE_DIR}/Support/run.py' '${LIT_PROGRAM}' \"$@\"
" FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
