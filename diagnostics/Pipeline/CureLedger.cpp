#include "Pipeline/CureLedger.h"

#include <set>

namespace nvplus {

static Record recordOfCure(const Cure &cure) {
  Record record{{{"kind", {std::to_string(cure.kind)}},
                 {"text", {cure.text}},
                 {"added", cure.added},
                 {"dialect", {cure.dialect}},
                 {"names", {std::to_string(cure.names)}},
                 {"counter sign", {cure.counterSign}}}};
  if (cure.sign)
    record.fields["sign"] = {*cure.sign};
  for (const Words &argument : cure.dropped)
    record.fields["dropped"].push_back(join(argument, "\t"));
  return record;
}

static optional<Cure> readCure(const string &path) {
  const optional<Record> record = Record::parseIfCurrent(readFile(path).value_or(""));
  if (!record)
    return {};
  Cure cure{.kind = static_cast<Cure::Kind>(toNumber(record->text("kind")).value_or(0)),
            .text = record->text("text"),
            .added = record->list("added"),
            .dialect = record->text("dialect"),
            .names = static_cast<Cure::Names>(toNumber(record->text("names")).value_or(0)),
            .counterSign = record->text("counter sign")};
  if (!record->list("sign").empty())
    cure.sign = record->text("sign");
  for (const string &argument : record->list("dropped"))
    cure.dropped.push_back(split(argument, '\t'));
  return cure;
}

void CureLedger::add(const Cure &cure, const string &subject, const string &flags) const {
  const string text = recordOfCure(cure).serialise();
  writeAtomically(joinPath(folder_, fmt::format("cures/{}/{}", hashOf(cure.text), hashOf(subject))), text);
  if (cure.sign)
    writeAtomically(joinPath(folder_, fmt::format("cures-by-flags/{}/{}", hashOf(flags), hashOf(text))), text);
}

Cures CureLedger::curesWithFlags(const string &flags) const {
  const string folder = joinPath(folder_, "cures-by-flags/" + hashOf(flags));
  Cures cures;
  for (const string &name : listFolder(folder))
    if (const optional<Cure> cure = readCure(joinPath(folder, name)))
      cures.push_back(*cure);
  return cures;
}

void CureLedger::noteDefaultTarget(Architecture target) const {
  writeAtomically(joinPath(folder_, "default-target"), target.name());
}

optional<Architecture> CureLedger::defaultTarget() const {
  return Architecture::parse(readFile(joinPath(folder_, "default-target")).value_or(""));
}

void CureLedger::noteTargets(const Words &flags) const {
  const string text = join(flags, "\n"), path = joinPath(folder_, "targets/" + hashOf(text));
  if (!exists(path))
    writeAtomically(path, text);
}

vector<Words> CureLedger::targets() const {
  vector<Words> all;
  for (const string &name : listFolder(joinPath(folder_, "targets")))
    all.push_back(split(readFile(joinPath(folder_, "targets/" + name)).value_or(""), '\n'));
  return all;
}

string CureLedger::summary(bool isFixing) const {
  constexpr size_t mostLines = 12;
  std::set<string> lines;
  bool hasEdits = false;
  for (const string &name : listFolder(joinPath(folder_, "cures"))) {
    const string folder = joinPath(folder_, "cures/" + name);
    const Words calls = listFolder(folder);
    const optional<Cure> cure = calls.empty() ? std::nullopt : readCure(joinPath(folder, calls[0]));
    if (!cure)
      continue;
    hasEdits |= cure->kind == Cure::OfSources;
    lines.insert(calls.size() > 1 ? fmt::format("{} ({} times)", cure->text, calls.size()) : cure->text);
  }
  if (lines.empty())
    return "";
  Words shown(lines.begin(), lines.end());
  if (shown.size() > mostLines) {
    shown.resize(mostLines - 1);
    shown.push_back(fmt::format("and {} more", lines.size() - shown.size()));
  }
  string_view ending =
      "to make that permanent, change the project yourself; `nvcc-plus fix` makes only plain edits of sources";
  if (hasEdits)
    ending =
        "`nvcc-plus fix`, with a clean build, makes that permanent in the sources, as far as it can prove the edits";
  return fmt::format("\nnvcc-plus: to finish the build{}, it has:\n  {}\n{}\n",
                     isFixing ? "" : " without changing a file", join(shown, "\n  "), ending);
}

} // namespace nvplus
