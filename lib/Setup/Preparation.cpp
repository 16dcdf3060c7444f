#include "Setup/Preparation.h"

#include "Platform/Conventions.h"
#include "Setup/Downloads.h"
#include "Toolchain/Distribution.h"
#include "Toolchain/VisualStudio.h"

namespace nvplus {

/// Build tools take the cl.exe on PATH, and else the newest.
static string toolsetObstacleFor(const Toolkit &toolkit) {
  const vector<MsvcToolset> installed = findMsvcToolsets();
  const string onPath = msvcOfNvcc("");
  if (onPath.empty() && installed.empty())
    return "there is no C++ compiler; " + wayToToolset(toolkit, installed, false);
  const optional<MsvcToolset> toolset = onPath.empty() ? installed[0] : toolsetOf(onPath);
  const string reason = toolset ? whyUnfit(*toolset, toolkit) : "";
  if (reason.empty())
    return "";
  return fmt::format("{} {}; {}", toolset->name(), reason, wayToToolset(toolkit, installed, false));
}

Preparation prepare(const ToolkitQuestion &question, const string &wantedHostCompiler, Cache &cache) {
  Preparation preparation{*question.job, chooseToolkit(question, cache)};
  if (!preparation.choice.toolkit)
    return preparation;
  const Toolkit &toolkit = *preparation.choice.toolkit;
  if (onWindows) {
    preparation.toolsetObstacle = toolsetObstacleFor(toolkit);
    preparation.assignments = environmentOnWindows();
    return preparation;
  }
  preparation.host = chooseHostFor(toolkit, wantedHostCompiler, cache);
  preparation.pin = runPinFolderFor(toolkit, preparation.host);
  preparation.assignments = environmentFor(preparation.pin, toolkit, preparation.host, preparation.job);
  return preparation;
}

Words Preparation::notes() const {
  Words lines;
  if (pin.empty())
    return lines;
  if (!choice.mended.empty())
    lines.push_back("mended for this run: " + join(choice.mended, "; "));
  string line = "using " + choice.toolkit->describe();
  if (host.compiler)
    line += fmt::format(" with {}{}", host.compiler->name(), host.isBridged ? ", bridged" : "");
  Words purposes;
  if (job.cudaOfTorch() && job.python.torch)
    purposes.push_back("PyTorch " + job.python.torch->version);
  for (const Gpu &gpu : job.driver.gpus)
    addOnce(purposes, gpu.describe());
  lines.push_back(purposes.empty() || choice.objection ? line : fmt::format("{}, for {}", line, listing(purposes)));
  return lines;
}

static string wayToToolkit(const Job &job) {
  const Distribution distribution = Distribution::detect();
  const optional<Version> release = job.bestRelease();
  if (release && onWindows)
    return distribution.installToolkit(release) + ", and set `CUDA_PATH` and `CUDA_HOME` to its folder";
  if (release)
    return fmt::format("`nvcc-plus install {}` gets one that suits, without root", release->text());
  const optional<Version> torch = job.cudaOfTorch();
  if (torch && job.objectionToRelease(*torch))
    return fmt::format(
        "no toolkit suits both this machine and a PyTorch for CUDA {}; `nvcc-plus doctor` says what to change",
        torch->text());
  if (job.isJetson)
    return distribution.installToolkit() + (torch ? "; PyTorch has to be for the same CUDA" : "");
  if (job.hasUnknownGpu())
    return distribution.installNewestToolkit();
  const Version old = torch.value_or(Version{11, 8});
  if (job.objectionToRelease(old))
    return "no toolkit that we know suits both this driver and its GPUs; `nvcc-plus doctor` says what to change";
  return fmt::format("`nvcc-plus install` has none that suits, so {}", distribution.installToolkit(old));
}

Words Preparation::obstacles() const {
  Words lines;
  if (!choice.toolkit)
    return {fmt::format("there is no CUDA toolkit; if this build needs one, {}", wayToToolkit(job))};
  const Version version = choice.toolkit->version;
  if (choice.objection)
    lines.push_back(fmt::format("CUDA {} {}; {}", version.text(), choice.objection->text, wayToToolkit(job)));
  if (!toolsetObstacle.empty())
    lines.push_back(toolsetObstacle);
  if (!host.compiler && !onWindows)
    lines.push_back(fmt::format("there is no C++ compiler; {}",
                                Distribution::detect().installGcc(releaseAtOrBefore(version).newestGcc)));
  if (job.python.torch && !job.python.torch->cuda)
    lines.push_back(
        fmt::format("PyTorch {} was built without CUDA, so it builds no CUDA extension; if this is one, install "
                    "a PyTorch for CUDA {}.x",
                    job.python.torch->version, version.majorNumber));
  return lines;
}

optional<Version> Preparation::releaseToInstall() const {
  const bool wouldGainCompiler = !host.compiler && !PackageManagers::find(job.python.interpreter).conda.empty();
  return !choice.isSuitable() || wouldGainCompiler ? job.bestRelease() : std::nullopt;
}

string Preparation::describe() const {
  string text;
  for (const Words &lines : {notes(), obstacles()})
    for (const string &line : lines)
      text += line + "\n";
  for (const Assignment &each : assignments)
    text += fmt::format("{}={}\n  {}\n", each.name, shellQuote(each.value), each.reason);
  return text;
}

} // namespace nvplus
