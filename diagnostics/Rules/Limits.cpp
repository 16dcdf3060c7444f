// What ptxas refuses: too much of some memory, and instructions that the target lacks.
#include "Rules/Advice.h"
#include "Rules/Families.h"

namespace nvplus {

static string kernelName(const string &symbol) {
  const string signature = readable(symbol);
  string_view name = before(signature, "(");
  consume(name, "void ");
  return string(name);
}

static string sizeOf(const string &number) {
  return toNumber(number) ? sizeInWords(*toNumber(number)) : number + " bytes";
}

void tooMuchSharedMemory(Case &c) {
  const auto parts = c.match({"Entry function '{}' uses too much shared data ({} bytes, {} max)"});
  if (!parts)
    return;
  c.report("NV0501", fmt::format("kernel `{}` declares {} of `__shared__` memory, and the limit is {}",
                                 kernelName((*parts)[0]), sizeOf((*parts)[1]), sizeOf((*parts)[2])));
  c.help("make its arrays smaller");
  c.help("or declare `extern __shared__` memory, pass its size as the launch's third parameter, and allow that much "
         "with `cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes)`; that needs a GPU "
         "that has so much, from sm_70 on");
  c.group = (*parts)[0];
}

void tooManyParameterBytes(Case &c) {
  optional<Words> parts = c.match({"Entry function '{}' uses too much parameter space ({} bytes, {} max)"});
  if (const auto front =
          c.match({"Formal parameter space overflowed ({} bytes required, max {} bytes allowed) in function {}"}))
    parts = {(*front)[2], (*front)[0], (*front)[1]};
  if (!parts)
    return;
  constexpr unsigned widerLimit = 32764;
  c.report("NV0502", fmt::format("the parameters of kernel `{}` take {}, and the limit is {}", kernelName((*parts)[0]),
                                 sizeOf((*parts)[1]), sizeOf((*parts)[2])));
  pointAt(c.diagnostic, afterLast(qualifiedName((*parts)[0]), "::"));
  c.help("copy the large one to device memory and pass a pointer, or keep it in a `__constant__` variable");
  if (toNumber((*parts)[1]) <= widerLimit)
    c.help(fmt::format("or use CUDA 12.1 or newer with sm_70 or newer as the target, where the limit is {} bytes",
                       widerLimit));
  c.group = (*parts)[0];
}

void tooMuchConstantMemory(Case &c) {
  const auto parts = c.match({"File uses too much global constant data ({} bytes, {} max)"});
  if (!parts)
    return;
  c.report("NV0503", fmt::format("the `__constant__` variables take {} together, and the limit is {}",
                                 sizeOf((*parts)[0]), sizeOf((*parts)[1])));
  if (const optional<Location> place = findMention(c.context, "__constant__"))
    moveTo(c.diagnostic, *place, c.context);
  c.help("declare the largest `__device__ const` instead; reads of it then go through the ordinary cache");
  c.group = c.diagnostic.location.file;
}

/// ptxas names a line of a temporary file. The source may spell the instruction, or else the PTX knows.
static void moveToInstruction(Case &c, const string &instruction, optional<Architecture> target) {
  optional<Location> place;
  for (const string &file : c.context.userFiles())
    if (const auto mention = place ? std::nullopt : findMention(c.context, instruction, file);
        mention && contains(c.context.lineAt(*mention), "\""))
      place = mention;
  const Trial trial{.phase = Trial::DeviceFrontEnd,
                    .added = {"-lineinfo"},
                    .architecture = target,
                    .source = sourceOf(c.message, c.context)};
  if (const TrialRun *run = place ? nullptr : c.context.rerun(trial))
    place = traceInstruction(run->ptx, instruction, c.context);
  if (place)
    moveTo(c.diagnostic, *place, c.context);
}

void unsupportedInstruction(Case &c) {
  if (c.message.tool != Tool::Ptxas)
    return;
  const auto newer = c.match({"{} '{}' requires .target {} or higher"}),
             specific = c.match({"{} '{}' not supported on .target '{}'"});
  const optional<Architecture> named =
      newer || specific ? Architecture::parse((newer ? *newer : *specific)[2]) : std::nullopt;
  if (!named)
    return;
  const string &what = (newer ? *newer : *specific)[1];
  const string instruction(before(trimLeft(what.substr(what.starts_with('.') ? 1 : 0)), " ")),
      family(before(instruction, "."));
  vector<Architecture> failing = newer ? c.context.targets() : vector{*named};
  std::erase_if(failing, [&](const Architecture &each) { return newer && each.number >= named->number; });

  const optional<Architecture> home = newer                 ? lowestSupported(c.context, named->number)
                                      : family == "wgmma"   ? Architecture{90, 'a'}
                                      : family == "tcgen05" ? Architecture{100, 'a'}
                                                            : optional<Architecture>();
  const string butTarget = failing.empty() ? "" : ", but the target is " + listing(namesOf(failing));
  c.report("NV0504", newer  ? fmt::format("the instruction `{}` needs {} or newer{}", what, named->name(), butTarget)
                     : home ? fmt::format("the instruction `{}` needs {}{}", what, home->name(), butTarget)
                            : fmt::format("the instruction `{}` does not exist for {}", what, named->name()));
  moveToInstruction(c, instruction, failing.empty() ? optional<Architecture>() : failing.front());
  if (!failing.empty())
    noteTarget(c, failing.front());
  const Trial trial{.dropped = [](const Argument &argument) { return argument.hasTrait(Option::Target); },
                    .architecture = Architecture{named->number, 'a'}};
  if (home)
    adviseArchitecture(c, *home, failing, {Trial::Compile});
  else if (has(c.context.supportedArchitectures(), *trial.architecture) && c.attempt(trial) == Verdict::Verified)
    adviseArchitecture(c, *trial.architecture, failing, trial);
  c.help(fmt::format("{}keep it from this target with a test of `__CUDA_ARCH__`",
                     c.diagnostic.helps.empty() ? "" : "or "));
  c.group = family;
  c.absorb([family](const Message &other) { return other.tool == Tool::Ptxas && contains(other.text, "'" + family); });
}

void ptxTooNew(Case &c) {
  const auto file = c.match({"Unsupported .version {}; current version is '{}'"});
  const auto feature = c.match({"{} '{}' requires PTX ISA .version {} or later"});
  const optional<Version> ptx = file      ? Version::parse((*file)[0])
                                : feature ? Version::parse((*feature)[2])
                                          : std::nullopt;
  if (!ptx)
    return;
  const Version needed = releaseOfPtx(*ptx);
  c.report("NV0505", fmt::format("{} needs the ptxas of CUDA {} or newer (PTX {})",
                                 file ? "this PTX" : fmt::format("`{}`", (*feature)[1]), needed.text(), ptx->text()));
  if (feature)
    moveToInstruction(c, string(before((*feature)[1], " ")), {});
  else
    c.note("if nvcc wrote that PTX itself, its `cicc` and `ptxas` are from different toolkits");
  noteToolkit(c, "an older one");
  adviseToolkit(
      c, [&](Version version) { return version >= needed; }, needed, fmt::format("CUDA {} or newer", needed.text()),
      Trial::Compile);
  c.group = ptx->text();
}

} // namespace nvplus
