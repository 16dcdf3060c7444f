add_layer(Source Expressions.cpp Outline.cpp SourceFile.cpp Tokens.cpp USES Syntax)
