add_layer(Options Invocation.cpp OptionTable.cpp Quoting.cpp Targets.cpp USES Support)
