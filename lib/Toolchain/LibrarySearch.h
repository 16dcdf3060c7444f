// Finds the library that defines a symbol.
#pragma once

#include "Support/Text.h"

namespace nvplus {

class LibrarySearch {
public:
  /// Lists the symbols of the libraries in these folders, for a few seconds at most.
  explicit LibrarySearch(const Words &folders);

  /// The symbol is as a linker prints it, and the result as `-l` takes it.
  optional<string> libraryDefining(string_view symbol) const;

private:
  string listing_;
};

} // namespace nvplus
