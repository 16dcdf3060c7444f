// Turns a log as people save it back into the lines that the tools wrote.
#pragma once

#include "Parse/CmakeUnwrapper.h"
#include "Parse/PrefixRemover.h"

#include <functional>

namespace nvplus {

inline constexpr size_t longestLogLine = size_t{64} << 10;

class LogCleaner {
public:
  /// Gets each line that is not blank, and MSBuild's number for the job that wrote it, or 0.
  using Sink = std::function<void(string_view line, unsigned job)>;

  explicit LogCleaner(Sink sink);
  LogCleaner(const LogCleaner &) = delete;
  LogCleaner &operator=(const LogCleaner &) = delete;

  void feed(string_view bytes);
  void finish();
  /// For the line that the sink is given, which has lost the indentation that shows this.
  bool isInCmakeError() const { return unwrapper_.isInError(); }

  size_t cutLines() const { return cutLines_; }
  /// Whether there were NUL bytes, as in a binary file or in UTF-16 that is broken or has no BOM.
  bool sawBinary() const { return sawBinary_; }

private:
  void feedText(string_view text);
  void endLine();
  void takeLine(string_view prefix, string_view line);
  void emit(string_view line, unsigned job);

  Sink sink_;
  PrefixRemover prefixes_;
  CmakeUnwrapper unwrapper_;
  string undecoded_, line_;
  optional<string> byteOrderMark_; ///< nothing until the first bytes have come; empty for UTF-8
  size_t indent_ = 0, cutLines_ = 0;
  bool isCut_ = false, followsReturn_ = false, sawBinary_ = false;
};

} // namespace nvplus
