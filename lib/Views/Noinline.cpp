#include "Views/Noinline.h"

#include "Syntax/Editing.h"
#include "Syntax/Scanner.h"

namespace nvplus {

string respellNoinline(string_view preprocessed) {
  constexpr string_view word = "__noinline__", expansion = "__attribute__((noinline))";
  if (!contains(preprocessed, "noinline"))
    return string(preprocessed);
  vector<Splice> splices;
  Scanner scanner(preprocessed);
  int depth = 0;
  optional<int> attributeDepth;
  Lexeme previous;
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
    const bool isInAttribute = attributeDepth.has_value();
    if (lexeme.is('(') || lexeme.is('[')) {
      if (!isInAttribute && (previous.text.starts_with("__attribute") || (lexeme.is('[') && previous.is('['))))
        attributeDepth = depth;
      ++depth;
    } else if (lexeme.is(')') || lexeme.is(']')) {
      if (attributeDepth >= --depth)
        attributeDepth.reset();
    } else if (lexeme.text == word) {
      splices.push_back({lexeme.offset, lexeme.end(), string(isInAttribute ? "noinline" : expansion)});
    } else if (isInAttribute && preprocessed.substr(lexeme.offset).starts_with(expansion)) {
      // A header that cuda_runtime.h includes has met the macro itself.
      splices.push_back({lexeme.offset, lexeme.offset + expansion.size(), "noinline"});
    }
    if (lexeme.isCode())
      previous = lexeme;
  }
  return spliced(preprocessed, splices);
}

} // namespace nvplus
