// Finds the causes in a saved build log, in bounded memory.
#pragma once

#include "Correlate/Diagnostic.h"
#include "Parse/FailureReader.h"
#include "Parse/LogCleaner.h"
#include "Parse/Parser.h"
#include "Pipeline/LogContext.h"

#include <unordered_map>

namespace nvplus {

class LogReader {
public:
  /// A log that shows nothing of its system may be assumed to come from Windows.
  explicit LogReader(bool assumesWindows = false);
  LogReader(const LogReader &) = delete;
  LogReader &operator=(const LogReader &) = delete;

  void feed(string_view bytes) { cleaner_.feed(bytes); }
  /// The warnings, then the errors, and then notices of what was left out.
  vector<Diagnostic> finish();
  LogContext &context() { return context_; }
  bool sawBinary() const { return cleaner_.sawBinary(); }

private:
  void takeLine(string_view line, unsigned job);
  void takeDullLine(string_view line);
  void takeOtherLine(string_view line);
  void takeMessage(Message &&message);
  void keep(Message &&message);
  void dropWhatWasOvercome();
  void keepWhatExplainsFailure();
  Parser &parserOf(unsigned job);

  LogCleaner cleaner_;
  FailureReader failures_;
  LogContext context_;
  std::map<unsigned, Parser> parsers_;
  string line_;
  size_t lineCount_ = 0;
  /// Lines that may tell why a build fails which gives no known reason.
  Words hints_;
  vector<Message> messages_;
  std::unordered_map<size_t, size_t> indexOf_;
  struct Tally {
    size_t kept = 0, bytes = 0, dropped = 0;
  } errors_, warnings_;
};

} // namespace nvplus
