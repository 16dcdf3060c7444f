// Keeps from the front end the host code that it rejects.
#pragma once

#include "Syntax/Editing.h"
#include "Views/Stretches.h"
#include "Views/View.h"

namespace nvplus {

/// All that we declare for the front end has this in its name.
inline constexpr string_view standInPrefix = "__nvcc_plus_";

/// Empties the bodies of the functions that the rejections lie in or come from. Outside the stretches, a body is
/// carried by itself. `identities` is by the files' names in markers.
vector<Splice> hideRejected(string_view preprocessed, const vector<Stretch> &stretches,
                            const vector<Rejection> &rejections, const std::map<string, string> &identities);

/// The name that a builtin has in the view. `__has_builtin` is false for it, so a library takes its portable path.
string hiddenName(string_view builtin);
/// Declares, at the start of the text, what hidden bodies and uses of the hidden builtins call.
Splice declareStandIns(string_view preprocessed, const Words &builtins);

/// The front end prints this as the body of a kernel template, and a body of its own for each instance that it has
/// seen.
inline constexpr string_view launchOfUnseenKernel = "::cudaLaunchKernel(0, 0, 0, 0, 0, 0);";
/// Takes the front end's output. If hidden code is alone in launching some instance of a kernel, that instance has no
/// device code, and gcc is made to say so.
string refuseUnseenKernels(string_view generated);

} // namespace nvplus
