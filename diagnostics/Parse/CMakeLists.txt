add_layer(Parse Headline.cpp LogCleaner.cpp Message.cpp Parser.cpp USES Support)
