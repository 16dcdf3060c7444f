#include "Legacy/OverlayParts.h"

#include "Platform/System.h"
#include "Syntax/Scanner.h"

#include <set>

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

/// The headers count on the others being macros, or define them.
static bool mayBeHidden(string_view name) {
  const bool isInCapitals = name.find_first_of("abcdefghijklmnopqrstuvwxyz") == npos;
  return !isInCapitals && !startsWithAny(name, {"_", "cuda", "NVCC_PLUS"}) &&
         !isOneOf(name, {"defined", "offsetof", "stderr"});
}

string withoutUsersMacros(string_view lines, const Cache::Files &headers) {
  std::set<string_view> names;
  for (const auto &[file, text] : headers) {
    Scanner scanner(text, Scanner::Source);
    for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next())
      if (lexeme.kind == Lexeme::Name && mayBeHidden(lexeme.text))
        names.insert(lexeme.text);
  }
  string hiding = "#pragma GCC system_header\n", restoring;
  for (const string_view name : names) {
    hiding += fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}\n", name);
    restoring += fmt::format("#pragma pop_macro(\"{}\")\n", name);
  }
  return fmt::format("{}{}{}", hiding, lines, restoring);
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
