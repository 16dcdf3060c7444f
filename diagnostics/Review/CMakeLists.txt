add_layer(Review Arguments.cpp InForce.cpp LocalGpus.cpp OpenCause.cpp Review.cpp ToolWays.cpp USES Proof Doctor)
