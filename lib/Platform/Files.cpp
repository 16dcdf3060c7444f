#include "Platform/Files.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/raw_ostream.h>

#include <array>

namespace nvplus {

namespace fs = llvm::sys::fs;
using PathBuffer = llvm::SmallString<256>;

string joinPath(string_view folder, string_view name) {
  if (folder.empty() || isAbsolute(name))
    return string(name);
  return string(folder).append(llvm::sys::path::is_separator(folder.back()) ? "" : "/").append(name);
}

string parentOf(string_view path) { return llvm::sys::path::parent_path(path).str(); }

// Windows' style takes both kinds of slash, as the paths in logs need.
string_view fileName(string_view path) { return llvm::sys::path::filename(path, llvm::sys::path::Style::windows); }
string_view stemOf(string_view path) { return llvm::sys::path::stem(fileName(path)); }

bool isAbsolute(string_view path) { return llvm::sys::path::has_root_directory(path); }
bool namesFolder(string_view path) { return llvm::sys::path::has_parent_path(path); }

bool isBelow(string_view path, string_view folder) {
  return consume(path, folder) && !path.empty() && llvm::sys::path::is_separator(path[0]);
}

string absolutePath(string_view path) {
  PathBuffer buffer(path);
  if (fs::make_absolute(buffer))
    return string(path);
  llvm::sys::path::remove_dots(buffer, true);
  return string(buffer);
}

string realPath(string_view path) {
  PathBuffer buffer;
  return fs::real_path(path, buffer) ? "" : string(buffer);
}

bool exists(string_view path) { return fs::exists(path); }
bool isFolder(string_view path) { return fs::is_directory(path); }
bool isProgram(string_view path) { return fs::can_execute(path); }
bool isLink(string_view path) { return fs::is_symlink_file(path); }
bool isWritable(string_view path) { return fs::can_write(path); }
bool isSameFile(string_view a, string_view b) { return fs::equivalent(a, b); }

string stampOf(string_view path) {
  fs::file_status status;
  if (fs::status(path, status))
    return "absent";
  return fmt::format("{}:{}:{}", status.getUniqueID().getFile(), status.getSize(),
                     status.getLastModificationTime().time_since_epoch().count());
}

long modificationTime(string_view path) {
  fs::file_status status;
  return fs::status(path, status, false) ? 0 : llvm::sys::toTimeT(status.getLastModificationTime());
}

size_t freeBytes(string_view folder) {
  const auto space = fs::disk_space(folder);
  return space ? space->available : 0;
}

size_t bytesBelow(string_view folder) {
  size_t bytes = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator each(string(folder), error, false), end; each != end && !error;
       each.increment(error))
    if (const auto status = each->status(); status && status->type() == fs::file_type::regular_file)
      bytes += status->getSize();
  return bytes;
}

string nearestFolderWith(string folder, string_view name) {
  while (!folder.empty() && !exists(joinPath(folder, name)))
    folder = parentOf(folder);
  return folder;
}

Words listFolder(string_view folder) {
  Words names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
    names.emplace_back(llvm::sys::path::filename(entry->path()));
  std::sort(names.begin(), names.end());
  return names;
}

Words listTree(string_view folder) {
  Words paths;
  const size_t prefix = joinPath(folder, "").size();
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error, false), end; !error && entry != end;
       entry.increment(error))
    if (entry->type() != fs::file_type::directory_file)
      paths.push_back(llvm::sys::path::convert_to_slash(entry->path().substr(prefix)));
  std::sort(paths.begin(), paths.end());
  return paths;
}

optional<string> readFile(string_view path, size_t limit) {
  fs::file_status status;
  if (fs::status(path, status) || !fs::is_regular_file(status) || status.getSize() > limit)
    return {};
  // As a stream, because files under /proc state a size of zero.
  const auto buffer = llvm::MemoryBuffer::getFileAsStream(path);
  if (!buffer)
    return {};
  return (*buffer)->getBuffer().str();
}

optional<string> readInPieces(const string &path, const std::function<void(string_view)> &sink) {
  llvm::Expected<fs::file_t> file = path == "-" ? fs::getStdinHandle() : fs::openNativeFileForRead(path);
  if (!file)
    return llvm::toString(file.takeError());
  std::array<char, 65536> buffer = {};
  llvm::Expected<size_t> count = 0;
  while (count && (count = fs::readNativeFile(*file, buffer)) && *count > 0)
    sink({buffer.data(), *count});
  if (path != "-") {
    [[maybe_unused]] const std::error_code ignored = fs::closeFile(*file);
  }
  return count ? optional<string>() : llvm::toString(count.takeError());
}

