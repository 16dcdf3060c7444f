add_layer(driver
  Clangd.cpp Compile.cpp Doctor.cpp Explain.cpp Fix.cpp Install.cpp Output.cpp Pin.cpp Run.cpp Settings.cpp
  USES Fix)
embed_text(driver help help.txt)
embed_text(driver subcommands subcommands.txt)

add_executable(nvcc-plus main.cpp)
target_link_libraries(nvcc-plus PRIVATE driver)
set_target_properties(nvcc-plus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_options(nvcc-plus PRIVATE LINKER:--gc-sections LINKER:--as-needed)

# Loading shared libraries takes longer than all our own work on a compile.
include(CheckLinkerFlag)
check_linker_flag(CXX -static can_link_statically)
if("${TERMINFO_LIBRARY};${BOOST_FILESYSTEM_LIBRARY};${ZSTD_LIBRARY};${LZ4_LIBRARY};" MATCHES "\\.so;" OR NVCC_PLUS_SANITIZE)
  set(can_link_statically OFF)
endif()
option(NVCC_PLUS_STATIC "Link the C library statically too, for a program that runs anywhere" ${can_link_statically})
if(WIN32)
  target_link_options(nvcc-plus PRIVATE -static)
elseif(NVCC_PLUS_STATIC)
  target_link_options(nvcc-plus PRIVATE -static)
  # A static glibc warns of these. LLVM has them for expanding `~`, which we never ask of it.
  foreach(function getpwnam getpwnam_r getpwuid getpwuid_r)
    target_link_options(nvcc-plus PRIVATE LINKER:--defsym=${function}=abort)
  endforeach()
elseif(NOT NVCC_PLUS_SANITIZE)
  target_link_options(nvcc-plus PRIVATE -static-libstdc++ -static-libgcc)
endif()
