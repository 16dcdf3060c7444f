add_layer(Parse
  CmakeUnwrapper.cpp FailureLines.cpp FailureReader.cpp Headline.cpp LogCleaner.cpp Message.cpp MessageStart.cpp
  NvccTrace.cpp Parser.cpp PlainText.cpp PrefixRemover.cpp Severities.cpp
  USES Platform Syntax)