/// LLVM would put random digits in the place of a `%` in the folder's name too, so it gets the file's name alone.
static string uniquePathIn(string_view folder, string_view prefix) {
  PathBuffer name;
  fs::createUniquePath(string(prefix) + "%%%%%%%%%%", name, false);
  return joinPath(folder, name.str());
}

static string draftOf(string_view path) { return uniquePathIn(parentOf(absolutePath(path)), ".draft-"); }

bool writeAtomically(string_view path, string_view content) {
  const string draft = draftOf(path);
  int descriptor = -1;
  if (!makeFolders(parentOf(draft)) || fs::openFileForWrite(draft, descriptor, fs::CD_CreateNew, fs::OF_None))
    return false;
  llvm::raw_fd_ostream stream(descriptor, true);
  stream << content;
  stream.close();
  const bool written = !stream.has_error() && moveFile(draft, path);
  stream.clear_error();
  if (!written)
    removeTree(draft);
  return written;
}

/// Nothing is cut off before all is written, so the old content still has its room on a full disk.
static bool overwrite(string_view path, string_view content) {
  int descriptor = -1;
  if (fs::openFileForWrite(path, descriptor, fs::CD_OpenExisting))
    return false;
  llvm::raw_fd_ostream stream(descriptor, true);
  stream << content;
  stream.flush();
  const bool isWritten = !stream.has_error() && !fs::resize_file(descriptor, content.size());
  stream.clear_error();
  return isWritten;
}

bool rewriteFile(string_view path, string_view content) {
  const optional<string> before = readFile(path);
  if (!before || overwrite(path, content))
    return before.has_value();
  overwrite(path, *before);
  return false;
}

bool writeInPlace(string_view path, string_view content) {
  std::error_code error;
  llvm::raw_fd_ostream stream(path == "-" ? "./-" : string(path), error); // to LLVM, a dash is stdout
  if (error)
    return false;
  stream << string(content);
  stream.close();
  const bool hasFailed = stream.has_error();
  stream.clear_error();
  return !hasFailed;
}

bool createNewFile(string_view path) {
  std::error_code error;
  const llvm::raw_fd_ostream stream(string(path), error, fs::CD_CreateNew);
  return !error;
}

bool makeFolders(string_view path) { return !fs::create_directories(path, true, fs::all_all) && isFolder(path); }
bool makeExecutable(string_view path) { return !fs::setPermissions(path, fs::owner_all); }
bool makeLink(string_view target, string_view link) { return !fs::create_link(target, link); }
bool moveFile(string_view from, string_view to) { return !fs::rename(from, to); }

bool copyAtomically(string_view from, string_view to) {
  const string draft = draftOf(to);
  const llvm::ErrorOr<fs::perms> permissions = fs::getPermissions(from);
  if (permissions && makeFolders(parentOf(draft)) && !fs::copy_file(from, draft) &&
      !fs::setPermissions(draft, *permissions) && moveFile(draft, to))
    return true;
  removeTree(draft);
  return false;
}

void removeTree(string_view path) {
  [[maybe_unused]] const std::error_code ignored = fs::remove(path) ? fs::remove_directories(path) : std::error_code();
}

void removeTemporaryFilesOf(const vector<int> &processes) {
  for (const string &name : listFolder(temporaryFolder()))
    for (const int process : processes)
      if (name.starts_with(fmt::format("tmpxft_{:08x}_", process)))
        removeTree(joinPath(temporaryFolder(), name));
}

optional<string> variableIfSet(const string &name) {
  const auto value = llvm::sys::Process::GetEnv(name); // LLVM 14 has an optional of its own
  if (!value)
    return {};
  return string(*value);
}

string variable(const string &name) { return variableIfSet(name).value_or(""); }

ScratchFolder::ScratchFolder(const string &parent) : path_(uniquePathIn(absolutePath(parent), "nvcc-plus.")) {
  if (fs::create_directory(path_, false, fs::owner_all))
    path_.clear();
}

ScratchFolder::~ScratchFolder() {
  if (!path_.empty())
    removeTree(path_);
}

} // namespace nvplus
