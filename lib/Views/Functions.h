// The functions in preprocessed host code, found by their punctuation.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// A `static_assert` outside a function counts as one without a body.
struct HostFunction {
  string_view file;
  unsigned firstLine = 0, bodyLine = 0, lastLine = 0;
  size_t begin = 0, end = 0;
  optional<size_t> body; ///< the offset of its brace
  bool hasCudaCode = false;
  /// Its callers need the body to know its type.
  bool deducesResult = false;
  /// No layout, and no constant that device code can use, depends on its being declared.
  bool isDispensable = false;
  /// Without qualifiers, and a part of the text. Empty for an operator, and in doubt.
  string_view name;
  /// The punctuation could also be that of something else, such as a lambda or a pointer to a function.
  bool isInDoubt = false;
  /// Its body is used for other types than those that it names: it is a template, or a member of one.
  bool isGeneric = false;
  bool isConstant = false;
  /// It stands in a class, and is no friend.
  bool isMember = false;
};

/// The text starts at file scope. A mistake here never changes what gcc compiles.
vector<HostFunction> findFunctions(string_view preprocessed);

} // namespace nvplus
