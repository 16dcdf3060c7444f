#include "Fix/VersionControl.h"

#include "Platform/Child.h"
#include "Platform/Files.h"
#include "Platform/SearchPath.h"

namespace nvplus {

static bool liesInCheckout(const string &file) { return !nearestFolderWith(parentOf(file), ".git").empty(); }

static Captured askGit(const Words &question, const string &file) {
  Command command{{findProgram("git"), "--literal-pathspecs", "--no-optional-locks", "-C", parentOf(file)}};
  append(command.words, question);
  append(command.words, {"--", file});
  return capture(command);
}

/// `git status` passes over a file that is marked `assume-unchanged` or `skip-worktree`.
static bool isWatchedByGit(const string &file) { return askGit({"ls-files", "-v"}, file).output.starts_with("H "); }

string whyNotRestorable(const string &file, const EditConsent &consent) {
  const Captured status = askGit({"status", "--porcelain", "--ignored", "--untracked-files=all"}, file);
  const bool hasAnswered = status.exit.succeeded();
  if (!hasAnswered && (contains(status.output, "not a git repository") || !liesInCheckout(file)))
    return consent.allowsNoVcs ? "" : "is in no git repository; `--allow-no-vcs` edits it all the same";
  if (consent.allowsDirty || (hasAnswered && status.output.empty() && isWatchedByGit(file)))
    return "";
  // git may be missing, or distrust a checkout of another user's.
  if (!hasAnswered)
    return fmt::format(
        "may have changes that are not committed, and git cannot tell ({}); `--allow-dirty` edits it all the same",
        before(status.output, "\n"));
  return "is not committed as it is; commit it, or give `--allow-dirty`";
}

} // namespace nvplus
