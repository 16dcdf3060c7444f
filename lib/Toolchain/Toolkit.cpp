#include "Toolchain/Toolkit.h"

#include "Options/OptionTable.h"
#include "Options/Quoting.h"
#include "Parse/NvccTrace.h"
#include "Platform/Child.h"
#include "Platform/System.h"
#include "Support/Pattern.h"
#include "Toolchain/Programs.h"
#include "Toolchain/Reentry.h"

namespace nvplus {

bool hasProfile(const string &nvcc) { return exists(joinPath(parentOf(nvcc), "nvcc.profile")); }

Architecture Toolkit::defaultArchitecture() const {
  const Architecture known = releaseAtOrBefore(version).defaultArchitecture;
  return supports(known) || architectures.empty() ? known : architectures.front();
}

Command nvccCommand(const string &nvcc, const Words &arguments) {
  Command command{{nvcc}};
  append(command.words, arguments);
  if (!hasProfile(nvcc))
    noteAsRunning(command, nvcc);
  return command;
}

Command nvccProbe(const string &nvcc, const Words &arguments) {
  Command command = nvccCommand(nvcc, arguments);
  for (const char *name : {"NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN"})
    command.environment[name] = "";
  return command;
}

/// The quoted values after "Allowed values" in an option's help that start with `prefix`, less it.
static Words allowedValues(string_view help, string_view option, string_view prefix) {
  const string_view section = before(after(after(help, fmt::format("\n--{} ", option)), "Allowed values"), "\n\n");
  Words values;
  for (const string &piece : split(section, '\''))
    if (piece.starts_with(prefix) && isIdentifierChar(piece[0]))
      values.push_back(piece.substr(prefix.size()));
  return values;
}

/// A line of the help that starts an option reads `--long-name <value> (-short)`.
static Words newOptionsIn(string_view help) {
  Words options;
  for (const string_view line : splitLines(help)) {
    if (!line.starts_with("--"))
      continue;
    for (const string_view name : {before(line, " "), before(afterLast(line, "("), ")")}) {
      const Option *known = recogniseOption(name).option;
      if (name.starts_with('-') && (!known || (known->traits & Option::WasHosts)))
        addOnce(options, string(name));
    }
  }
  return options;
}

static void probeScript(const string &nvcc, Record &record) {
  const NvccTrace trace = NvccTrace::read(capture(nvccProbe(nvcc, {"--dryrun", "-E", "-x", "cu", "/dev/null"})).output);
  for (const string &step : trace.steps) {
    if (!contains(step, " -D__CUDACC__ "))
      continue;
    if (const string compiler = splitCommand(step).front(); compiler != "gcc")
      record.fields["script's compiler"] = {compiler};
    if (contains(step, "-D__NV_NO_HOST_COMPILER_CHECK"))
      record.fields["script skips check"] = {"yes"};
  }
}

static string firstWith(const Words &folders, string_view file) {
  for (const string &folder : folders)
    if (exists(joinPath(folder, file)))
      return realPath(folder);
  return "";
}

/// Reads the variables of nvcc's profile. nvcc prints none without a host compiler, and Debian's
/// name no folders, so the usual layouts follow them.
static void probeLayout(const string &nvcc, Record &record) {
  auto settings = NvccTrace::read(capture(nvccProbe(nvcc, {"-v", "nvcc-plus-probe"})).output).variables;
  const string here = settings["_HERE_"].empty() ? parentOf(realPath(nvcc)) : settings["_HERE_"];
  const string root = absolutePath(joinPath(here, ".."));

  Words includes, libraries;
  for (const string &flag : splitFlags(fmt::format("{} {}", settings["INCLUDES"], settings["LIBRARIES"])))
    if (flag.size() > 2)
      (flag.starts_with("-I") ? includes : libraries).push_back(flag.substr(2));
  Words bases = {joinPath(root, "targets/" + machineArchitecture() + "-linux"), joinPath(root, "targets/sbsa-linux"),
                 root};
  if (root.ends_with("/lib/nvidia-cuda-toolkit"))
    bases.push_back(parentOf(parentOf(root)));
  for (const string &base : bases) {
    includes.push_back(joinPath(base, "include"));
    append(libraries, {base + "/lib64", base + "/lib/" + machineArchitecture() + "-linux-gnu", base + "/lib"});
  }

  const string_view path = settings["PATH"];
  record.fields["root"] = {root};
  record.fields["include"] = {firstWith(includes, "cuda_runtime.h")};
  record.fields["library"] = {firstWith(libraries, "libcudart_static.a")};
  record.fields["path"] = splitFolders(path.substr(0, path.rfind(variable("PATH"))));
  record.evidence = {nvcc, joinPath(here, "nvcc"), joinPath(here, "nvcc.profile"),
                     joinPath(record.text("include"), "cuda_runtime.h")};
  record.isLasting = !path.empty() || findProgram("gcc").empty();
  if (path.empty()) // a gcc that turns up will show more
    for (const string &folder : foldersOnPath())
      record.evidence.push_back(joinPath(folder, "gcc"));
}

/// On Windows nvcc shows its profile only after it has set up Visual Studio, which takes seconds and often fails.
static void assumeLayout(const string &nvcc, Record &record) {
  const string root = parentOf(parentOf(nvcc));
  record.fields["root"] = {root};
  record.fields["include"] = {absolutePath(joinPath(root, "include"))};
  record.fields["library"] = {firstWith({joinPath(root, "lib/x64"), joinPath(root, "lib")}, "cudart_static.lib")};
  record.evidence = {nvcc};
  record.isLasting = true;
}

optional<Toolkit> probeToolkit(const string &nvcc, Cache &cache) {
  // A script may choose among toolkits by the environment.
  string choice;
  if (!hasProfile(nvcc))
    choice = variable("PATH") + variable("CUDA_HOME") + variable("CUDA_PATH") + variable("CXX");
  const Record record = cache.remember({"toolkit", nvcc, choice}, [&] {
    Record probed{.isLasting = false};
    const optional<Words> version = scan(capture(nvccProbe(nvcc, {"--version"})).output, "{}, release {}, V{}\n");
    if (!version)
      return probed;
    const string help = replaceAll(capture(nvccProbe(nvcc, {"--help"})).output, "\r\n", "\n");
    probed.fields["version"] = {(*version)[2]};
    probed.fields["architectures"] = allowedValues(help, "gpu-code", "sm_");
    probed.fields["dialects"] = allowedValues(help, "std", "c++");
    probed.fields["options"] = newOptionsIn(help);
    probed.fields["warning kinds"] = allowedValues(help, "Werror", "");
    if (onWindows) {
      assumeLayout(nvcc, probed);
      return probed;
    }
    probeLayout(nvcc, probed);
    if (!hasProfile(nvcc))
      probeScript(nvcc, probed);
    return probed;
  });

  const string version = record.text("version");
  if (!Version::parse(version))
    return {};
  Toolkit toolkit{.nvcc = nvcc,
                  .version = *Version::parse(version),
                  .build = toNumber(afterLast(version, ".")).value_or(0),
                  .root = record.text("root"),
                  .includeFolder = record.text("include"),
                  .libraryFolder = record.text("library"),
                  .ownPath = record.list("path"),
                  .dialects = record.list("dialects"),
                  .newOptions = record.list("options"),
                  .warningKinds = record.list("warning kinds"),
                  .scriptsHostCompiler = record.text("script's compiler"),
                  .scriptSkipsHostCheck = !record.text("script skips check").empty()};
  for (const string &name : record.list("architectures"))
    if (const optional<Architecture> architecture = Architecture::parse(name))
      toolkit.architectures.push_back(*architecture);
  std::sort(toolkit.architectures.begin(), toolkit.architectures.end());
  return toolkit;
}

optional<Version> versionOfHeaders(const string &includeFolder) {
  const string header = readFile(joinPath(includeFolder, "cuda_runtime_api.h")).value_or("");
  string_view definition = trimLeft(after(header, "#define CUDART_VERSION"));
  const optional<unsigned> number = consumeNumber(definition);
  return number ? Version{*number / 1000, *number % 1000 / 10} : optional<Version>();
}

} // namespace nvplus
