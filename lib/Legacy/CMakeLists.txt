add_layer(Legacy
  CiccStep.cpp Dialect.cpp Libraries.cpp Overlay.cpp OverlayParts.cpp Refusals.cpp Targets.cpp TextureReferences.cpp
  TorchOverlay.cpp Warps.cpp
  USES Toolchain)
file(GLOB headers CONFIGURE_DEPENDS headers/*)
embed_text(Legacy legacy-headers ${headers})
file(GLOB headers CONFIGURE_DEPENDS torch/*)
embed_text(Legacy torch-headers ${headers})
file(GLOB headers CONFIGURE_DEPENDS on-demand/*)
embed_text(Legacy on-demand-headers ${headers})
file(GLOB headers CONFIGURE_DEPENDS textures/*)
embed_text(Legacy texture-headers ${headers})
