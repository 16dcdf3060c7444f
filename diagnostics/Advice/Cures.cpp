#include "Advice/Cures.h"

#include "Options/Quoting.h"

namespace nvplus {

string signOf(string_view code) {
  Words texts;
  for (const Token &token : tokenize({string(code)}))
    texts.push_back(token.text);
  return join(texts) + " ";
}

optional<string> signOfInclude(Case &c) {
  const string line = c.context.lineAt(c.place());
  return c.context.isUserFile(c.place().file) && textAt(c.line(), 1) == "include" ? optional(signOf(line))
                                                                                  : std::nullopt;
}

void offerHeader(Case &c, const string &header, const string &name) {
  c.offerCure({.kind = Cure::OfSources,
               .text = fmt::format("included <{}>", header),
               .added = {"-include", header},
               .sign = signOf(name),
               .counterSign = signOf(fmt::format("#include <{}>", header))});
}

Cure cureOfRemoved(Case &c, Cure::Names names, const string &name) {
  const bool isHeader = name.starts_with('<');
  return {.kind = Cure::OfSources,
          .text = fmt::format("brought back {}, which {} has removed", isHeader ? name : "`" + name + "`",
                              names == Cure::TorchNames ? "PyTorch" : "CUDA"),
          .names = names,
          .sign = isHeader ? signOfInclude(c) : signOf(name),
          .counterSign = signOf("#define " + name)};
}

void offerLinkFlags(Case &c, const Words &flags) {
  c.offerCure({.text = fmt::format("linked with `{}`", shellCommand(flags)), .added = flags});
}

void offerOldTarget(Case &c) {
  // `--plus-legacy` sees to the rest, for a command without targets.
  const vector<Words> targets = c.context.invocation.wordsOfTargets();
  if (!targets.empty())
    c.offerCure({.kind = Cure::OfOldHabit,
                 .text = "compiled code for old GPUs as if no architecture were named, with warps in step",
                 .dropped = targets});
}

} // namespace nvplus
