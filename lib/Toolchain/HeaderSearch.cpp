#include "Toolchain/HeaderSearch.h"

#include "Knowledge/StandardHeaders.h"
#include "Platform/Child.h"
#include "Syntax/LineMarker.h"
#include "Toolchain/Distribution.h"

#include <deque>

namespace nvplus {

/// For each place in preprocessed text that has the word, the innermost of these headers that includes it.
static Words headersThatMention(string_view preprocessed, string_view word, const Words &headers) {
  Words found, owners = {""};
  for (const string_view line : splitLines(preprocessed)) {
    const optional<LineMarker> marker = LineMarker::parse(line);
    if (!marker) {
      if (!owners.back().empty() && containsWord(line, word))
        addOnce(found, owners.back());
      continue;
    }
    const string_view path = marker->file;
    if (marker->leavesFile && owners.size() > 1)
      owners.pop_back();
    if (!marker->entersFile)
      continue;
    const string name = contains(path, "/sys/") ? "sys/" + string(fileName(path)) : cxxFormOf(fileName(path));
    owners.push_back(has(headers, name) && !containsAny(path, {"/bits/", "/linux/", "/asm"}) ? name : owners.back());
  }
  return found;
}

optional<string> findStandardHeader(const HostCompiler &host, const string &dialect, const string &name, Cache &cache) {
  constexpr size_t mostTried = 4;
  const Record record = cache.remember({"standard header", host.path, join(host.flags), dialect, name}, [&] {
    Record found{.evidence = host.evidence};
    const ScratchFolder scratch;
    const string source = joinPath(scratch.path(), "name.cpp");
    const auto compile = [&](const string &text, Words flags) {
      append(flags, host.flags);
      flags.insert(flags.begin(), {host.path, "-w", source});
      if (!dialect.empty())
        flags.push_back("-std=" + dialect);
      found.isLasting &= !scratch.path().empty() && writeAtomically(source, text);
      return found.isLasting ? capture({flags}) : Captured{{1}};
    };

    const Words headers = standardHeaders();
    string all;
    for (const string &header : headers)
      all += fmt::format("#if __has_include(<{0}>)\n#include <{0}>\n#endif\n", header);
    const string word(afterLast(name, "::"));
    Words candidates = headersThatMention(compile(all, {"-E", "-dD"}).output, word, headers);
    // `std::vector` is mentioned in many, and belongs to one.
    std::stable_partition(candidates.begin(), candidates.end(), [&](const string &each) { return each == word; });
    candidates.resize(std::min(candidates.size(), mostTried));
    for (const string &header : candidates) {
      const string use = fmt::format("#include <{}>\n#ifndef {}\nnamespace probe {{ using ::{}; }}\n#endif\n", header,
                                     word == name ? word : "QUALIFIED", name);
      if (compile(use, {"-fsyntax-only"}).exit.succeeded()) {
        found.fields["header"] = {header};
        break;
      }
    }
    return found;
  });
  return record.text("header").empty() ? std::nullopt : optional(record.text("header"));
}

static void searchBelow(const string &root, unsigned deepest, const string &header, Words &found) {
  constexpr size_t mostEntries = 5000;
  std::deque<std::pair<string, unsigned>> waiting = {{root, 0}};
  for (size_t entries = 0; !waiting.empty() && entries < mostEntries; waiting.pop_front()) {
    const auto [folder, depth] = waiting.front();
    if (exists(joinPath(folder, header)))
      addOnce(found, folder);
    if (depth == deepest)
      continue;
    for (const string &name : listFolder(folder)) {
      ++entries;
      if (!name.starts_with('.') && isFolder(joinPath(folder, name)))
        waiting.emplace_back(joinPath(folder, name), depth + 1);
    }
  }
}

Words findFoldersWithHeader(const string &header, const Words &sources) {
  constexpr unsigned deepestInProject = 3;
  Words found;
  if (sources.empty() || isAbsolute(header))
    return found;
  const string folder = parentOf(absolutePath(sources[0]));
  searchBelow(folder, deepestInProject, header, found);
  if (isOneOf(fileName(folder), {"src", "csrc", "source", "test", "tests", "examples"}))
    searchBelow(parentOf(folder), deepestInProject, header, found);
  // A name without a folder of its own is too likely to be another library's file.
  if (contains(header, "/") || header == "Python.h")
    for (const char *system : {"/usr/include", "/usr/local/include"})
      searchBelow(systemPath(system), 1, header, found);
  return found;
}

} // namespace nvplus
