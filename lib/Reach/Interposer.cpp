// The library that `run` preloads into a build. It hands each start of a compiler to nvcc-plus, under whatever path.
// It runs between vfork and exec, so it allocates nothing. It is linked against no C library, and takes the program's.
#include "Protocol.h"

#include <alloca.h>
#include <cerrno>
#include <climits>
#include <cstring>
#include <dlfcn.h>
#include <spawn.h>
#include <unistd.h>

namespace {

using namespace nvplus::reach;
using List = char *const *;

/// The function that we stand in front of. It is looked up early, since that is not safe after vfork.
template <class Function> struct Next {
  const char *name;
  Function *function = nullptr;

  Function *get() {
    if (!function)
      function = reinterpret_cast<Function *>(dlsym(RTLD_NEXT, name));
    return function;
  }
};

using Exec = int(const char *, List, List);
using Spawn = int(pid_t *, const char *, const posix_spawn_file_actions_t *, const posix_spawnattr_t *, List, List);
Next<Exec> nextExecve{"execve"}, nextExecvpe{"execvpe"};
Next<Spawn> nextSpawn{"posix_spawn"}, nextSpawnp{"posix_spawnp"};
Next<int(const char *, int)> nextEaccess{"eaccess"};

__attribute__((constructor)) void lookUpNextFunctions() {
  nextExecve.get();
  nextExecvpe.get();
  nextSpawn.get();
  nextSpawnp.get();
  nextEaccess.get();
}

bool isEqual(const char *one, const char *other) { return strcmp(one, other) == 0; }
bool startsWith(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

size_t sizeOf(List list) {
  size_t size = 0;
  while (list && list[size])
    ++size;
  return size;
}

bool hasWord(List words, const char *word) {
  for (; words && *words; ++words)
    if (isEqual(*words, word))
      return true;
  return false;
}

char *valueIn(List variables, const char *name) {
  for (; variables && *variables; ++variables)
    if (startsWith(*variables, name) && (*variables)[strlen(name)] == '=')
      return *variables + strlen(name) + 1;
  return nullptr;
}

const char *fileName(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

/// Whether the name is `program`, alone or with a version as in `g++-4.8`.
bool isVersionOf(const char *name, const char *program) {
  if (!startsWith(name, program))
    return false;
  const char *rest = name + strlen(program);
  return !*rest || (*rest == '-' && rest[1] && strspn(rest + 1, "0123456789.") == strlen(rest + 1));
}

bool isGcc(const char *name) { return isVersionOf(name, "gcc") || isVersionOf(name, "g++"); }

/// A target such as `x86_64-linux-gnu-` may come first. One word there makes another program, such as `zig-cc`.
bool isHostCompiler(const char *name) {
  for (unsigned words = 0; name; ++words) {
    const bool fits = isGcc(name) || isEqual(name, "cc") || isEqual(name, "c++") || isVersionOf(name, "clang") ||
                      isVersionOf(name, "clang++");
    if (fits && words != 1)
      return true;
    const char *dash = strchr(name, '-');
    name = dash ? dash + 1 : nullptr;
  }
  return false;
}

bool isCompiler(const char *name) { return isEqual(name, "nvcc") || isHostCompiler(name); }

bool isCacheWithCompiler(const char *name, List words) {
  return (isEqual(name, "ccache") || isEqual(name, "sccache")) && sizeOf(words) > 1 && isCompiler(fileName(words[1]));
}

/// Gives each place where a search of PATH looks for the name, until one is taken.
template <class Take> bool searchPath(const char *name, char (&place)[PATH_MAX], Take take) {
  for (const char *folder = valueIn(environ, "PATH"); folder && *folder;) {
    const size_t length = strcspn(folder, ":");
    if (length + strlen(name) + 2 <= PATH_MAX) {
      *place = '\0';
      strncat(strcat(strncat(place, folder, length), length ? "/" : ""), name, PATH_MAX - length - 2); // NOLINT
      if (take())
        return true;
    }
    folder += length + (folder[length] == ':');
  }
  return false;
}

bool findOnPath(const char *name, char (&found)[PATH_MAX]) {
  return searchPath(name, found, [&] { return access(found, X_OK) == 0; });
}

/// Whether the path names an nvcc or a gcc that is not installed, and another may take its place.
bool isAbsentCompiler(const char *path) {
  const char *name = fileName(path);
  if (!valueIn(environ, absentVariable) || !(isEqual(name, "nvcc") || isGcc(name)))
    return false;
  if (name != path && (access(path, F_OK) == 0 || errno != ENOENT))
    return false;
  // Some programs search PATH by trying each of its folders.
  char place[PATH_MAX];
  const bool mayBeSearch = name == path || searchPath(name, place, [&] { return isEqual(place, path); });
  return !mayBeSearch || !findOnPath(name, place);
}

/// A script that searches for an installed compiler has to learn the truth.
bool onlyAsks(List words, bool isNvcc) {
  if (!isNvcc)
    return !hasWord(words, "-c") && !hasWord(words, "-o");
  return sizeOf(words) == 1 || hasWord(words, "--version") || hasWord(words, "-V") || hasWord(words, "--help");
}

/// The compiler that this start is one of; null if it is none of our business.
const char *compilerOf(const char *path, bool searchesPath, List words, char (&found)[PATH_MAX]) {
  const char *name = fileName(path);
  if ((!isCompiler(name) && !isCacheWithCompiler(name, words)) || (name == path && !searchesPath))
    return nullptr;
  const bool isNvcc = isEqual(name, "nvcc");
  // A compiler may act on the name that it is told, which we could not pass on.
  if (!isEqual(fileName(words[0]), name))
    return nullptr;
  if (isAbsentCompiler(path))
    return onlyAsks(words, isNvcc) ? nullptr : path;
  if (name == path)
    path = findOnPath(name, found) ? found : nullptr;
  // A `./cc` is more likely something that the project has built.
  return path && (*path == '/' || isNvcc) && access(path, X_OK) == 0 ? path : nullptr;
}

/// SCons and its kin start each command with an environment of their own, which gets our variables back.
void copyWithOurVariables(List variables, char **copy) {
  for (List each = variables; each && *each; ++each)
    *copy++ = *each;
  const bool hasPreload = valueIn(variables, preloadVariable);
  for (List each = environ; *each; ++each)
    if (startsWith(*each, "NVCC_PLUS_") || (!hasPreload && startsWith(*each, "LD_PRELOAD=")))
      *copy++ = *each;
  *copy = nullptr;
}

/// `ldd` would list this library, and a script that bundles a program's libraries would take it along.
void copyWithoutPreload(List variables, char **copy) {
  for (; *variables; ++variables)
    if (!startsWith(*variables, "LD_PRELOAD="))
      *copy++ = *variables;
  *copy = nullptr;
}

/// Calls `start` with the program, words and variables to use.
template <class Start> int redirect(const char *path, bool searchesPath, List words, List variables, Start start) {
  char *ourProgram = valueIn(environ, programVariable);
  // A server such as sccache's may run a compiler for one of us.
  if (!ourProgram || !path || valueIn(variables, insideVariable))
    return start(path, words, variables);
  const bool listsLibraries = valueIn(variables, "LD_TRACE_LOADED_OBJECTS");
  if (listsLibraries || !valueIn(variables, programVariable)) {
    auto **copy = static_cast<char **>(alloca((sizeOf(variables) + sizeOf(environ) + 1) * sizeof(char *)));
    if (listsLibraries)
      copyWithoutPreload(variables, copy);
    else
      copyWithOurVariables(variables, copy);
    variables = copy;
  }
  char found[PATH_MAX];
  const size_t count = sizeOf(words);
  const char *compiler = count ? compilerOf(path, searchesPath, words, found) : nullptr;
  if (!compiler || access(ourProgram, X_OK) != 0)
    return start(path, words, variables);
  auto **longer = static_cast<char **>(alloca((count + 3) * sizeof(char *)));
  longer[0] = ourProgram;
  longer[1] = const_cast<char *>(option);
  longer[2] = const_cast<char *>(compiler);
  for (size_t index = 1; index <= count; ++index)
    longer[index + 2] = words[index];
  return start(ourProgram, longer, variables);
}

int spawn(Next<Spawn> &next, pid_t *process, const char *path, const posix_spawn_file_actions_t *actions,
          const posix_spawnattr_t *attributes, List words, List variables) {
  return redirect(path, &next == &nextSpawnp, words, variables, [&](const char *program, List all, List environment) {
    return next.get()(process, program, actions, attributes, all, environment);
  });
}

/// make asks `eaccess` and then `stat` about a program before it starts it. No other question gets a false answer.
bool isMakeLookingForProgram = false;

const char *pathToExamine(const char *path) {
  const char *ourProgram = isMakeLookingForProgram ? valueIn(environ, programVariable) : nullptr;
  if (!ourProgram)
    return path;
  isMakeLookingForProgram = false;
  return isAbsentCompiler(path) ? ourProgram : path;
}

} // namespace

// NOLINTBEGIN(readability-*,bugprone-reserved-identifier): the names are the C library's
extern "C" {

int execve(const char *path, List words, List variables) noexcept {
  return redirect(path, false, words, variables, nextExecve.get());
}
int execv(const char *path, List words) noexcept { return redirect(path, false, words, environ, nextExecve.get()); }
int execvpe(const char *name, List words, List variables) noexcept {
  return redirect(name, true, words, variables, nextExecvpe.get());
}
int execvp(const char *name, List words) noexcept { return redirect(name, true, words, environ, nextExecvpe.get()); }

int posix_spawn(pid_t *process, const char *path, const posix_spawn_file_actions_t *actions,
                const posix_spawnattr_t *attributes, List words, List variables) {
  return spawn(nextSpawn, process, path, actions, attributes, words, variables);
}
int posix_spawnp(pid_t *process, const char *name, const posix_spawn_file_actions_t *actions,
                 const posix_spawnattr_t *attributes, List words, List variables) {
  return spawn(nextSpawnp, process, name, actions, attributes, words, variables);
}

int eaccess(const char *path, int mode) noexcept {
  const bool isMake = isEqual(program_invocation_short_name, "make") || isEqual(program_invocation_short_name, "gmake");
  if (!isMake)
    return nextEaccess.get()(path, mode);
  isMakeLookingForProgram = mode == X_OK && isAbsentCompiler(path);
  return isMakeLookingForProgram ? 0 : nextEaccess.get()(path, mode);
}

int stat(const char *path, void *status) {
  static Next<int(const char *, void *)> next{"stat"};
  return next.get()(pathToExamine(path), status);
}
// Programs that were built before glibc 2.33 call this one. Later releases may hide it from `dlsym`.
int __xstat(int version, const char *path, void *status) {
  static Next<int(int, const char *, void *)> next{"__xstat"};
  return next.get() ? next.get()(version, pathToExamine(path), status) : stat(path, status);
}

// AddressSanitizer refuses to start behind another library, unless it is told that this is meant.
const char *__asan_default_options() { return sanitizerOption; }
}
// NOLINTEND(readability-*,bugprone-reserved-identifier)
