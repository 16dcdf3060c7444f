#include "Repairs/FrontEndProbe.h"

#include "Options/Quoting.h"
#include "Process/Child.h"

namespace nvplus {

Words pairKey(const Situation &situation, string_view subject) {
  const Toolchain &toolchain = situation.toolchain;
  Words key = {string(subject), toolchain.toolkit.nvcc, toolchain.toolkit.root, absolutePath(toolchain.headerFolder),
               toolchain.host->path};
  append(key, toolchain.host->includeFolders);
  return key;
}

Words pairEvidence(const Situation &situation) {
  Words evidence = situation.toolchain.host->evidence;
  evidence.push_back(joinPath(situation.toolchain.toolkit.root, "bin/nvcc"));
  return evidence;
}

string runProbe(const Situation &situation, const string &source, const Words &flags) {
  const ScratchFolder scratch;
  const string path = joinPath(scratch.path(), "probe.cu");
  if (scratch.path().empty() || !writeAtomically(path, source))
    return "";
  // The header is left out by its include guard: it is what fails to compile on the pairs that we probe.
  Words arguments = {"-ccbin",
                     situation.toolchain.host->path,
                     "-allow-unsupported-compiler",
                     "-D__CUDA_RUNTIME_H__",
                     "-w",
                     "-Xcudafe=--error_limit=100000",
                     path,
                     "-o",
                     path + ".out"};
  for (const string &flag : situation.toolchain.host->flags)
    append(arguments, forHostCompiler(flag));
  if (const Argument *folder = situation.invocation.last(Opt::TargetDirectory))
    append(arguments, folder->words);
  append(arguments, flags);
  return capture(nvccProbe(situation.toolchain.toolkit.nvcc, arguments)).output;
}

vector<std::pair<string_view, string_view>> errorsIn(string_view output) {
  vector<std::pair<string_view, string_view>> errors;
  for (const string_view line : splitLines(output))
    if (const size_t end = line.find("): error"); end != npos && !line.starts_with(' '))
      errors.emplace_back(line.substr(0, line.rfind('(', end)), line.substr(end));
  return errors;
}

std::map<string, string> trySnippets(const Situation &situation, const std::map<string, string> &snippets) {
  string source;
  size_t number = 0;
  for (const auto &[name, code] : snippets)
    source += fmt::format("#line 1 \"{}\"\nnamespace probe{} {{ {} }}\n", name, ++number, code);
  source += "#line 1 \"sentinel\"\nstatic_assert(false, \"\");\n";

  const string output = runProbe(situation, source, {"-ptx", "-std=c++17"});
  std::map<string, string> errors;
  for (const auto &[name, text] : errorsIn(output))
    errors[string(name)] += text;
  if (!errors.erase("sentinel"))
    throw ProbeFailed();
  return errors;
}

static std::map<string, string> featureSnippets() {
  std::map<string, string> snippets = {
      {"malloc arguments", "void release(void *); void *obtain() __attribute__((__malloc__(release, 1)));"},
      {"extension before using",
       "__extension__ using A = int; template <class T> struct B { __extension__ using C = T; };"},
      {"explicit this", "struct A { void f(this A &); };"},
      {"static call operator", "struct A { static int operator()(int); };"},
      {"__is_same", "constexpr bool same = __is_same(int, int);"},
      {"__builtin_popcountg", "static_assert(__builtin_popcountg(sizeof(int)) == 1, \"\");"},
      {"BFLT16", "auto value = 0.0bf16;"},
  };
  for (const char *bits : {"16", "32", "64", "128", "32x", "64x"})
    snippets["FLT" + toUpper(bits)] = fmt::format("_Float{0} value = 0.0f{0};", bits);
  for (const char *type : {"_Float32", "__Float32x4_t", "__SVFloat32_t"})
    snippets[type] = fmt::format("{} function();", type);
  return snippets;
}

bool frontEndLacks(const Situation &situation, string_view feature) {
  const Record record = situation.cache.remember(pairKey(situation, "features"), [&] {
    Record probed{.evidence = pairEvidence(situation)};
    for (const auto &[name, text] : trySnippets(situation, featureSnippets()))
      probed.fields["lacks"].push_back(name);
    return probed;
  });
  return has(record.list("lacks"), feature);
}

} // namespace nvplus
