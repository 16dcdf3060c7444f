#pragma once

#include "Correlate/Diagnostic.h"

#include <llvm/Support/JSON.h>

namespace nvplus {

/// One object on one line. docs/editors.md lists its fields, which later releases keep.
string renderJson(const Diagnostic &diagnostic);

string_view nameOf(Confidence confidence);
/// Any bytes as a JSON string.
llvm::json::Value jsonText(string_view bytes);
llvm::json::Array jsonTexts(const Words &words);
string serialiseJson(const llvm::json::Value &value);

} // namespace nvplus
