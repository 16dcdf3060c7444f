#include "Pipeline/CureSigns.h"

#include "Knowledge/StandardHeaders.h"
#include "Parse/Message.h"
#include "Source/SourceFile.h"

namespace nvplus {

string sharedFlagsOf(const Invocation &invocation) {
  string flags;
  for (const Argument &argument : invocation.arguments())
    if (!argument.isInput() && !argument.is(Opt::OutputFile) && !argument.is(Opt::DependencyOutput) &&
        !argument.is(Opt::DependencyTargetName))
      flags += join(argument.words) + " ";
  // C and C++ have other headers, and nvcc gives a CUDA source some of its own.
  for (const string &input : invocation.inputs())
    flags += afterLast(input, ".");
  return flags;
}

namespace {
/// The tokens of a source and its headers, with a space before and after each. A literal is a lone quote.
struct UnitText {
  string certain = " ", all = " ";
  Words files, macros;
};
} // namespace

static bool isDirective(Tokens line, std::initializer_list<string_view> names) {
  return textAt(line, 0) == "#" && isOneOf(textAt(line, 1), names);
}

static bool startsWithIncludeGuard(Tokens tokens) {
  return isDirective(tokens, {"ifndef"}) && textAt(tokens, 4) == "define" && textAt(tokens, 2) == textAt(tokens, 5);
}

static void readUnit(const string &path, bool isCertain, const Words &includeFolders, UnitText &unit) {
  constexpr size_t mostFiles = 200, largestFile = size_t{1} << 20;
  if (has(unit.files, realPath(path)) || unit.files.size() == mostFiles)
    return;
  unit.files.push_back(realPath(path));
  const string text = decodeSavedText(readFile(path, largestFile).value_or(""));
  const vector<string_view> lines = splitLines(text);
  const SourceFile file({lines.begin(), lines.end()});
  for (const auto &[macro, value] : file.aliases)
    unit.macros.push_back(macro);
  int conditions = startsWithIncludeGuard(file.tokens()) ? -1 : 0;
  for (unsigned number = 1; number <= lines.size(); ++number) {
    const Tokens line = file.line(number);
    conditions += isDirective(line, {"if", "ifdef", "ifndef"}) - isDirective(line, {"endif"});
    const bool isInclude = isDirective(line, {"include"});
    for (const Token &token : line) {
      const string shown = token.kind == Lexeme::Literal && !isInclude ? "\" " : token.text + " ";
      unit.all += shown;
      // A macro may never be used.
      if (isCertain && conditions <= 0 && (!token.isInDirective || isInclude))
        unit.certain += shown;
    }
    const string named = isInclude ? spellingOf(line.subspan(2)) : "";
    if (!named.starts_with('"') && !named.ends_with("config.h>"))
      continue;
    const string header = named.substr(1, named.size() - 2);
    Words folders = {parentOf(absolutePath(path))};
    append(folders, includeFolders);
    const auto folder =
        std::ranges::find_if(folders, [&](const string &each) { return exists(joinPath(each, header)); });
    if (folder != folders.end())
      readUnit(joinPath(*folder, header), isCertain && conditions <= 0, includeFolders, unit);
  }
}

static UnitText textOfSources(const Invocation &invocation) {
  UnitText unit;
  for (const string &input : invocation.inputs())
    if (isSourceFile(input))
      readUnit(input, true, invocation.values(Opt::IncludePath), unit);
  return unit;
}

Cures curesWithSignIn(const Invocation &invocation, Cures known) {
  const UnitText unit = known.empty() ? UnitText() : textOfSources(invocation);
  std::erase_if(known, [&](const Cure &cure) {
    const bool isRefuted = !cure.counterSign.empty() && contains(unit.all, " " + cure.counterSign);
    return !cure.sign || !contains(unit.certain, " " + *cure.sign) || isRefuted;
  });
  return known;
}

Cures curesThatKeepSettings(const Invocation &invocation, Cures cures) {
  const auto includesFirst = [](const Cure &cure) { return has(cure.added, "-include"); };
  if (std::ranges::none_of(cures, includesFirst))
    return cures;
  const bool isC = invocation.hasSourceInC();
  const auto isSetting = [&](const string &macro) { return isSettingOfHeaders(macro, isC); };
  if (std::ranges::any_of(textOfSources(invocation).macros, isSetting))
    std::erase_if(cures, includesFirst);
  return cures;
}

} // namespace nvplus
