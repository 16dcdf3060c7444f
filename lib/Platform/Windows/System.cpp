#include "Platform/System.h"

#include "Platform/Files.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Path.h>

namespace nvplus {

// The folders that we use are each user's own already.
unsigned userId() { return 0; }
bool ensurePrivateFolder(const string &path) { return makeFolders(path); }

void setVariable(const string &name, const string &value) { _putenv_s(name.c_str(), value.c_str()); }

bool canConfineWrites() { return false; }

string machineArchitecture() { return "x86_64"; }

string temporaryFolder() {
  llvm::SmallString<256> folder;
  llvm::sys::path::system_temp_directory(true, folder);
  return string(folder);
}

string userCacheFolder() { return variable("LOCALAPPDATA"); }
string userDataFolder() { return variable("LOCALAPPDATA"); }

} // namespace nvplus
