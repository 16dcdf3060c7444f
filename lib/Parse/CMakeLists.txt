add_layer(Parse
  CmakeUnwrapper.cpp FailureReader.cpp Headline.cpp LogCleaner.cpp Message.cpp NvccTrace.cpp Parser.cpp PlainText.cpp
  Severities.cpp
  USES Platform Syntax)
