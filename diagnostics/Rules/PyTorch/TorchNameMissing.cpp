// A name or header that PyTorch has removed, or that needs one of its headers.
#include "Advice/Cures.h"
#include "Advice/Edits.h"
#include "Knowledge/TorchNames.h"
#include "Legacy/TorchOverlay.h"

namespace nvplus {

static bool showsTorch(Context &context) { return context.mentions("torch/include") || context.mentions("TORCH_"); }

static void explainRemovedTorchHeader(Case &c, const string &header) {
  const string name = "<" + header + ">";
  const TorchName *entry = findTorchName(name);
  const optional<RemovedFromTorch> removed = findRemovedFromTorch(name);
  if (!entry && !removed)
    return;
  const string cause = fmt::format("{} was removed from PyTorch", name);
  if (showsTorch(c.context) || c.context.kind != Context::Log)
    c.report("NV0603", cause);
  else
    c.guess("NV0603", cause, "look for it in the `include` folder of the installed PyTorch");
  if (const string_view successor = entry ? entry->header : removed->newPlace; !successor.empty())
    c.suggestEdits(
        fmt::format("include <{}> in its place{}", successor,
                    header.starts_with("TH")
                        ? "; of its names, `THCudaCheck` is now `C10_CUDA_CHECK` and `THCCeilDiv` is `at::ceil_div`"
                        : ""),
        renameHeader(c, header, successor), Claim::KeepsMeaning);
  c.advise("or use the version of PyTorch that the project was written for" +
           (removed ? fmt::format("; {} still had it", removed->lastRelease) : ""));
  if (hasTorchStandIn(header) || hasTorchStandIn("THC/" + header) || hasTorchStandIn("TH/" + header))
    c.offerCure(cureOfRemoved(c, Cure::TorchNames, name));
}

/// Takes out `extern THCState *state;`, or one that `lazyInitCUDA()` initialises.
static optional<Replacement> withoutDeclarationOfState(Tokens code, size_t type, const string &file) {
  const size_t first = textAt(code, type - 1) == "extern" ? type - 1 : type, end = findTokens(code, {";"}, type);
  if (end == npos || code[first].line != code[end].line)
    return {};
  const Tokens statement = code.subspan(first, end + 1 - first);
  const bool isOnlyState = first < type ? statement.size() == 5 : hasToken(statement, "lazyInitCUDA");
  return isOnlyState ? optional(replace(statement, file, "")) : std::nullopt;
}

/// For all the file's names that `wanted` picks. They often stand in a macro, away from the line of the error.
static vector<Replacement> portOfNames(Case &c, const std::function<bool(const TorchName &)> &wanted) {
  const string &file = c.place().file;
  const Tokens code = c.context.sourceFile(file).tokens();
  vector<Replacement> edits;
  for (const WrittenName &name : namesIn(code)) {
    const TorchName *entry = findTorchName(name.text);
    if (!entry || !wanted(*entry) || name.tokens.front().line != name.tokens.back().line)
      continue;
    const auto at = static_cast<size_t>(&name.tokens.back() - code.data());
    if (name.text == "THCState") {
      if (const optional<Replacement> edit = withoutDeclarationOfState(code, at, file))
        edits.push_back(*edit);
      continue;
    }
    edits.push_back(replace(name.tokens, file, string(entry->replacement)));
    if (!entry->header.empty())
      addOnce(edits, includeAtTop(c, entry->header));
    if (entry->tookState() && textAt(code, at + 1) == "(" && isOneOf(textAt(code, at + 3), {",", ")"}))
      edits.push_back(replace(code.subspan(at + 2, code[at + 3].text == "," ? 2 : 1), file, ""));
  }
  return edits;
}

static void suggestPort(Case &c, const TorchName &entry) {
  const string from = entry.header.empty() ? "" : fmt::format(", from <{}>", entry.header);
  // The state can go only together with all the calls that take it.
  const auto concernsState = [](const TorchName &each) { return each.tookState() || each.name == "THCState"; };
  if (entry.name == "THCState")
    c.suggestEdits(string(entry.advice), portOfNames(c, concernsState), Claim::KeepsMeaning);
  else if (entry.tookState())
    c.suggestEdits(fmt::format("use `{}`{}, without the state", entry.replacement, from), portOfNames(c, concernsState),
                   Claim::KeepsMeaning);
  else if (entry.replacement.empty())
    c.advise(string(entry.advice) + from);
  else
    c.suggestEdits(fmt::format("use `{}`{}", entry.replacement, from),
                   portOfNames(c, [&](const TorchName &each) { return &each == &entry; }), Claim::KeepsMeaning);
}

static void explainRemovedTorchName(Case &c, const string &name, const TorchName *entry) {
  const optional<RemovedFromTorch> removed = findRemovedFromTorch(name);
  // glog has such names too.
  const bool mayBeAnothers = !entry || name.starts_with("CHECK_");
  if ((!entry && !removed) || (mayBeAnothers && !showsTorch(c.context)))
    return;
  c.report("NV0603", fmt::format("`{}` was removed from PyTorch", name));
  c.pointAt(afterLast(name, "::"));
  if (entry)
    suggestPort(c, *entry);
  else
    c.advise(fmt::format("use a PyTorch that has it, such as {}", removed->lastRelease));
  if (const optional<string> header = headerThatRestores(name)) {
    Cure cure = cureOfRemoved(c, Cure::TorchNames, name);
    if (!header->empty())
      cure.added = {"-include", *header};
    c.offerCure(cure);
  }
}

static void explainMissingTorchHeader(Case &c, const string &name, const string &header) {
  const Change change{.edits = {includeAtTop(c, header)}};
  if (c.test(change) == Verdict::Persists)
    return;
  reportIfCured(c, change, "NV0103", fmt::format("`{}` is declared in <{}>, which is not included", name, header),
                "include it");
  c.suggest({.text = fmt::format("add `#include <{}>`", header), .change = change});
  offerHeader(c, header, name);
}

void torchNameMissing(Case &c) {
  if (const auto *missing = c.fact<MissingHeader>())
    return explainRemovedTorchHeader(c, missing->header);
  const auto *missing = c.fact<UndeclaredName>();
  if (!missing || !c.isError())
    return;
  const TorchName *entry = findTorchName(missing->name);
  if (entry && !entry->isRemoved)
    explainMissingTorchHeader(c, missing->name, string(entry->header));
  else
    explainRemovedTorchName(c, missing->name, entry);
}

} // namespace nvplus
