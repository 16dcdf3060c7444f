// The parts of `--plus-legacy` that need edits of PTX: warps in step, and texture references.
#pragma once

#include "Repairs/Repair.h"

namespace nvplus {

/// For a call of nvcc. `changes` gets a phrase for each thing that is done.
void serveOldKernels(const Plan &plan, bool keepsWarpsInStep, Effect &effect, Words &changes);

/// Whether a failure of this call has shown that it lacks them.
bool wantsTextureReferences(const Plan &plan);
void addTextureReferences(Effect &effect, Words &changes);

optional<Change> answerWithTextureReferences(const Attempts &attempts, Trials &trials);
/// A project that has ported itself may have its own things of these names, which then clash with ours.
bool haveTextureReferencesHelped(const Attempts &attempts, Trials &trials);

} // namespace nvplus
