#include "Pipeline/Bypass.h"

#include "Options/Quoting.h"
#include "Support/Pattern.h"

namespace nvplus {

bool comesFromNvcc(const Diagnostic &diagnostic) {
  const Tool tool = diagnostic.tool;
  return diagnostic.severity == Severity::Error &&
         (tool == Tool::FrontEnd || tool == Tool::Driver || tool == Tool::Ptxas || tool == Tool::Nvlink);
}

/// The assignment that would lead the Makefile to our nvcc; empty if none of its variables holds that path.
static string assignmentFor(string_view nvcc, string_view makefile, const string &pin) {
  for (const string_view line : splitLines(makefile)) {
    const Words parts = search(line, "^(export +)?([A-Za-z_0-9]+)[ \t]*[:?]?=[ \t]*(/[^ \t#]+)");
    string_view rest = nvcc;
    if (parts.empty() || !consume(rest, parts[3]))
      continue;
    consume(rest, "/");
    if (rest.empty())
      return parts[2] + "=" + joinPath(pin, "bin/nvcc");
    if (isOneOf(rest, {"nvcc", "bin/nvcc"}))
      return parts[2] + "=" + (rest == "nvcc" ? joinPath(pin, "bin") : pin);
  }
  return "";
}

string noteOnBypass(const string &nvcc, string_view makefile, const string &pin) {
  const string assignment = assignmentFor(nvcc, makefile, pin);
  const string help = assignment.empty() ? fmt::format("have the build call {}, which is in the variable `NVCC`",
                                                       joinPath(pin, "bin/nvcc"))
                                         : fmt::format("give make `{}`", shellQuote(assignment));
  return fmt::format("nvcc-plus: note: the build has called {} without nvcc-plus, so that compile got no repairs\n"
                     "  help: {}\n",
                     nvcc.empty() ? "nvcc" : nvcc, help);
}

} // namespace nvplus
