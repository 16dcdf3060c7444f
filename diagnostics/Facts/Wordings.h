// The readers of each group of facts. Each gives an empty fact for a message of another group.
#pragma once

#include "Facts/Facts.h"

namespace nvplus {

Fact readCodeFact(const Message &message);
Fact readSpaceFact(const Message &message);
Fact readLinkFact(const Message &message);
Fact readCommandFact(const Message &message);
Fact readMistakeFact(const Message &message);
/// For an error of a shell, a build tool or the user's program.
Fact readProgramFact(string_view text);
/// The part of those that is an error wherever it stands.
Fact readCertainFailure(string_view line);
/// Each such line holds one of these.
Words signsOfCertainFailures();

} // namespace nvplus
