add_layer(Doctor
  BinaryChecks.cpp DriverChecks.cpp Fatbin.cpp Links.cpp Machine.cpp Pairs.cpp TestProgram.cpp ToolkitChecks.cpp
  USES Repairs)
target_link_libraries(Doctor PRIVATE decompressors)
