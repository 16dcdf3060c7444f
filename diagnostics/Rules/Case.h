// One message under examination: what a rule is given, and how it answers.
#pragma once

#include "Correlate/Declarations.h"
#include "Correlate/Locate.h"
#include "Correlate/Symbols.h"

namespace nvplus {

enum class Verdict { Verified, Refuted, Unknown };

class Case {
public:
  using Filter = std::function<bool(const Message &)>;

  Case(const Message &message, const vector<Message> &batch, Context &context)
      : message(message), batch(batch), context(context), diagnostic(locate(message, context)) {}

  /// The blanks of the first of these templates that the message fits.
  optional<Words> match(std::initializer_list<string_view> patterns) const;
  bool mentions(std::initializer_list<string_view> parts) const { return containsAny(message.text, parts); }
  /// The user's line, or in a log the tool's copy of it.
  string line() const { return diagnostic.sourceLine.empty() ? message.excerpt : diagnostic.sourceLine; }
  bool isFromSameRun(const Message &other) const;
  /// Whether the same run printed a message with one of these parts.
  bool runMentions(std::initializer_list<string_view> parts) const;

  /// Claims the message. What follows adds to the diagnostic.
  void report(string_view code, string headline);
  void note(string text, const Location &place = {}) { diagnostic.notes.push_back({place, std::move(text)}); }
  void help(string text, Confidence confidence = Confidence::Possible, Words flags = {});
  void fix(string text, vector<Replacement> replacements, Confidence confidence = Confidence::Safe);

  Verdict attempt(Trial trial);
  /// Gives the advice unless a re-run refutes it. `rest` follows the word on what was verified.
  bool helpIfItWorks(const string &text, const Trial &trial, const string &rest = "");

  /// Other messages of the same run that only follow from this one.
  void absorb(Filter filter) { absorbs = std::move(filter); }
  void absorbSameLine();

  const Message &message;
  const vector<Message> &batch;
  Context &context;
  Diagnostic diagnostic;
  bool isExplained = false;
  /// The target that the advice names.
  optional<Architecture> advisedTarget;
  /// Diagnostics of one code and one group, if it is not empty, are one mistake.
  string group;
  Filter absorbs;
  /// The errors that a verified fix made vanish.
  Filter cured;
};

} // namespace nvplus
