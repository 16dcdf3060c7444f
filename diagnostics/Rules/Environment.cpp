// Faults of the machine and of what is installed on it.
#include "Options/Quoting.h"
#include "Rules/Advice.h"
#include "Rules/Families.h"

namespace nvplus {

void mixedHeaders(Case &c) {
  const bool isTypical = c.mentions({"macro \"__cudaLaunch\" passed", "macro '__cudaLaunch' passed",
                                     "CUDA compiler and CUDA toolkit headers are incompatible"});
  if (c.context.kind == Context::HostLauncher || !c.message.isError() || !c.message.location.isKnown() ||
      c.context.isUserFile(c.message.location.file))
    return;
  const Toolchain *toolchain = c.context.toolchain();
  const optional<Version> headers = c.context.headerVersion();
  if (toolchain ? !headers || *headers == toolchain->toolkit.version : !isTypical)
    return;
  if (!toolchain) {
    c.report("NV0708", "nvcc and the CUDA headers that it finds are from different toolkits");
    c.help("remove the `-I` flag or `CPATH` entry that names another toolkit's include folder");
  } else {
    const string &folder = toolchain->headerFolder;
    const Trial trial{
        .dropped = [&folder](const Argument &each) { return each.is(Opt::IncludePath) && each.value == folder; }};
    if (!isTypical && c.attempt(trial) == Verdict::Refuted)
      return;
    c.report("NV0708", fmt::format("nvcc is {}, but the headers in {} are from CUDA {}", toolkitName(c.context), folder,
                                   headers->text()));
    if (folder == toolchain->toolkit.includeFolder)
      c.help("reinstall the toolkit, with all its packages at one version");
    else
      c.helpIfItWorks(fmt::format("remove `-I{}`, since nvcc adds its own include folder", folder), trial);
    adviseToolkit(
        c, [&](Version version) { return version == *headers; }, *headers, "the nvcc of CUDA " + headers->text(),
        std::nullopt);
  }
  placeAtSource(c.diagnostic, c.message, c.context);
  c.group = "headers";
  c.absorb([&context = c.context](const Message &other) { return !context.isUserFile(other.location.file); });
}

void unusableTemporaryFolder(Case &c) {
  if (c.context.kind == Context::HostLauncher || !c.message.isError())
    return;
  const auto parts = c.match({"Could not open output file {}tmpxft_"});
  const bool isFull = c.mentions({"No space left on device"}) && c.mentions({"tmpxft_", "/tmp/"});
  const optional<TemporaryFolder> live = c.context.nvccTemporaryFolder();
  const bool isOutOfSpace = live && live->isFull && c.mentions({"write", "writing", "No space", "output file"});
  if (!parts && !isFull && !isOutOfSpace)
    return;
  const string folder = live ? live->path : parts ? parentOf(replaceAll((*parts)[0], "'", "") + "x") : "";
  const string fault = isFull || isOutOfSpace ? "is full"
                       : !live                ? "cannot be written to"
                       : live->exists         ? "is not writable"
                                              : "does not exist";
  c.report("NV0710",
           fmt::format("the folder for nvcc's temporary files{} {}", folder.empty() ? "" : ", " + folder + ",", fault));
  c.help(fmt::format("{}set `TMPDIR` to a writable folder with free space",
                     fault == "does not exist" ? fmt::format("create it with `mkdir -p {}`, or ", shellQuote(folder))
                                               : ""));
  c.group = "folder";
}

void killedStep(Case &c) {
  if (c.context.kind == Context::HostLauncher ||
      (c.message.text != "Killed" && !c.mentions({"Killed signal terminated program", "died due to signal 9"})))
    return;
  c.report("NV0712", "a step of the compile was killed, most likely because the machine ran out of memory");
  c.help("run fewer jobs at once (`-j`, `MAX_JOBS`, `--threads`), or compile for fewer architectures; `dmesg` shows "
         "whether the kernel killed it");
  c.group = "killed";
}

} // namespace nvplus
