#include "Repairs/DependencyFile.h"

#include "Options/Quoting.h"

namespace nvplus {

/// A command of gcc or clang, with its response files read and its outputs spelt as nvcc would.
static Words inNvccsSpelling(const Words &arguments) {
  Words expanded, words;
  for (const string &word : arguments)
    append(expanded, readResponseFile(word).value_or(Words{word}));
  for (string_view word : expanded) {
    if (consume(word, "-Wp,-MD,") || consume(word, "-Wp,-MMD,"))
      append(words, {"-MD", "-MF", string(before(word, ","))});
    else if (word != "-MF" && consume(word, "-MF"))
      append(words, {"-MF", string(word)});
    else if (word != "-o" && consume(word, "-o"))
      append(words, {"-o", string(word)});
    else
      words.emplace_back(word);
  }
  return words;
}

/// Without `-MF`, each compiler has its own ways to name the file after the output or the input.
static Words unnamedDependencyFiles(const Invocation &invocation) {
  const string output = invocation.linkedProgram();
  const string outputStem = joinPath(parentOf(output), stemOf(output));
  Words files = {outputStem + ".d",
                 joinPath(parentOf(invocation.value(Opt::OutputFile)), string(stemOf(output)) + ".d")};
  for (const string &input : invocation.inputs()) {
    const string name = string(stemOf(input)) + ".d";
    append(files, {joinPath(invocation.value(Opt::OutputDirectory), name), outputStem + "-" + name,
                   wordAfter(invocation.commandLine(), "-dumpdir") + name});
  }
  return files;
}

void addDependencyFiles(Plan &plan) {
  const bool isForNvcc = plan.request.directCompiler.empty();
  const Invocation invocation =
      isForNvcc ? plan.invocation : Invocation(inNvccsSpelling(plan.invocation.commandLine()));
  if (!invocation.writesDependencyFile() && !invocation.onlyListsDependencies())
    return;
  string named = invocation.value(Opt::DependencyOutput);
  if (named.empty() && invocation.onlyListsDependencies())
    named = invocation.has(Opt::OutputFile) ? invocation.value(Opt::OutputFile) : "/dev/stdout";
  const bool isDashStdout = !isForNvcc || !invocation.has(Opt::DependencyOutput); // nvcc's `-MF -` names a file
  const bool isPrinted = named == "/dev/stdout" || (named == "-" && isDashStdout);

  if (named.empty())
    plan.dependencyFiles = unnamedDependencyFiles(invocation);
  else if (!isPrinted && !startsWithAny(named, {"/dev/fd/", "/dev/std", "/proc/"})) // a stream is not ours to replace
    plan.dependencyFiles = {named, joinPath(invocation.value(Opt::OutputDirectory), named)};
  else if (isPrinted && invocation.onlyListsDependencies() && !plan.provideWorkFolder().empty())
    plan.dependencyFiles = {plan.listingFile = joinPath(plan.provideWorkFolder(), "dependencies")};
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
