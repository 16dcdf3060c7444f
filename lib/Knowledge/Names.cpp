#include "Knowledge/Names.h"

#include "Knowledge/Releases.h"

namespace nvplus {

static const char nameTableText[] = "\n"
#include "names.inc"
    ;
static const string_view nameTable(nameTableText, sizeof nameTableText - 1);

static NameHistory parseRow(string_view row) {
  const Words cells = split(row, '\t');
  NameHistory history{cells[0]};
  for (size_t index = 1; index < cells.size(); ++index) {
    NameHistory::Change change{*Version::parse(cells[index])};
    if (const Words state = split(after(cells[index], "="), ':'); state.size() == 3)
      change.state = {state[0] == "?" ? "" : state[0], *toNumber(state[1]), *toNumber(state[2])};
    history.changes.push_back(std::move(change));
  }
  return history;
}

static vector<NameHistory> rowsHolding(const string &text) {
  vector<NameHistory> rows;
  for (size_t at = nameTable.find(text); at != npos; at = nameTable.find(text, at + 1))
    rows.push_back(parseRow(before(nameTable.substr(nameTable.rfind('\n', at) + 1), "\n")));
  return rows;
}

optional<NameHistory> findName(string_view name) {
  const vector<NameHistory> rows = rowsHolding(fmt::format("\n{}\t", name));
  return rows.empty() ? optional<NameHistory>() : rows.front();
}

vector<NameHistory> findInNamespaces(string_view name) { return rowsHolding(fmt::format("::{}\t", name)); }

optional<Availability> NameHistory::in(Version version) const {
  optional<Availability> state;
  for (const Change &change : changes)
    if (change.version <= releaseAtOrBefore(version).version)
      state = change.state;
  return state;
}

optional<Version> NameHistory::gainedAfter(Version version, optional<unsigned> architecture) const {
  for (const Change &change : changes) {
    if (change.version <= version || !change.state)
      continue;
    // A bound also vanishes when a release drops the architectures below it, which gains nothing.
    if (!architecture ||
        (change.state->covers(*architecture) && findRelease(change.version)->supports({*architecture})))
      return change.version;
  }
  return {};
}

optional<Version> NameHistory::removedBy(Version version) const {
  optional<Version> removal;
  for (const Change &change : changes)
    if (change.version <= version)
      removal = change.state ? optional<Version>() : change.version;
  return removal;
}

string NameHistory::releaseOf(Version version) const {
  // Exact releases, from NVIDIA's notes, for changes that fall between two toolkits of the table.
  if (version == Version{11, 8} && isOneOf(name, {"__hmax", "__hmin"}))
    return "CUDA 11.7";
  if (version == Version{11, 8} && name == "cudaDevAttrClusterLaunch")
    return "CUDA 11.8";
  return releaseOfChange(version);
}

} // namespace nvplus
