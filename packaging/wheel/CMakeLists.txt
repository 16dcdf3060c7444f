# What scikit-build-core puts into the wheel: the program itself, where an installer puts scripts.
cmake_minimum_required(VERSION 3.22)
project(nvcc-plus-wheel LANGUAGES NONE)

set(NVCC_PLUS_PROGRAM "" CACHE FILEPATH "A finished program to pack, such as one for another system")
if(NVCC_PLUS_PROGRAM)
  install(PROGRAMS ${NVCC_PLUS_PROGRAM} DESTINATION ${SKBUILD_SCRIPTS_DIR})
else()
  enable_language(C CXX)
  # That also leaves out the files of the other packages.
  add_subdirectory(../.. product EXCLUDE_FROM_ALL)
  set_target_properties(nvcc-plus PROPERTIES EXCLUDE_FROM_ALL OFF)
  install(TARGETS nvcc-plus DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
