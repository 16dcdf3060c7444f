#include "Facts/KnownTexts.h"
#include "Facts/Microsoft.h"
#include "Facts/Wordings.h"
#include "Support/PhraseSet.h"

namespace nvplus {

Fact factOf(const Message &given) {
  const Message message = inEnglish(given);
  if (Fact fact = message.tool == Tool::Program ? readProgramFact(message.wholeText()) : Fact(); fact.has_value())
    return fact;
  for (const auto read : {readCommandFact, readLinkFact, readSpaceFact, readMistakeFact, readCodeFact})
    if (Fact fact = read(message); fact.has_value())
      return fact;
  return {};
}

Words signsOfStatedFailures() {
  Words signs = signsOfKnownTexts();
  append(signs, signsOfCertainFailures());
  return signs;
}

bool statesFailure(string_view line) {
  static const PhraseSet signs(signsOfStatedFailures());
  if (!signs.isAnyIn(line) || containsAny(line, {"Warning: ", "warning: ", "WARNING", "warn("}))
    return false;
  return isKnownFailure(line) || readCertainFailure(line).has_value();
}

bool hintsAtFailure(string_view line) {
  static const PhraseSet namesOfCuda({"CUDA", "cuda", "nvcc", "NVCC"});
  return isKnownHint(line) || (namesOfCuda.isAnyIn(line) && readProgramFact(line).has_value());
}

} // namespace nvplus
