#include "Setup/DriverStub.h"

#include "Platform/Child.h"
#include "Platform/Files.h"
#include "Syntax/Scanner.h"

namespace nvplus {

Words driverFunctionsIn(string_view header) {
  Words functions;
  Scanner scanner(header, Scanner::Source);
  string_view last, lastButOne;
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next()) {
    if (lexeme.kind != Lexeme::Name)
      continue;
    const string_view name = lexeme.text;
    if (name.starts_with("cu")) {
      const bool isPerThread = isOneOf(last, {"__CUDA_API_PTDS", "__CUDA_API_PTSZ"});
      const bool isValueOfMacro = lastButOne == "define" && last.starts_with("cu");
      if (last == "CUDAAPI" || isValueOfMacro || isPerThread)
        addOnce(functions, string(name));
      if (isPerThread)
        addOnce(functions, fmt::format("{}_{}", name, toLower(afterLast(last, "_"))));
    }
    lastButOne = last;
    last = name;
  }
  return functions;
}

string driverStubOf(const string &toolkit) { return joinPath(toolkit, "lib/stubs/libcuda.so"); }

bool makeDriverStub(const string &toolkit, const string &compiler) {
  string headers;
  for (const char *name : {"cuda.h", "cudaEGL.h", "cudaGL.h", "cudaProfiler.h", "cudaVDPAU.h"})
    headers += readFile(joinPath(joinPath(toolkit, "include"), name)).value_or("") + "\n";
  string code = "enum { CUDA_ERROR_STUB_LIBRARY = 34 };\n";
  for (const string &function : driverFunctionsIn(headers))
    code += fmt::format("int {}(void) {{ return CUDA_ERROR_STUB_LIBRARY; }}\n", function);

  const string stub = driverStubOf(toolkit), source = stub + ".c", draft = stub + ".new";
  if (!writeAtomically(source, code))
    return false;
  const Captured compile = capture(
      {{compiler, "-x", "c", source, "-shared", "-fPIC", "-nostdlib", "-Wl,-soname,libcuda.so.1", "-o", draft}});
  removeTree(source);
  return compile.exit.succeeded() && moveFile(draft, stub);
}

} // namespace nvplus
