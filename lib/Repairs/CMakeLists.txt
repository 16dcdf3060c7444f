add_layer(Repairs
  Backport.cpp Bridge.cpp BridgeQuirks.cpp DefaultDialect.cpp DependencyFile.cpp Finish.cpp FloatTypes.cpp
  FrontEndProbe.cpp HeaderRepair.cpp HostCheck.cpp HostCompilerChoice.cpp HostFlags.cpp HostHeaders.cpp Intrinsics.cpp
  LaunchStubs.cpp Learning.cpp Legacy.cpp MallocAttribute.cpp MathDeclarations.cpp OldKernels.cpp OptionFiles.cpp
  Overlap.cpp Overlay.cpp Plan.cpp RemovedNames.cpp Repair.cpp Request.cpp SeparateLink.cpp StdFunction.cpp Threads.cpp
  VectorMath.cpp ViewPlan.cpp
  USES Legacy Views)
embed_text(Repairs backports backports.cuh)
