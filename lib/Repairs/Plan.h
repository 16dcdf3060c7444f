// The whole truth about one call of nvcc or of a host compiler.
#pragma once

#include "Parse/Message.h"
#include "Repairs/Request.h"
#include "Steps/Schedule.h"
#include "Toolchain/Toolchain.h"

namespace nvplus {

struct Plan;

/// A change to our private copy of one of the user's headers. It keeps every line in its place.
struct HeaderPatch {
  /// gcc compiles the patched text never, only where it cannot be given the real one, or always.
  enum Reach { FrontEndOnly, KeepsMeaning, Shared };

  string header;   ///< as `#include <>` names it
  string original; ///< its path
  string expression;
  string replacement;
  Reach reach = KeepsMeaning;
};

/// What one repair does to a plan.
struct Effect {
  string reason;
  Replacements replacements;
  Words added;
  vector<HeaderPatch> patches;
  View view;
  /// These go behind the command line, and `added` in front of it.
  Words appended;
  /// Files of ours that the added arguments name.
  Words privateFiles;
  /// If set, the repair is called for and cannot be made, for this reason.
  string obstacle;

  /// To run in place of the compiler.
  string program;
  /// To run that in turn, and the variables for both.
  string compilerCache;
  std::map<string, string> environment;
  StepSettings steps;
  /// Divides the command into stages, once all repairs are made.
  void (*divide)(Plan &) = nullptr;

  /// Remarks go with an error, notes are for a terminal, and warnings are always shown.
  Words remarks, notes;
  vector<Notice> warnings;
};

inline constexpr string_view nowhereToWrite = "neither the cache nor the temporary folder can be written to";

struct MadeRepair {
  const Repair *repair = nullptr;
  Effect effect;
  Words removed; ///< the user's words that it replaces
};

struct Plan {
  Request request;
  /// It has the probes' results, and the private files.
  Cache *cache = nullptr;

  /// With the repairs so far.
  Invocation invocation;
  Toolchain toolchain;
  string program, compilerCache;
  vector<MadeRepair> repairs;

  /// They run in order, for as long as they succeed.
  vector<Invocation> stages;
  /// If they gain anything, we run nvcc's steps ourselves.
  StepSettings steps;
  /// Each private file that the command relies on, and the user's file that it stands for, if any.
  std::map<string, string> privateFiles;
  /// For what the stages hand to each other. It is removed with the last copy of the plan.
  std::shared_ptr<ScratchFolder> workFolder;
  /// The private files are taken out of these afterwards.
  Words dependencyFiles;
  /// If set, it is one of those, and takes the list that the command prints. That is printed afterwards.
  string listingFile;

  bool hasMade(const Repair &repair) const;
  /// Its input is so large that a second compile is a wait worth avoiding.
  bool isSlow() const { return steps.slim || steps.reuse; }
  Command commandOf(const Invocation &stage) const;
  /// All stages in one.
  Command command() const { return commandOf(invocation); }
  /// Empty if it cannot be made.
  string provideWorkFolder();
  /// What an error has to be read with: the choices made for the user, and the repairs that could not be made.
  Words remarks() const;
  string describe() const;
};

Plan makePlan(const Request &request, Cache &cache);
/// One that changes nothing, and asks no compiler anything.
Plan plainPlan(const Request &request, Cache &cache);

} // namespace nvplus
