#include "Views/Carrier.h"

#include "Syntax/LineMarker.h"

#include <llvm/ADT/StringExtras.h>
#include <lz4.h>

#include <stdexcept>

namespace nvplus {

static constexpr string_view beginPragma = "#pragma nvcc_plus begin ", textPragma = "#pragma nvcc_plus text \"",
                             endPragma = "#pragma nvcc_plus end";
/// The front end prints a pragma before the declaration that follows it, so each gets one of its own.
static constexpr string_view anchor = "typedef int __nvcc_plus_anchor __attribute__((unused));\n";

string startOfCarried(string_view realText) {
  constexpr size_t bytesPerPragma = 2000;
  const int size = static_cast<int>(realText.size());
  string packed(static_cast<size_t>(LZ4_compressBound(size)), '\0');
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size goes with it
  const int packedSize = LZ4_compress_default(realText.data(), packed.data(), size, static_cast<int>(packed.size()));
  packed.resize(static_cast<size_t>(packedSize));
  string lines = fmt::format("{}{}\n", beginPragma, size);
  for (size_t at = 0; at < packed.size(); at += bytesPerPragma)
    lines.append(textPragma).append(llvm::toHex(llvm::StringRef(packed).substr(at, bytesPerPragma))).append("\"\n");
  return lines.append(anchor);
}

string endOfCarried() { return fmt::format("{}\n{}", endPragma, anchor); }

static string unpacked(const string &packed, size_t size) {
  constexpr size_t bestRatio = 256;
  string text(std::min(size, packed.size() * bestRatio), '\0');
  const int written =
      LZ4_decompress_safe(packed.data(), text.data(), static_cast<int>(packed.size()), static_cast<int>(text.size()));
  if (written < 0 || static_cast<size_t>(written) != size)
    throw std::runtime_error("a header's text did not come through nvcc's front end whole");
  return text;
}

/// Printed code and the kernels' stubs refer to such a namespace by the front end's name for it.
static string withNamespacesAsPrinted(const string &realText, string_view printed) {
  if (!contains(realText, unnamedNamespaceMark))
    return realText;
  const size_t at = printed.find("_GLOBAL__N_");
  if (at == npos) {
    const string directive = fmt::format("{0} {{}} using namespace {0}; namespace {0}", unnamedNamespaceMark);
    return replaceAll(replaceAll(realText, directive, ""), unnamedNamespaceMark, "");
  }
  return replaceAll(realText, unnamedNamespaceMark, leadingIdentifier(printed.substr(at)));
}

static string restoreOne(string_view printed) {
  string packed, directives, code;
  string_view lastMarker;
  const bool usesManagedVariable = contains(printed, "__nv_inited_managed_rt");
  for (string_view line : splitLines(after(printed, "\n"))) {
    if (consume(line, textPragma)) {
      if (string piece; llvm::tryGetFromHex(before(line, "\""), piece))
        packed += piece;
    } else if (usesManagedVariable) {
      code.append(line).append("\n");
    } else if (!LineMarker::parse(line).value_or(LineMarker()).file.empty()) {
      lastMarker = line; // later ones give a line and no file
    } else if (contains(line, "__CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__") && line.starts_with("#define")) {
      directives += fmt::format("#ifndef __CUDA_INCLUDE_COMPILER_INTERNAL_HEADERS__\n{}\n#endif\n", line);
    } else if (line.starts_with("#include")) {
      directives.append(line).append("\n"); // the front end's own, which it puts after `size_t`
    }
  }
  // Only the front end knows how to reach such a variable from the host.
  if (usesManagedVariable)
    return code;
  const size_t size = toNumber(trim(before(printed.substr(beginPragma.size()), "\n"))).value_or(0);
  return fmt::format("{}\n{}{}", withNamespacesAsPrinted(unpacked(packed, size), printed), directives, lastMarker);
}

string restoreRealText(string_view generated) {
  string output;
  for (size_t begin = generated.find(beginPragma); begin != npos; begin = generated.find(beginPragma)) {
    output += generated.substr(0, begin);
    output += restoreOne(before(generated.substr(begin), endPragma));
    generated = after(generated.substr(begin), endPragma);
  }
  return output.append(generated);
}

} // namespace nvplus
