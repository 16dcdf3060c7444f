#include "Review/Review.h"

#include "Options/Targets.h"
#include "Review/Checks.h"

namespace nvplus {

optional<Architecture> targetSetBy(const Suggestion &suggestion) {
  const Words names = targetsOf(Invocation(suggestion.sets)).compiled;
  return names.size() == 1 ? Architecture::parse(names[0]) : std::nullopt;
}

void review(vector<Explanation> &explanations, Context &context) {
  for (Explanation &explanation : explanations) {
    if (explanation.message->tool == Tool::None)
      continue;
    context.turnTo(*explanation.message);
    nameRejectedArgument(explanation, context);
    replaceWhatIsInForce(explanation, context);
    checkAgainstLocalGpus(explanation, context);
    addWaysOfTool(explanation, context);
  }
}

} // namespace nvplus
