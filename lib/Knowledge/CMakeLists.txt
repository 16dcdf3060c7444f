add_layer(Knowledge Architecture.cpp Names.cpp Packages.cpp Releases.cpp Successors.cpp Version.cpp USES Support)
embed_text(Knowledge releases releases.tsv)
embed_text(Knowledge names names.tsv)
