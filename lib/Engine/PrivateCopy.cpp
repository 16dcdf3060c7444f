#include "Engine/PrivateCopy.h"

#include "Platform/Files.h"

#include <map>

namespace nvplus {

static string withEditsAndSameLineNumbers(string_view text, vector<Replacement> edits) {
  for (Replacement &edit : edits)
    if (edit.text.ends_with('\n'))
      edit.text += fmt::format("#line {}\n", edit.start.line);
  return withEdits(text, std::move(edits));
}

/// The file itself may be a link, and its neighbours are then those of the link.
static string inRealFolder(const string &path) {
  const string folder = parentOf(path);
  return joinPath(realPath(folder.empty() ? "." : folder), afterLast(path, "/"));
}

optional<PrivateCopy> PrivateCopy::make(const string &root, const vector<Replacement> &edits, const Words &sources) {
  constexpr size_t mostLinks = 20'000;
  std::map<string, vector<Replacement>> editsByFile;
  for (const Replacement &edit : edits)
    editsByFile[inRealFolder(edit.start.file)].push_back(edit);

  PrivateCopy copy;
  copy.root_ = root;
  Words files;
  for (const string &source : sources)
    files.push_back(inRealFolder(source));
  for (const auto &[file, itsEdits] : editsByFile)
    files.push_back(file);
  for (const string &file : files)
    for (string folder = parentOf(file); !folder.empty(); folder = parentOf(folder))
      addOnce(copy.folders_, folder);

  for (const string &folder : copy.folders_)
    if (!folder.starts_with('/') || !makeFolders(root + folder))
      return {};
  for (const auto &[file, itsEdits] : editsByFile) {
    const optional<string> text = readFile(file);
    if (!text || !writeAtomically(root + file, withEditsAndSameLineNumbers(decodeSavedText(*text), itsEdits)))
      return {};
  }
  // Links come last, so that nothing is ever written through one.
  size_t links = 0;
  for (const string &folder : copy.folders_)
    for (const string &name : listFolder(folder)) {
      const string original = joinPath(folder, name);
      if (!exists(root + original) && (++links > mostLinks || !makeLink(original, root + original)))
        return {};
    }
  return copy;
}

string PrivateCopy::pathOf(const string &path) const {
  const bool isAFolder = isFolder(path);
  const string real = isAFolder ? realPath(path) : inRealFolder(path);
  return has(folders_, isAFolder ? real : parentOf(real)) ? root_ + real : path;
}

} // namespace nvplus
