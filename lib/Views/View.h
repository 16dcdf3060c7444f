// Two views of a header. nvcc's front end has only to understand a host library, and gcc is the one that compiles
// it. So the front end gets a text that it can read, and gcc gets the real one.
#pragma once

#include "Toolchain/Cache.h"

namespace nvplus {

/// A header by its name and content, wherever a build has put it. Empty if it cannot be read.
string identityOfHeader(const string &path);

struct HeaderLine {
  string header; ///< an identity
  unsigned line = 0;

  bool operator==(const HeaderLine &) const = default;
};

/// Valid code that the front end rejects or misprints.
struct Rejection {
  /// The line of the error, and then those that instantiated it.
  vector<HeaderLine> chain;
  /// How many ways to hide it were tried in vain.
  unsigned failedAttempts = 0;
  /// In a host header, the real text cures that with nothing hidden.
  bool isMisprint = false;

  bool operator==(const Rejection &) const = default;
};

/// What failed compiles have shown. Each part acts only on the files that it concerns.
struct Lessons {
  /// A file that includes one of these has gcc compile the real text of its host headers.
  Words headers;
  /// Those among them that gcc rejects while `__NVCC__` is defined.
  Words spoiltByMacro;
  /// gcc has these, and the front end does not.
  Words builtins;
  vector<Rejection> rejections;

  bool operator==(const Lessons &) const = default;
  bool isEmpty() const { return headers.empty() && builtins.empty(); }
  void writeTo(Record &record) const;
  static Lessons readFrom(const Record &record);
};

/// How the front end's text differs from gcc's.
struct View {
  /// The preprocessor's flags, and a folder of patched headers, for the front end alone.
  Words flags;
  string overlay;
  /// A folder of patched headers, and a `-std` flag, that gcc needs as well.
  string sharedOverlay, dialect;
  /// The compiler's own folders, which an overlay comes before.
  Words systemFolders;
  bool isolatesIntrinsics = false;
  /// The types and builtins in the intrinsics headers that the front end does not know.
  Words unknownToFrontEnd;
  Lessons lessons;
  bool qualifiesStubs = false;

  string serialise() const;
  static optional<View> parse(string_view text);
};

} // namespace nvplus
