// A pinned folder: the shape of a toolkit, with us as its nvcc and a record of what we are to run.
#pragma once

#include "Toolchain/Toolkit.h"

namespace nvplus {

/// Under this name we run any compiler that follows, known to us or not.
inline constexpr string_view launcherName = "nvcc-plus-launch";

struct Pin {
  string nvcc;
  Version cuda;
  string hostCompiler; ///< empty if none was found when the pin was made
  /// It was made with `-allow-unsupported-compiler`.
  bool mayBridge = false;
};

struct PinReading {
  optional<Pin> pin;
  string fault; ///< why a record that is there cannot be used
};

string recordOfPin(const string &folder);
/// NVIDIA's wheels have `libcudart.so.13` and no `libcudart.so`. A pin supplies such names.
bool lacksLinkNames(const Toolkit &toolkit);
/// `libcudart.so` for `libcudart.so.13`; any other name stays as it is.
string linkNameOf(const string &library);

/// The pin of the folder whose `bin` holds this program.
PinReading readPinBeside(const string &program);

/// A Python environment may be deleted at any time, as `uvx` does with its own. If we are installed in one, this gives
/// the pin a copy of us, or brings that up to date. False if it cannot.
bool keepProgramIn(const string &folder);

/// Makes the folder, or renews a pinned one. Gives the reason if it cannot.
optional<string> createPin(const string &folder, const Toolkit &toolkit, const string &hostCompiler, bool mayBridge);

} // namespace nvplus
