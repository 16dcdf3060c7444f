add_layer(Syntax Editing.cpp LineMarker.cpp Scanner.cpp USES Support)
