#include "Repairs/FrontEndProbe.h"

#include "Options/Quoting.h"
#include "Platform/Child.h"

namespace nvplus {

Words pairKey(const Plan &plan, string_view subject) {
  const Toolchain &toolchain = plan.toolchain;
  Words key = {string(subject), toolchain.toolkit.nvcc, toolchain.toolkit.root, absolutePath(toolchain.headerFolder),
               toolchain.host->path};
  append(key, toolchain.host->includeFolders);
  return key;
}

Words pairEvidence(const Plan &plan) {
  Words evidence = plan.toolchain.host->evidence;
  evidence.push_back(joinPath(plan.toolchain.toolkit.root, "bin/nvcc"));
  return evidence;
}

static Captured captureProbe(const Plan &plan, const string &source, const Words &flags) {
  const ScratchFolder scratch;
  const string path = joinPath(scratch.path(), "probe.cu");
  if (scratch.path().empty() || !writeAtomically(path, source))
    return {{1}};
  // The header is left out by its include guard: it is what fails to compile on the pairs that we probe.
  Words arguments = {"-ccbin",
                     plan.toolchain.host->path,
                     "-allow-unsupported-compiler",
                     "-D__CUDA_RUNTIME_H__",
                     "-w",
                     "-Xcudafe=--error_limit=100000",
                     path,
                     "-o",
                     path + ".out"};
  for (const string &flag : plan.toolchain.host->flags)
    append(arguments, forHostCompiler(flag));
  if (const Argument *folder = plan.invocation.last(Opt::TargetDirectory))
    append(arguments, folder->words);
  append(arguments, flags);
  return capture(nvccProbe(plan.toolchain.toolkit.nvcc, arguments));
}

string runProbe(const Plan &plan, const string &source, const Words &flags) {
  return captureProbe(plan, source, flags).output;
}

bool compilesToObject(const Plan &plan, string_view code, string_view dialect) {
  // The front end puts the toolkit's header for host code after `size_t`.
  const string source = fmt::format("#include <stddef.h>\n{}\n", code);
  return captureProbe(plan, source, {"-c", fmt::format("-std=c++{}", dialect)}).exit.succeeded();
}

vector<std::pair<string_view, string_view>> errorsIn(string_view output) {
  vector<std::pair<string_view, string_view>> errors;
  for (const string_view line : splitLines(output))
    if (const size_t end = line.find("): error"); end != npos && !line.starts_with(' '))
      errors.emplace_back(line.substr(0, line.rfind('(', end)), line.substr(end));
  return errors;
}

std::map<string, string> trySnippets(const Plan &plan, const std::map<string, string> &snippets) {
  string source;
  size_t number = 0;
  for (const auto &[name, code] : snippets)
    source += fmt::format("#line 1 \"{}\"\nnamespace probe{} {{ {} }}\n", name, ++number, code);
  source += "#line 1 \"sentinel\"\nstatic_assert(false, \"\");\n";

  const string output = runProbe(plan, source, {"-ptx", "-std=c++17"});
  std::map<string, string> errors;
  for (const auto &[name, text] : errorsIn(output))
    errors[string(name)] += text;
  if (!errors.erase("sentinel"))
    throw ProbeFailed();
  return errors;
}

Words builtinsUnknownToFrontEnd(const Plan &plan, const Words &names) {
  std::map<string, string> snippets;
  for (const string &name : names)
    snippets[name] = fmt::format("\n#if __has_builtin({0})\nvoid call() {{ {0}(); }}\n#endif\n", name);
  // Most calls are wrong as well. What counts is an unknown name: the builtin's, or its result type's.
  Words unknown;
  for (const auto &[name, errors] : trySnippets(plan, snippets))
    if (contains(errors, "is undefined"))
      unknown.push_back(name);
  return unknown;
}

static std::map<string, string> featureSnippets() {
  std::map<string, string> snippets = {
      {"malloc arguments", "void release(void *); void *obtain() __attribute__((__malloc__(release, 1)));"},
      {"__is_same", "constexpr bool same = __is_same(int, int);"},
      {"BFLT16", "auto value = 0.0bf16;"},
  };
  for (const char *bits : {"16", "32", "64", "128", "32x", "64x"})
    snippets["FLT" + toUpper(bits)] = fmt::format("_Float{0} value = 0.0f{0};", bits);
  for (const char *type : {"_Float32", "__Float32x4_t", "__SVFloat32_t"})
    snippets[type] = fmt::format("{} function();", type);
  return snippets;
}

bool frontEndLacks(const Plan &plan, string_view feature) {
  const Record record = plan.cache->remember(pairKey(plan, "features"), [&] {
    Record probed{.evidence = pairEvidence(plan)};
    for (const auto &[name, text] : trySnippets(plan, featureSnippets()))
      probed.fields["lacks"].push_back(name);
    return probed;
  });
  return has(record.list("lacks"), feature);
}

} // namespace nvplus
