#include "Rules/Rules.h"

#include "Advice/Case.h"
#include "Correlate/Locate.h"
#include "Knowledge/Libraries.h"
#include "Proof/Folding.h"
#include "Review/Review.h"

namespace nvplus {

#define RULE(name) void name(Case &c);
#include "rules.inc"
#undef RULE

static constexpr void (*rules[])(Case &) = {
#define RULE(name) name,
#include "rules.inc"
#undef RULE
};

static bool isForRules(const Message &message) {
  const bool isOurOwn = message.code.starts_with("NV"); // they turn up in logs
  return message.tool != Tool::None && !message.isSummary && !isOurOwn;
}

static vector<Explanation> applyRules(const vector<Message> &batch, Prover &prover, Context &context) {
  vector<Case::Stated> facts;
  facts.reserve(batch.size());
  for (const Message &message : batch)
    facts.push_back({&message, isForRules(message) ? factOf(message) : Fact()});

  vector<Explanation> explanations;
  explanations.reserve(batch.size());
  for (const auto &[message, fact] : facts) {
    context.turnTo(*message);
    const bool isLine = message->tool == Tool::None;
    explanations.push_back({message, isLine ? plainLine(message->raw) : locate(*message, context)});
    if (!isForRules(*message))
      continue;
    Case c(explanations.back(), fact, facts, prover, context);
    for (size_t next = 0; next < std::size(rules) && !c.isExplained(); ++next)
      rules[next](c);
  }
  return explanations;
}

static void noteHighestTargets(vector<Explanation> &explanations) {
  vector<Explanation *> advising;
  for (Explanation &explanation : explanations)
    if (explanation.advisedTarget && !explanation.isFolded)
      advising.push_back(&explanation);
  for (Explanation *explanation : advising) {
    Architecture highest = *explanation->advisedTarget;
    for (const Explanation *other : advising)
      if (areOfSameRun(*explanation->message, *other->message) && other->advisedTarget->number > highest.number)
        highest = *other->advisedTarget;
    if (highest.number > explanation->advisedTarget->number)
      explanation->diagnostic.notes.push_back({{}, fmt::format("another error needs {}", highest.name())});
  }
}

/// A summary such as "1 error detected" goes only with errors in their tool's own layout. It is an error itself
/// where what it sums up was not understood.
static vector<Diagnostic> diagnosticsOf(vector<Explanation> explanations) {
  vector<Diagnostic> diagnostics;
  bool sawError = false, sawVerbatimError = false;
  for (Explanation &explanation : explanations) {
    const Message &message = *explanation.message;
    if (explanation.isFolded) {
      sawError |= message.isError();
      continue;
    }
    if (message.isSummary && sawError && !sawVerbatimError)
      continue;
    if (message.isSummary && (sawError || !message.isError()))
      explanation.diagnostic = plainLine(message.raw);
    const bool isError = explanation.diagnostic.severity == Severity::Error;
    sawError |= isError;
    sawVerbatimError |= isError && explanation.diagnostic.isVerbatim;
    diagnostics.push_back(std::move(explanation.diagnostic));
  }
  return diagnostics;
}

vector<Diagnostic> diagnose(const vector<Message> &batch, Context &context) {
  Prover prover(batch, context);
  vector<Explanation> explanations = applyRules(batch, prover, context);
  review(explanations, context);
  foldRepeats(explanations);
  prover.settle(explanations);
  noteHighestTargets(explanations);
  abbreviate(explanations, context);
  return diagnosticsOf(std::move(explanations));
}

Cures curesOfRules(const vector<Message> &batch, Context &context) {
  Prover prover(batch, context);
  Cures cures;
  for (const Explanation &explanation : applyRules(batch, prover, context))
    if (explanation.cure && explanation.message->isError())
      cures.push_back(*explanation.cure);
  return cures;
}

bool startsAvalanche(const Message &error) {
  const Library *library = libraryOfFile(error.location.file);
  return library && library->title == "PyTorch" && factOf(error).type() == typeid(DialectTooOld);
}

} // namespace nvplus
