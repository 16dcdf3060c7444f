#include "Knowledge/TorchBuilds.h"

#include <tuple>

namespace nvplus {

const vector<TorchBuild> &torchBuilds() {
  // Sources: the releases in the history of pytorch/test-infra's generate_binary_build_matrix.py, its
  // get_cuda_arch_list, and PYTORCH_RELEASES_CODE_CC in torch/cuda of PyTorch 2.11 and 2.16.
  static const vector<Architecture> fromMaxwell = {{50}, {60}, {70}, {75}, {80}, {86}, {90}},
                                    fromVolta = {{70}, {75}, {80}, {86}, {90}, {100}, {120}},
                                    fromTuring = {{75}, {80}, {86}, {90}, {100}, {120}};
  static const vector<TorchBuild> builds = {{{11, 8}, fromMaxwell},
                                            {{12, 1}, fromMaxwell},
                                            {{12, 4}, fromMaxwell},
                                            {.cuda = {12, 6}, .architectures = fromMaxwell, .isCurrent = true},
                                            {{12, 8}, fromVolta},
                                            {{12, 9}, fromVolta},
                                            {.cuda = {13, 0}, .architectures = fromTuring, .isCurrent = true},
                                            {.cuda = {13, 2}, .architectures = fromTuring, .isCurrent = true}};
  return builds;
}

const TorchBuild *torchBuildFor(const vector<unsigned> &gpus, optional<Version> driverCeiling) {
  const auto meritOf = [&](const TorchBuild &build) {
    const bool driverCompilesItsPtx = build.cuda <= driverCeiling.value_or(build.cuda);
    return std::tuple(build.isCurrent, driverCompilesItsPtx, build.cuda);
  };
  const TorchBuild *best = nullptr;
  for (const TorchBuild &build : torchBuilds()) {
    const bool suitsDriver = build.cuda.majorNumber <= driverCeiling.value_or(build.cuda).majorNumber;
    const bool suitsGpus =
        std::ranges::all_of(gpus, [&](unsigned gpu) { return hasMachineCodeFor(build.architectures, gpu); });
    if (suitsDriver && suitsGpus && (!best || meritOf(build) > meritOf(*best)))
      best = &build;
  }
  return best;
}

} // namespace nvplus
