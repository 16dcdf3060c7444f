add_layer(Pipeline LiveFilter.cpp LogContext.cpp LogReader.cpp Rerunner.cpp USES Rules Render)
