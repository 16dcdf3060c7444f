#include "Parse/CmakeUnwrapper.h"

#include "Parse/Headline.h"
#include "Parse/NvccTrace.h"

#include <utility>

namespace nvplus {

/// A blank line ends a paragraph, but logs lose those. Then only a line that was too full for the next word goes on.
bool CmakeUnwrapper::continuesParagraph(string_view text) const {
  constexpr size_t fullWidth = 72, longestParagraph = size_t{64} << 10;
  return !paragraph_.empty() && paragraph_.size() < longestParagraph &&
         lastWidth_ + before(text, " ").size() >= fullWidth && !isTraceLine(text) &&
         !text.starts_with("In file included") && !parseHeadline(text);
}

void CmakeUnwrapper::feed(string_view line, const Sink &sink) {
  const string_view text = trim(line);
  const size_t indent = line.size() - trimLeft(line).size();
  const bool isProse = blockIndent_ && !text.empty() && indent == *blockIndent_ + 2;
  if (!paragraph_.empty() && !(isProse && continuesParagraph(text)))
    sink(std::exchange(paragraph_, ""));
  if (isProse) {
    paragraph_ += paragraph_.empty() ? string(line.substr(0, indent)) : " ";
    paragraph_ += text;
    lastWidth_ = text.size();
    return;
  }
  if (text.starts_with("CMake Error"))
    blockIndent_ = indent;
  else if (!text.empty() && indent <= blockIndent_)
    blockIndent_.reset();
  sink(line);
}

} // namespace nvplus
