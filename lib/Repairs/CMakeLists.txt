add_layer(Repairs
  Backport.cpp Bridge.cpp BridgeQuirks.cpp DefaultDialect.cpp DependencyFile.cpp Finish.cpp FloatTypes.cpp
  FrontEndProbe.cpp HeaderRepair.cpp HostCheck.cpp HostCompilerChoice.cpp HostFlags.cpp HostHeaders.cpp Intrinsics.cpp
  LargeInput.cpp Launcher.cpp LaunchStubs.cpp Learning.cpp Legacy.cpp LocalTargets.cpp MallocAttribute.cpp
  MathDeclarations.cpp Native.cpp OldKernels.cpp
  OptionFiles.cpp Overlap.cpp Overlay.cpp OwnSteps.cpp Plan.cpp RemovedNames.cpp Repair.cpp Request.cpp Reuse.cpp
  SeparateLink.cpp Slim.cpp StdFunction.cpp Threads.cpp VectorMath.cpp ViewPlan.cpp
  USES Legacy Steps)
embed_text(Repairs backports backports.cuh)
