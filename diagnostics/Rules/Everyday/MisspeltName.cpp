// A name that is a slip of the finger away from one of CUDA's.
#include "Advice/Edits.h"
#include "Toolchain/InstalledHeaders.h"

namespace nvplus {

/// The name without what people get wrong most: its case, and the underscores at its ends.
static string coreOf(string_view name) {
  const size_t start = name.find_first_not_of('_');
  return start == npos ? "" : toLower(name.substr(start, name.find_last_not_of('_') + 1 - start));
}

static string digitsOf(string text) {
  std::erase_if(text, [](char c) { return !isDigit(c); });
  return text;
}

/// 0 if they differ in case or outer underscores alone; nothing if the one is no slip for the other.
static optional<unsigned> slipsBetween(string_view written, string_view name) {
  constexpr size_t shortest = 7, longForTwoSlips = 14;
  const string one = coreOf(written), other = coreOf(name);
  if (other.size() < shortest || std::max(one.size(), other.size()) > std::min(one.size(), other.size()) + 2)
    return {};
  const unsigned slips = editDistance(one, other);
  if (slips > (other.size() >= longForTwoSlips ? 2U : 1U) || digitsOf(one) != digitsOf(other))
    return {};
  return slips;
}

static Words namesOfToolkit(Case &c, const string &written) {
  Words names;
  const Toolchain *toolchain = c.context.toolchain();
  if (written.starts_with("cudaDeviceProp::") && toolchain) {
    for (const Token &token : c.context.sourceFile(findToolkitHeader(toolchain->toolkit, "driver_types.h")).code())
      if (slipsBetween(after(written, "::"), token.text))
        addOnce(names, "cudaDeviceProp::" + token.text);
    return names;
  }
  for (const string_view name : allNames()) {
    const bool isDistinctive =
        startsWithAny(name, {"cu", "CU", "__", "atomic", "make_", "thrust::", "cooperative_groups::", "nvcuda::"}) ||
        endsWithAny(name, {"Idx", "Dim", "warpSize"});
    if (!isDistinctive || !slipsBetween(written, name))
      continue;
    const optional<NameHistory> history = findName(name);
    if (history && history->in(c.context.cudaVersion().value_or(releases().back().version)))
      names.emplace_back(name);
  }
  return names;
}

/// Whether one of the user's own names is as near, which makes it an ordinary typo.
static bool isNearOwnName(Context &context, const string &written, unsigned slips) {
  for (const string &file : context.userFiles())
    for (const Token &token : context.sourceFile(file).tokens())
      if (token.kind == Lexeme::Name && token.text != written &&
          slipsBetween(written, token.text).value_or(slips + 1) <= slips && !findName(token.text))
        return true;
  return false;
}

static void suggestSpelling(Case &c, string_view written, string_view meant, unsigned slips) {
  const Tokens line = c.line();
  Change change;
  for (size_t at = findTokens(line, {written}); at != npos; at = findTokens(line, {written}, at + 1))
    change.edits.push_back(replace(line.subspan(at, 1), c.place().file, string(meant)));
  const Verdict verdict = change.edits.empty() ? Verdict::Unknown : c.test(change);
  // Without a trial, a name that is only near may be that of another library, or of a later toolkit.
  if (verdict == Verdict::Persists || (slips > 0 && verdict != Verdict::Cleared))
    return;
  c.report("NV0113", fmt::format("`{}` is not declared, and CUDA has `{}`", written, meant));
  c.pointAt(written);
  c.suggestEdits(fmt::format("write `{}`", meant), change.edits, slips == 0 ? Claim::Cures : Claim::Judgement);
}

/// A misspelt specifier gives errors that need not name it.
static void explainMisspeltSpecifier(Case &c) {
  for (const Token &token : c.line())
    for (const string_view keyword :
         {"__global__", "__device__", "__host__", "__shared__", "__constant__", "__managed__", "__forceinline__"})
      if (token.text.starts_with('_') && token.text != keyword && token.text != "__forceinline" && !c.isExplained() &&
          coreOf(token.text) == coreOf(keyword) && (token.text.starts_with("__") || token.text.ends_with('_')) &&
          !isUsersAlias(c.context, token.text))
        suggestSpelling(c, token.text, keyword, 0);
}

void misspeltName(Case &c) {
  if (c.tool() != Tool::FrontEnd || !c.isError() || !c.context.isUserFile(c.reportedAt().file))
    return;
  explainMisspeltSpecifier(c);
  const auto *missing = c.fact<UndeclaredName>();
  if (c.isExplained() || !missing || findName(missing->name))
    return;
  const string &written = missing->name;
  std::map<unsigned, Words> bySlips;
  for (const string &name : namesOfToolkit(c, written))
    if (const optional<unsigned> slips = slipsBetween(written, name); slips && name != written)
      bySlips[*slips].push_back(name);
  if (bySlips.empty() || bySlips.begin()->second.size() > 1)
    return;
  const auto &[slips, nearest] = *bySlips.begin();
  const string word(afterLast(written, "::"));
  const bool lacksMember = endsWithAny(nearest[0], {"Idx", "Dim"}) && findTokens(c.line(), {word, "."}) == npos;
  const bool isMacro = word == toUpper(word) && nearest[0] != toUpper(nearest[0]);
  if (!lacksMember && !isMacro && word != "warp_size" && !isNearOwnName(c.context, word, slips))
    suggestSpelling(c, word, afterLast(nearest[0], "::"), slips);
}

} // namespace nvplus
