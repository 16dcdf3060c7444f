#include "Pipeline/Bypass.h"

#include "Support/Pattern.h"

namespace nvplus {

bool comesFromNvcc(const Diagnostic &diagnostic) {
  const Tool tool = diagnostic.tool;
  return diagnostic.severity == Severity::Error &&
         (tool == Tool::FrontEnd || tool == Tool::Driver || tool == Tool::Ptxas || tool == Tool::Nvlink);
}

/// The assignment that would lead the Makefile to our nvcc; empty if none of its variables holds that path.
static string assignmentFor(string_view nvcc, string_view makefile) {
  for (const string_view line : splitLines(makefile)) {
    const Words parts = search(line, "^(export +)?([A-Za-z_0-9]+)[ \t]*[:?]?=[ \t]*(/[^ \t#]+)");
    string_view rest = nvcc;
    if (parts.empty() || !consume(rest, parts[3]))
      continue;
    consume(rest, "/");
    if (rest.empty())
      return parts[2] + "=nvcc";
    if (isOneOf(rest, {"nvcc", "bin/nvcc"}))
      return fmt::format("{}='$(CUDA_HOME){}'", parts[2], rest == "nvcc" ? "/bin" : "");
  }
  return "";
}

string noteOnBypass(const string &nvcc, string_view makefile) {
  const string assignment = assignmentFor(nvcc, makefile);
  string help = "have the build call the `nvcc` on PATH, or the one in the variable `NVCC`, and keep its environment";
  if (assignment.starts_with("CUDA_HOME="))
    help = "give make `-e`, so that it takes `CUDA_HOME` from `run`";
  else if (!assignment.empty())
    help = fmt::format("give make `{}`", assignment);
  return fmt::format("nvcc-plus: note: the build has called {} without nvcc-plus, so that compile got no repairs\n"
                     "  help: {}\n",
                     nvcc.empty() ? "nvcc" : nvcc, help);
}

} // namespace nvplus
