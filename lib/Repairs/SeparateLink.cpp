#include "Repairs/SeparateLink.h"

namespace nvplus {

void separateLink(Plan &plan) {
  const Invocation &invocation = plan.invocation;
  // nvcc names a dependency file, and its target, after the whole command's output.
  if (!invocation.linksProgram() || invocation.writesDependencyFile() || invocation.readsStandardInput() ||
      plan.provideWorkFolder().empty())
    return;
  const Replacements notForCompile = invocation.dropping([](const Argument &argument) {
    return argument.isInput() || argument.is(Opt::OutputFile) || argument.is(Opt::OutputDirectory) ||
           argument.is(Opt::Run) || argument.is(Opt::RunArgs) || argument.is(Opt::Link);
  });
  Replacements forLink = invocation.dropping([](const Argument &argument) {
    return argument.is(Opt::CompilerBindir) || (argument.is(Opt::X) && argument.value == "cu");
  });

  vector<Invocation> stages;
  const Words sources = invocation.cudaSources();
  const vector<Argument> &arguments = invocation.arguments();
  for (size_t index = 0; index < arguments.size(); ++index) {
    const string &source = arguments[index].words[0];
    if (!arguments[index].isInput() || !has(sources, source))
      continue;
    const string object = joinPath(plan.provideWorkFolder(), fmt::format("tmpxft_{}_{}.o", index, stemOf(source)));
    stages.push_back(invocation.edited(notForCompile, {"-c", source, "-o", object}));
    forLink[index] = {object};
  }
  stages.push_back(invocation.edited(forLink));
  plan.stages = stages;
}

} // namespace nvplus
