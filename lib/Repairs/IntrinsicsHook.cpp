// What we do when gcc runs us around one of its steps.
#include "Process/Child.h"
#include "Process/Spawn.h"
#include "Process/System.h"
#include "Repairs/Intrinsics.h"
#include "Toolchain/Programs.h"

#include "Support/Files.h"

#include <stdexcept>

namespace nvplus {

static void rewrite(const string &path, const std::function<string(string_view)> &change) {
  const string text = readFile(path).value_or(""), changed = change(text);
  if (changed != text && !writeAtomically(path, changed))
    throw std::runtime_error("cannot write " + path);
}

Exit runGccStep(const Words &arguments) {
  if (arguments.size() < 2)
    throw std::runtime_error("this name is for gcc's -wrapper option");
  Command step{{arguments.begin() + 1, arguments.end()}};
  if (const string found = findProgram(step.words[0]); !found.empty())
    step.words[0] = found;
  const Words &words = step.words;
  if (fileName(words[0]) != "cc1plus")
    replaceProcess(step);

  for (const string &word : words)
    if (word.ends_with(".cudafe1.cpp"))
      rewrite(word, restoreIntrinsics);
  const auto output = std::find(words.begin(), words.end() - 1, "-o") + 1;
  if (!has(words, "-E") || !has(words, "__CUDACC__") || output == words.end() || !output->ends_with(".ii"))
    replaceProcess(step);

  const Exit exit = Child(step, {.isolated = false}).finish([](string_view text) { writeTo(standardError, text); });
  const Words rejected = split(readFile(arguments[0]).value_or(""), '\n');
  const bool isDevicePass =
      std::any_of(words.begin(), words.end(), [](const string &word) { return word.starts_with("__CUDA_ARCH__="); });
  if (exit.succeeded())
    rewrite(*output, [&](string_view text) {
      return hideIntrinsics(text, {rejected.begin(), rejected.end()}, !isDevicePass);
    });
  return exit;
}

} // namespace nvplus
