add_layer(Steps Dependencies.cpp HostDraft.cpp KeptDraft.cpp NvccSteps.cpp Schedule.cpp SlimInputs.cpp USES Views)
