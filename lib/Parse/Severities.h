// The words with which compilers state a severity, in every language that gcc speaks.
#pragma once

#include "Parse/Message.h"

namespace nvplus {

struct StatedSeverity {
  Severity severity;
  bool isTranslated = false;
};

/// Removes such a word from the start of the text.
optional<StatedSeverity> consumeSeverity(string_view &text);
Words wordsOfSeverities();

} // namespace nvplus
