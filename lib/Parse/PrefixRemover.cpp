#include "Parse/PrefixRemover.h"

#include "Parse/Headline.h"
#include "Parse/MessageStart.h"

namespace nvplus {

/// `0` for a digit, a space for a blank, and any other character itself.
static char classOf(char c) {
  if (isDigit(c))
    return '0';
  return c == '\t' ? ' ' : c;
}

static bool mayRepeat(char kind) { return kind == '0' || kind == ' '; }

static string shapeOf(string_view prefix) {
  string shape;
  for (const char c : trimLeft(prefix))
    if (!mayRepeat(classOf(c)) || !shape.ends_with(classOf(c)))
      shape += classOf(c);
  return shape;
}

/// The size of the line's prefix of this shape, or 0. Blanks after the first at its end are the line's indentation.
static size_t sizeOfShapeIn(string_view line, string_view shape) {
  size_t at = line.size() - trimLeft(line).size();
  for (size_t index = 0; index < shape.size(); ++index) {
    const char kind = shape[index];
    if (kind == ' ' && index + 1 == shape.size())
      return at == line.size() || classOf(line[at]) == ' ' ? std::min(at + 1, line.size()) : 0;
    if (at == line.size() || classOf(line[at]) != kind)
      return 0;
    ++at;
    while (mayRepeat(kind) && at < line.size() && classOf(line[at]) == kind)
      ++at;
  }
  return at;
}

void PrefixRemover::feed(string_view line) {
  if (taken_ - passed_ == window_.size())
    passOnOldest();
  Line &slot = lineAt(taken_++);
  slot.text = line;
  slot.prefixSize = 0;
  if (taken_ > 1)
    examine(taken_ - 2);
}

void PrefixRemover::finish() {
  if (taken_ > passed_)
    examine(taken_ - 1);
  while (passed_ < taken_)
    passOnOldest();
}

/// Messages about files in `my project/` share a start too, so it takes a line of another kind.
bool PrefixRemover::isSharedByNeighbour(size_t number, string_view prefix) {
  const string shape = shapeOf(prefix);
  const auto sharesIt = [&](size_t other) {
    const string_view text = lineAt(other).text;
    const size_t size = sizeOfShapeIn(text, shape);
    const optional<Message> message = size ? parseHeadline(text.substr(size)) : std::nullopt;
    return size && !(message && message->location.isKnown()) && !parsePreamble(text.substr(size));
  };
  return has(shapes_, shape) || (number > passed_ && sharesIt(number - 1)) ||
         (number + 1 < taken_ && sharesIt(number + 1));
}

void PrefixRemover::learn(string_view prefix) {
  constexpr size_t mostShapes = 8;
  const string shape = shapeOf(prefix);
  if (shape.empty() || has(shapes_, shape))
    return;
  shapes_.insert(shapes_.begin(), shape);
  if (shapes_.size() > mostShapes)
    shapes_.erase(shapes_.end() - 2);
  // In `>> 123`, the sign marks only the line with the error.
  if (string_view rest = shape; consume(rest, ">> "))
    learn(rest);
}

void PrefixRemover::examine(size_t number) {
  Line &line = lineAt(number);
  const auto isShared = [&](string_view prefix) { return isSharedByNeighbour(number, prefix); };
  const optional<MessageStart> start = findMessageStart(line.text, isShared);
  if (!start)
    return;
  const string_view prefix = string_view(line.text).substr(0, start->offset);
  if (trim(prefix).empty())
    return;
  line.prefixSize = sizeOfShapeIn(line.text, shapeOf(prefix));
  if (start->followsPrefix)
    learn(prefix);
}

void PrefixRemover::passOnOldest() {
  const Line &line = lineAt(passed_++);
  const string_view text = line.text;
  size_t size = line.prefixSize;
  for (const string &shape : shapes_)
    size = std::max(size, sizeOfShapeIn(text, shape));
  sink_(text.substr(0, size), text.substr(size));
}

} // namespace nvplus
