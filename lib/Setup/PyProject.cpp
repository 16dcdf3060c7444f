#include "Setup/PyProject.h"

#include "Platform/Files.h"

#define TOML_EXCEPTIONS 0
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace nvplus {

using TomlNode = toml::node_view<const toml::node>;

/// In uv's lists, a table with a `requirement` may stand for a string.
static Words stringsOf(TomlNode list) {
  Words strings;
  if (const toml::array *items = list.as_array())
    for (const toml::node &item : *items)
      strings.push_back(item.value_or(TomlNode(item)["requirement"].value_or(string())));
  return strings;
}

static UvSettings uvSettingsOf(TomlNode table) {
  UvSettings settings{.pythonOfPip = table["pip"]["python"].value_or(string())};
  for (const TomlNode part : {table, table["pip"]}) {
    settings.skipsIsolation |= part["no-build-isolation"].value_or(false);
    append(settings.packagesWithoutIsolation, stringsOf(part["no-build-isolation-package"]));
  }
  return settings;
}

optional<UvSettings> parseUvToml(string_view text) {
  const toml::parse_result parsed = toml::parse(decodeSavedText(text));
  return parsed ? uvSettingsOf(TomlNode(parsed.table())) : optional<UvSettings>();
}

optional<PyProject> parsePyProject(string_view text) {
  const toml::parse_result parsed = toml::parse(decodeSavedText(text));
  if (!parsed)
    return {};
  const toml::table &root = parsed.table();
  const TomlNode uv = root["tool"]["uv"];
  PyProject project{.name = root["project"]["name"].value_or(string()),
                    .hasBuildSystem = root.contains("build-system"),
                    .buildRequirements = stringsOf(root["build-system"]["requires"]),
                    .members = stringsOf(uv["workspace"]["members"]),
                    .excluded = stringsOf(uv["workspace"]["exclude"])};
  append(project.buildRequirements, stringsOf(uv["extra-build-dependencies"][project.name]));
  if (uv)
    project.uv = uvSettingsOf(uv);
  return project;
}

string pyProjectFileIn(string_view folder) { return joinPath(folder, "pyproject.toml"); }

PyProject pyProjectIn(string_view folder) {
  return parsePyProject(readFile(pyProjectFileIn(folder)).value_or("")).value_or(PyProject());
}

} // namespace nvplus
