add_layer(Views
  Carrier.cpp Declarations.cpp DeviceEntities.cpp Functions.cpp GccStep.cpp Hiding.cpp Intrinsics.cpp LaunchStubs.cpp
  Noinline.cpp RealText.cpp Slimming.cpp StandIns.cpp Stretches.cpp Unneeded.cpp View.cpp
  USES Toolchain)
target_link_libraries(Views PRIVATE decompressors)
