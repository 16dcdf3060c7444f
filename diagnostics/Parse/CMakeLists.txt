add_layer(Parse Headline.cpp LogCleaner.cpp Message.cpp Parser.cpp PlainText.cpp USES Support)
