#include "Source/Outline.h"

namespace nvplus {

namespace {
class Outliner {
public:
  explicit Outliner(Tokens code) : code_(code) {}

  vector<Declaration> run();

private:
  size_t readStatement(size_t start);
  size_t readNamespace(size_t start);
  size_t readClass(size_t keyword);
  size_t readFunction(size_t start, size_t name, size_t open);
  void addVariable(size_t start, size_t name);
  Declaration declarationOf(size_t start, size_t name, size_t end) const;
  /// The index after a bracket's closer, or the end.
  size_t skipBrackets(size_t open) const;
  size_t skipStatement(size_t from) const;
  bool isName(size_t index) const { return index < code_.size() && code_[index].kind == Lexeme::Name; }
  string_view text(size_t index) const { return textAt(code_, index); }

  Tokens code_;
  /// One entry for each open brace, empty where it adds nothing to a name.
  Words scopes_;
  vector<Declaration> found_;
};

/// Brackets follow these words, although they name no function.
bool takesAttributeArguments(string_view word) {
  return isOneOf(word, {"__attribute__", "__declspec", "alignas", "decltype", "__align__", "__launch_bounds__",
                        "__cluster_dims__", "__maxnreg__", "explicit"});
}

string joinScopes(Words scopes) {
  std::erase(scopes, "");
  return join(scopes, "::");
}
} // namespace

size_t Outliner::skipBrackets(size_t open) const {
  const size_t closer = closerOf(code_, open);
  if (closer != npos)
    return closer + 1;
  return text(open) == "<" ? open + 1 : code_.size();
}

size_t Outliner::skipStatement(size_t from) const {
  while (from < code_.size() && !isOneOf(text(from), {";", "}"}))
    from = isOneOf(text(from), {"(", "[", "{"}) ? skipBrackets(from) : from + 1;
  return text(from) == ";" ? from + 1 : from;
}

Declaration Outliner::declarationOf(size_t start, size_t name, size_t end) const {
  Declaration declaration{.head = code_.subspan(start, end - start), .nameToken = &code_[name]};
  for (size_t index = name; index < end; ++index)
    declaration.name += text(index);

  // A definition outside its class or namespace names those: `Box<T>::get`.
  Words qualifiers;
  for (size_t at = name; at >= start + 2 && text(at - 1) == "::";) {
    at -= 2;
    if (text(at) == ">")
      while (at > start && text(at + 1) != "<")
        --at;
    qualifiers.emplace(qualifiers.begin(), text(at));
  }
  Words scopes = scopes_;
  append(scopes, qualifiers);
  declaration.scope = joinScopes(scopes);
  return declaration;
}

size_t Outliner::readNamespace(size_t start) {
  const bool isInline = text(start) == "inline";
  string name;
  size_t at = start + (isInline ? 2 : 1);
  for (; isName(at) || text(at) == "::"; ++at)
    name += text(at);
  if (text(at) != "{")
    return skipStatement(at);
  scopes_.push_back(isInline ? "" : name);
  return at + 1;
}

/// Gives npos if the keyword only starts the name of a type.
size_t Outliner::readClass(size_t keyword) {
  string name;
  bool isInBases = false;
  for (size_t at = keyword + 1; at < code_.size();) {
    if (text(at) == "{") {
      scopes_.push_back(name);
      return at + 1;
    }
    if (text(at) == "<" || text(at) == "[" || (text(at) == "(" && takesAttributeArguments(text(at - 1)))) {
      at = skipBrackets(at);
      continue;
    }
    if (isOneOf(text(at), {";", "(", "=", "*", "&", "}"}))
      break;
    isInBases |= text(at) == ":";
    if (!isInBases && isName(at) && text(at) != "final")
      name = text(at);
    ++at;
  }
  return npos;
}

size_t Outliner::readFunction(size_t start, size_t name, size_t open) {
  Declaration function = declarationOf(start, name, open);
  size_t at = skipBrackets(open);
  if (at > open + 1)
    function.parameters = code_.subspan(open + 1, at - open - 2);

  bool isInInitialisers = false;
  while (at < code_.size() && !isOneOf(text(at), {";", "}"})) {
    isInInitialisers |= text(at) == ":";
    const bool initialisesMember = isInInitialisers && (isName(at - 1) || text(at - 1) == ">");
    if (text(at) == "{" && !initialisesMember) {
      function.body = code_.subspan(at, skipBrackets(at) - at);
      at += function.body.size();
      break;
    }
    at = isOneOf(text(at), {"(", "[", "{"}) ? skipBrackets(at) : at + 1;
  }
  found_.push_back(function);
  return at;
}

void Outliner::addVariable(size_t start, size_t name) {
  if (name <= start || !isName(name))
    return;
  found_.push_back(declarationOf(start, name, name + 1));
  found_.back().kind = Declaration::Variable;
}

/// Gives the index of the next statement.
size_t Outliner::readStatement(size_t start) {
  if (text(start) == "namespace" || (text(start) == "inline" && text(start + 1) == "namespace"))
    return readNamespace(start);
  if (isOneOf(text(start), {"using", "typedef", "static_assert", "enum"}))
    return skipStatement(start);
  if (isOneOf(text(start), {"public", "private", "protected"}))
    return start + 2;
  if (text(start) == "template")
    return text(start + 1) == "<" ? skipBrackets(start + 1) : skipStatement(start);
  if (text(start) == "extern" && text(start + 1).starts_with('"')) {
    if (text(start + 2) != "{")
      return start + 2;
    scopes_.emplace_back();
    return start + 3;
  }

  for (size_t at = start; at < code_.size();) {
    const string_view word = text(at);
    if (isOneOf(word, {"struct", "class", "union"})) {
      if (const size_t body = readClass(at); body != npos)
        return body;
      if (text(at + 2) == ";")
        return at + 3;
    }
    if (word == "operator") {
      const size_t open = findTokens(code_, {"("}, at + 2);
      return open == npos ? code_.size() : readFunction(start, at, open);
    }
    const bool followsName = at > start && isName(at - 1) && !takesAttributeArguments(text(at - 1));
    if (word == "(" && followsName)
      return readFunction(start, at - 1, at);
    if (isOneOf(word, {";", "=", "{", ","}) || (word == "[" && followsName)) {
      addVariable(start, at - 1);
      return word == "{" ? skipBrackets(at) : skipStatement(at);
    }
    if (word == "}")
      return at;
    at = isOneOf(word, {"(", "[", "<"}) ? skipBrackets(at) : at + 1;
  }
  return code_.size();
}

vector<Declaration> Outliner::run() {
  for (size_t at = 0; at < code_.size();) {
    if (text(at) == "}" && !scopes_.empty())
      scopes_.pop_back();
    at = isOneOf(text(at), {"}", ";"}) ? at + 1 : std::max(at + 1, readStatement(at));
  }
  return std::move(found_);
}

vector<Declaration> outlineOf(Tokens code) { return Outliner(code).run(); }

} // namespace nvplus
