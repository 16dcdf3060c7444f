// The declarations that preprocessed host code has outside all classes and functions, and the names that they declare.
#pragma once

#include "Views/Functions.h"

namespace nvplus {

struct OuterDeclaration {
  size_t begin = 0, end = 0;
  string_view file;
  /// It is of use only to code that has one of these. There may be too many, and never too few. With none, any code
  /// may need it: it is an operator or a `using namespace`, or we are in doubt.
  vector<string_view> names;
  /// Beyond doubt.
  bool isFunction = false;
  /// It stands in a block such as `extern "C" { }`.
  bool isInLinkageBlock = false;
};

/// The text starts at file scope, and `functions` are those in it. What opens and closes a namespace is left out.
vector<OuterDeclaration> findOuterDeclarations(string_view preprocessed, const vector<HostFunction> &functions);

} // namespace nvplus
