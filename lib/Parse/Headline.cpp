#include "Parse/Headline.h"

#include "Parse/Severities.h"

namespace nvplus {

static optional<unsigned> takeLastNumber(string_view &text, char separator) {
  const size_t at = text.find_last_not_of("0123456789");
  if (at == npos || text[at] != separator)
    return {};
  string_view digits = text.substr(at + 1);
  const optional<unsigned> number = consumeNumber(digits);
  if (number)
    text = text.substr(0, at);
  return number;
}

Location parseLocation(string_view text) {
  const optional<unsigned> last = takeLastNumber(text, ':'), first = last ? takeLastNumber(text, ':') : std::nullopt;
  return {string(text), first ? *first : last.value_or(0), first ? *last : 0};
}

optional<Location> parseBracketedLocation(string_view text) {
  if (!text.ends_with(')'))
    return {};
  text.remove_suffix(1);
  const optional<unsigned> column = takeLastNumber(text, ','), line = takeLastNumber(text, '(');
  return line ? optional(Location{string(text), *line, column.value_or(0)}) : std::nullopt;
}

/// `nvcc fatal   : text`, or `ptxas x.ptx, line 3; error   : text`.
static optional<Message> parseToolkitLine(string_view line) {
  static constexpr std::pair<string_view, Tool> programs[] = {{"nvcc", Tool::Driver},
                                                              {"Nvcc", Tool::Driver},
                                                              {"fatbinary", Tool::Driver},
                                                              {"ptxas", Tool::Ptxas},
                                                              {"nvlink", Tool::Nvlink}};
  const auto *known = std::ranges::find(programs, before(line, " "), &std::pair<string_view, Tool>::first);
  if (known == std::end(programs))
    return {};
  Message message{.tool = known->second, .program = string(known->first)};
  line = after(line, " ");
  if (message.tool == Tool::Ptxas && contains(before(line, ";"), ", line ")) {
    message.unit = before(line, ", line ");
    message.ptxLine = toNumber(before(after(line, ", line "), ";")).value_or(0);
    line = after(line, "; ");
  }
  const optional<StatedSeverity> stated = consumeSeverity(line);
  line = trimLeft(line);
  if (!stated || !consume(line, ":"))
    return {};
  message.severity = stated->severity;
  message.text = trim(line);
  message.isSummary = startsWithAny(message.text, {"Ptx assembly aborted", "merge_elf failed"});
  return message;
}

/// `C2065`, `LNK2019`, `MSB4019` or `D8021`, which are the same in every language.
static bool isMicrosoftCode(string_view word) {
  const bool hasLetters = consume(word, "LNK") || consume(word, "MSB") || consume(word, "C") || consume(word, "D");
  return hasLetters && word.size() == 4 && toNumber(word);
}

/// `cl : Command line error D8021 : text`, in any language. Its warnings are numbered from D9000.
static optional<Message> parseMsvcCommandError(string_view line) {
  if (!consume(line, "cl : ") && !consume(line, "cl: "))
    return {};
  const string_view code = afterLast(trim(before(line, ":")), " ");
  if (!isMicrosoftCode(code) || !code.starts_with("D8"))
    return {};
  Message message{.tool = Tool::Msvc, .severity = Severity::Error, .text = string(trim(after(line, ":")))};
  message.code = code;
  message.program = "cl";
  return message;
}

/// A row of Visual Studio's error list: the severity, the code, the text, perhaps the project, the file and the line.
static optional<Message> parseErrorListRow(string_view line) {
  const optional<StatedSeverity> stated = consumeSeverity(line);
  if (!stated)
    return {};
  // Older versions number the rows, and then state the severity again.
  if (string_view row = trimLeft(line); consumeNumber(row)) {
    line = trimLeft(row);
    consumeSeverity(line);
  }
  const string_view code = leadingIdentifier(trimLeft(line));
  if (!isMicrosoftCode(code) || code.starts_with("MSB"))
    return {};
  string_view rest = trimLeft(after(line, code));
  consume(rest, ":");
  const Words cells = split(rest, '\t');
  Message message{.tool = code.starts_with("LNK") ? Tool::Linker : Tool::Msvc, .severity = stated->severity};
  message.text = cells.empty() ? "" : trim(cells[0]);
  message.code = code;
  message.isSummary = code == "LNK1120";
  for (size_t cell = 2; cell < cells.size() && message.tool == Tool::Msvc && !message.location.isKnown(); ++cell)
    if (const optional<unsigned> number = toNumber(trim(cells[cell])))
      message.location = {cells[cell - 1], *number};
  return message;
}

static optional<Message> parseSummary(string_view line) {
  string_view rest = line;
  const bool isCount = consumeNumber(rest) && startsWithAny(rest, {" error", " warning", " catastrophic error"});
  if ((isCount && contains(rest, "detected in the compilation of")) ||
      isOneOf(line, {"Compilation terminated.", "Error limit reached."}))
    return Message{.tool = Tool::FrontEnd, .text = string(line), .isSummary = true};
  if ((isCount && rest.ends_with(" generated.")) || line == "compilation terminated.")
    return Message{.tool = Tool::Host, .text = string(line), .isSummary = true};
  return {};
}

/// GNU ld states no severity.
static optional<Message> parseLinkerLine(string_view line) {
  if (!containsAny(line, {"ld: ", "ld.", ":(.", ": undefined reference", ": multiple definition"}))
    return {};
  const string_view program = fileName(before(line, ": "));
  const bool isNamed = isOneOf(afterLast(program, "-"), {"ld", "ld.bfd", "ld.gold", "ld.exe"});
  if (isNamed)
    line = after(line, ": ");
  for (const string_view start : {": undefined reference to ", ": multiple definition of "})
    if (const size_t at = line.find(start); at != npos && !contains(line.substr(0, at), " | ")) {
      Message message{Tool::Linker, Severity::Error, {}, string(line.substr(at + 2))};
      const string_view place = before(line.substr(0, at), ":(");
      message.caller = after(place, ":function ");
      if (const Location location = parseLocation(place); location.line && !contains(place, "tmpxft_"))
        message.location = location;
      else
        message.unit = before(before(place, ":function "), ".o:");
      return message;
    }
  // In any language, a fault at a place in a section looks like this.
  if (const string_view text = after(after(line, ":(.text"), "): "); !text.empty() && !contains(text, "arning: "))
    return Message{.tool = Tool::Linker, .severity = Severity::Error, .text = string(text)};
  if (!isNamed ||
      !containsAny(line, {"cannot find ", "library not found", "hidden symbol ", "final link failed", "relocation R_"}))
    return {};
  return Message{.tool = Tool::Linker,
                 .severity = contains(line, "warning: ") ? Severity::Warning : Severity::Error,
                 .text = string(line),
                 .isSummary = contains(line, "final link failed")};
}

static void placeMessage(Message &message, string_view place) {
  if (const optional<Location> location = parseBracketedLocation(place)) {
    const bool isMicrosofts = message.code.size() == 5 && message.code[0] == 'C';
    message.tool = isMicrosofts ? Tool::Msvc : Tool::FrontEnd;
    message.location = *location;
    return;
  }
  const Location location = parseLocation(place);
  const string_view program = fileName(place);
  if (location.line) {
    message.tool = Tool::Host;
    message.location = location;
  } else if (message.code.starts_with("LNK")) {
    message.tool = Tool::Linker;
    message.unit = place;
  } else if (isOneOf(afterLast(program, "-"), {"collect2", "ld", "ld.lld", "lld", "mold", "ld.gold"}) ||
             message.text.starts_with("linker command failed")) {
    message.tool = Tool::Linker;
  } else if (containsAny(program, {"gcc", "++", "clang", "cc1", "<command", "<built-in", "nvcc-plus"}) ||
             program == "cc") {
    if (place.starts_with('<') || !contains(program, " "))
      message.tool = Tool::Host;
    if (!place.starts_with('<'))
      message.program = program;
  }
}

/// `PLACE: SEVERITY[ CODE]: text`, in the spelling of the front end, gcc, clang or MSVC.
static optional<Message> parseCompilerLine(string_view line) {
  for (size_t at = line.find(": "); at != npos; at = line.find(": ", at + 1)) {
    string_view rest = line.substr(at + 2);
    const optional<StatedSeverity> stated = consumeSeverity(rest);
    if (!stated)
      continue;
    const string_view code = trim(before(rest, ":")), place = trim(line.substr(0, at));
    if (!contains(rest, ":") || contains(code, " ") || containsAny(place, {" | ", "\""}))
      return {};
    Message message{.severity = stated->severity, .text = string(trim(after(rest, ":")))};
    message.isTranslated = stated->isTranslated;
    message.code = code.substr(code.starts_with('#') ? 1 : 0);
    placeMessage(message, place);
    if (const size_t open = message.text.rfind(" ["); open != npos && message.text.ends_with(']')) {
      const string tag = message.text.substr(open + 2, message.text.size() - open - 3);
      const bool isCode = startsWithAny(tag, {"-W", "-fpermissive", "NV0"});
      if (isCode)
        message.code = tag;
      if (isCode || tag.ends_with(".vcxproj"))
        message.text.resize(open);
    }
    message.isSummary = startsWithAny(message.text, {"ld returned", "linker command failed"}) ||
                        isOneOf(message.code, {"MSB3721", "LNK1120", "C1003"});
    return message.tool == Tool::None ? std::nullopt : optional(std::move(message));
  }
  return {};
}

optional<Message> parseHeadline(string_view line) {
  if (line.empty() || line[0] == ' ' || line[0] == '\t')
    return {};
  if (before(line, ": ").ends_with(" said")) // our own quotation of a tool
    return {};
  if (line == "Killed") // from the shell that runs nvcc's steps
    return Message{Tool::Driver, Severity::Error, {}, string(line)};
  if (string_view text = line; consume(text, "fatal   : ")) // nvcc's threads leave its name out
    return Message{.tool = Tool::Driver, .severity = Severity::Error, .text = string(text)};
  for (const string_view step : {"cicc: ", "ptxas: ", "cudafe++: ", "fatbinary: ", "nvlink: "})
    if (const size_t at = line.find(step); at != npos && line.starts_with("sh: ") && line.ends_with("not found"))
      return Message{
          .tool = Tool::Driver, .severity = Severity::Error, .text = string(line.substr(at)), .program = "sh"};
  for (const auto parse :
       {parseToolkitLine, parseMsvcCommandError, parseErrorListRow, parseSummary, parseLinkerLine, parseCompilerLine})
    if (optional<Message> message = parse(line))
      return message;
  return {};
}

optional<Preamble> parsePreamble(string_view line) {
  string_view rest = trimLeft(line);
  const bool isIndented = rest.size() != line.size();
  const bool isFirst = !isIndented && consume(rest, "In file included from ");
  if (isFirst || (isIndented && consume(rest, "from "))) {
    if (!endsWithAny(rest, {",", ":"}))
      return {};
    rest.remove_suffix(1);
    return Preamble{isFirst ? Preamble::FirstInclude : Preamble::Include, {parseLocation(rest)}};
  }
  if (isIndented)
    return {};
  if (const string_view text = after(line, ":   ");
      startsWithAny(text, {"required ", "recursively ", "instantiated from", "[ skipping", "in '"}))
    return Preamble{Preamble::Instantiation, {parseLocation(before(line, ":   ")), string(text)}};
  if (!line.ends_with(':'))
    return {};
  for (const string_view lead : {": in function `", ": In function `"})
    if (contains(line, lead)) {
      const string_view object = afterLast(before(line, lead), ": "), function = before(after(line, lead), "':");
      return Preamble{Preamble::Object, {{string(object)}, string(function)}};
    }
  if (containsAny(line, {": In ", ": At global scope", ": At top level"}))
    return Preamble{Preamble::Scope};
  return {};
}

} // namespace nvplus
