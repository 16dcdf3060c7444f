// Whether the Python environment's PyTorch fits the toolkit, the driver and the GPUs.
#include "Doctor/DriverAdvice.h"
#include "Doctor/Machine.h"
#include "Knowledge/TorchBuilds.h"
#include "Platform/Conventions.h"
#include "Setup/Job.h"

namespace nvplus {

namespace {
struct TorchCode {
  vector<Architecture> machineCode, ptx;
};
} // namespace

/// `torch.cuda.get_arch_list()` gives one string of this library, such as "sm_75 sm_80 compute_80".
static TorchCode codeListedIn(string_view library) {
  const string start("\0sm_", 4);
  string_view longest;
  for (size_t at = library.find(start); at != npos; at = library.find(start, at + 1)) {
    const string_view text = library.substr(at + 1, library.find('\0', at + 1) - at - 1);
    const auto isTarget = [](const string &word) { return Architecture::parse(word).has_value(); };
    if (text.size() > longest.size() && std::ranges::all_of(split(text, ' '), isTarget))
      longest = text;
  }
  TorchCode code;
  for (const string &word : split(longest, ' '))
    (word.starts_with("sm_") ? code.machineCode : code.ptx)
        .push_back(Architecture::parse(word).value_or(Architecture()));
  return code;
}

/// Empty if it is not known.
static TorchCode codeOf(const Torch &torch) {
  const string library = joinPath(torch.folder, onWindows ? "lib/torch_python.dll" : "lib/libtorch_python.so");
  TorchCode code = codeListedIn(readFile(library).value_or(""));
  for (const TorchBuild &build : torchBuilds())
    if (code.machineCode.empty() && torch.version.ends_with("+" + build.tag()))
      code.machineCode = build.architectures;
  return code;
}

static string adviceOnOtherTorch(const Machine &machine) {
  if (machine.distribution.isJetson)
    return "install the PyTorch that NVIDIA builds for this JetPack";
  vector<unsigned> architectures;
  for (const Gpu &gpu : machine.driver.gpus)
    if (gpu.architecture)
      architectures.push_back(gpu.architecture);
  if (const TorchBuild *build = torchBuildFor(architectures, machine.driver.ceiling))
    return fmt::format("install a PyTorch for CUDA {}, the build `{}` on PyTorch's own index", build->cuda.text(),
                       build->tag());
  return "build PyTorch from its source, since we know of no published build for this GPU and driver";
}

static optional<Finding> checkTorchAgainstMachine(const Torch &torch, Version cuda, const string &built,
                                                  const Machine &machine) {
  const TorchCode code = codeOf(torch);
  // Where its own targets are not known, those of its toolkit are a bound.
  const bool asksToolkit = code.machineCode.empty() && isWithinTable(cuda);
  const Job machineAlone{machine.driver};
  if (const auto objection = machineAlone.objectionTo(cuda, asksToolkit ? releaseAtOrBefore(cuda).architectures
                                                                        : vector<Architecture>())) {
    const bool isDrivers = objection->kind == Objection::TooNewForDriver;
    // Its code for an older GPU of the same family may still run.
    return Finding{"torch-machine", objection->kind == Objection::TooOldForGpu ? Finding::Warning : Finding::Fault,
                   fmt::format("{}, which {}", built, objection->text),
                   eitherCure(adviceOnOtherTorch(machine),
                              isDrivers ? adviceOnDriver(cuda, machine.driver, machine.distribution) : "")};
  }
  for (const Gpu &gpu : machine.driver.gpus) {
    if (!gpu.architecture || code.machineCode.empty() || hasMachineCodeFor(code.machineCode, gpu.architecture))
      continue;
    const bool hasPtx =
        std::ranges::any_of(code.ptx, [&](Architecture each) { return each.ptxRunsOn(gpu.architecture); });
    return Finding{"torch-machine", hasPtx ? Finding::Warning : Finding::Fault,
                   fmt::format("{}, and has {} for {}", built, hasPtx ? "only PTX" : "no code", gpu.describe()),
                   adviceOnOtherTorch(machine)};
  }
  return {};
}

Findings checkTorch(const Machine &machine, Cache & /*cache*/) {
  if (!machine.torch)
    return {};
  const string name = "PyTorch " + machine.torch->version;
  if (!machine.torch->cuda)
    return {{"torch-without-cuda", Finding::Info, name + " was built without CUDA"}};
  const Version cuda = *machine.torch->cuda;
  const string built = fmt::format("{} was built with CUDA {}", name, cuda.text());

  Findings findings;
  if (const optional<Finding> misfit = checkTorchAgainstMachine(*machine.torch, cuda, built, machine))
    findings.push_back(*misfit);
  if (machine.chosen && machine.chosen->toolkit.version.majorNumber != cuda.majorNumber)
    findings.push_back(
        {"torch-toolkit", Finding::Warning,
         fmt::format("{}, and builds no extension with CUDA {}", built, machine.chosen->toolkit.version.text()),
         onWindows ? fmt::format("set `CUDA_HOME` and `CUDA_PATH` to the folder of a CUDA {}.x", cuda.majorNumber)
                   : "build through `nvcc-plus run`, which chooses a toolkit for it, or says how to get one"});
  if (findings.empty())
    findings.push_back({"torch", Finding::Ok, built});
  return findings;
}

} // namespace nvplus
