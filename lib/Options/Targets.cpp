#include "Options/Targets.h"

namespace nvplus {

Targets targetsOf(const Invocation &invocation) {
  Targets targets;
  const auto compileFor = [&](const string &name) {
    addOnce(targets.named, name);
    addOnce(targets.compiled, startsWithAny(name, {"sm_", "lto_"}) ? "compute_" + string(after(name, "_")) : name);
  };
  if (const Argument *architecture = invocation.last(Opt::GpuArchitecture))
    compileFor(architecture->value);
  const auto makeCode = [&](const string &name) {
    addOnce(targets.named, name);
    addOnce(targets.codes, name);
  };
  for (const string &code : invocation.values(Opt::GpuCode))
    makeCode(code);
  for (const Argument &argument : invocation.arguments()) {
    if (!argument.is(Opt::GenerateCode))
      continue;
    string specification = argument.value;
    std::erase_if(specification, [](char c) { return c == '[' || c == ']' || c == '"' || c == '\\'; });
    for (const string &part : split(specification, ','))
      if (part.starts_with("arch="))
        compileFor(string(after(part, "=")));
      else
        makeCode(string(afterLast(part, "=")));
  }
  return targets;
}

} // namespace nvplus
