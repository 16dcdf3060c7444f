#include "Platform/SearchPath.h"

#include "Platform/Conventions.h"
#include "Platform/Files.h"
#include "Platform/System.h"

#include <llvm/Support/Program.h>

namespace nvplus {

Words splitFolders(string_view list) {
  // Quotes are no part of a name on Windows, and people put them around a folder with spaces.
  return split(onWindows ? replaceAll(list, "\"", "") : string(list), folderListSeparator);
}

Words foldersOnPath() { return splitFolders(variable("PATH")); }

string programAt(string_view path) {
  for (const string &name : programFileNames(path))
    if (isProgram(name))
      return name;
  return "";
}

bool isOurselves(string_view path) { return isSameFile(path, ownProgram()) || fileName(realPath(path)) == "nvcc-plus"; }

static string findOnPath(string_view word, const Words &folders, bool skipsOurselves) {
  if (word.empty() || namesFolder(word))
    return programAt(word);
  for (const string &folder : folders) {
    for (const string &name : programFileNames(word)) {
      const llvm::ErrorOr<string> path = llvm::sys::findProgramByName(name, {folder});
      if (path && !(skipsOurselves && isOurselves(*path)))
        return absolutePath(*path);
    }
  }
  return "";
}

string findProgram(string_view word, const Words &folders) { return findOnPath(word, folders, true); }
string findProgramOrOurselves(string_view word, const Words &folders) { return findOnPath(word, folders, false); }

} // namespace nvplus
