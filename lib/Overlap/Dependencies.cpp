#include "Overlap/Dependencies.h"

#include "Platform/Files.h"
#include "Syntax/LineMarker.h"

#include <set>

namespace nvplus {

/// nvcc takes each file whose first line is marked, even by a `#line` directive.
static Words filesEnteredIn(const Words &preprocessedFiles) {
  Words files;
  std::set<string> seen;
  for (const string &path : preprocessedFiles) {
    const string text = readFile(path).value_or("");
    for (const LineMarker &marker : filesMarkedIn(text)) {
      const bool isFile = !marker.file.starts_with('<') && !marker.file.ends_with("//");
      if (isFile && seen.emplace(marker.file).second)
        files.emplace_back(marker.file);
    }
  }
  return files;
}

static string targetOfDependencies(const Invocation &invocation, const string &source) {
  if (invocation.has(Opt::DependencyTargetName))
    return invocation.value(Opt::DependencyTargetName);
  return invocation.has(Opt::OutputFile) ? invocation.value(Opt::OutputFile) : fmt::format("{}.o", stemOf(source));
}

optional<string> dependenciesIn(const Words &preprocessedFiles, const Invocation &invocation) {
  const string source = invocation.inputs().at(0);
  Words files = filesEnteredIn(preprocessedFiles);
  std::erase(files, source);
  files.insert(files.begin(), source);
  for (string &file : files) {
    if (file.find_first_of("\\\"#$\t") != npos)
      return {};
    file = replaceAll(file, " ", "\\ ");
  }
  string text = fmt::format("{} : {}\n", targetOfDependencies(invocation, source), join(files, " \\\n    "));
  if (invocation.has(Opt::GenerateDependencyTargets))
    for (size_t index = 1; index < files.size(); ++index)
      text += fmt::format("\n{}:\n", files[index]);
  return text;
}

} // namespace nvplus
