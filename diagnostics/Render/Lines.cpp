#include "Render/Lines.h"

namespace nvplus {

string printable(string_view text) {
  const string valid = toValidUtf8(text);
  string shown;
  for (size_t at = 0; at < valid.size(); ++at) {
    const auto byte = static_cast<unsigned char>(valid[at]);
    if (byte < 0x20 && byte != '\t') {
      shown += {'\xE2', '\x90', static_cast<char>(0x80 + byte)}; // Unicode's pictures of the controls
    } else if (byte == 0x7F || (byte == 0xC2 && static_cast<unsigned char>(valid[at + 1]) < 0xA0)) {
      shown += "\uFFFD";
      at += byte == 0xC2;
    } else {
      shown += valid[at];
    }
  }
  return shown;
}

/// Template arguments can make one message thousands of characters long.
static string prose(string_view text) {
  constexpr size_t longest = 700;
  const size_t end = offsetOfCodePoint(text, longest);
  return printable(text.substr(0, end)) + (end < text.size() ? " ... (`--plus-format=raw` has the rest)" : "");
}

static string painted(string_view text, string_view colour, bool isColoured) {
  return isColoured ? fmt::format("\x1b[{}m{}\x1b[0m", colour, text) : string(text);
}

static string headline(const Location &place, Severity severity, const string &text, bool isColoured) {
  const string where = place.isKnown()
                           ? fmt::format("{}:{}:{}:", printable(place.file), place.line, std::max(place.column, 1U))
                           : "nvcc-plus:";
  const string_view colour = severity == Severity::Error ? "1;31" : severity == Severity::Warning ? "1;35" : "1;36";
  return fmt::format("{} {} {}\n", painted(where, "1", isColoured),
                     painted(string(nameOf(severity)) + ":", colour, isColoured), text);
}

static string messageWithCode(const Diagnostic &diagnostic) {
  return prose(diagnostic.message) + (diagnostic.count > 1 ? fmt::format(" ({} times)", diagnostic.count) : "") +
         (diagnostic.code.empty() ? "" : fmt::format(" [{}]", printable(diagnostic.code)));
}

static string withoutTabs(string_view text) {
  string spaced;
  for (size_t tab = text.find('\t'); tab != npos; tab = text.find('\t')) {
    spaced += text.substr(0, tab);
    spaced.append(8 - displayWidth(spaced) % 8, ' ');
    text.remove_prefix(tab + 1);
  }
  return spaced.append(text);
}

static string excerpt(const Diagnostic &diagnostic, bool isColoured) {
  constexpr size_t widest = 200;
  const string whole = printable(diagnostic.sourceLine);
  const size_t marked = std::max(diagnostic.location.column, 1U) - 1;
  const size_t skipped = marked > widest * 3 / 4 ? marked - widest / 2 : 0;
  string_view line = string_view(whole).substr(offsetOfCodePoint(whole, skipped));
  line = line.substr(0, offsetOfCodePoint(line, widest));
  const auto cellsBefore = [&](size_t index) {
    return displayWidth(withoutTabs(line.substr(0, offsetOfCodePoint(line, index - skipped))));
  };
  const size_t start = cellsBefore(marked), end = std::max(start + 1, cellsBefore(marked + diagnostic.length));
  const string number = fmt::format("{:>5}", diagnostic.location.line);
  return fmt::format("{} | {}\n{} | {}{}\n", number, withoutTabs(line), string(number.size(), ' '), string(start, ' '),
                     painted("^" + string(end - start - 1, '~'), "1;32", isColoured));
}

static string aside(string_view label, string_view text, bool isColoured) {
  return fmt::format("  {} {}\n", painted(string(label) + ":", "1", isColoured), prose(text));
}

string renderShort(const Diagnostic &diagnostic, bool isColoured) {
  return headline(diagnostic.location, diagnostic.severity, messageWithCode(diagnostic), isColoured);
}

string renderText(const Diagnostic &diagnostic, bool isColoured) {
  string text = diagnostic.isVerbatim ? diagnostic.original : renderShort(diagnostic, isColoured);
  if (!diagnostic.isVerbatim) {
    if (!trim(diagnostic.sourceLine).empty())
      text += excerpt(diagnostic, isColoured);
    for (const Note &note : diagnostic.notes)
      text += note.location.isKnown() ? headline(note.location, Severity::Note, prose(note.text), isColoured)
                                      : aside("note", note.text, isColoured);
  }
  for (const string &remark : diagnostic.remarks)
    text += aside("note", remark, isColoured);
  for (const Help &help : diagnostic.helps)
    text += aside("help", help.text, isColoured);
  if (!diagnostic.said.empty())
    text += aside(string(nameOf(diagnostic.tool)) + " said", diagnostic.said, isColoured);
  return text;
}

/// A format of one line has room for the best advice only.
static string firstHelp(const Diagnostic &diagnostic) {
  return diagnostic.helps.empty() ? "" : "; help: " + prose(diagnostic.helps[0].text);
}

string renderNvcc(const Diagnostic &diagnostic) {
  const Location &place = diagnostic.location;
  return fmt::format("{}: {}: {}{}\n",
                     place.isKnown() ? fmt::format("{}({})", printable(place.file), place.line) : "nvcc-plus",
                     nameOf(diagnostic.severity), messageWithCode(diagnostic), firstHelp(diagnostic));
}

string renderMsvc(const Diagnostic &diagnostic) {
  const Location &place = diagnostic.location;
  const string origin = place.isKnown()
                            ? fmt::format("{}({},{})", printable(place.file), place.line, std::max(place.column, 1U))
                            : "nvcc-plus ";
  return fmt::format("{}: {} {}: {}{}\n", origin, nameOf(diagnostic.severity), printable(diagnostic.code),
                     prose(diagnostic.message), firstHelp(diagnostic));
}

} // namespace nvplus
