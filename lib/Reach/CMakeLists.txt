add_layer(Reach Reach.cpp USES Toolchain)
if(WIN32)
  return()
endif()

# It is loaded into programs of any age, so it names no version of the C library. Before glibc 2.34, libdl has `dlsym`.
add_library(interposer MODULE Interposer.cpp)
set_target_properties(interposer PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "" UNITY_BUILD OFF)
target_compile_options(interposer PRIVATE -O2 -Wall -Wextra -fno-exceptions -fno-stack-protector -U_FORTIFY_SOURCE
                       -fno-delete-null-pointer-checks $<$<BOOL:${NVCC_PLUS_WERROR}>:-Werror>)
target_link_options(interposer PRIVATE -s -nostdlib LINKER:--no-as-needed -l:libdl.so.2)

# It is built into the program, which stays one file.
set(library ${CMAKE_CURRENT_BINARY_DIR}/libinterposer.so)
add_dependencies(Reach interposer)
set_target_properties(Reach PROPERTIES UNITY_BUILD OFF)
set_source_files_properties(Reach.cpp PROPERTIES OBJECT_DEPENDS ${library} COMPILE_DEFINITIONS NVCC_PLUS_INTERPOSER="${library}")
