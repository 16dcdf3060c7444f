#include "Views/Functions.h"

#include "Syntax/Scanner.h"

#include <utility>

namespace nvplus {

namespace {
/// What has been read of one declaration.
struct Head {
  HostFunction function;
  bool isEmpty = true;
  int angles = 0;
  bool hasParameters = false, hasInitialiser = false, initialisesMembers = false;
  bool isInOperatorName = false, isLiteralOperator = false, isAssertion = false;
  bool saysAuto = false, namesResult = false, isConstant = false, shapesClass = false;
  bool awaitsRequirements = false;
};

class FunctionFinder {
public:
  explicit FunctionFinder(string_view text) : scanner_(text) {}

  vector<HostFunction> run();

private:
  void advance();
  void skipGroup();
  void takeName();
  void takeSymbol();
  void takeParentheses();
  void takeBrace();
  void endDeclaration();

  Scanner scanner_;
  Lexeme lexeme_, previous_;
  Head head_;
  /// The name of each open class; empty for a namespace.
  vector<string_view> scopes_;
  string_view className_;
  vector<HostFunction> functions_;
};
} // namespace

void FunctionFinder::advance() {
  previous_ = lexeme_;
  do
    lexeme_ = scanner_.next();
  while (!lexeme_.isCode() && lexeme_.kind != Lexeme::End);
}

/// From an opening bracket to its partner.
void FunctionFinder::skipGroup() {
  for (int depth = 1; depth > 0 && lexeme_.kind != Lexeme::End;) {
    const bool followsTwoAngles = lexeme_.is('<') && previous_.is('<');
    const bool followsTwoBrackets = lexeme_.is('(') && previous_.is('(');
    advance();
    depth += lexeme_.is('(') || lexeme_.is('{') || lexeme_.is('[');
    depth -= lexeme_.is(')') || lexeme_.is('}') || lexeme_.is(']');
    head_.function.hasCudaCode |= (followsTwoAngles && lexeme_.is('<')) || lexeme_.text.starts_with("__nv_") ||
                                  (followsTwoBrackets && isOneOf(lexeme_.text, {"device", "global"}));
  }
}

void FunctionFinder::takeName() {
  const string_view name = lexeme_.text;
  if (head_.angles > 0)
    return;
  if (isOneOf(previous_.text, {"class", "struct", "union"}))
    className_ = name;
  head_.isInOperatorName |= name == "operator" && !head_.hasParameters;
  head_.isAssertion |= name == "static_assert";
  head_.saysAuto |= name == "auto" && !head_.hasParameters;
  head_.isConstant |= isOneOf(name, {"constexpr", "consteval"});
  head_.shapesClass |= isOneOf(name, {"virtual", "override", "final", "typedef", "using"});
  if (name == "requires")
    head_.awaitsRequirements =
        !previous_.is(')') && !previous_.is('>') && !isOneOf(previous_.text, {"const", "noexcept"});
}

void FunctionFinder::takeParentheses() {
  const bool isOperand = isOneOf(previous_.text, {"__attribute__", "__attribute", "alignas", "decltype", "requires",
                                                  "__typeof__", "sizeof", "explicit"});
  const bool areParameters = head_.angles == 0 && !isOperand && !head_.hasInitialiser && !head_.hasParameters;
  if (areParameters) {
    const bool isSpecial = !scopes_.empty() && (previous_.text == scopes_.back() || previous_.is('='));
    head_.shapesClass |= isSpecial;
    head_.isInOperatorName = false;
  }
  head_.saysAuto |= previous_.text == "decltype" && !head_.hasParameters;
  skipGroup();
  head_.hasParameters |= areParameters;
}

void FunctionFinder::takeBrace() {
  const bool isMemberInitialiser = head_.initialisesMembers && (previous_.kind == Lexeme::Name || previous_.is('>'));
  if (head_.hasInitialiser || head_.angles > 0 || head_.awaitsRequirements || isMemberInitialiser) {
    head_.awaitsRequirements = false;
    skipGroup();
  } else if (head_.hasParameters) {
    head_.function.body = lexeme_.offset;
    head_.function.bodyLine = scanner_.line();
    skipGroup();
    endDeclaration();
  } else {
    scopes_.push_back(std::exchange(className_, ""));
    head_ = {};
  }
}

void FunctionFinder::endDeclaration() {
  HostFunction &function = head_.function;
  function.end = lexeme_.end();
  function.lastLine = scanner_.line();
  function.deducesResult = head_.saysAuto && !head_.namesResult;
  function.isDispensable =
      head_.isAssertion || head_.isLiteralOperator || !(head_.isConstant || head_.shapesClass || function.hasCudaCode);
  if (head_.hasParameters)
    functions_.push_back(function);
  head_ = {};
  className_ = "";
}

void FunctionFinder::takeSymbol() {
  if (lexeme_.is('(')) {
    takeParentheses();
  } else if (lexeme_.is('[')) {
    skipGroup();
  } else if (lexeme_.is('{')) {
    takeBrace();
  } else if (lexeme_.is(';')) {
    endDeclaration();
  } else if (lexeme_.is('}')) {
    if (!scopes_.empty())
      scopes_.pop_back();
    head_ = {};
  } else if (head_.isInOperatorName) {
    return;
  } else if (lexeme_.is('>') && previous_.is('-')) {
    head_.namesResult = true;
  } else if (lexeme_.is('<')) {
    ++head_.angles;
  } else if (lexeme_.is('>')) {
    head_.angles = std::max(0, head_.angles - 1);
  } else if (lexeme_.is('=')) {
    head_.hasInitialiser |= head_.angles == 0 && !head_.hasParameters;
  } else if (lexeme_.is(':') && isOneOf(previous_.text, {"public", "protected", "private"})) {
    head_ = {};
  } else if (lexeme_.is(':')) {
    head_.initialisesMembers |= head_.hasParameters && (previous_.is(')') || previous_.text == "noexcept");
  }
}

vector<HostFunction> FunctionFinder::run() {
  for (advance(); lexeme_.kind != Lexeme::End; advance()) {
    if (std::exchange(head_.isEmpty, false))
      head_.function = {.file = scanner_.marker().file, .firstLine = scanner_.line(), .begin = lexeme_.offset};
    if (lexeme_.kind == Lexeme::Name)
      takeName();
    else if (lexeme_.kind == Lexeme::Symbol)
      takeSymbol();
    else
      head_.isLiteralOperator |= head_.isInOperatorName;
  }
  return std::move(functions_);
}

vector<HostFunction> findFunctions(string_view preprocessed) { return FunctionFinder(preprocessed).run(); }

} // namespace nvplus
