// Makes edits in a text.
#pragma once

#include "Syntax/Location.h"

namespace nvplus {

/// Puts `text` in place of `length` code points. Lines and columns count from 1.
struct Replacement {
  Location start;
  unsigned length = 0;
  string text;
  bool operator==(const Replacement &) const = default;
};
/// All other bytes stay as they are, and a line break in an edit becomes the file's own.
string withEdits(string_view bytes, vector<Replacement> edits);

/// New text for the bytes between two offsets.
struct Splice {
  size_t begin = 0, end = 0;
  string text;
};
/// A splice that starts inside an earlier one is left out.
string spliced(string_view text, vector<Splice> splices);
/// Puts `lead` in place of preprocessed code. Every line stays where it is.
Splice blanked(string_view text, size_t begin, size_t end, string lead);

} // namespace nvplus
