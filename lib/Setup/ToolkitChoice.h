// Chooses the toolkit, for one compile or for a whole build.
#pragma once

#include "Setup/Job.h"
#include "Toolchain/Pin.h"
#include "Toolchain/ToolkitSearch.h"

namespace nvplus {

struct ToolkitQuestion {
  /// Each of these three is obeyed, in this order, whatever speaks against it: `--plus-nvcc`, the nvcc that we are a
  /// launcher of, and a pin beside the path under which we were called.
  string setting, launched, caller;
  /// Set for a whole build, which gets the user's choice if that suits, and else the best that is installed.
  const Job *job = nullptr;
};

struct ToolkitChoice {
  /// Nothing if there is none, or if what is named leads to none.
  optional<FoundNvcc> nvcc;
  bool isNamed = false; ///< and not searched for
  optional<Pin> pin;
  /// What is wrong with a named one, and its cure.
  string fault, cure;

  /// These are set for a build alone, so that a compile need not ask nvcc anything yet.
  optional<Toolkit> toolkit;
  /// What speaks against it, if even the best does not suit.
  optional<Objection> objection;
  /// Each setting of the user's that was passed over, and why.
  Words mended;

  bool isSuitable() const { return toolkit && !objection; }
};

ToolkitChoice chooseToolkit(const ToolkitQuestion &question, Cache &cache);

/// Throws a UsageError if the program is no nvcc.
Toolkit requireToolkit(const string &nvcc, Cache &cache);

} // namespace nvplus
