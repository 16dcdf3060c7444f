add_layer(Parse CmakeUnwrapper.cpp Headline.cpp LogCleaner.cpp Message.cpp Parser.cpp PlainText.cpp ProgramErrors.cpp USES Support)
