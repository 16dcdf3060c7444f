add_layer(Engine
  Budget.cpp BuildResources.cpp Engine.cpp HeldOutput.cpp MemoryShare.cpp Mishaps.cpp PrivateCopy.cpp TrialRequest.cpp
  TrialRunner.cpp
  USES Repairs)
