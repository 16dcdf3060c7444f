#include "Parse/LogCleaner.h"

#include "Parse/Headline.h"
#include "Parse/PlainText.h"

#include <utility>

namespace nvplus {

LogCleaner::LogCleaner(Sink sink)
    : sink_(std::move(sink)), prefixes_([this](string_view prefix, string_view line) { takeLine(prefix, line); }) {}

void LogCleaner::feed(string_view bytes) {
  if (byteOrderMark_ && byteOrderMark_->empty())
    return feedText(bytes);
  undecoded_ += bytes;
  if (!byteOrderMark_) {
    if (undecoded_.size() < 2)
      return;
    byteOrderMark_ = startsWithAny(undecoded_, {"\xFF\xFE", "\xFE\xFF"}) ? undecoded_.substr(0, 2) : "";
    if (byteOrderMark_->empty())
      return feedText(std::exchange(undecoded_, ""));
  }
  // The converter takes whole characters only.
  size_t whole = undecoded_.size() & ~size_t{1};
  if (whole && (undecoded_[whole - (byteOrderMark_->starts_with('\xFF') ? 1 : 2)] & 0xFC) == 0xD8)
    whole -= 2;
  feedText(decodeSavedText(*byteOrderMark_ + undecoded_.substr(0, whole)));
  undecoded_.erase(0, whole);
}

void LogCleaner::feedText(string_view text) {
  sawBinary_ |= text.find('\0') != npos;
  while (!text.empty()) {
    // A bounded search stays linear where lines end in a return alone.
    constexpr size_t reach = 512;
    const string_view piece = before(before(text.substr(0, reach), "\n"), "\r");
    const size_t size = piece.size();
    isCut_ |= line_.size() + size > longestLogLine;
    line_ += text.substr(0, std::min(size, longestLogLine - line_.size()));
    if (size == text.size() || size == reach) {
      text.remove_prefix(size);
      continue;
    }
    if (!line_.empty() || !followsReturn_)
      endLine();
    followsReturn_ = text[size] == '\r';
    text.remove_prefix(size + 1);
  }
}

void LogCleaner::finish() {
  endLine();
  endLine(); // a blank line ends what CMake has wrapped
  prefixes_.finish();
}

/// ` 'text',`, as Python prints a list of lines.
static string_view unquotedItem(string_view line) {
  const size_t size = line.ends_with(',') ? line.size() - 1 : line.size();
  const bool isItem = size >= 3 && line.starts_with(" '") && line[size - 1] == '\'';
  return isItem ? line.substr(2, size - 3) : line;
}

/// From a prefix that ends as `12>` does.
static unsigned jobOf(string_view prefix) {
  prefix = trim(prefix);
  if (!prefix.ends_with('>'))
    return 0;
  prefix.remove_suffix(1);
  return toNumber(prefix.substr(prefix.find_last_not_of("0123456789") + 1)).value_or(0);
}

void LogCleaner::endLine() {
  cutLines_ += std::exchange(isCut_, false);
  if (!isPlainText(line_))
    line_ = plainText(line_);
  prefixes_.feed(unquotedItem(line_));
  line_.clear();
}

void LogCleaner::takeLine(string_view prefix, string_view line) {
  unwrapper_.feed(line, [this, job = jobOf(prefix)](string_view whole) { emit(whole, job); });
}

void LogCleaner::emit(string_view line, unsigned job) {
  const string_view text = trim(line);
  if (text.empty())
    return;
  // pip, CMake and forums indent whole blocks, and only the start of a message shows by how much.
  const auto indent = static_cast<size_t>(text.data() - line.data());
  if (indent != indent_ && (parseHeadline(text) || parsePreamble(text)))
    indent_ = indent;
  sink_(line.substr(0, indent + text.size()).substr(std::min(indent, indent_)), job);
}

} // namespace nvplus
