#include "Fix/Fixer.h"

#include "Support/UsageError.h"

namespace nvplus {

static string identityOf(const ReportedError &error) {
  return fmt::format("{}:{} {}", error.place.file, error.place.line, error.advice);
}

/// Empty for a file outside the folder.
string Fixer::nameOf(const string &path) const {
  for (const string &folder : {folder_, copied_})
    if (string_view name = path; !folder.empty() && consume(name, joinPath(folder, "")))
      return string(name);
  return "";
}

static unsigned lineBreaksIn(const string &text) {
  return static_cast<unsigned>(std::count(text.begin(), text.end(), '\n'));
}

/// Whether the error is still there, or one that is new stands on a line of its fix.
bool Fixer::isRefuted(const ReportedError &fixed, const vector<ReportedError> &errors) const {
  const auto isNowAt = [&](const Location &old, const Location &now) {
    unsigned first = old.line, last = old.line;
    for (const ReportedError &each : rounds_.back())
      for (const Replacement &edit : each.edits)
        if (edit.start.file == old.file && edit.start.line <= old.line) {
          first += edit.start.line < old.line ? lineBreaksIn(edit.text) : 0;
          last += lineBreaksIn(edit.text);
        }
    return now.file == old.file && first <= now.line && now.line <= last;
  };
  return std::any_of(errors.begin(), errors.end(), [&](const ReportedError &error) {
    // Another mistake of the same kind on that line comes with a fix of its own.
    if (!error.edits.empty())
      return error.message == fixed.message && error.advice == fixed.advice && isNowAt(fixed.place, error.place) &&
             error.edits.size() >= fixed.edits.size();
    const auto isOnItsLine = [&](const Replacement &edit) { return isNowAt(edit.start, error.place); };
    const bool isNew = !has(fixed.otherMessages, error.message);
    return (error.message == fixed.message && isNowAt(fixed.place, error.place)) ||
           (isNew && std::any_of(fixed.edits.begin(), fixed.edits.end(), isOnItsLine));
  });
}

void Fixer::store(const string &name, const string &text) {
  if (!rewriteFile(joinPath(folder_, name), text))
    throw UsageError("cannot write " + joinPath(folder_, name));
  files_[name].current = text;
}

/// The whole round goes, and what was good in it is proposed again by the next build.
bool Fixer::backOut(const vector<ReportedError> &errors) {
  const size_t known = refuted_.size();
  if (!beforeLatest_.empty())
    for (const ReportedError &fixed : rounds_.back())
      if (isRefuted(fixed, errors))
        refuted_.insert(identityOf(fixed));
  if (refuted_.size() == known)
    return false;
  for (const auto &[name, text] : beforeLatest_)
    store(name, text);
  beforeLatest_.clear();
  rounds_.pop_back();
  return true;
}

/// One fix for each line, since two may not fit together. Many compiles report the same one for a header.
Fixer::Round Fixer::choose(const vector<ReportedError> &errors) const {
  Round round;
  vector<Replacement> taken;
  for (ReportedError error : errors) {
    const auto isBarred = [&](const Replacement &edit) {
      const auto clashes = [&](const Replacement &other) {
        const bool addsLines = edit.length == 0 && edit.text.starts_with("#include");
        return other.start.isSameLine(edit.start) && other != edit && !addsLines && !other.text.starts_with("#include");
      };
      return nameOf(edit.start.file).empty() || std::any_of(taken.begin(), taken.end(), clashes);
    };
    if (refuted_.contains(identityOf(error)) || std::any_of(error.edits.begin(), error.edits.end(), isBarred))
      continue;
    std::erase_if(error.edits, [&](const Replacement &edit) { return has(taken, edit); });
    if (error.edits.empty())
      continue;
    append(taken, error.edits);
    for (const ReportedError &other : errors)
      error.otherMessages.push_back(other.message);
    round.push_back(std::move(error));
  }
  return round;
}

bool Fixer::apply(const Round &round) {
  std::map<string, vector<Replacement>> editsByFile;
  bool reachesBuild = true;
  for (const ReportedError &error : round)
    for (const auto &[start, length, text] : error.edits) {
      editsByFile[nameOf(start.file)].push_back({start, length, text});
      reachesBuild &= start.file.starts_with(joinPath(folder_, ""));
    }
  for (const auto &[name, edits] : editsByFile)
    if (!files_.contains(name))
      guard_(joinPath(folder_, name));

  beforeLatest_.clear();
  rounds_.push_back(round);
  for (const auto &[name, edits] : editsByFile) {
    const string text = beforeLatest_[name] = readFile(joinPath(folder_, name)).value_or("");
    files_.try_emplace(name, Versions{text, text});
    store(name, withEdits(text, edits));
  }
  return reachesBuild;
}

bool Fixer::respondTo(const vector<ReportedError> &errors) {
  if (backOut(errors))
    return true;
  const Round round = choose(errors);
  return !round.empty() && apply(round);
}

std::map<string, Fixer::Versions> Fixer::changedFiles() const {
  std::map<string, Versions> changed = files_;
  std::erase_if(changed, [](const auto &file) { return file.second.original == file.second.current; });
  return changed;
}

Words Fixer::describeEdits() const {
  Words lines;
  for (const Round &round : rounds_)
    for (const ReportedError &error : round) {
      Words files;
      for (const Replacement &edit : error.edits) {
        const Location &place = edit.start.file == error.place.file ? error.place : edit.start;
        if (!has(files, place.file))
          addOnce(lines, fmt::format("{}:{}: {}", nameOf(place.file), place.line, error.advice));
        addOnce(files, place.file);
      }
    }
  return lines;
}

} // namespace nvplus
