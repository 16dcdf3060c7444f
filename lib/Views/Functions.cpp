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
  bool saysAuto = false, namesResult = false, shapesClass = false;
  bool awaitsRequirements = false, isConstrained = false;
  /// The last name outside all brackets.
  string_view lastName;
  bool isOperator = false, isInDoubt = false;
};

struct Scope {
  string_view className; ///< empty for a namespace
  bool isGeneric = false;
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
  vector<Scope> scopes_ = {{}};
  string_view className_;
  vector<HostFunction> functions_;
};
} // namespace

void FunctionFinder::advance() {
  previous_ = lexeme_;
  lexeme_ = scanner_.nextCode();
}

/// From an opening bracket to its partner.
void FunctionFinder::skipGroup() {
  for (int depth = 1; depth > 0 && lexeme_.kind != Lexeme::End;) {
    const bool followsTwoAngles = lexeme_.is('<') && previous_.is('<');
    const bool followsTwoBrackets = lexeme_.is('(') && previous_.is('(');
    advance();
    depth += lexeme_.nesting();
    head_.function.isGeneric |= lexeme_.text == "auto" && !head_.hasParameters;
    head_.function.hasCudaCode |= (followsTwoAngles && lexeme_.is('<')) || lexeme_.text.starts_with("__nv_") ||
                                  (followsTwoBrackets && isOneOf(lexeme_.text, {"device", "global"}));
  }
}

static bool mayFollowParameters(string_view name) {
  return isOneOf(name, {"const", "volatile", "noexcept", "throw", "override", "final", "requires", "default", "delete",
                        "__attribute__", "__attribute", "__asm__", "asm"});
}

void FunctionFinder::takeName() {
  const string_view name = lexeme_.text;
  head_.function.isGeneric |= head_.angles > 0 && previous_.is('<') && head_.lastName == "template";
  if (head_.angles > 0)
    return;
  head_.lastName = name;
  head_.function.isMember &= name != "friend";
  // What we took for the parameters may have been part of the type, as in `typeof(1) f()`.
  const bool expectsQualifier =
      head_.hasParameters && !head_.namesResult && !head_.initialisesMembers && !head_.isConstrained;
  head_.isInDoubt |= name == "catch" || (expectsQualifier && !mayFollowParameters(name));
  head_.isConstrained |= name == "requires" && head_.hasParameters;
  head_.isOperator |= name == "operator";
  const bool awaitsClassName = isOneOf(previous_.text, {"class", "struct", "union"}) || className_ == "__attribute__";
  if (awaitsClassName)
    className_ = name;
  head_.isInOperatorName |= name == "operator" && !head_.hasParameters;
  head_.isAssertion |= name == "static_assert";
  head_.saysAuto |= name == "auto" && !head_.hasParameters;
  head_.function.isConstant |= isOneOf(name, {"constexpr", "consteval"});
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
    const bool isSpecial = scopes_.size() > 1 && (previous_.text == scopes_.back().className || previous_.is('='));
    head_.shapesClass |= isSpecial;
    head_.isInOperatorName = false;
    head_.function.name = head_.lastName;
    head_.isInDoubt |= previous_.kind != Lexeme::Name && !previous_.is('>') && !head_.isOperator;
  }
  // The first pair held a declarator, as in `int (*f)(int)`.
  const bool followsParameters = head_.hasParameters && previous_.is(')');
  head_.isInDoubt |= followsParameters && !head_.initialisesMembers && !head_.namesResult && !head_.isOperator;
  head_.saysAuto |= previous_.text == "decltype" && !head_.hasParameters;
  skipGroup();
  head_.hasParameters |= areParameters;
}

void FunctionFinder::takeBrace() {
  const bool isMemberInitialiser = head_.initialisesMembers && (previous_.kind == Lexeme::Name || previous_.is('>'));
  if (head_.hasInitialiser || head_.angles > 0 || head_.awaitsRequirements || isMemberInitialiser) {
    head_.awaitsRequirements = false;
    head_.isInDoubt |= head_.angles > 0;
    skipGroup();
  } else if (head_.hasParameters) {
    head_.function.body = lexeme_.offset;
    head_.function.bodyLine = scanner_.line();
    skipGroup();
    endDeclaration();
  } else {
    scopes_.push_back({std::exchange(className_, ""), head_.function.isGeneric});
    head_ = {};
  }
}

void FunctionFinder::endDeclaration() {
  HostFunction &function = head_.function;
  function.end = lexeme_.end();
  function.lastLine = scanner_.line();
  function.deducesResult = head_.saysAuto && !head_.namesResult;
  function.isDispensable = head_.isAssertion || head_.isLiteralOperator ||
                           !(function.isConstant || head_.shapesClass || function.hasCudaCode);
  function.isInDoubt = head_.isInDoubt || head_.angles > 0;
  if (function.isInDoubt || head_.isOperator)
    function.name = {};
  if (head_.hasParameters)
    functions_.push_back(function);
  head_ = {};
  className_ = "";
}

void FunctionFinder::takeSymbol() {
  if (lexeme_.is('(')) {
    takeParentheses();
  } else if (lexeme_.is('[')) {
    head_.isInDoubt |= previous_.is(')') && head_.hasParameters;
    skipGroup();
  } else if (lexeme_.is('{')) {
    takeBrace();
  } else if (lexeme_.is(';')) {
    endDeclaration();
  } else if (lexeme_.is('}')) {
    if (scopes_.size() > 1)
      scopes_.pop_back();
    head_ = {};
  } else if (head_.isInOperatorName) {
    return;
  } else if (lexeme_.is('>') && previous_.is('-')) {
    head_.namesResult = true;
  } else if (lexeme_.is('<')) {
    ++head_.angles;
  } else if (lexeme_.is('>')) {
    head_.isInDoubt |= head_.angles == 0;
    head_.angles = std::max(0, head_.angles - 1);
  } else if (lexeme_.is(',')) {
    head_.isInDoubt |= head_.angles == 0 && !head_.initialisesMembers;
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
      head_.function = {.file = scanner_.marker().file,
                        .firstLine = scanner_.line(),
                        .begin = lexeme_.offset,
                        .isGeneric = scopes_.back().isGeneric,
                        .isMember = !scopes_.back().className.empty()};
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
