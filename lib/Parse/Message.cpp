#include "Parse/Message.h"

#include <llvm/ADT/Hashing.h>

namespace nvplus {

string_view nameOf(Severity severity) {
  return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

string_view nameOf(Tool tool) {
  switch (tool) {
  case Tool::FrontEnd:
  case Tool::Driver:
    return "nvcc";
  case Tool::Host:
  case Tool::Msvc:
    return "compiler";
  case Tool::Ptxas:
    return "ptxas";
  case Tool::Nvlink:
    return "nvlink";
  case Tool::Linker:
    return "linker";
  case Tool::Program:
    return "program";
  case Tool::None:
    break;
  }
  return "";
}

size_t Message::identity() const {
  const string_view lastingUnit = contains(unit, "tmpxft_") ? afterLast(unit, "-") : string_view(unit);
  const bool isUnlocated = !location.isKnown();
  llvm::hash_code hash = llvm::hash_combine(tool, severity, location.file, location.line, location.column, text,
                                            caret.value_or(0), ptxLine, caller, string(isUnlocated ? lastingUnit : ""));
  if (!instantiations.empty())
    hash = llvm::hash_combine(hash, instantiations.back().location.file, instantiations.back().location.line,
                              instantiations.front().text);
  for (const Note &use : expansions)
    hash = llvm::hash_combine(hash, use.location.file, use.location.line, use.location.column);
  for (const string &detail : details)
    hash = llvm::hash_combine(hash, detail);
  return hash;
}

bool isSourceFile(string_view path) { return endsWithAny(path, {".cu", ".cpp", ".cc", ".cxx", ".c", ".C", ".c++"}); }

} // namespace nvplus
