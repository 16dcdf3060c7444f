#include "Parse/LogCleaner.h"

#include "Parse/Headline.h"
#include "Parse/PlainText.h"

#include <utility>

namespace nvplus {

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
    const auto size = static_cast<size_t>(
        std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }) - text.begin());
    isCut_ |= line_.size() + size > longestLogLine;
    line_ += text.substr(0, std::min(size, longestLogLine - line_.size()));
    if (size == text.size())
      return;
    if (!line_.empty() || !followsReturn_)
      endLine();
    followsReturn_ = text[size] == '\r';
    text.remove_prefix(size + 1);
  }
}

void LogCleaner::finish() {
  endLine();
  endLine(); // a blank line ends what CMake has wrapped
}

/// `2026-01-02T03:04:05.678Z `, `[03:04:05] ` and the like.
static bool consumeTime(string_view &line) {
  string_view rest = line;
  const bool isBracketed = consume(rest, "[");
  string_view stamp = rest.substr(0, rest.find_first_not_of("0123456789-:.,+/TZ "));
  if (!isBracketed)
    stamp = stamp.substr(0, stamp.find(' ', stamp.find(':')));
  if (stamp.empty() || !isDigit(stamp[0]) || std::count(stamp.begin(), stamp.end(), ':') < 2)
    return false;
  rest.remove_prefix(stamp.size());
  if ((isBracketed && !consume(rest, "]")) || (!consume(rest, " ") && !rest.empty() && !isBracketed))
    return false;
  if (rest.size() > 3 && isDigit(rest[0]) && isDigit(rest[1]) && isOneOf(rest.substr(2, 2), {"O ", "E ", "O+"}))
    rest.remove_prefix(4); // GitLab's stream mark
  line = rest;
  return true;
}

/// `#12 3.456 `, from `docker build`.
static bool consumeDockerStep(string_view &line) {
  string_view rest = line;
  if (!consume(rest, "#") || !consumeNumber(rest) || !consume(rest, " "))
    return false;
  line = rest;
  if (consumeNumber(rest) && consume(rest, ".") && consumeNumber(rest) && consume(rest, " "))
    line = rest;
  return true;
}

/// `web-1  | `, from `docker compose`, or `JOB<tab>STEP<tab>` before a time, from `gh run view --log`.
static bool consumeJobName(string_view &line) {
  const string_view start = line.substr(0, 200), name = before(start, " ");
  if (string_view rest = trimLeft(line.substr(name.size()));
      !name.empty() && isIdentifierChar(name[0]) && !isDigit(name[0]) && !contains(name, ":") && consume(rest, "| ")) {
    line = rest;
    return true;
  }
  const size_t tab = start.find('\t', start.find('\t') + 1);
  string_view rest = tab == npos ? "" : line.substr(tab + 1);
  if (!consumeTime(rest))
    return false;
  line = rest;
  return true;
}

/// Build tools put words of their own before nvcc's last message.
static bool consumeWordsBeforeNvcc(string_view &line) {
  const size_t start = line.find(" nvcc fatal");
  if (start == npos || trim(line.substr(0, start)).empty() || !parseHeadline(line.substr(start + 1)))
    return false;
  line.remove_prefix(start + 1);
  return true;
}

/// ` 'text',`, as Python prints a list of lines.
static bool consumeQuotesOfList(string_view &line) {
  const size_t size = line.ends_with(',') ? line.size() - 1 : line.size();
  if (size < 3 || !line.starts_with(" '") || line[size - 1] != '\'')
    return false;
  line = line.substr(2, size - 3);
  return true;
}

/// `[297](https://...)`, which a copy from a CI's web page has for each line's number.
static bool consumeLinkedNumber(string_view &line) {
  string_view rest = line;
  if (!consume(rest, "[") || !consumeNumber(rest) || !consume(rest, "](http") || !contains(rest, ")"))
    return false;
  line = after(rest, ")");
  return true;
}

static bool consumePrefix(string_view &line, unsigned &job) {
  string_view rest = trimLeft(line);
  if (const auto number = consumeNumber(rest); number && consume(rest, ">")) {
    job = *number;
    line = rest;
    return true;
  }
  rest = trimLeft(line);
  const bool namesCrate = rest.starts_with("warning: ") && contains(before(rest.substr(9), " "), "@");
  if (namesCrate || consume(rest, "cargo:warning=")) {
    line = namesCrate ? after(rest.substr(9), " ") : rest;
    return true;
  }
  for (const string_view prefix :
       {"##[error]", "##[warning]", "[build] ", ":info:build ", "> ", "CUDACOMPILE : ", "nvcc : ", "nvcc.exe : "})
    if (consume(line, prefix))
      return true;
  return consumeQuotesOfList(line) || consumeLinkedNumber(line) || consumeTime(line) || consumeDockerStep(line) ||
         consumeJobName(line) || consumeWordsBeforeNvcc(line);
}

void LogCleaner::endLine() {
  cutLines_ += std::exchange(isCut_, false);
  const string plain = plainText(line_);
  line_.clear();
  string_view line = plain;
  unsigned job = 0;
  for (int depth = 0; depth < 8 && consumePrefix(line, job); ++depth)
    continue;
  unwrapper_.feed(line, [this, job](string_view whole) { emit(whole, job); });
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
