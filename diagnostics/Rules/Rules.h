#pragma once

#include "Correlate/Context.h"
#include "Correlate/Diagnostic.h"

namespace nvplus {

/// One diagnostic for each mistake, in order. Every message's text is in the `original` of one of them,
/// except for summaries of errors that are shown in our own layout.
vector<Diagnostic> diagnose(const vector<Message> &batch, Context &context);

/// What the rules offer for the errors, in their order.
Cures curesOfRules(const vector<Message> &batch, Context &context);

/// Whether the compiler goes on after this error with thousands that follow from it.
bool startsAvalanche(const Message &error);

} // namespace nvplus
