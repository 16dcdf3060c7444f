#include "Parse/MessageStart.h"

#include "Parse/FailureLines.h"
#include "Parse/Headline.h"
#include "Parse/Severities.h"
#include "Support/PhraseSet.h"

namespace nvplus {

static constexpr size_t longestPrefix = 200, mostStarts = 16;
using SharingTest = std::function<bool(string_view)>;

static bool isBlank(char c) { return c == ' ' || c == '\t'; }
static bool isLetter(char c) { return isIdentifierChar(c) && !isDigit(c); }

/// After a blank, or after a closing sign as in `1>` and `##[error]`.
static bool mayStartAt(string_view line, size_t at) {
  if (isBlank(line[at]))
    return false;
  if (at == 0 || isBlank(line[at - 1]))
    return true;
  const bool followsSign = string_view(">]=)|").find(line[at - 1]) != npos;
  const bool startsName = isIdentifierChar(line[at]) || line[at] == '/' || line[at] == '.';
  return followsSign && startsName &&
         (!contains(afterLast(line.substr(0, at), " "), "/") || contains(line.substr(0, at), "]("));
}

static size_t nextStart(string_view line, size_t at) {
  while (at < std::min(line.size(), longestPrefix) && !mayStartAt(line, at))
    ++at;
  return at < std::min(line.size(), longestPrefix) ? at : npos;
}

static string_view lastWordOf(string_view lead) { return afterLast(afterLast(trim(lead), " "), "\t"); }

/// Numbers, times, signs and what stands in brackets, which no sentence or path starts with.
static bool isMarkup(string_view word) {
  const auto letters = static_cast<size_t>(std::ranges::count_if(word, isLetter));
  const bool isTime = letters <= 2 && word.size() >= 3 && isDigit(word[0]) && isDigit(word[1]);
  return letters == 0 || isTime || endsWithAny(word, {">", "|", "]", "]:", ")", "="});
}

/// `remote:`, `npm ERR!` or `:info:build`.
static bool isLabel(string_view word) { return endsWithAny(word, {":", "!"}) || word.starts_with(':'); }

/// Comments, CMake's progress, gcc's copy of a source line, and our own quotations hold no message of their own.
static bool onlyQuotes(string_view lead) {
  const string_view text = trim(lead), word = lastWordOf(lead);
  const bool isMargin = isBlank(lead[0]) && text.substr(0, text.find('|')).find_first_not_of(" 0123456789") == npos &&
                        contains(lead, " |");
  return isMargin || isOneOf(word, {"#", "//", "--"}) || containsAny(lead, {"#$ ", " said: ", "\""});
}

static bool mayBePrefix(string_view lead, const SharingTest &isShared) {
  if (trim(lead).empty())
    return true;
  const string_view word = lastWordOf(lead);
  return !onlyQuotes(lead) && (isMarkup(word) || isLabel(word) || lead.ends_with('\t') || isShared(lead));
}

/// The file that a compiler's or linker's line starts with, or empty text. Nothing if the line is none of theirs.
static optional<string> placeOfCompilerLine(string_view text) {
  if (const optional<Message> message = parseHeadline(text)) {
    if (message->location.isKnown())
      return message->location.file;
    // Without a place, the line starts with the program's name, or with an object's.
    const bool isOfToolkit = message->tool != Tool::Linker && message->tool != Tool::Host;
    return isOfToolkit || message->isSummary ? "" : string(before(before(text, ":("), ": "));
  }
  const optional<Preamble> preamble = parsePreamble(text);
  return preamble && preamble->kind == Preamble::FirstInclude ? optional<string>("") : std::nullopt;
}

static bool isRooted(string_view path) { return path.starts_with('/') || startsWithAny(path.substr(1), {":\\", ":/"}); }

static optional<MessageStart> startOfCompilerLine(string_view line, const SharingTest &isShared) {
  optional<MessageStart> found;
  // A path may have blanks, so a prefix passes for a part of it, and the search goes on to the path's end.
  size_t end = line.size();
  for (size_t at = nextStart(line, 0), count = 0; at < end && count < mostStarts;
       at = nextStart(line, at + 1), ++count) {
    const string_view lead = line.substr(0, at), text = line.substr(at);
    if (!mayBePrefix(lead, isShared))
      continue;
    const optional<string> place = placeOfCompilerLine(text);
    if (!place)
      continue;
    found = {at};
    if (isRooted(text))
      break;
    end = at + place->size() + (text.starts_with(*place + ": ") && isMarkup(*place) ? 3 : 0);
  }
  return found;
}

static optional<MessageStart> startOfFailureLine(string_view line, const SharingTest &isShared) {
  optional<MessageStart> behindMarkup;
  bool isAllMarkup = true;
  for (size_t at = nextStart(line, 0), count = 0; at != npos && count < mostStarts;
       at = nextStart(line, at + 1), ++count) {
    const string_view lead = line.substr(0, at), text = line.substr(at), word = lastWordOf(lead);
    const bool isInBrackets = startsWithAny(word, {"(", "["}) && !endsWithAny(word, {")", "]", "]:"});
    isAllMarkup &= isMarkup(word) || isInBrackets || text.starts_with("| ");
    if (contains(toLower(lead), "warn"))
      break;
    if (!mayBePrefix(lead, isShared))
      continue;
    const optional<FailureLine> failure = readFailureLine(text);
    // In `app: error: text`, the name is a part of the message.
    string_view rest = text;
    const bool mayBeSpeaker = isLabel(word) && !isMarkup(word) && word != "note:";
    const bool followsSpeaker = mayBeSpeaker && (consumeSeverity(rest) || text.starts_with("ERROR"));
    if (text == tracebackStart || (failure && failure->startsLine && !followsSpeaker))
      return MessageStart{at};
    if (isAllMarkup && (failure || soundsLikeFailure(text)))
      behindMarkup = {at, failure.has_value()};
  }
  return behindMarkup;
}

static bool mayHoldMessage(string_view line) {
  static const PhraseSet signs = [] {
    Words phrases = signsOfFailureLines();
    append(phrases,
           {"In file included", ":(.text", "multiple definition", "hidden symbol", "relocation R_", "terminated."});
    for (const string &word : wordsOfSeverities())
      append(phrases, {word + ":", word + " "});
    return PhraseSet(phrases);
  }();
  return signs.isAnyIn(line);
}

/// As most messages do, with `a.cu(3): ` or `a.cpp:3:7: `.
static bool startsWithPlace(string_view line) {
  const string_view head = before(line, " ");
  if (!head.ends_with(':') || head.size() < 2 || isDigit(head[0]) || !contains(head, "."))
    return false;
  const char last = head[head.size() - 2];
  return (isDigit(last) || last == ')') && head.find_first_of("\t>]=|") == npos;
}

optional<MessageStart> findMessageStart(string_view line, const SharingTest &isShared) {
  if (!mayHoldMessage(line) || startsWithPlace(line))
    return {};
  if (const optional<MessageStart> start = startOfCompilerLine(line, isShared))
    return start;
  // Build tools put words of their own before nvcc's last message.
  if (const size_t at = line.find("nvcc fatal");
      at != npos && parseHeadline(line.substr(at)) && !contains(line, " said: "))
    return MessageStart{at, false};
  return startOfFailureLine(line, isShared);
}

} // namespace nvplus
