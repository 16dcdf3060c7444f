// `nvcc-plus fix COMMAND...`
#include "Fix/FolderCopy.h"
#include "Fix/VersionControl.h"
#include "Platform/System.h"
#include "driver/Output.h"
#include "driver/Run.h"

#include <filesystem>

namespace nvplus {

static void listChanges(const Fixer &fixer, bool isPatch) {
  const Words lines = fixer.describeEdits();
  if (lines.empty())
    return say(Severity::Note, "no edit could be proven, and no file was changed; `fix` edits no build files");
  writeTo(standardError, fmt::format("\nnvcc-plus: {} these edits:\n  {}\n", isPatch ? "the patch makes" : "made",
                                     join(lines, "\n  ")));
}

static bool hasFailedByItself(const Exit &exit) { return exit.status != 0 && !exit.signal && !exit.wasToldToEnd; }

Exit fix(const Call &call) {
  constexpr unsigned mostRounds = 100;
  const Words &options = call.subcommandOptions;
  if (call.settings.legacy)
    throw UsageError("`--plus-legacy` hides the errors that fix would mend; use one or the other");
  if (call.settings.plan)
    return run(call);
  const string original = realPath(".");
  optional<FolderCopy> copy;
  if (has(options, "--diff"))
    std::filesystem::current_path(copy.emplace().path());
  const bool isPatch = copy.has_value();

  Command command = copy ? copy->confinedCommand() : Command();
  command.environment[fixingVariable] = "1";
  command.environment["NVCC_PLUS_VERIFY"] = "on";
  command.environment["GNUMAKEFLAGS"] = "-k " + variable("GNUMAKEFLAGS"); // so that one round shows all errors
  const EditConsent consent{.allowsDirty = has(options, "--allow-dirty"),
                            .allowsNoVcs = has(options, "--allow-no-vcs")};
  Fixer fixer(realPath("."), isPatch ? original : "", [&](const string &file) {
    if (const string reason = isPatch ? "" : whyNotRestorable(file, consent); !reason.empty())
      throw UsageError(fmt::format("{} {}", file, reason));
  });
  Outcome outcome = runBuild(call, command);
  try {
    for (unsigned round = 0; round < mostRounds && hasFailedByItself(outcome.exit) && fixer.respondTo(outcome.errors);
         ++round)
      outcome = runBuild(call, command);
  } catch (...) { // whatever ends it, the user has to learn what has changed
    if (!fixer.changedFiles().empty())
      listChanges(fixer, isPatch);
    throw;
  }
  listChanges(fixer, isPatch);
  writeTo(standardError, outcome.cures);
  if (!outcome.summary.empty())
    writeTo(standardError, "\nnvcc-plus: the errors are left for you." + outcome.summary);
  if (isPatch && !outcome.exit.succeeded())
    say(Severity::Note, "with `--diff`, the build cannot write outside its copy of the current folder");
  if (isPatch)
    writeTo(standardOutput, copy->patchOf(fixer));
  return outcome.exit;
}

} // namespace nvplus
