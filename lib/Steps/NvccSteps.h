// The steps that nvcc lists for one compile, and what each has to wait for.
#pragma once

#include "Parse/NvccTrace.h"

namespace nvplus {

struct NvccStep {
  enum Kind { Preprocess, ListDependencies, FrontEnd, Assemble, Bundle, HostCompile, Link };

  Kind kind = Preprocess;
  Words words;
  string output;
  /// The earlier steps that it waits for, by their index.
  vector<size_t> inputs;
  /// The file by which the front ends of one source agree on a name for it. The first of them writes it.
  string moduleIdFile;
  bool writesModuleId = false;

  /// The same for the like step of another target, or of another compile.
  string role() const;
};

struct NvccSteps {
  /// What nvcc says by itself, before any step.
  string remarks;
  std::map<string, string> environment;
  vector<NvccStep> steps;

  /// Every list from nvcc has a front end, a bundle and a host compile.
  const NvccStep &first(NvccStep::Kind kind) const;
  /// For each step, whether it has this role or has to come before one that has.
  vector<bool> neededFor(string_view role) const;
};

/// From what `--dryrun` prints for one CUDA source. Nothing if any step is unknown.
optional<NvccSteps> readNvccSteps(string_view listed);

} // namespace nvplus
