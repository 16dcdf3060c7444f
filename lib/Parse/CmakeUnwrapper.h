// CMake wraps the compiler output that it quotes in its own errors. This joins those lines again.
#pragma once

#include "Support/Text.h"

#include <functional>

namespace nvplus {

class CmakeUnwrapper {
public:
  using Sink = std::function<void(string_view line)>;

  /// Takes each line, blank ones too. Those outside CMake's errors go straight to the sink.
  void feed(string_view line, const Sink &sink);
  bool isInError() const { return blockIndent_.has_value(); }

private:
  bool continuesParagraph(string_view text) const;

  optional<size_t> blockIndent_;
  string paragraph_;
  size_t lastWidth_ = 0;
};

} // namespace nvplus
