// Asks nvcc's front end what it understands, with this host compiler.
#pragma once

#include "Repairs/Repair.h"

namespace nvplus {

/// nvcc did not get as far as its front end. Nothing is known then, and nothing must be remembered.
struct ProbeFailed : std::exception {};

/// Runs nvcc on a source of ours, with the user's host compiler and without cuda_runtime.h.
string runProbe(const Plan &plan, const string &source, const Words &flags);

/// Through every step, so that a crash and a misprint count as failures.
bool compilesToObject(const Plan &plan, string_view code, string_view dialect);

/// The front end's errors in a probe's output, as the file and the text of each.
vector<std::pair<string_view, string_view>> errorsIn(string_view output);

/// Compiles each piece of code, and gives the errors by the piece's name. Throws ProbeFailed.
std::map<string, string> trySnippets(const Plan &plan, const std::map<string, string> &snippets);

/// Those of the names that are builtins of gcc's, and not of the front end's. Throws ProbeFailed.
Words builtinsUnknownToFrontEnd(const Plan &plan, const Words &names);

/// Whether the front end rejects a type, attribute or syntax, by its name in FrontEndProbe.cpp.
/// One cached probe per toolchain answers for them all. Throws ProbeFailed.
bool frontEndLacks(const Plan &plan, string_view feature);

/// The key and the evidence of a record that holds for one toolkit with one host compiler.
Words pairKey(const Plan &plan, string_view subject);
Words pairEvidence(const Plan &plan);

} // namespace nvplus
