// Writes diagnostics to one stream in one format.
#pragma once

#include "Correlate/Diagnostic.h"

#include <functional>

namespace nvplus {

enum class Format { Text, Short, Nvcc, Msvc, Json, Sarif, Raw };
optional<Format> parseFormat(string_view name);

class Reporter {
public:
  using Writer = std::function<void(string_view)>;

  Reporter(Format format, bool isColoured, Writer write)
      : format_(format), isColoured_(isColoured), write_(std::move(write)) {}

  void add(const Diagnostic &diagnostic);
  /// Ends a SARIF document. Without `evenIfEmpty`, one that holds nothing is not written at all.
  void finish(bool evenIfEmpty);

  /// The input that a diagnostic without a place is about.
  string subject = "nvcc";

private:
  void writeSarifRun();

  Format format_;
  bool isColoured_;
  Writer write_;
  vector<Diagnostic> run_;
  size_t runSize_ = 0;
  bool hasStarted_ = false;
};

} // namespace nvplus
