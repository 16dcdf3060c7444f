#include "Views/Declarations.h"

#include "Syntax/Scanner.h"

#include <span>
#include <utility>

namespace nvplus {

/// A declaration's code outside all brackets. Of a pair of brackets, the first is left.
using Outline = vector<Lexeme>;

static bool hasOperand(string_view name) {
  return isOneOf(name, {"__attribute__", "__attribute", "alignas", "asm", "__asm__", "decltype", "__typeof__"});
}

/// Nothing if a `<` or a `>` is no bracket. An initialiser is left as it is.
static optional<Outline> withoutTemplateArguments(const Outline &outline) {
  Outline plain;
  int angles = 0;
  for (auto lexeme = outline.begin(); lexeme != outline.end(); ++lexeme) {
    if (angles == 0 && lexeme->is('=')) {
      const bool isComparison = lexeme != outline.begin() && lexeme[-1].is('>') && lexeme[-1].end() == lexeme->offset;
      if (isComparison)
        return {};
      plain.insert(plain.end(), lexeme, outline.end());
      break;
    }
    angles += lexeme->is('<') - lexeme->is('>');
    if (angles < 0 || (angles > 0 && lexeme->is('{')))
      return {};
    if (angles == 0 && !lexeme->is('>'))
      plain.push_back(*lexeme);
  }
  return angles == 0 ? optional(plain) : std::nullopt;
}

/// For what is no function. A declarator's name is the last one before its `=`, `{`, `[`, `:`, `,` or `;`.
static vector<string_view> namesDeclaredBy(const Outline &plain) {
  vector<string_view> names;
  string_view last;
  bool isInInitialiser = false, isInBases = false;
  for (size_t index = 0; index + 1 < plain.size(); ++index) {
    const Lexeme &lexeme = plain[index], &next = plain[index + 1];
    const bool isQualifier = lexeme.is(':') && next.is(':');
    if (isInInitialiser || isInBases) {
      isInInitialiser &= !lexeme.is(',');
      isInBases &= !lexeme.is('{');
    } else if (isQualifier || (hasOperand(lexeme.text) && next.is('('))) {
      ++index;
    } else if (lexeme.is('(') || isOneOf(lexeme.text, {"operator", "namespace"})) {
      return {};
    } else if (lexeme.kind == Lexeme::Name && lexeme.text != "final") {
      last = lexeme.text;
    } else if (lexeme.kind == Lexeme::Symbol && contains("={[:,", lexeme.text)) {
      // What has no name yet, or has only an attribute in square brackets so far.
      if (!last.empty() && !isOneOf(last, {"struct", "class", "union", "enum"}))
        names.push_back(last);
      last = {};
      isInInitialiser = lexeme.is('=');
      isInBases = lexeme.is(':');
    }
  }
  if (!last.empty())
    names.push_back(last);
  return names;
}

namespace {
class OuterDeclarationFinder {
public:
  OuterDeclarationFinder(string_view text, const vector<HostFunction> &functions)
      : scanner_(text), functions_(functions) {}

  vector<OuterDeclaration> run();

private:
  enum Scope { Namespace, LinkageBlock };

  void advance() { lexeme_ = scanner_.nextCode(); }
  void skipGroup(vector<string_view> *enumerators);
  optional<OuterDeclaration> takeFunction();
  optional<OuterDeclaration> takeOther();

  Scanner scanner_;
  Lexeme lexeme_;
  vector<Scope> scopes_;
  /// Those that are yet to come.
  std::span<const HostFunction> functions_;
};
} // namespace

void OuterDeclarationFinder::skipGroup(vector<string_view> *enumerators) {
  for (int depth = 1; depth > 0 && lexeme_.kind != Lexeme::End;) {
    const bool startsItem = depth == 1 && (lexeme_.is('{') || lexeme_.is(','));
    advance();
    if (enumerators && startsItem && lexeme_.kind == Lexeme::Name)
      enumerators->push_back(lexeme_.text);
    depth += lexeme_.nesting();
  }
}

optional<OuterDeclaration> OuterDeclarationFinder::takeFunction() {
  while (!functions_.empty() && functions_.front().begin < lexeme_.offset)
    functions_ = functions_.subspan(1);
  if (functions_.empty() || functions_.front().begin != lexeme_.offset)
    return {};
  const HostFunction &function = functions_.front();
  while (lexeme_.end() < function.end)
    advance();
  OuterDeclaration declaration{.begin = function.begin, .end = function.end, .isFunction = !function.isInDoubt};
  // An assertion may be for the device alone.
  if (!function.name.empty() && function.name != "static_assert")
    declaration.names = {function.name};
  return declaration;
}

/// Nothing for the start of a namespace, or of an `extern "C"` block.
optional<OuterDeclaration> OuterDeclarationFinder::takeOther() {
  Outline outline;
  const auto says = [&](string_view word) { return std::ranges::find(outline, word, &Lexeme::text) != outline.end(); };
  vector<string_view> enumerators;
  for (; !lexeme_.is(';') && !lexeme_.is('}') && lexeme_.kind != Lexeme::End; advance()) {
    const bool followsLinkage = outline.size() == 2 && outline[1].kind == Lexeme::Literal;
    if (lexeme_.is('{') && (says("namespace") || followsLinkage)) {
      scopes_.push_back(followsLinkage ? LinkageBlock : Namespace);
      return {};
    }
    outline.push_back(lexeme_);
    if (lexeme_.nesting() > 0)
      skipGroup(lexeme_.is('{') && says("enum") ? &enumerators : nullptr);
  }
  outline.push_back(lexeme_);

  OuterDeclaration declaration{outline[0].offset, lexeme_.end()};
  const optional<Outline> plain = withoutTemplateArguments(outline);
  if (!plain || !lexeme_.is(';'))
    return declaration;
  declaration.names = namesDeclaredBy(*plain);
  if (!declaration.names.empty())
    append(declaration.names, enumerators);
  return declaration;
}

vector<OuterDeclaration> OuterDeclarationFinder::run() {
  vector<OuterDeclaration> declarations;
  for (advance(); lexeme_.kind != Lexeme::End; advance()) {
    const string_view file = scanner_.marker().file;
    const bool isInLinkageBlock = has(scopes_, LinkageBlock);
    optional<OuterDeclaration> declaration = takeFunction();
    const bool isFunction = declaration.has_value();
    if (!isFunction && !lexeme_.is('}') && !lexeme_.is(';'))
      declaration = takeOther();
    if (!isFunction && lexeme_.is('}') && !scopes_.empty())
      scopes_.pop_back();
    if (declaration) {
      declaration->file = file;
      declaration->isInLinkageBlock = isInLinkageBlock;
      declarations.push_back(std::move(*declaration));
    }
  }
  return declarations;
}

vector<OuterDeclaration> findOuterDeclarations(string_view preprocessed, const vector<HostFunction> &functions) {
  return OuterDeclarationFinder(preprocessed, functions).run();
}

} // namespace nvplus
