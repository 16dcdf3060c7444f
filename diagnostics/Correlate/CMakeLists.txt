add_layer(Correlate Context.cpp Declarations.cpp Locate.cpp Symbols.cpp USES Parse Repairs)
