add_layer(Knowledge
  Architecture.cpp BuildSystems.cpp CpuIntrinsics.cpp Curated.cpp Libraries.cpp Names.cpp Releases.cpp
  StandardHeaders.cpp Successors.cpp TorchBuilds.cpp TorchNames.cpp Version.cpp
  USES Support)
embed_text(Knowledge releases releases.tsv)
embed_text(Knowledge libraries libraries.tsv)
embed_text(Knowledge names names.tsv)
embed_text(Knowledge torch torch.tsv)
