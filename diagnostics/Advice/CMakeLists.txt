add_layer(Advice
  Case.cpp Cures.cpp Edits.cpp Experiments.cpp Flags.cpp KnownAdvice.cpp Legacy.cpp Packages.cpp Spaces.cpp
  Targets.cpp TexturePort.cpp Toolkits.cpp Unavailable.cpp
  USES Proof)
