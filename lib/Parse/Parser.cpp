#include "Parse/Parser.h"
#include "Parse/NvccTrace.h"
#include "Parse/PlainText.h"

#include <utility>

namespace nvplus {

static string_view withoutEnding(string_view raw) { return raw.substr(0, raw.find_last_not_of("\r\n") + 1); }
static bool isCaretLine(string_view line) { return contains(line, "^") && line.find_first_not_of(" \t~^") == npos; }

/// The text after gcc's `  12 | ` margin.
static optional<string_view> behindMargin(string_view line) {
  const size_t bar = line.find_first_not_of(" 0123456789+");
  if (bar == npos || bar < 2 || line[bar] != '|' || line[bar - 1] != ' ')
    return {};
  return line.substr(std::min(line.size(), bar + 2));
}

void Parser::feed(string_view raw) {
  const string line = plainText(withoutEnding(raw));
  if (!undecided_.empty() && isCaretLine(line)) {
    if (!isInNote_)
      current_->excerpt = plainText(withoutEnding(undecided_));
    current_->raw.append(std::exchange(undecided_, "")).append(raw);
    return;
  }
  const size_t held = preamble_.raw.size() + (current_ ? current_->raw.size() : 0);
  const bool isStep = isTraceLine(line);
  if (!undecided_.empty() || held > largestMessage || isStep)
    flush();
  if (isStep)
    return sink_({.raw = string(raw)});

  if (optional<Message> message = parseHeadline(line))
    return start(std::move(*message), raw);
  if (current_ && current_->tool == Tool::FrontEnd && preamble_.raw.empty() && continueFrontEnd(line)) {
    current_->raw += raw;
    return;
  }
  if (const auto preamble = parsePreamble(line);
      preamble && (preamble->kind != Preamble::Include || !preamble_.raw.empty()))
    return addPreamble(*preamble, raw);
  if (!preamble_.raw.empty() && behindMargin(line)) {
    preamble_.raw += raw;
    return;
  }
  if (current_ && preamble_.raw.empty() && continueHost(line)) {
    current_->raw += raw;
    return;
  }
  if (current_ && preamble_.raw.empty() && current_->tool == Tool::Host && current_->location.column && !line.empty()) {
    undecided_ = raw;
    return;
  }
  flush();
  sink_({.raw = string(raw)});
}

void Parser::addPreamble(const Preamble &preamble, string_view raw) {
  const Location &location = preamble.note.location;
  preamble_.raw += raw;
  if (preamble.kind == Preamble::FirstInclude) // clang starts each line this way, and with the outermost
    preamble_.includes.insert(preamble_.includes.begin(), location);
  else if (preamble.kind == Preamble::Include)
    preamble_.includes.push_back(location);
  else if (preamble.kind == Preamble::Instantiation)
    preamble_.instantiations.push_back(preamble.note);
  if (preamble.kind == Preamble::Object) {
    preamble_.unit = location.file;
    preamble_.caller = preamble.note.text;
  }
}

void Parser::takePreamble(Message &message) {
  Message preamble = std::exchange(preamble_, {});
  const bool isInSameFile = message.location.file == previous_.location.file;
  message.includes = preamble.includes.empty() && isInSameFile ? previous_.includes : std::move(preamble.includes);
  message.instantiations = preamble.raw.empty() && isInSameFile ? previous_.instantiations : preamble.instantiations;
  message.raw.insert(0, preamble.raw);
  if (!preamble.unit.empty())
    message.unit = preamble.unit;
  if (message.tool == Tool::Linker && message.caller.empty() && contains(message.raw, ":("))
    message.caller = preamble.raw.empty() ? previous_.caller : preamble.caller;
  previous_ = {.location = message.location,
               .includes = message.includes,
               .instantiations = message.instantiations,
               .caller = message.caller};
}

void Parser::start(Message message, string_view raw) {
  message.raw = raw;
  const bool isNote = message.severity == Severity::Note && !message.isSummary && !contains(plainText(raw), ": remark");
  const bool followsItsMessage =
      current_ && !current_->isSummary && (current_->tool == message.tool || current_->tool == Tool::Msvc);
  sawBlank_ = false;
  isInNote_ = isNote && followsItsMessage;
  if (isInNote_) {
    const Note note{message.location, message.text};
    if (containsAny(note.text, {"in instantiation of ", "see reference to "}))
      current_->instantiations.push_back(note);
    else if (note.text.starts_with("in expansion of macro") && current_->notes.empty())
      current_->expansions.push_back(note);
    else
      current_->notes.push_back(note);
    current_->raw.append(std::exchange(preamble_, {}).raw).append(raw);
    return;
  }
  finishMessage();
  // In a parallel build, another job's message can come between an include chain and its own.
  const bool fitsPreamble =
      preamble_.includes.empty() || !isSourceFile(message.location.file) || contains(message.location.file, "tmpxft_");
  if ((message.tool == Tool::Host || message.tool == Tool::Linker) && (fitsPreamble || input_ == OneJob))
    takePreamble(message);
  else if (input_ == OneJob)
    flush();
  current_ = std::move(message);
}

bool Parser::continueFrontEnd(string_view line) {
  Message &message = *current_;
  const string_view text = trim(line);
  if (text.empty() || text.starts_with("Remark: The warnings can be suppressed")) {
    sawBlank_ = true;
    return true;
  }
  if (sawBlank_ || message.isSummary)
    return false;
  // A frame without a file lies in the file of the frame before it.
  const auto placeFrame = [&](Location location) {
    const size_t count = message.instantiations.size();
    if (location.file.empty())
      location.file = count > 1 ? message.instantiations[count - 2].location.file : message.location.file;
    message.instantiations.back().location = std::move(location);
  };
  if (const auto place = text.ends_with("): here") ? parseBracketedLocation(before(text, ": here")) : std::nullopt) {
    if (!message.instantiations.empty())
      placeFrame({place->file.empty() ? message.location.file : place->file, place->line});
    return true;
  }
  if (!line.starts_with("  "))
    return false;

  string_view frame = text;
  if (consume(frame, "detected during") && frame == ":")
    return true;
  frame = trimLeft(frame);
  if (startsWithAny(frame, {"instantiation of ", "implicit generation of ", "processing of template "})) {
    const size_t at = frame.rfind(" at line ");
    message.instantiations.push_back({{}, string(frame.substr(0, at))});
    if (string_view place = at == npos ? "" : frame.substr(at + 9); const auto number = consumeNumber(place))
      placeFrame({consume(place, " of ") ? string(place) : message.location.file, *number});
  } else if (isInNote_ || !message.instantiations.empty()) {
    return true;
  } else if (isCaretLine(line) && !message.details.empty()) {
    const string_view previous = afterLast(withoutEnding(message.raw), "\n");
    message.details.pop_back();
    message.excerpt = plainText(previous.substr(std::min<size_t>(2, previous.size())));
    message.caret = line.find('^') - 2;
  } else {
    message.details.emplace_back(text);
  }
  return true;
}

bool Parser::continueHost(string_view line) {
  Message &message = *current_;
  if (message.tool == Tool::Linker && line.starts_with(">>>")) {
    if (string_view place = line; consume(place, ">>> referenced by ") && message.unit.empty())
      message.unit = before(place, " (");
    return true;
  }
  if (message.tool == Tool::Msvc)
    return line.starts_with("    ");
  if (message.tool != Tool::Host)
    return false;
  if (const optional<string_view> text = behindMargin(line)) {
    if (isInNote_)
      return true;
    if (message.excerpt.empty())
      message.excerpt = *text;
    else if (!message.caret && isCaretLine(*text))
      message.caret = text->find('^');
    return true;
  }
  // Our own messages turn up in logs.
  return message.code.starts_with("NV") && line.starts_with("  ");
}

void Parser::finishMessage() {
  if (!current_)
    return;
  Message message = std::move(*std::exchange(current_, std::nullopt));
  if (message.location.isKnown() && message.tool != Tool::Linker) {
    Words files = {message.location.file};
    if (!message.includes.empty())
      files.push_back(message.includes.back().file);
    if (!message.instantiations.empty())
      files.push_back(message.instantiations.back().location.file);
    const auto source = std::find_if(files.begin(), files.end(), isSourceFile);
    const bool comesFromCommandLine = !message.includes.empty() && message.includes.back().file.starts_with('<');
    if (message.isFromHostCompiler() && (source != files.end() || comesFromCommandLine))
      unit_ = source != files.end() ? *source : "";
    message.unit = source != files.end() ? *source : message.isFromHostCompiler() ? unit_ : "";
  }
  sink_(std::move(message));
}

void Parser::flush() {
  finishMessage();
  for (string *lines : {&undecided_, &preamble_.raw})
    if (!lines->empty())
      sink_({.raw = std::exchange(*lines, "")});
  preamble_ = {};
}

vector<Message> parseMessages(string_view output) {
  vector<Message> messages;
  Parser parser([&](Message &&message) {
    if (message.tool != Tool::None)
      messages.push_back(std::move(message));
  });
  for (const string_view line : splitLines(output))
    parser.feed(string(line) + "\n");
  parser.flush();
  return messages;
}

} // namespace nvplus
