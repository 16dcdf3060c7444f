// `nvcc-plus install [VERSION | --list | --remove VERSION]`
#include "Options/Quoting.h"
#include "Platform/System.h"
#include "Setup/Installer.h"
#include "Toolchain/DataFolder.h"
#include "driver/Modes.h"
#include "driver/Output.h"

namespace nvplus {

bool installToolkit(Version version, const Job &job) {
  const optional<string> failure = installPrivateToolkit(version, PackageManagers::find(job.python.interpreter),
                                                         [](const string &step) { say(Severity::Note, step); });
  if (failure)
    say(Severity::Error, *failure);
  else
    say(Severity::Note, "installed: " + describePrivateToolkit(version));
  return !failure;
}

static Exit showInstallPlan(Version version, const Job &job) {
  PackageManagers managers = PackageManagers::find(job.python.interpreter);
  if (!downloadOfToolkit(version, managers))
    managers = {.python = "pip", .conda = "micromamba"};
  const vector<Download> downloads = downloadsFor(version, managers);
  for (const Download &download : downloads)
    writeTo(standardOutput, shellCommand(download.command.words) + "\n");
  if (downloads.empty())
    say(Severity::Note, "installed already: " + describePrivateToolkit(version));
  return {};
}

static Version versionNamedBy(const string &word) {
  const optional<Version> version = Version::parse(word);
  if (!version || word.find_first_not_of("0123456789.") != npos)
    throw UsageError(
        fmt::format("`{}` is no version; install takes one such as 12.8, `--list`, or `--remove VERSION`", word));
  const Release *newest =
      lastRelease([&](const Release &each) { return each.version.majorNumber == version->majorNumber; });
  return contains(word, ".") || !newest ? *version : newest->version;
}

static Exit listInstalled() {
  for (const Version version : privateToolkits())
    writeTo(standardOutput, describePrivateToolkit(version) + "\n");
  if (privateToolkits().empty())
    say(Severity::Note, "nothing is installed in " + dataFolder());
  return {};
}

static Exit removeInstalled(Version version) {
  if (!removePrivateToolkit(version)) {
    say(Severity::Error,
        fmt::format("CUDA {} is not among those that `nvcc-plus install --list` shows", version.text()));
    return {1};
  }
  say(Severity::Note, "removed " + privateToolkitFolder(version));
  return {};
}

Exit install(const Call &call) {
  const Words &words = call.arguments;
  if (words == Words{"--list"})
    return listInstalled();
  if (words.size() == 2 && words[0] == "--remove")
    return removeInstalled(versionNamedBy(words[1]));
  if (words.size() > 1)
    throw UsageError("install takes one version, `--list`, or `--remove VERSION`");

  Cache cache;
  const Job job = jobOf({}, call.settings.gpuCheck, cache);
  const optional<Version> version = words.empty() ? job.bestRelease() : versionNamedBy(words[0]);
  if (const optional<string> obstacle = whyNotInstallable(version, job); obstacle || !version) {
    say(Severity::Error, obstacle.value_or(""));
    return {1};
  }
  if (const optional<Objection> objection = job.objectionToRelease(*version))
    say(Severity::Warning, fmt::format("CUDA {} {}", version->text(), objection->text));
  if (call.settings.plan)
    return showInstallPlan(*version, job);
  return {installToolkit(*version, job) ? 0 : 1};
}

} // namespace nvplus
