#include "Steps/NvccSteps.h"

#include "Platform/Files.h"

namespace nvplus {

static bool hasWordThatEndsWith(const Words &words, string_view end) {
  return std::ranges::any_of(words, [&](const string &word) { return word.ends_with(end); });
}

static optional<NvccStep> compileStepOf(const Words &words) {
  NvccStep step{.words = words, .output = wordAfter(words, "-o")};
  const string_view program = fileName(words[0]);
  const bool readsCxx = wordAfter(words, "-x") == "c++";
  if (isOneOf(program, {"cudafe++", "cicc"})) {
    step.kind = NvccStep::FrontEnd;
    step.moduleIdFile = wordAfter(words, "--module_id_file_name");
    step.writesModuleId = has(words, "--gen_module_id_file");
  } else if (program == "ptxas") {
    step.kind = NvccStep::Assemble;
  } else if (program == "fatbinary") {
    step.kind = NvccStep::Bundle;
  } else if (readsCxx && has(words, "-E") && step.output.ends_with(".ii")) {
    step.kind = NvccStep::Preprocess;
  } else if (readsCxx && has(words, "-c") && hasWordThatEndsWith(words, ".cudafe1.cpp")) {
    step.kind = NvccStep::HostCompile;
  } else {
    return {};
  }
  return step;
}

/// The device link's steps, and the host's link.
static optional<NvccStep> linkStepOf(const Words &words) {
  if (isOneOf(fileName(words[0]), {"nvlink", "fatbinary"}) || hasWordThatEndsWith(words, "/link.stub") ||
      has(words, "-Wl,--start-group"))
    return NvccStep{.kind = NvccStep::Link, .words = words};
  return {};
}

const NvccStep &NvccSteps::first(NvccStep::Kind kind) const {
  return *std::find_if(steps.begin(), steps.end(), [&](const NvccStep &step) { return step.kind == kind; });
}

string NvccStep::role() const { return kind == FrontEnd ? string(fileName(words[0])) : std::to_string(kind); }

vector<bool> NvccSteps::neededFor(string_view role) const {
  vector<bool> isNeeded(steps.size());
  for (size_t index = steps.size(); index-- > 0;) {
    if (steps[index].role() == role)
      isNeeded[index] = true;
    for (const size_t input : isNeeded[index] ? steps[index].inputs : vector<size_t>())
      isNeeded[input] = true;
  }
  return isNeeded;
}

static bool waitsFor(const NvccStep &step, const NvccStep &earlier) {
  switch (step.kind) {
  case NvccStep::Preprocess:
    return false;
  case NvccStep::ListDependencies:
    return earlier.kind == NvccStep::Preprocess;
  case NvccStep::Bundle:
    return earlier.kind == NvccStep::Assemble || (earlier.kind == NvccStep::FrontEnd && !earlier.output.empty());
  case NvccStep::HostCompile:
  case NvccStep::Link:
    return true;
  default:
    return !earlier.output.empty() && has(step.words, earlier.output);
  }
}

static bool isWholeCompile(const vector<NvccStep> &steps) {
  size_t moduleIds = 0, bundles = 0;
  for (const NvccStep &step : steps) {
    moduleIds += step.writesModuleId ? 1 : 0;
    bundles += step.kind == NvccStep::Bundle ? 1 : 0;
    const bool lacksInput = step.kind != NvccStep::Preprocess && step.inputs.empty();
    const bool lacksModuleId = step.kind == NvccStep::FrontEnd && (step.moduleIdFile.empty() || moduleIds != 1);
    if (lacksInput || lacksModuleId)
      return false;
  }
  return moduleIds == 1 && bundles == 1;
}

optional<NvccSteps> readNvccSteps(string_view listed) {
  const NvccTrace trace = NvccTrace::read(listed);
  if (trace.hasStrayLines)
    return {};
  NvccSteps found{trace.remarks, trace.variables};
  bool hasObject = false;
  for (string_view line : trace.steps) {
    if (line.starts_with("rm ") && line.ends_with(".fatbin"))
      continue;
    optional<NvccStep> step;
    if (consume(line, "-- Filter Dependencies -- > "))
      step = {.kind = NvccStep::ListDependencies, .output = string(line)};
    else if (const optional<Words> words = trace.wordsOf(line))
      step = hasObject ? linkStepOf(*words) : compileStepOf(*words);
    if (!step)
      return {};
    hasObject |= step->kind == NvccStep::HostCompile;
    for (size_t index = 0; index < found.steps.size(); ++index)
      if (waitsFor(*step, found.steps[index]))
        step->inputs.push_back(index);
    found.steps.push_back(*step);
  }
  return hasObject && isWholeCompile(found.steps) ? optional(found) : std::nullopt;
}

} // namespace nvplus
