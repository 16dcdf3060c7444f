// What we tell the user about one mistake. Renderers lay it out, and decide nothing.
#pragma once

#include "Parse/Message.h"

namespace nvplus {

/// Puts `text` in place of `length` code points.
struct Replacement {
  Location start;
  unsigned length = 0;
  string text;
  bool operator==(const Replacement &) const = default;
};

enum class Confidence {
  Verified,     ///< a re-run with it cleared the error
  Safe,         ///< can be applied as it is
  Placeholders, ///< holds names for the user to fill in
  Possible,     ///< needs the user's judgement
};

struct Help {
  string text;
  vector<Replacement> replacements;
  Confidence confidence = Confidence::Possible;
  Words flags;
};

struct Diagnostic {
  Severity severity = Severity::Note;
  string code;
  string message;
  /// Its column counts code points from 1.
  Location location;
  string sourceLine;
  unsigned length = 1; ///< of the marked text
  vector<Note> notes;
  vector<Help> helps;

  Tool tool = Tool::None;
  string said;     ///< the tool's own words, where `message` is ours
  string original; ///< all the lines that it stands for
  /// In the text format, `original` is shown and not our layout.
  bool isVerbatim = false;
  /// Facts about the whole run, which are shown even with `original`.
  Words remarks;
  size_t count = 1;

  /// Whether it is only a line of output, which is passed on as it is.
  bool isPlainLine() const { return severity == Severity::Note && code.empty() && !location.isKnown(); }
};

} // namespace nvplus
