// The repair `reuse`: a draft of the host half has no device code in it, so it outlasts an edit of that code.
#pragma once

#include "Toolchain/Cache.h"

namespace nvplus {

struct ReuseSettings {
  Cache *cache = nullptr;
  /// Changes when the host compiler does.
  string compilerIdentity;
};

/// What gcc has made of the host half.
struct Draft {
  string assembly, messages;
};

/// The place in the cache for the draft that `compile` makes of this text, which has no `#include` left.
class KeptDraft {
public:
  /// `temporaryName` starts the names of this compile's own files.
  KeptDraft(const ReuseSettings &settings, const Words &compile, string_view preprocessed, string temporaryName);

  optional<Draft> find() const;
  void keep(const Draft &draft) const;

private:
  string lasting(string_view text) const;

  Cache &cache_;
  string temporaryName_;
  Words key_;
};

} // namespace nvplus
