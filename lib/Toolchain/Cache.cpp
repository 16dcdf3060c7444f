#include "Toolchain/Cache.h"

#include "Options/Quoting.h"
#include "Platform/Child.h"
#include "Platform/Locks.h"
#include "Platform/System.h"

namespace nvplus {

static constexpr string_view recordKind = "probes", largeKind = "host-code", folderKind = "nvcc-plus-overlays";
static constexpr size_t mostRecords = 1000, mostFolders = 200, mostLargeBytes = size_t{1} << 30;
enum RootChoice : size_t { InHome, InTemporaryFolder, ForThisProcess, RootChoices };

string Record::text(const string &field) const { return join(list(field)); }

Words Record::list(const string &field) const {
  const auto found = fields.find(field);
  return found == fields.end() ? Words() : found->second;
}

// A stored record is its checksum and then NUL-terminated items, each tagged by its first letter.
string Record::serialise() const {
  string body;
  const auto add = [&](char tag, const string &text) { body.append(1, tag).append(text).append(1, '\0'); };
  for (const string &file : evidence) {
    add('E', file);
    add('S', stampOf(file));
  }
  for (const auto &[field, values] : fields) {
    add('F', field);
    for (const string &value : values)
      add('V', value);
  }
  return hashOf(body) + body;
}

optional<Record> Record::parseIfCurrent(string_view stored) {
  const size_t checksumSize = hashOf("").size();
  if (stored.size() < checksumSize || !stored.starts_with(hashOf(stored.substr(checksumSize))))
    return {};
  Record record;
  string field;
  for (const string &item : split(stored.substr(checksumSize), '\0')) {
    const string text = item.substr(1);
    if (item[0] == 'E')
      record.evidence.push_back(text);
    else if (item[0] == 'F')
      field = text;
    else if (item[0] == 'V')
      record.fields[field].push_back(text);
    else if (record.evidence.empty() || stampOf(record.evidence.back()) != text)
      return {};
  }
  return record;
}

/// Our own stamp is in every key, so that another version's records are never read.
static string nameOf(const Words &key) {
  static const string ownStamp = stampOf(ownProgram());
  return hashOf(ownStamp + join(key, string(1, '\0')));
}

/// Makes room by removing the oldest quarter.
static void prune(const string &folder, size_t most) {
  const Words names = listFolder(folder);
  if (names.size() < most)
    return;
  std::multimap<long, string> byAge;
  for (const string &name : names)
    byAge.emplace(modificationTime(joinPath(folder, name)), joinPath(folder, name));
  for (; byAge.size() > most * 3 / 4; byAge.erase(byAge.begin()))
    removeTree(byAge.begin()->second);
}

/// Repairs put the cache's files into commands, and on Windows there are none.
static bool suitsCommands(string_view folder) { return onWindows || needsNoQuoting(folder); }

string Cache::root(size_t choice, bool mayBeTemporary) {
  if (choice == ForThisProcess && !mayBeTemporary)
    return "";
  if (const auto known = roots_.find(choice); known != roots_.end() && (known->second.empty() || exists(known->second)))
    return known->second;
  const string temporary =
      suitsCommands(absolutePath(temporaryFolder())) && isFolder(temporaryFolder()) ? temporaryFolder() : "/tmp";
  string path;
  if (choice == InHome) {
    path = joinPath(userCacheFolder(), "nvcc-plus");
  } else if (choice == InTemporaryFolder) {
    path = absolutePath(joinPath(temporary, fmt::format("nvcc-plus-{}", userId())));
  } else {
    lastResort_ = std::make_unique<ScratchFolder>(temporary);
    path = lastResort_->path();
  }
  return roots_[choice] = isAbsolute(path) && suitsCommands(path) && ensurePrivateFolder(path) ? path : "";
}

optional<string> Cache::placeEntry(string_view kind, const string &name,
                                   const std::function<bool(const string &)> &place) {
  for (size_t choice = 0; choice < RootChoices; ++choice) {
    const string base = root(choice, kind == folderKind);
    if (base.empty())
      continue;
    const string folder = joinPath(base, kind);
    string entry = joinPath(folder, name);
    if (!exists(entry))
      prune(folder, kind == folderKind ? mostFolders : mostRecords);
    if (place(entry))
      return entry;
  }
  return {};
}

optional<Record> Cache::find(const Words &key) {
  const string name = nameOf(key);
  if (const auto known = loaded_.find(name); known != loaded_.end())
    return known->second;
  for (const size_t choice : {InHome, InTemporaryFolder}) {
    const string base = root(choice, false);
    const optional<string> stored = base.empty() ? std::nullopt : readFile(joinPath(joinPath(base, recordKind), name));
    if (const optional<Record> record = Record::parseIfCurrent(stored.value_or("")))
      return loaded_[name] = *record;
    if (!base.empty() && isWritable(base) && freeBytes(base) > 0)
      break; // the record would have been stored here
  }
  return {};
}

void Cache::store(const Words &key, const Record &record) {
  const string name = nameOf(key);
  loaded_[name] = record;
  if (record.isLasting)
    placeEntry(recordKind, name, [&](const string &path) { return writeAtomically(path, record.serialise()); });
}

optional<Record> Cache::findLarge(const Words &key) {
  const string base = root(InHome, false);
  return Record::parseIfCurrent(base.empty() ? ""
                                             : readFile(joinPath(joinPath(base, largeKind), nameOf(key))).value_or(""));
}

void Cache::storeLarge(const Words &key, const Record &record) {
  const string base = root(InHome, false), folder = joinPath(base, largeKind), stored = record.serialise();
  // The build itself may need the room on the disk.
  if (base.empty() || stored.size() > mostLargeBytes / 8 || freeBytes(base) < mostLargeBytes)
    return;
  for (size_t count = listFolder(folder).size(); count > 0 && bytesBelow(folder) + stored.size() > mostLargeBytes;
       count = count * 3 / 4)
    prune(folder, count);
  writeAtomically(joinPath(folder, nameOf(key)), stored);
}

Record Cache::remember(const Words &key, const std::function<Record()> &probe) {
  if (const optional<Record> known = find(key))
    return *known;
  // A parallel build starts cold all at once. One compile probes, and the others find its record.
  const string base = root(InHome, false), folder = joinPath(base, recordKind);
  const FileLock lock(!base.empty() && makeFolders(folder) ? joinPath(folder, nameOf(key) + ".lock") : "");
  if (const optional<Record> known = find(key))
    return *known;
  const unsigned timeOuts = timeOutsSoFar();
  Record record = probe();
  record.isLasting &= timeOuts == timeOutsSoFar();
  store(key, record);
  return record;
}

optional<string> Cache::provide(const Files &files) {
  string digest;
  for (const auto &[name, content] : files)
    digest += hashOf(name) + hashOf(content);
  return placeEntry(folderKind, hashOf(digest), [&](const string &folder) {
    // Whoever races with us writes the same bytes, and nobody uses the folder before it is whole.
    if (exists(folder) && !isFolder(folder))
      removeTree(folder);
    return std::all_of(files.begin(), files.end(), [&](const auto &file) {
      const string path = joinPath(folder, file.first);
      return readFile(path) == file.second || writeAtomically(path, file.second);
    });
  });
}

optional<string> Cache::provideLinkToSelf(const string &name) {
  const optional<string> folder = placeEntry(folderKind, hashOf(ownProgram()), [&](const string &candidate) {
    const string link = joinPath(candidate, name);
    if (!isSameFile(link, ownProgram()) && makeFolders(candidate) && !makeLink(ownProgram(), link) &&
        !isSameFile(link, ownProgram())) {
      removeTree(link);
      makeLink(ownProgram(), link);
    }
    return isSameFile(link, ownProgram());
  });
  return folder ? joinPath(*folder, name) : optional<string>();
}

bool Cache::isProvided(string_view path) { return contains(path, folderKind); }

} // namespace nvplus
