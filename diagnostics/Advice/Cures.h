// The cures that several rules offer.
#pragma once

#include "Advice/Case.h"

namespace nvplus {

/// The tokens of a name or a line, as a cure's sign.
string signOf(string_view code);
/// That of the user's `#include` which has led to the error; nothing if there is none.
optional<string> signOfInclude(Case &c);

/// For a name that is used without its header.
void offerHeader(Case &c, const string &header, const string &name);
/// For a removed name, or a header in angle brackets, that comes back with `names`.
Cure cureOfRemoved(Case &c, Cure::Names names, const string &name);
/// For a link that lacks these flags.
void offerLinkFlags(Case &c, const Words &flags);
/// Under `--plus-legacy`, for code that is written for GPUs before sm_60, whatever targets its build names today.
void offerOldTarget(Case &c);

} // namespace nvplus
