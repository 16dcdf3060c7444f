add_layer(Views
  Carrier.cpp Functions.cpp GccStep.cpp Hiding.cpp Intrinsics.cpp LaunchStubs.cpp Noinline.cpp RealText.cpp
  StandIns.cpp Stretches.cpp View.cpp
  USES Toolchain)
target_link_libraries(Views PRIVATE decompressors)
