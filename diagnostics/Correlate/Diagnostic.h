// What we tell the user about one mistake. Renderers lay it out, and decide nothing.
#pragma once

#include "Parse/Message.h"
#include "Syntax/Editing.h"

namespace nvplus {

/// Only the Prover gives the first two.
enum class Confidence {
  Verified,     ///< the step that failed ran again with it, and the error was gone
  Safe,         ///< a copy with this edit compiled without a new warning, and it keeps the meaning
  Placeholders, ///< holds names for the user to fill in
  Possible,     ///< needs the user's judgement
};

struct Help {
  string text;
  vector<Replacement> replacements;
  Confidence confidence = Confidence::Possible;
  Words flags;
  /// The advice alone, if a trial has shown that its edits cure the error, and they need no judgement.
  string provenAdvice;
};

/// How much room the text format gives to a diagnostic. The other formats treat all alike.
enum class Prominence {
  Full,
  OneLine, ///< what would follow its headline has been said before
  Counted, ///< it is among the `leftOutAfter` of an earlier one
};

struct Diagnostic {
  Severity severity = Severity::Note;
  string code;
  string message;
  /// It has a code of ours, and yet names no cause for certain.
  bool isGuess = false;
  /// Its column counts code points from 1.
  Location location;
  string sourceLine;
  unsigned length = 1; ///< of the marked text
  vector<Note> notes;
  vector<Help> helps;

  Tool tool = Tool::None;
  string speaker;  ///< the program that complained
  Words said;      ///< its own words, where `message` is ours
  string original; ///< all the lines that it stands for
  /// In the text format, `original` is shown and not our layout.
  bool isVerbatim = false;
  Prominence prominence = Prominence::Full;
  size_t leftOutAfter = 0;
  /// Facts about the whole run, which are shown even with `original`.
  Words remarks;
  size_t count = 1;

  /// Whether it is only a line of output, which is passed on as it is.
  bool isPlainLine() const { return severity == Severity::Note && code.empty() && !location.isKnown(); }
  bool hasOurCode() const { return code.starts_with("NV"); }
};

} // namespace nvplus
