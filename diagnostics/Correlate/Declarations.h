// Finds things in the user's sources by their look. No compiler is asked, so a result is a good guess.
#pragma once

#include "Correlate/Context.h"

namespace nvplus {

/// The place of a byte of a line.
Location placeIn(const Location &line, string_view text, size_t offset);

struct Declaration {
  Location name;
  Location start; ///< where a specifier such as `__device__` can go
  string head;    ///< the text from there to the end of the name
};

/// Takes a name with its qualifiers.
vector<Declaration> findFunction(Context &context, string_view qualified);
/// Among the variables at namespace scope.
optional<Declaration> findVariable(Context &context, string_view name);
/// The first place outside a comment where the word stands, in one file or in any.
optional<Location> findMention(Context &context, string_view word, const string &file = "");
/// The bytes of a line from `start` up to `end`.
struct Span {
  size_t start = 0, end = 0;
};
/// Nothing unless the line holds the whole call.
vector<Span> argumentsOfCall(string_view line, string_view function);
/// The type behind a `typedef` or `using` of the user's, or else the name itself.
string resolveAlias(Context &context, const string &name);

} // namespace nvplus
