#include "Legacy/Dialect.h"

#include "Platform/Child.h"
#include "Platform/Files.h"
#include "Support/Pattern.h"

namespace nvplus {

bool isDialectBefore17(string_view value) {
  return contains(value, "++") && isOneOf(afterLast(value, "+"), {"98", "03", "0x", "11", "1y", "14"});
}

string withDialect(string_view flag, string_view year) {
  return substitute(flag, R"((c|gnu)\+\+[0-9][0-9a-z])", fmt::format("\\1++{}", year));
}

void changeDialect(const Invocation &invocation, string_view year, Replacements &replacements, Words &added) {
  for (size_t index = 0; index < invocation.arguments().size(); ++index) {
    const Argument &argument = invocation.arguments()[index];
    if (!argument.is(Opt::Std) && !(argument.is(Opt::CompilerOptions) && contains(argument.value, "-std=")))
      continue;
    Words &words = replacements[index] = argument.words;
    for (string &word : words)
      word = withDialect(word, year);
  }
  if (!invocation.has(Opt::Std))
    added.push_back(fmt::format("-std=c++{}", year));
}

bool torchNeedsDialect17(const string &torchHeaders) {
  return !torchHeaders.empty() &&
         contains(readFile(joinPath(torchHeaders, "ATen/ATen.h")).value_or(""), "#error C++17");
}

Words librariesThatNeedDialect17(const string &compiler, const Words &flags, const Words &sources,
                                 const string &toolkitHeaders, const string &torchHeaders) {
  const string cccl = joinPath(toolkitHeaders, "cccl");
  const bool hasNewThrust = !toolkitHeaders.empty() && isFolder(cccl);
  const bool hasNewTorch = torchNeedsDialect17(torchHeaders);
  if ((!hasNewThrust && !hasNewTorch) || sources.empty())
    return {};
  // `-H` names each header as it is read, and `-MG` goes on past those that are missing.
  Command command{{compiler, "-M", "-MG", "-H", "-w", "-x", "c++"}};
  append(command.words, flags);
  if (!toolkitHeaders.empty())
    append(command.words, {"-isystem", cccl, "-isystem", toolkitHeaders});
  append(command.words, sources);
  const string headers = capture(command, std::chrono::minutes(5)).output;
  Words libraries;
  if (hasNewThrust && containsAny(headers, {"/cccl/thrust/", "/cccl/cub/", "/cccl/cuda/"}))
    libraries = {"Thrust", "CUB"};
  if (hasNewTorch && contains(headers, "/c10/"))
    libraries.emplace_back("PyTorch");
  return libraries;
}

} // namespace nvplus
