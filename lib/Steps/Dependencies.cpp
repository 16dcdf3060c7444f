#include "Steps/Dependencies.h"

#include "Platform/Files.h"
#include "Syntax/LineMarker.h"

#include <set>

namespace nvplus {

/// nvcc takes each file whose first line is marked, even by a `#line` directive.
static Words filesEnteredIn(const Words &preprocessedFiles, bool leavesOutSystem) {
  Words files;
  std::set<string> seen;
  for (const string &path : preprocessedFiles) {
    const string text = readFile(path).value_or("");
    for (const LineMarker &marker : filesMarkedIn(text)) {
      const bool isFile = !marker.file.starts_with('<') && !marker.file.ends_with("//");
      if (isFile && !(leavesOutSystem && marker.isSystemHeader) && seen.emplace(marker.file).second)
        files.emplace_back(marker.file);
    }
  }
  return files;
}

static string targetOfDependencies(const Invocation &invocation, const string &source) {
  string name = fmt::format("{}.o", stemOf(source));
  if (invocation.has(Opt::DependencyTargetName))
    name = invocation.value(Opt::DependencyTargetName);
  else if (invocation.has(Opt::OutputFile))
    name = invocation.value(Opt::OutputFile);
  // nvcc puts the folder in front even where it writes the object elsewhere.
  return invocation.has(Opt::OutputDirectory) ? fmt::format("{}/{}", invocation.value(Opt::OutputDirectory), name)
                                              : name;
}

optional<string> dependenciesIn(const Words &preprocessedFiles, const Invocation &invocation) {
  const string source = invocation.inputs().at(0);
  Words files = filesEnteredIn(preprocessedFiles, invocation.has(Opt::GenerateNonsystemDependenciesWithCompile));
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
