add_layer(Rules
  Advice.cpp Architectures.cpp BuildTools.cpp Case.cpp ChangedApis.cpp CommandLine.cpp Environment.cpp
  ExecutionSpaces.cpp HalfTypes.cpp HostCompilers.cpp HostOnlyFiles.cpp Kernels.cpp Limits.cpp Linking.cpp
  MissingNames.cpp Notices.cpp Packages.cpp Rules.cpp RunTime.cpp SystemHeaders.cpp TemplateLibraries.cpp Types.cpp
  Unavailable.cpp WarpFunctions.cpp
  USES Correlate Doctor)
