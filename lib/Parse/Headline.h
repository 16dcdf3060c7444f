// Recognises single lines of the tools' output.
#pragma once

#include "Parse/Message.h"

namespace nvplus {

/// The message that this line starts.
optional<Message> parseHeadline(string_view line);

/// A line with which gcc, clang or ld leads up to a message.
struct Preamble {
  enum Kind { FirstInclude, Include, Scope, Instantiation, Object };

  Kind kind;
  Note note;
};
optional<Preamble> parsePreamble(string_view line);

/// Reads `file:line` or `file:line:column`; anything else is a file alone.
Location parseLocation(string_view text);
/// Reads `file(line)` or `file(line,column)`.
optional<Location> parseBracketedLocation(string_view text);

} // namespace nvplus
