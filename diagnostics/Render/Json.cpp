#include "Render/Json.h"

#include "Render/Lines.h"

#include <llvm/Support/FormatVariadic.h>

namespace nvplus {

using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

string_view nameOf(Confidence confidence) {
  switch (confidence) {
  case Confidence::Verified:
    return "verified";
  case Confidence::Safe:
    return "safe";
  case Confidence::Placeholders:
    return "placeholders";
  case Confidence::Possible:
    break;
  }
  return "possible";
}

Value jsonText(string_view bytes) { return toValidUtf8(bytes); }

Array jsonTexts(const Words &words) {
  Array texts;
  for (const string &word : words)
    texts.push_back(jsonText(word));
  return texts;
}

string serialiseJson(const Value &value) { return llvm::formatv("{0}", value).str(); }

static Object placed(const Location &place, Object fields) {
  fields["file"] = place.isKnown() ? jsonText(place.file) : nullptr;
  fields["line"] = place.isKnown() ? Value(place.line) : nullptr;
  fields["column"] = place.isKnown() ? Value(std::max(place.column, 1U)) : nullptr;
  return fields;
}

static Object fixOf(const Help &help) {
  Array replacements;
  for (const Replacement &replacement : help.replacements)
    replacements.push_back(
        placed(replacement.start, Object{{"length", replacement.length}, {"text", jsonText(replacement.text)}}));
  return Object{{"message", jsonText(help.text)},
                {"confidence", jsonText(nameOf(help.confidence))},
                {"flags", jsonTexts(help.flags)},
                {"replacements", std::move(replacements)}};
}

string renderJson(const Diagnostic &diagnostic) {
  Array notes, fixes;
  for (const Note &note : diagnostic.notes)
    notes.push_back(placed(note.location, Object{{"message", jsonText(note.text)}}));
  for (const string &remark : diagnostic.remarks)
    notes.push_back(placed({}, Object{{"message", jsonText(remark)}}));
  for (const Help &help : diagnostic.helps)
    fixes.push_back(fixOf(help));
  return serialiseJson(placed(diagnostic.location, Object{{"severity", jsonText(nameOf(diagnostic.severity))},
                                                          {"code", jsonText(diagnostic.code)},
                                                          {"message", jsonText(diagnostic.message)},
                                                          {"length", diagnostic.length},
                                                          {"tool", jsonText(nameOf(diagnostic.tool))},
                                                          {"count", static_cast<int64_t>(diagnostic.count)},
                                                          {"notes", std::move(notes)},
                                                          {"fixes", std::move(fixes)},
                                                          {"original", jsonText(diagnostic.original)},
                                                          {"rendered", jsonText(renderText(diagnostic, false))}})) +
         "\n";
}

} // namespace nvplus
