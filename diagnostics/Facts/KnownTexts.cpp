#include "Facts/KnownTexts.h"

#include "Facts/ErrorNumbers.h"
#include "Facts/Microsoft.h"
#include "Support/PhraseSet.h"

#include <llvm/Support/YAMLTraits.h>

#include <stdexcept>

LLVM_YAML_IS_SEQUENCE_VECTOR(nvplus::KnownTextRow)

template <> struct llvm::yaml::ScalarEnumerationTraits<nvplus::KnownTextRow::Speaker> {
  static void enumeration(IO &io, nvplus::KnownTextRow::Speaker &speaker) {
    io.enumCase(speaker, "program", nvplus::KnownTextRow::Program);
    io.enumCase(speaker, "compiler", nvplus::KnownTextRow::Compiler);
    io.enumCase(speaker, "anyone", nvplus::KnownTextRow::Anyone);
  }
};

template <> struct llvm::yaml::MappingTraits<nvplus::KnownTextRow> {
  static void mapping(IO &io, nvplus::KnownTextRow &row) {
    io.mapRequired("code", row.code);
    io.mapRequired("texts", row.texts);
    io.mapOptional("whole", row.wholeTexts);
    io.mapOptional("speaker", row.speaker);
    io.mapOptional("within", row.within);
    io.mapOptional("clues", row.clues);
    io.mapOptional("always", row.isAlwaysFailure);
    io.mapOptional("last", row.isLastResort);
    io.mapOptional("headline", row.headline);
    io.mapOptional("probably", row.probably);
    io.mapOptional("check", row.check);
    io.mapRequired("help", row.help);
    io.mapOptional("sets", row.sets);
    io.mapOptional("windows", row.windowsHelp);
    io.mapOptional("toolset", row.callsForToolset);
    io.mapRequired("source", row.source);
  }
};

namespace nvplus {

const vector<KnownTextRow> &knownTextRows() {
  static const vector<KnownTextRow> rows = [] {
    llvm::yaml::Input input(
#include "known-texts.inc"
    );
    vector<KnownTextRow> parsed;
    input >> parsed;
    if (input.error())
      throw std::logic_error("a file in known-texts/ is malformed");
    return parsed;
  }();
  return rows;
}

string KnownText::filledIn(string_view text) const {
  string filled;
  while (contains(text, "{")) {
    filled.append(before(text, "{")).append(fields[before(after(text, "{"), "}")]);
    text = after(text, "}");
  }
  return filled.append(text);
}

static optional<Fields> matchOf(const KnownTextRow &row, string_view text) {
  if (has(row.wholeTexts, text))
    return Fields();
  for (const string &pattern : row.texts)
    if (const size_t start = text.find(before(pattern, "{")); start != npos)
      if (optional<Fields> fields = scanFields(text.substr(start), {pattern}))
        return fields;
  return {};
}

static bool isMet(const Words &condition, const std::function<bool(string_view)> &holds) {
  return condition.empty() || std::any_of(condition.begin(), condition.end(), holds);
}

optional<KnownText> findKnownText(const Message &message, const std::function<bool(string_view)> &mentions) {
  const auto speaker = message.tool == Tool::Program ? KnownTextRow::Program : KnownTextRow::Compiler;
  const Message english = inEnglish(message);
  const string text = message.tool == Tool::Program ? withNameOfCudaError(english.wholeText()) : english.text;
  const string lines = replaceAll(message.raw, "\\", "/");
  // People paste a compiler's words without what shows their speaker, so its rows come after a program's own.
  optional<KnownText> fallback;
  for (const KnownTextRow &row : knownTextRows()) {
    const bool isOwn = row.speaker == speaker || row.speaker == KnownTextRow::Anyone;
    if (!isOwn && (speaker == KnownTextRow::Compiler || row.isLastResort))
      continue;
    const optional<Fields> fields = matchOf(row, text);
    if (!fields || !isMet(row.within, [&](string_view part) { return contains(lines, part); }))
      continue;
    KnownText known{&row, *fields};
    if (!isMet(row.clues, [&](string_view clue) { return mentions(known.filledIn(clue)); }))
      continue;
    if (isOwn && !row.isLastResort)
      return known;
    if (!fallback || (fallback->row->isLastResort && !row.isLastResort))
      fallback = known;
  }
  return fallback;
}

static bool givesHints(const KnownTextRow &row) {
  return row.speaker != KnownTextRow::Compiler && !row.isLastResort && !row.headline.empty();
}

Words signsOfKnownTexts() {
  Words signs;
  for (const KnownTextRow &row : knownTextRows())
    for (const string &text : row.isAlwaysFailure || givesHints(row) ? row.texts : Words())
      signs.emplace_back(longestLiteralOf(text));
  return signs;
}

bool isKnownHint(string_view line) {
  static const PhraseSet signs(signsOfKnownTexts());
  const string text = withNameOfCudaError(line);
  const auto fits = [&](const KnownTextRow &row) { return givesHints(row) && matchOf(row, text); };
  return signs.isAnyIn(text) && std::ranges::any_of(knownTextRows(), fits);
}

bool isKnownFailure(string_view line) {
  const vector<KnownTextRow> &rows = knownTextRows();
  return std::any_of(rows.begin(), rows.end(),
                     [&](const KnownTextRow &row) { return row.isAlwaysFailure && matchOf(row, line); });
}

} // namespace nvplus
