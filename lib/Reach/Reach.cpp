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

static optional<string> provideLibrary([[maybe_unused]] Cache &cache) {
#ifdef NVCC_PLUS_INTERPOSER
  if (const optional<string> folder = cache.provide({{string(libraryName), {interposerStart, interposerEnd}}}))
    return joinPath(*folder, libraryName);
#endif
  return {};
}

/// Where it cannot, as from a folder that is mounted `noexec`, the loader would complain at the start of every program.
static bool canBeLoaded(const string &library, Cache &cache) {
  const Record record = cache.remember({"loads", library}, [&] {
    const Captured shell = capture({{"/bin/sh", "-c", ":"}, {{reach::preloadVariable, library}}});
    return Record{.evidence = {library}, .isLasting = shell.exit.succeeded() && shell.output.empty()};
  });
  return record.isLasting;
}

static string withItem(const string &list, const string &item) { return list.empty() ? item : list + ":" + item; }

bool reachInto(Command &command, const string &ourProgram, bool takesAbsentCompilers, Cache &cache) {
  const optional<string> library = provideLibrary(cache);
  if (!library || !canBeLoaded(*library, cache))
    return false;
  command.environment[reach::preloadVariable] = withItem(variable(reach::preloadVariable), *library);
  command.environment[reach::programVariable] = ourProgram;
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
