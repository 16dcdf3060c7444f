cmake_minimum_required(VERSION 3.22)
project(nvcc-plus VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "A drop-in nvcc that repairs toolchain failures and explains the rest")

option(NVCC_PLUS_WERROR "Treat compiler warnings as errors" OFF)
option(NVCC_PLUS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(NVCC_PLUS_STATIC "Link the C library statically too, for a program that runs on any distribution" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Parsing LLVM's and fmt's headers once per batch and not once per file makes the build three times as fast.
option(CMAKE_UNITY_BUILD "Compile the sources of each layer in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Aggregates here are initialised by naming only the fields that matter.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffunction-sections -fdata-sections)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12")
  add_compile_options(-Wno-restrict) # gcc 12 sees overlaps inside std::string that cannot happen
endif()
if(NVCC_PLUS_WERROR)
  add_compile_options(-Werror)
endif()
if(NVCC_PLUS_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(lib/Support)
add_subdirectory(lib/Knowledge)
add_subdirectory(lib/Options)
add_subdirectory(lib/Process)
add_subdirectory(lib/Toolchain)
add_subdirectory(lib/Repairs)
