#include "Toolchain/LibrarySearch.h"

#include "Platform/Child.h"
#include "Platform/Files.h"
#include "Platform/SearchPath.h"

#include <fmt/format.h>

namespace nvplus {

LibrarySearch::LibrarySearch(const Words &folders) {
  // A folder with more is the system's, or a whole environment's.
  constexpr size_t mostInFolder = 100;
  const string nm = findProgram("nm");
  Command shared{{nm, "-ACD", "--defined-only", "--"}}, archives{{nm, "-ACg", "--defined-only", "--"}};
  for (const string &folder : folders) {
    Words names = listFolder(folder);
    std::erase_if(names, [](const string &name) {
      return !name.starts_with("lib") || !endsWithAny(name, {".so", ".a"});
    });
    for (const string &name : names.size() > mostInFolder ? Words() : names)
      (name.ends_with(".a") ? archives : shared).words.push_back(joinPath(folder, name));
  }
  vector<Command> commands = {shared, archives};
  std::erase_if(commands, [](const Command &each) { return each.words.back() == "--"; });
  for (const Captured &result : captureTogether(commands, std::chrono::seconds(3)))
    listing_ += result.output;
}

optional<string> LibrarySearch::libraryDefining(string_view symbol) const {
  // Each line is `FILE:[MEMBER:]ADDRESS KIND SYMBOL[@@VERSION]`. A weak one may be a mere copy of an inline function.
  for (const char kind : {'T', 'D', 'B', 'R'})
    for (const char end : {'\n', '@'}) {
      const size_t at = listing_.find(fmt::format(" {} {}{}", kind, symbol, end));
      if (at == npos)
        continue;
      const string_view line = afterLast(string_view(listing_).substr(0, at), "\n");
      const string_view path = contains(line, ".a:") ? before(line, ".a:") : before(line, ".so:");
      return string(after(fileName(path), "lib"));
    }
  return {};
}

} // namespace nvplus
