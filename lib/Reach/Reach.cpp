#include "Reach/Reach.h"

#include "Platform/Child.h"
#include "Platform/System.h"
#include "Toolchain/Programs.h"

#ifdef NVCC_PLUS_INTERPOSER
asm(".pushsection .rodata\ninterposerStart:\n.incbin \"" NVCC_PLUS_INTERPOSER "\"\ninterposerEnd:\n.popsection");
extern "C" __attribute__((visibility("hidden"))) const char interposerStart[], interposerEnd[];
#endif

namespace nvplus {

static constexpr string_view libraryName = "libnvcc-plus-reach.so";

static string_view libraryBytes() {
#ifdef NVCC_PLUS_INTERPOSER
  return {interposerStart, interposerEnd};
#else
  return {};
#endif
}

/// Where it cannot, as from a folder that is mounted `noexec`, the loader would complain at the start of every program.
static bool canBeLoaded(const string &library, Cache &cache) {
  const Record record = cache.remember({"loads", library}, [&] {
    const Captured shell = capture({{"/bin/sh", "-c", ":"}, {{reach::preloadVariable, library}}});
    return Record{.evidence = {library}, .isLasting = shell.exit.succeeded() && shell.output.empty()};
  });
  return record.isLasting;
}

/// The pin lasts, and the cache may be deleted while the build runs. But LD_PRELOAD has no way to quote a path.
static optional<string> provideLibrary(const string &pin, Cache &cache) {
  const string_view bytes = libraryBytes();
  string inPin = joinPath(pin, fmt::format("reach/{}/{}", hashOf(bytes), libraryName));
  if (!containsAny(inPin, {" ", ":", "$"}) && (readFile(inPin) == bytes || writeAtomically(inPin, bytes)) &&
      canBeLoaded(inPin, cache))
    return inPin;
  const optional<string> folder = cache.provide({{string(libraryName), string(bytes)}});
  const string inCache = joinPath(folder.value_or(""), libraryName);
  return folder && canBeLoaded(inCache, cache) ? optional(inCache) : std::nullopt;
}

static string withItem(const string &list, const string &item) { return list.empty() ? item : list + ":" + item; }

bool reachInto(Command &command, const string &pin, bool takesAbsentCompilers, Cache &cache) {
  const optional<string> library = provideLibrary(pin, cache);
  if (!library)
    return false;
  command.environment[reach::preloadVariable] = withItem(variable(reach::preloadVariable), *library);
  command.environment[reach::programVariable] = joinPath(pin, "bin/nvcc-plus");
  command.environment[reach::absentVariable] = takesAbsentCompilers ? "1" : "";
  command.environment["ASAN_OPTIONS"] = withItem(variable("ASAN_OPTIONS"), reach::sanitizerOption);
  return true;
}

void handOverIfCompiler(Command &command) {
  const auto isCompiler = [](const string &word) { return isNvccName(word) || isHostCompilerName(word); };
  const Words &words = command.words;
  const bool isCache = isCompilerCacheName(words[0]) && words.size() > 1;
  if (!command.environment.contains(reach::programVariable) || !isCompiler(words[isCache ? 1 : 0]))
    return;
  command.words[0] = command.program;
  command.program = command.environment[reach::programVariable];
  command.words.insert(command.words.begin(), {command.program, reach::option});
}

void leaveReach() {
  if (variable(reach::programVariable).empty())
    return;
  Words others = split(replaceAll(variable(reach::preloadVariable), " ", ":"), ':');
  std::erase_if(others, [](const string &library) { return fileName(library) == libraryName; });
  setVariable(reach::preloadVariable, join(others, ":"));
  setVariable(reach::programVariable, "");
}

} // namespace nvplus
