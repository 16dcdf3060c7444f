// The things that we can be asked to do.
#pragma once

#include "driver/Settings.h"

namespace nvplus {

/// How we were called.
struct Call {
  string program; ///< our path as the caller gave it, with links unresolved
  Words arguments;
  Settings settings;
  /// Those of a subcommand that takes a command, which stand before that.
  Words subcommandOptions;

  /// `launched` is the nvcc that we are a launcher of, if any.
  ToolkitQuestion toolkitQuestion(const string &launched = "") const { return {settings.nvcc, launched, program}; }
};

/// The words before the compiler's arguments in `nvcc-plus [ccache] COMPILER ARGS`.
struct Chain {
  string cache;
  string compiler;
};

Exit compile(Call call, const Chain &chain);
Exit launchHostCompiler(Call call, const Chain &chain);
Exit run(const Call &call);
Exit fix(const Call &call);
Exit install(const Call &call);
/// Says what it does, and why it fails.
bool installToolkit(Version version, const Job &job);
Exit explain(const Call &call);
Exit doctor(const Call &call);
Exit clangd(const Call &call);
Exit pin(const Call &call);

} // namespace nvplus
