// Paths, files and environment variables. Failure is an empty result, never an exception.
#pragma once

#include "Support/Text.h"

#include <functional>

namespace nvplus {

string joinPath(string_view folder, string_view name);
string parentOf(string_view path);
string_view fileName(string_view path);
string_view stemOf(string_view path);
bool isAbsolute(string_view path);
/// By their text alone.
bool isBelow(string_view path, string_view folder);
/// Whether it is more than a file's name.
bool namesFolder(string_view path);
/// Absolute and without `.` or `..`, with links left as they are.
string absolutePath(string_view path);
/// With every link resolved; empty if the file does not exist.
string realPath(string_view path);

bool exists(string_view path);
bool isFolder(string_view path);
bool isProgram(string_view path);
bool isLink(string_view path);
bool isWritable(string_view path);
bool isSameFile(string_view a, string_view b);
/// Text that changes when the file is replaced or written to, or when it appears or vanishes.
string stampOf(string_view path);
/// Seconds since 1970.
long modificationTime(string_view path);
size_t freeBytes(string_view folder);
inline bool isNearlyFull(string_view folder) { return freeBytes(folder) < size_t{1} << 20; }
/// The size of the files below a folder, without those that links lead to.
size_t bytesBelow(string_view folder);

/// The folder itself, or the nearest above it, that has an entry of this name; empty if none has.
string nearestFolderWith(string folder, string_view name);
/// The names in a folder, sorted.
Words listFolder(string_view folder);
/// The paths of all files below a folder, relative to it and sorted.
Words listTree(string_view folder);

/// A regular file's bytes, unless it is larger than `limit`.
optional<string> readFile(string_view path, size_t limit = size_t{1} << 30);
/// Reads a file of any size, or stdin for `-`, piece by piece. Gives the reason if that fails.
optional<string> readInPieces(const string &path, const std::function<void(string_view)> &sink);
/// Makes the folders that it needs. Readers see the old content or the new, never a part.
bool writeAtomically(string_view path, string_view content);
/// For a file that exists, and keeps its owner, its permissions and its other names. A failure leaves the old content.
bool rewriteFile(string_view path, string_view content);
/// As a shell's `>` does: through links, and into no new folder.
bool writeInPlace(string_view path, string_view content);
/// False if there is one already.
bool createNewFile(string_view path);
bool makeFolders(string_view path);
bool makeExecutable(string_view path);
bool makeLink(string_view target, string_view link);
/// A folder too, within one file system.
bool moveFile(string_view from, string_view to);
/// With its permissions. One that is running from `to` goes on.
bool copyAtomically(string_view from, string_view to);
void removeTree(string_view path);
/// Those that nvcc has named after these processes.
void removeTemporaryFilesOf(const vector<int> &processes);

/// An environment variable's value, or "" if it is not set.
string variable(const string &name);
/// For a variable whose empty value means something.
optional<string> variableIfSet(const string &name);
/// Where nvcc keeps its temporary files.
string temporaryFolder();

/// A new private folder that lasts as long as this object.
class ScratchFolder {
public:
  explicit ScratchFolder(const string &parent = temporaryFolder());
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder &) = delete;
  ScratchFolder &operator=(const ScratchFolder &) = delete;

  /// Empty if the folder could not be made.
  const string &path() const { return path_; }

private:
  string path_;
};

} // namespace nvplus
