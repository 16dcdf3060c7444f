add_layer(Repairs
  Backport.cpp Bridge.cpp BridgeQuirks.cpp DefaultDialect.cpp DependencyFile.cpp FloatTypes.cpp FrontEndProbe.cpp
  HeaderRepair.cpp HostCompilerChoice.cpp HostFlags.cpp Intrinsics.cpp IntrinsicsHook.cpp IntrinsicsIsolation.cpp
  IntrinsicsStandIns.cpp MallocAttribute.cpp MathDeclarations.cpp OptionFiles.cpp Overlay.cpp Plan.cpp
  StdFunction.cpp Threads.cpp VectorMath.cpp
  USES Toolchain)
embed_text(Repairs backports backports.cuh)
