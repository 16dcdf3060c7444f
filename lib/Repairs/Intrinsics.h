// Keeps gcc's intrinsics headers away from nvcc's front end.
//
// gcc's `-wrapper` option runs us around each of its steps. After preprocessing, the text of those
// headers is replaced by bare declarations, and travels through the front end inside pragmas. Before
// the last host compile the declarations are dropped again, and gcc gets the text that it preprocessed.
#pragma once

#include "Process/Command.h"

#include <set>

namespace nvplus {

/// The name of the link under which gcc runs us.
inline constexpr string_view hookName = "nvcc-plus-gcc-step";

/// Runs one step for gcc. The arguments are a file of rejected names, and then the step's command.
Exit runGccStep(const Words &arguments);

bool isIntrinsicsHeader(string_view path);

using Names = std::set<string, std::less<>>;

/// `rejected` holds the types and builtins that the front end does not know. Only the host pass
/// needs to carry the original text.
string hideIntrinsics(string_view preprocessed, const Names &rejected, bool carryOriginal);
string restoreIntrinsics(string_view generated);

/// What the front end gets in place of things that gcc has built in.
struct StandIns {
  string forFrontEnd;
  /// Gives their real meaning to names of ours that the front end may print.
  string forHost;
};
/// For the rejected names that are among `used`.
StandIns standInsForBuiltins(const Names &rejected, const Names &used);
/// For the names that `#pragma GCC aarch64 "HEADER"` declares.
string standInsForPragma(string_view header, const Names &used, const Names &declared);
/// The element type that a vector of this rejected scalar gets.
string_view laneStandIn(string_view scalar);

} // namespace nvplus
