// The user's sources with edits made, in a folder of ours.
#pragma once

#include "Syntax/Editing.h"

namespace nvplus {

/// A mirror of the file system in which the edited files are copies, and all else is a link to the original.
/// So every relative `#include` finds what it finds in the real tree.
class PrivateCopy {
public:
  /// `sources` are the files that may include an edited one. Nothing if the copy cannot be made.
  static optional<PrivateCopy> make(const string &root, const vector<Replacement> &edits, const Words &sources);

  /// Where a file or folder of the user's is in the mirror; the path itself if it leads to no edit.
  string pathOf(const string &path) const;
  /// A tool's output, with the real paths in it.
  string withRealPaths(string_view output) const { return replaceAll(output, root_ + "/", "/"); }

private:
  string root_;
  Words folders_;
};

} // namespace nvplus
