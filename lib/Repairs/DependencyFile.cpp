#include "Repairs/DependencyFile.h"

namespace nvplus {

/// Those that gcc or clang is given in forms that nvcc lacks.
static Words dependencyFilesOfHostFlags(const Words &flags) {
  Words files;
  for (string_view flag : flags)
    if (consume(flag, "-MF") || consume(flag, "-Wp,-MD,") || consume(flag, "-Wp,-MMD,"))
      files.emplace_back(before(flag, ","));
  std::erase(files, "");
  return files;
}

void addDependencyFiles(Plan &plan) {
  const Invocation &invocation = plan.invocation;
  Words &files = plan.dependencyFiles;
  files = dependencyFilesOfHostFlags(plan.request.directCompiler.empty() ? invocation.hostFlags()
                                                                         : invocation.commandLine());
  if (!invocation.writesDependencyFile() && !invocation.onlyListsDependencies())
    return;
  const string folder = invocation.value(Opt::OutputDirectory), output = invocation.value(Opt::OutputFile);
  const string named = invocation.value(Opt::DependencyOutput);
  if (!named.empty()) {
    append(files, {named, joinPath(folder, named)});
  } else if (invocation.writesDependencyFile()) {
    files.push_back(joinPath(parentOf(output), string(stemOf(output)) + ".d"));
    for (const string &input : invocation.inputs())
      files.push_back(joinPath(folder, string(stemOf(input)) + ".d"));
  } else if (!output.empty() && output != "-") {
    append(files, {output, joinPath(folder, output)});
  } else if (!plan.provideWorkFolder().empty()) {
    files.push_back(plan.listingFile = joinPath(plan.provideWorkFolder(), "dependencies"));
  }
}

string withoutPrivateFiles(string rules, const std::map<string, string> &privateFiles) {
  for (const auto &[copy, original] : privateFiles) {
    if (!contains(rules, copy))
      continue;
    const string name = replaceAll(original, " ", "\\ ");
    // With -MP each name has an empty rule, which nvcc and clang set apart by an empty line.
    const string rule = name.empty() ? "" : name + ":\n";
    rules = replaceAll(rules, "\n\n" + copy + ":\n", name.empty() ? "\n" : "\n\n" + rule);
    rules = replaceAll(rules, "\n" + copy + ":\n", "\n" + rule);
    for (const string end : {" ", "\n"})
      for (const string start : {" \\\n    ", " \\\n  ", " \\\n ", " "})
        rules = replaceAll(rules, start + copy + end, name.empty() ? end : start + name + end);
  }
  return rules;
}

} // namespace nvplus
