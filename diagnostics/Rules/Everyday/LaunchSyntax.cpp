// A launch with too few angle brackets, or with its parts in the wrong order.
#include "Advice/Edits.h"
#include "Source/Expressions.h"

namespace nvplus {

static bool namesKernel(Case &c, Tokens line, size_t end) {
  const size_t at = textAt(line, end) == ">" ? openerOf(line, end) - 1 : end;
  if (at >= line.size() || line[at].kind != Lexeme::Name)
    return false;
  const vector<UserDeclaration> found = findDeclarations(c.context, line[at].text);
  return std::any_of(found.begin(), found.end(),
                     [](const UserDeclaration &each) { return each.hasSpecifier("__global__"); });
}

static vector<Replacement> missingBrackets(Case &c, Tokens line) {
  const size_t two = findTokens(line, {"<", "<"}), open = std::min(two, findTokens(line, {"<<<"}));
  const size_t close = findTokens(line, {">", ">", "("}, open);
  if (open == npos || close == npos || !namesKernel(c, line, open - 1))
    return {};
  vector<Replacement> edits;
  if (open == two && textAt(line, two + 2) != "<")
    edits.push_back(insertBefore(line[open], c.place().file, "<"));
  if (line[close - 1].text != ">")
    edits.push_back(insertBefore(line[close], c.place().file, ">"));
  return edits;
}

/// For `kernel(arguments)<<<...>>>`, and for a launch with no arguments at all.
static vector<Replacement> misplacedArguments(Case &c, Tokens line) {
  const size_t open = findTokens(line, {"<<<"}), close = findTokens(line, {">", ">", ">", ";"}, open);
  if (open == npos || close == npos)
    return {};
  const size_t start = textAt(line, open - 1) == ")" ? openerOf(line, open - 1) : open;
  if (start == npos || !namesKernel(c, line, start - 1))
    return {};
  const Tokens arguments = line.subspan(start, open - start);
  if (arguments.empty())
    return {insertBefore(line[close + 3], c.place().file, "()")};
  return {replace(arguments, c.place().file, ""), insertBefore(line[close + 3], c.place().file, spellingOf(arguments))};
}

void launchSyntax(Case &c) {
  if (c.tool() != Tool::FrontEnd || !c.isError() ||
      (c.hasFact() && !c.fact<SyntaxError>() && !c.fact<UnconfiguredLaunch>()))
    return;
  if (const vector<Replacement> edits = missingBrackets(c, c.line()); !edits.empty() && mayCure(c, edits)) {
    c.report("NV0314", "a launch takes three angle brackets on each side");
    c.suggestEdits("write `<<<` and `>>>`", edits, Claim::Cures);
  } else if (const vector<Replacement> moves = misplacedArguments(c, c.line()); !moves.empty() && mayCure(c, moves)) {
    c.report("NV0314", "the arguments of a launch stand in parentheses after the `>>>`");
    c.suggestEdits("write `kernel<<<blocks, threads>>>(arguments)`", moves, Claim::Cures);
  }
}

} // namespace nvplus
