add_layer(Facts
  CodeWordings.cpp CommandWordings.cpp ErrorNumbers.cpp Facts.cpp KnownTexts.cpp LinkWordings.cpp Microsoft.cpp
  MistakeWordings.cpp ProgramWordings.cpp SpaceWordings.cpp Symbols.cpp
  USES Parse Knowledge)
# The first row that fits a message decides, so the general ones come last.
set(topics steps windows pytorch libraries cmake python run-time frameworks linking machine general)
list(TRANSFORM topics REPLACE ".+" "known-texts/\\0.yaml")
embed_text(Facts known-texts ${topics})
