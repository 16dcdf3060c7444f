add_layer(Engine
  Budget.cpp BuildResources.cpp Engine.cpp HeldOutput.cpp Mishaps.cpp PrivateCopy.cpp TrialRequest.cpp TrialRunner.cpp
  USES Repairs)
