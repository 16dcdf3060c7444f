// `nvcc-plus clangd BUILD_DIR`
#include "Options/Quoting.h"
#include "Platform/System.h"
#include "Render/Json.h"
#include "Setup/ClangCommand.h"
#include "Toolchain/Programs.h"
#include "driver/Modes.h"
#include "driver/Output.h"

#include <llvm/Support/FormatVariadic.h>

namespace nvplus {

static string textOfField(const llvm::json::Object &entry, llvm::StringRef field) {
  const auto text = entry.getString(field);
  return text ? text->str() : "";
}

static Words commandOfEntry(const llvm::json::Object &entry) {
  Words words;
  if (const llvm::json::Array *arguments = entry.getArray("arguments"))
    for (const llvm::json::Value &argument : *arguments)
      if (const auto text = argument.getAsString())
        words.push_back(text->str());
  return words.empty() ? splitCommand(textOfField(entry, "command")) : words;
}

namespace {
class DatabaseTranslator {
public:
  DatabaseTranslator(const Call &call, string folder) : call_(call), folder_(std::move(folder)) {}

  /// False for an entry that is not nvcc's, which stays as it is.
  bool translate(llvm::json::Object &entry);

private:
  Toolchain toolchainOf(const string &compiler, const Invocation &invocation, const Call &call);

  const Call &call_;
  string folder_;
  Cache cache_;
  Words laidOut_;
};
} // namespace

Toolchain DatabaseTranslator::toolchainOf(const string &compiler, const Invocation &invocation, const Call &call) {
  const ToolkitChoice choice = chooseToolkit(call.toolkitQuestion(compiler), cache_);
  const optional<Toolkit> toolkit = choice.nvcc ? probeToolkit(choice.nvcc->path, cache_) : std::nullopt;
  if (!toolkit)
    throw UsageError(fmt::format("the build compiles with {}, and that leads to no nvcc", compiler));
  // Of the repairs, only the choice of a host compiler changes what clangd has to read.
  Request request = call.settings.request(choice.pin);
  std::erase_if(request.repairs, [](const Repair *repair) { return repair != &hostCompilerRepair; });
  request.invocation = invocation;
  request.toolkit = *toolkit;
  return makePlan(request, cache_).toolchain;
}

bool DatabaseTranslator::translate(llvm::json::Object &entry) {
  const Words words = commandOfEntry(entry);
  const auto isInFront = [](const string &word) {
    return isNvccName(word) || fileName(word).starts_with("nvcc-plus") || isCompilerCacheName(word);
  };
  const auto arguments = std::find_if_not(words.begin(), words.end(), isInFront);
  if (arguments == words.begin() || isCompilerCacheName(arguments[-1]) ||
      (arguments != words.end() && isHostCompilerName(*arguments)))
    return false;

  const string directory = textOfField(entry, "directory");
  const auto inDirectory = [&](const string &path) { return joinPath(directory, path); };
  Call call = call_;
  const Invocation invocation = call.settings.takeFrom(
      Invocation({arguments, words.end()}, {}, [&](const string &path) { return readFile(inDirectory(path)); }));
  const string file = inDirectory(textOfField(entry, "file"));
  const Words inputs = invocation.inputs();
  const auto source = std::find_if(inputs.begin(), inputs.end(), [&](const string &each) {
    return absolutePath(inDirectory(each)) == absolutePath(file);
  });
  if (source == inputs.end())
    return false;

  const string &compiler = arguments[-1];
  const Toolchain toolchain = toolchainOf(namesFolder(compiler) ? inDirectory(compiler) : compiler, invocation, call);
  const string layout = joinPath(folder_, fmt::format("cuda-{}", toolchain.toolkit.version.text()));
  if (!has(laidOut_, layout) && !layOutForClang(toolchain.toolkit, layout))
    throw UsageError("cannot write to " + layout);
  addOnce(laidOut_, layout);
  entry.erase("command");
  entry["arguments"] = jsonTexts(clangCommandFor(invocation, toolchain, *source, layout));
  return true;
}

Exit clangd(const Call &call) {
  if (call.arguments.size() != 1)
    throw UsageError("clangd takes the build folder, as in `nvcc-plus clangd build`");
  const string original = joinPath(call.arguments[0], "compile_commands.json");
  const optional<string> text = readFile(original);
  if (!text)
    throw UsageError(
        fmt::format("there is no {}; CMake writes it with `-DCMAKE_EXPORT_COMPILE_COMMANDS=ON`", original));
  llvm::Expected<llvm::json::Value> database = llvm::json::parse(decodeSavedText(*text));
  if (!database)
    throw UsageError(fmt::format("{} is no JSON: {}", original, llvm::toString(database.takeError())));
  llvm::json::Array *entries = database->getAsArray();
  if (!entries)
    throw UsageError(original + " holds no list of commands");

  const string folder = absolutePath(joinPath(call.arguments[0], "clangd"));
  DatabaseTranslator translator(call, folder);
  size_t translated = 0;
  for (llvm::json::Value &entry : *entries)
    if (llvm::json::Object *object = entry.getAsObject(); object && translator.translate(*object))
      ++translated;
  const string path = joinPath(folder, "compile_commands.json");
  if (!writeAtomically(path, llvm::formatv("{0:2}\n", *database).str()))
    throw UsageError("cannot write " + path);
  writeTo(standardOutput, fmt::format("translated {} of {} commands; start clangd with {}\n", translated,
                                      entries->size(), shellQuote("--compile-commands-dir=" + folder)));
  return {};
}

} // namespace nvplus
