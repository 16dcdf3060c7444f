add_layer(driver
  BuildContext.cpp Compile.cpp Cores.cpp Doctor.cpp Explain.cpp GpuCheck.cpp Launch.cpp Output.cpp Pin.cpp
  Selection.cpp Settings.cpp
  USES Pipeline)
embed_text(driver help help.txt)

add_executable(nvcc-plus main.cpp)
target_link_libraries(nvcc-plus PRIVATE driver)
set_target_properties(nvcc-plus PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_options(nvcc-plus PRIVATE LINKER:--gc-sections LINKER:--as-needed)
# Loading the shared C++ library takes longer than all our own work on a compile.
if(NVCC_PLUS_STATIC)
  target_link_options(nvcc-plus PRIVATE -static)
elseif(NOT NVCC_PLUS_SANITIZE)
  target_link_options(nvcc-plus PRIVATE -static-libstdc++ -static-libgcc)
endif()
