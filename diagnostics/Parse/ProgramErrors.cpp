#include "Parse/ProgramErrors.h"

namespace nvplus {

string_view libraryNotLoaded(string_view line) {
  const size_t end = line.find(": cannot open shared object file");
  return end == npos ? string_view() : fileName(afterLast(line.substr(0, end), " "));
}

static string_view kindOf(string_view line) {
  static constexpr std::pair<string_view, string_view> signs[] = {
      {"no kernel image is available", "no kernel image"},
      {"cudaErrorNoKernelImageForDevice", "no kernel image"},
      {"CUDA_ERROR_NO_BINARY_FOR_GPU", "no kernel image"},
      {"with an unsupported toolchain", "PTX too new"},
      {"cudaErrorUnsupportedPtxVersion", "PTX too new"},
      {"CUDA_ERROR_UNSUPPORTED_PTX_VERSION", "PTX too new"},
      {"driver version is insufficient", "driver too old"},
      {"cudaErrorInsufficientDriver", "driver too old"},
      {"river/library version mismatch", "driver mismatch"},
      {"No CMAKE_CUDA_COMPILER could be found", "no nvcc"},
      {"Failed to find nvcc", "no nvcc"},
      {"CUDA_HOME environment variable is not set", "no nvcc"},
      {"nvcc: not found", "no nvcc"},
      {"nvcc: command not found", "no nvcc"},
      {"nvcc: No such file or directory", "no nvcc"},
      {"No CUDA toolset found", "no toolset"},
      {") mismatches the version that was used to compile", "not PyTorch's toolkit"}};
  for (const auto &[sign, kind] : signs)
    if (contains(line, sign))
      return kind;
  const string_view library = libraryNotLoaded(line);
  const bool isCudas =
      startsWithAny(library, {"libcuda", "libcublas", "libcudnn", "libcufft", "libcurand", "libcusolver", "libcusparse",
                              "libcupti", "libnvrtc", "libnvJitLink", "libnccl", "libnvidia-ml"});
  // Frameworks warn of the optional libraries that they try.
  return isCudas && containsAny(line, {"Error: ", "error while loading"}) ? "no library" : "";
}

optional<Message> parseProgramError(string_view line) {
  const string_view kind = kindOf(line);
  if (kind.empty())
    return {};
  return Message{Tool::Program, Severity::Error, {}, string(trim(line)), string(kind)};
}

} // namespace nvplus
