#include "Legacy/OverlayParts.h"

#include "Platform/System.h"

namespace nvplus {

Cache::Files embeddedHeaders(string_view text) {
  Cache::Files files;
  for (string_view rest = after(text, "// File: "); !rest.empty(); rest = after(rest, "// File: "))
    files[fmt::format("nvcc-plus/{}", before(rest, "\n"))] = after(before(rest, "// File: "), "\n");
  return files;
}

string embeddedHeaderThatSupplies(string_view text, string_view name) {
  for (const auto &[file, content] : embeddedHeaders(text))
    for (string_view line : splitLines(content))
      if (consume(line, "// Supplies: ") && has(split(line, ' '), name))
        return file;
  return "";
}

string standInHeader(string_view removed, string_view successor) {
  return fmt::format("#pragma GCC system_header\n#if __has_include_next(<{0}>)\n#include_next <{0}>\n"
                     "#else\n#include <{1}>\n#endif\n",
                     removed, successor);
}

optional<LegacyOverlay> provideOverlayOf(const string &includeFolder, const string &witness,
                                         Cache::Files (*filesFor)(const string &), Cache &cache) {
  const Record record = cache.remember({"legacy", includeFolder, witness}, [&] {
    const Cache::Files files = filesFor(includeFolder);
    const optional<string> folder = cache.provide(files);
    Record made{{{"folder", {folder.value_or("")}}},
                {ownProgram(), includeFolder, joinPath(includeFolder, witness)},
                folder.has_value()};
    for (const auto &[name, text] : files)
      made.fields["files"].push_back(joinPath(made.text("folder"), name));
    append(made.evidence, made.list("files"));
    return made;
  });
  if (record.text("folder").empty())
    return {};
  return LegacyOverlay{record.text("folder"), record.list("files")};
}

} // namespace nvplus
