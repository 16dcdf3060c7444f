#include "Facts/ErrorNumbers.h"

#include <fmt/format.h>

namespace nvplus {

// Source: the toolkit's driver_types.h. Most numbers below 100 meant something else before CUDA 10.1.
static constexpr std::pair<unsigned, string_view> errorNames[] = {{35, "InsufficientDriver"},
                                                                  {100, "NoDevice"},
                                                                  {101, "InvalidDevice"},
                                                                  {200, "InvalidKernelImage"},
                                                                  {209, "NoKernelImageForDevice"},
                                                                  {218, "InvalidPtx"},
                                                                  {222, "UnsupportedPtxVersion"},
                                                                  {700, "IllegalAddress"},
                                                                  {701, "LaunchOutOfResources"},
                                                                  {702, "LaunchTimeout"},
                                                                  {716, "MisalignedAddress"},
                                                                  {719, "LaunchFailure"},
                                                                  {802, "SystemNotReady"},
                                                                  {803, "SystemDriverMismatch"},
                                                                  {804, "CompatNotSupportedOnDevice"},
                                                                  {999, "Unknown"}};

string withNameOfCudaError(string_view text) {
  const string lower = toLower(text);
  // A tool's exit status is no error of CUDA's.
  if (!containsAny(lower, {"cuda", "cuinit"}) || containsAny(lower, {"exit", "] error", "http"}))
    return string(text);
  for (const string_view lead : {"error", "code", "returned"}) {
    string_view rest = after(lower, lead);
    rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" :=(")));
    const optional<unsigned> number = consumeNumber(rest);
    for (const auto &[known, name] : errorNames)
      if (number == known)
        return fmt::format("{} cudaError{}", text, name);
  }
  return string(text);
}

} // namespace nvplus
