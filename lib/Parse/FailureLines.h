// Single lines with which programs other than compilers report a failure.
#pragma once

#include "Parse/Message.h"

namespace nvplus {

inline constexpr string_view tracebackStart = "Traceback (most recent call last):";

enum class Meaning {
  Harmless,
  Reason,
  ReasonFollows, ///< on the next lines
  Failure,       ///< comes after the output of what failed
  EarlyFailure,  ///< comes before it
};

struct FailureLine {
  Meaning meaning = Meaning::Harmless;
  string text;
  string_view program;
  Location place;
  /// False if the words that show the failure may stand anywhere in the line.
  bool startsLine = false;
};

/// A line without any of these is of no known kind, and does not sound like a failure.
Words signsOfFailureLines();
/// Nothing for a line of no known kind. The line after a traceback's frames is Python's exception, whatever it says.
optional<FailureLine> readFailureLine(string_view text, bool endsTraceback = false);
/// `ValueError: text`, or `torch.OutOfMemoryError: text`.
bool isPythonException(string_view text);
bool isProgress(string_view text);

/// For a line of no known kind: whether its words speak of a failure.
bool soundsLikeFailure(string_view text);
/// Weaker words, which count only in the line that a log ends with.
bool soundsLikeRefusal(string_view text);
/// Whether a build tool says that all went well.
bool reportsSuccess(string_view text);

} // namespace nvplus
