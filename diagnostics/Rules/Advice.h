// Advice that several rules give.
#pragma once

#include "Rules/Case.h"

namespace nvplus {

/// "CUDA 12.4", or "this toolkit" for a log that does not say.
string toolkitName(Context &context);
/// "came with CUDA 12.8, but this is CUDA 12.4"
string cameWith(string_view release, Context &context);
/// Notes which nvcc ran, or that the log does not say.
void noteToolkit(Case &c, string_view assumption);
/// Notes what chose this target: a flag, or the toolkit's default.
void noteTarget(Case &c, Architecture target);

/// Advises `wanted` in place of the `failing` targets, with its cost. False if a re-run refutes it.
bool adviseArchitecture(Case &c, Architecture wanted, const vector<Architecture> &failing,
                        Trial trial = {Trial::DeviceFrontEnd});
/// How the user's build system is told to compile for this architecture, as the end of a sentence.
string architectureSetting(Context &context, Architecture architecture);

/// Advises an installed toolkit that `fits`, or else installing `release`.
void adviseToolkit(Case &c, const std::function<bool(Version)> &fits, Version release, const string &what,
                   optional<Trial::Phase> phase = Trial::DeviceFrontEnd);
/// Advises a flag of nvcc's, in the words of the user's build system. False if a re-run refutes it.
bool adviseFlag(Case &c, const Words &flags, Trial::Phase phase, const string &cost = "");

/// The oldest architecture that the toolkit supports from this one on.
Architecture lowestSupported(Context &context, unsigned number);
/// "48 KiB (49152 bytes)"
string sizeInWords(size_t bytes);

} // namespace nvplus
