// Takes off what a runner has put before the lines of a log. A line with a known message shows where the prefix ends,
// and the lines around it that share that prefix lose it too. Numbers in it may differ from line to line.
#pragma once

#include "Support/Text.h"

#include <array>
#include <functional>

namespace nvplus {

class PrefixRemover {
public:
  using Sink = std::function<void(string_view prefix, string_view rest)>;

  explicit PrefixRemover(Sink sink) : sink_(std::move(sink)) {}
  /// The sink gets each line, some lines later.
  void feed(string_view line);
  void finish();

private:
  struct Line {
    string text;
    size_t prefixSize = 0; ///< as far as its own message shows
  };

  Line &lineAt(size_t number) { return window_[number % window_.size()]; }
  void examine(size_t number);
  bool isSharedByNeighbour(size_t number, string_view prefix);
  void learn(string_view prefix);
  void passOnOldest();

  Sink sink_;
  std::array<Line, 64> window_;
  size_t taken_ = 0, passed_ = 0;
  /// The latest first. MSBuild's number for a job has a meaning, so it is known from the start.
  Words shapes_ = {"0>"};
};

} // namespace nvplus
