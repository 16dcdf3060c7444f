// Advice on what a toolkit has removed.
#pragma once

#include "Advice/Case.h"

namespace nvplus {

/// Offers `--plus-legacy`, unless it is on.
void suggestLegacy(Case &c, const string &cost = "");
/// The same, tried with the references that it gives only to a file that lacks them.
void suggestTextureReferences(Case &c);

/// Keeps the case's line for the toolkits before CUDA 13, and has one with these edits for the later ones. `macro`
/// gives the version. No edits if the line cannot stand between directives.
vector<Replacement> forOldAndNewToolkits(Case &c, const vector<Replacement> &edits,
                                         string_view macro = "CUDART_VERSION");

} // namespace nvplus
