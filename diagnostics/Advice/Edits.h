// Edits of the line that has an error.
#pragma once

#include "Advice/Case.h"

namespace nvplus {

/// Puts `opening`, which ends in a `(`, before these tokens, and `closing` after them.
vector<Replacement> wrap(const Case &c, Tokens tokens, const string &opening, const string &closing = ")");
/// Includes a header at the top of the case's file.
Replacement includeAtTop(const Case &c, string_view header);
/// Puts another header in the `#include` that has the error, if that is in a file of the user's.
vector<Replacement> renameHeader(const Case &c, string_view header, string_view successor);

/// Whether a trial, if one can be made, leaves it open that these edits are right.
bool mayCure(Case &c, const vector<Replacement> &edits);
/// Reports a cause as a fact if the change was seen to cure the error, and else as a guess.
void reportIfCured(Case &c, const Change &change, string_view code, const string &cause, const string &check);

/// Suggests the `_sync` form for each call of these warp functions on the line. `usual` is named if there is none.
void suggestSyncForm(Case &c, const Words &functions, string usual);

} // namespace nvplus
