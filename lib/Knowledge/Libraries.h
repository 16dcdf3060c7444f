// What is known of the libraries that CUDA programs use: their headers, symbols and packages.
#pragma once

#include "Support/Text.h"

namespace nvplus {

/// Lists have spaces between their items.
struct Library {
  string_view title;
  /// A header that really exists, or a folder of them, which ends in a slash.
  string_view headers;
  /// All that its package has, of which `headers` are those that programs include.
  string_view otherHeaders;
  /// For a C++ library: its namespaces, and parts of the paths of its files.
  string_view scope, pathMarks;
  /// How the names of its C functions start. Of all libraries' starts, the longest that fits a name decides.
  string_view symbolStarts;
  /// As `-l` takes it, and the name of its file as the loader looks for it.
  string_view linkName;
  /// Its name after `CUDA::` in CMake, where that is not its `linkName`.
  string_view cmakeName;
  string_view condaPackage;
  /// Its name in NVIDIA's apt repository, less the version; empty if it is no part of the toolkit.
  string_view toolkitPackage;
  /// The driver brings it, and the toolkit has only a stub to link with.
  bool comesWithDriver = false;
  /// For a library that is no part of CUDA: how to get its headers.
  string_view howToGet;

  bool isNvidias() const { return howToGet.empty(); }
  /// Empty if CMake has none.
  string cmakeTarget() const;
};

/// Each gives null if there is none.
const Library *libraryWithHeader(string_view header);
const Library *libraryLinkedAs(string_view linkName);
/// The one whose names start as this one does.
const Library *libraryWithPrefixOf(string_view name);
/// The library of templates that this file is part of.
const Library *libraryOfFile(string_view path);
/// The library that this qualified name is part of.
const Library *libraryOfName(string_view name);

struct SymbolOwner {
  const Library *library = nullptr;
  /// False if only the start of the name speaks for it.
  bool isCertain = false;
};
SymbolOwner ownerOfSymbol(string_view symbol);

} // namespace nvplus
