#include "Toolchain/Pin.h"

#include "Platform/System.h"
#include "Toolchain/Programs.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

namespace nvplus {

static constexpr string_view recordName = "nvcc-plus-pin.json";
static constexpr int recordVersion = 2;

string recordOfPin(const string &folder) { return joinPath(folder, recordName); }

bool lacksLinkNames(const Toolkit &toolkit) {
  const string runtime = joinPath(toolkit.libraryFolder, "libcudart.so");
  return !exists(runtime) && exists(fmt::format("{}.{}", runtime, toolkit.version.majorNumber));
}

string linkNameOf(const string &library) {
  return contains(library, ".so.") ? string(before(library, ".so.")) + ".so" : library;
}

static bool isInPythonEnvironment() {
  const string prefix = parentOf(parentOf(ownProgram()));
  // The program of our conda package needs the libraries beside it, so a copy would not run.
  const bool isWheel = !exists(joinPath(prefix, "libexec/nvcc-plus"));
  return exists(joinPath(prefix, "pyvenv.cfg")) || (isWheel && exists(joinPath(prefix, "conda-meta")));
}

static string programOfPin(const string &folder) {
  return isInPythonEnvironment() ? joinPath(folder, "program/nvcc-plus") : ownProgram();
}

/// Each `run` asks, and reading both programs would take longer than all else that it does first.
static bool isCopyOfUs(const string &program) {
  const Record record = Cache().remember({"copy", program, ownProgram()}, [&] {
    Record compared{.evidence = {program, ownProgram()}};
    if (readFile(program) == readFile(ownProgram()))
      compared.fields["same"] = {"yes"};
    return compared;
  });
  return !record.text("same").empty();
}

bool keepProgramIn(const string &folder) {
  const string program = programOfPin(folder);
  return program == ownProgram() || isCopyOfUs(program) || copyAtomically(ownProgram(), program);
}

PinReading readPinBeside(const string &program) {
  const string path = joinPath(parentOf(parentOf(absolutePath(program))), recordName);
  const optional<string> bytes = readFile(path);
  if (!bytes)
    return {};
  llvm::Expected<llvm::json::Value> parsed = llvm::json::parse(decodeSavedText(*bytes));
  if (!parsed)
    return {.fault = fmt::format("{} is not valid JSON: {}", path, llvm::toString(parsed.takeError()))};

  int version = 0;
  string cuda;
  Pin pin;
  llvm::json::Path::Root root;
  llvm::json::ObjectMapper fields(*parsed, root);
  const bool hasVersion = fields && fields.map("version", version);
  if (hasVersion && version > recordVersion)
    return {.fault = fmt::format("{} has format {}, which needs a newer nvcc-plus", path, version)};
  if (!hasVersion || !fields.map("nvcc", pin.nvcc) || !fields.map("cuda", cuda) || !Version::parse(cuda) ||
      !fields.mapOptional("host_compiler", pin.hostCompiler) ||
      !fields.mapOptional("allow_unsupported_compiler", pin.mayBridge))
    return {.fault = fmt::format("{} lacks a valid `version`, `nvcc` or `cuda`", path)};
  pin.cuda = *Version::parse(cuda);
  return {pin};
}

/// Each link's name in the pinned folder, and its target.
static std::map<string, string> linksFor(const Toolkit &toolkit, const string &program) {
  std::map<string, string> links = {
      {"bin/nvcc", program},
      {"bin/nvcc-plus", program},
      {"include", toolkit.includeFolder},
      {"lib64", toolkit.libraryFolder},
      {"lib", toolkit.libraryFolder},
  };
  // Only the toolkit's own programs: conda's `bin` holds a whole environment.
  for (const char *name : {"targets", "nvvm", "extras", "version.json", "bin/crt", "bin/ptxas", "bin/nvlink",
                           "bin/fatbinary", "bin/cuobjdump", "bin/nvdisasm", "bin/bin2c", "bin/cudafe++"})
    links[name] = joinPath(toolkit.root, name);
  links[fmt::format("bin/{}", launcherName)] = program;
  // A folder that is the toolkit's alone may hold more that a build wants.
  if (!exists(joinPath(toolkit.root, "conda-meta")) && toolkit.root != "/usr") {
    for (const string &name : listFolder(toolkit.root))
      if (name != "bin" && name != recordName)
        links.emplace(name, joinPath(toolkit.root, name));
    for (const string &name : listFolder(joinPath(toolkit.root, "bin")))
      if (!name.starts_with("nvcc") && !isHostCompilerName(name))
        links.emplace("bin/" + name, joinPath(toolkit.root, "bin/" + name));
  }
  if (lacksLinkNames(toolkit)) {
    links.erase("lib64");
    for (const string &name : listFolder(toolkit.libraryFolder))
      for (const string &spelling : {name, linkNameOf(name)})
        links.emplace("lib64/" + spelling, joinPath(toolkit.libraryFolder, name));
  }
  // Rust's cc crate looks for the runtime in this layout alone.
  if (!exists(links["targets"]))
    for (const char *part : {"include", "lib"})
      links[fmt::format("targets/{}-linux/{}", machineArchitecture(), part)] = links[part];
  return links;
}

static void removeIfLink(const string &path) {
  if (isLink(path))
    removeTree(path);
}

/// Removes the links of an earlier pin, and nothing else.
static void removeLinks(const string &folder, const Toolkit &toolkit) {
  const string targets = joinPath(folder, "targets"),
               machine = fmt::format("{}/{}-linux", targets, machineArchitecture());
  // Through a link, these names would be the toolkit's own.
  if (!isLink(targets)) {
    for (const char *part : {"include", "lib"})
      removeIfLink(joinPath(machine, part));
    if (listTree(targets).empty())
      removeTree(targets);
  }
  removeIfLink(joinPath(folder, "lib64"));
  for (const auto &[name, target] : linksFor(toolkit, ownProgram()))
    if (!name.starts_with("targets/"))
      removeIfLink(joinPath(folder, name));
}

optional<string> createPin(const string &folder, const Toolkit &toolkit, const string &hostCompiler, bool mayBridge) {
  const string record = joinPath(folder, recordName);
  if (!exists(record) && !listFolder(folder).empty())
    return fmt::format("{} is not empty, and is no pinned folder", folder);
  if (!llvm::json::isUTF8(toolkit.nvcc + hostCompiler))
    return "the path of nvcc or of the host compiler is not UTF-8";

  const llvm::json::Value fields = llvm::json::Object{{"version", recordVersion},
                                                      {"nvcc", toolkit.nvcc},
                                                      {"cuda", toolkit.version.text()},
                                                      {"host_compiler", hostCompiler},
                                                      {"allow_unsupported_compiler", mayBridge}};
  if (!writeAtomically(record, llvm::formatv("{0:2}\n", fields).str()))
    return "cannot write " + record;
  if (!keepProgramIn(folder))
    return "cannot write " + programOfPin(folder);
  removeLinks(folder, toolkit);
  for (const auto &[name, target] : linksFor(toolkit, programOfPin(folder))) {
    const string link = joinPath(folder, name);
    if (exists(target) && !exists(link) && !(makeFolders(parentOf(link)) && makeLink(target, link)))
      return "cannot make the link " + link;
  }
  return {};
}

} // namespace nvplus
