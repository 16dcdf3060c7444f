// This process and the machine that it runs on.
#pragma once

#include "Platform/Streams.h"

namespace nvplus {

/// From the parameters of `main`, with our own name first.
Words programArguments(int count, char **words);
const string &ownProgram();
/// For us and our children. An empty value removes it.
void setVariable(const string &name, const string &value);
int processId();
unsigned userId();
/// As `uname -m` spells it.
string machineArchitecture();

/// Where this user's programs keep what they can make again, and what has to last.
string userCacheFolder();
string userDataFolder();
/// Makes a folder that only we can use if there is none, and says whether it is ours and ours alone.
bool ensurePrivateFolder(const string &path);

/// Whether a command can be given `writableFolders`.
bool canConfineWrites();

unsigned usableCores();
/// The usable cores that nothing is running on at this moment, the one that we run on included.
unsigned idleCores();
size_t availableMemory();
/// That of the largest process among our children and theirs that have ended.
size_t peakMemoryOfChildren();

} // namespace nvplus
