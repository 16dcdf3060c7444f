#include "Setup/ToolkitChoice.h"

#include "Platform/Conventions.h"
#include "Platform/System.h"
#include "Support/UsageError.h"
#include "Toolchain/Programs.h"
#include "Toolchain/Reentry.h"

namespace nvplus {

Toolkit requireToolkit(const string &nvcc, Cache &cache) {
  const optional<Toolkit> toolkit = probeToolkit(nvcc, cache);
  if (!toolkit)
    throw UsageError(nvcc + " does not answer `--version` as nvcc does");
  return *toolkit;
}

static void takeNamed(ToolkitChoice &choice, const string &given, const string &origin, string cure) {
  const string path = isFolder(given) ? joinPath(given, "bin/nvcc") : findProgram(given);
  // A wrapper that has called us back wants the next nvcc.
  if (isRunningAboveUs(path))
    return;
  choice.isNamed = true;
  choice.cure = std::move(cure);
  if (const string nvcc = realNvcc(path); !nvcc.empty())
    choice.nvcc = {nvcc, origin};
  else
    choice.fault = fmt::format("{} names `{}`, which is no nvcc", origin, given);
}

static ToolkitChoice namedChoice(const ToolkitQuestion &question) {
  const string pathCure = "give the path of a toolkit's bin/nvcc";
  const string pinCure = "make the pin again with `nvcc-plus pin DIR`, and rebuild everything";
  const string &launched = question.launched;
  const bool launchesOurselves = isOurselves(launched);
  ToolkitChoice choice;
  if (!question.setting.empty()) {
    takeNamed(choice, question.setting, "--plus-nvcc", pathCure);
  } else if (namesFolder(launched) && !launchesOurselves && !isCompilerCacheName(realPath(launched))) {
    takeNamed(choice, launched, "the command", pathCure);
    // By another way, the build has named the very nvcc of its pin.
    const optional<Pin> pin = readPinBeside(question.caller).pin;
    if (pin && choice.nvcc && isSameFile(pin->nvcc, choice.nvcc->path))
      choice.pin = pin;
  } else {
    const PinReading reading = readPinBeside(launchesOurselves ? launched : question.caller);
    // Another toolkit in its place would defeat the purpose of a pin.
    if (!reading.fault.empty())
      return {.isNamed = true, .fault = reading.fault, .cure = pinCure};
    choice.pin = reading.pin;
    if (choice.pin)
      takeNamed(choice, choice.pin->nvcc, "the pin", pinCure);
  }
  return choice;
}

/// People give the toolkit's folder, its `bin`, or nvcc itself.
static optional<Toolkit> toolkitAt(const string &given, Cache &cache) {
  for (const string &path : {joinPath(given, "bin/nvcc"), joinPath(given, "nvcc"), findProgram(given), given})
    if (const string nvcc = isFolder(path) ? "" : realNvcc(path); !nvcc.empty())
      return probeToolkit(nvcc, cache);
  return {};
}

/// In the order in which build tools obey them.
static vector<InstalledToolkit> toolkitsInVariables(Words &mended, Cache &cache) {
  vector<InstalledToolkit> named;
  for (const char *name : {"CUDACXX", "CUDA_HOME", "CUDA_PATH", "CUDAToolkit_ROOT", "CUDA_ROOT"}) {
    const string value = variable(name);
    const size_t known = named.size();
    const bool isProgramName = name == string_view("CUDACXX");
    for (const string &item : splitFolders(isProgramName && !exists(value) ? before(value, " ") : value))
      if (const optional<Toolkit> toolkit = toolkitAt(string(trim(item)), cache))
        named.push_back({*toolkit, name});
    if (!value.empty() && named.size() == known)
      mended.push_back(fmt::format("{} ({}) has no nvcc", name, value));
    else if (!value.empty() && !isProgramName && !isProgram(joinPath(value, "bin/nvcc")))
      mended.push_back(fmt::format("{} ({}) is not one toolkit's folder", name, value));
  }
  return named;
}

/// Being first on PATH is no choice of the user's for an nvcc that came with the system.
static bool isDistributions(const Toolkit &toolkit) {
  return isOneOf(parentOf(toolkit.nvcc), {"/usr/bin", "/bin"}) || toolkit.root.ends_with("/nvidia-cuda-toolkit");
}

static optional<InstalledToolkit> bestForJob(const Job &job, Words &mended, Cache &cache) {
  vector<InstalledToolkit> candidates = toolkitsInVariables(mended, cache);
  const vector<InstalledToolkit> found = findToolkits(cache);
  const bool isOnPath = !found.empty() && found[0].origin == "PATH";
  const bool hasUsersChoice = !candidates.empty() || (isOnPath && !isDistributions(found[0].toolkit));
  append(candidates, found);
  // On Windows each tool keeps the toolkit that it finds by itself.
  if (onWindows)
    return candidates.empty() ? optional<InstalledToolkit>() : candidates[0];
  if (hasUsersChoice && !job.objectionTo(candidates[0].toolkit))
    return candidates[0];

  for (const string &nvcc : job.python.nvccs)
    if (const optional<Toolkit> toolkit = probeToolkit(nvcc, cache))
      candidates.push_back({*toolkit, "the Python environment"});
  if (candidates.empty())
    return {};
  const auto meritOf = [&](const InstalledToolkit &each) {
    return job.meritOf(each.toolkit.version, each.toolkit.architectures);
  };
  const InstalledToolkit &first = candidates[0], &best = *std::ranges::max_element(candidates, {}, meritOf);
  if (hasUsersChoice && meritOf(best).fitness == meritOf(first).fitness)
    return first; // nothing else is any better
  if ((hasUsersChoice || isOnPath) && best.toolkit.nvcc != first.toolkit.nvcc) {
    const optional<Objection> objection = job.objectionTo(first.toolkit);
    mended.push_back(fmt::format("CUDA {}, from {}, {}", first.toolkit.version.text(), first.origin,
                                 objection ? objection->text : "is the distribution's, and another suits better"));
  }
  return best;
}

ToolkitChoice chooseToolkit(const ToolkitQuestion &question, Cache &cache) {
  ToolkitChoice choice = namedChoice(question);
  if (!question.job) {
    if (!choice.isNamed)
      choice.nvcc = findNvcc();
    return choice;
  }
  if (!choice.fault.empty())
    throw UsageError(choice.fault);
  if (!choice.isNamed)
    if (const optional<InstalledToolkit> best = bestForJob(*question.job, choice.mended, cache))
      choice.nvcc = {best->toolkit.nvcc, best->origin};
  if (choice.nvcc) {
    choice.toolkit = requireToolkit(choice.nvcc->path, cache);
    choice.objection = question.job->objectionTo(*choice.toolkit);
  }
  return choice;
}

} // namespace nvplus
