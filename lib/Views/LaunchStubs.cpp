#include "Views/LaunchStubs.h"

#include "Syntax/Editing.h"
#include "Syntax/Scanner.h"

namespace nvplus {

bool isNamespaceThatStubsName(string_view name) { return isOneOf(name, {"cuda", "cub", "thrust"}); }

string withGlobalNamespaces(string_view stubs) {
  vector<Splice> splices;
  Scanner scanner(stubs, Scanner::Source);
  bool followsColon = false;
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
    if (!followsColon && isNamespaceThatStubsName(lexeme.text) && stubs.substr(lexeme.end()).starts_with("::"))
      splices.push_back({lexeme.offset, lexeme.offset, " ::"});
    followsColon = lexeme.is(':');
  }
  return spliced(stubs, std::move(splices));
}

} // namespace nvplus
