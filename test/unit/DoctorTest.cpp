#include "Doctor/BinaryChecks.h"

#include <gtest/gtest.h>

namespace nvplus {

static DeviceImage machineCode(const char *name) {
  return {DeviceImage::MachineCode, Architecture::parse(name).value_or(Architecture())};
}
static DeviceImage ptxCode(const char *name, Version ptx) {
  return {DeviceImage::Ptx, machineCode(name).architecture, ptx};
}

static bool runs(const DeviceImage &image, unsigned gpu, Version toolkit = {13, 0}, Version ceiling = {13, 0}) {
  return !hasFault(checkBinary({{{{image}, toolkit}, 1}}, {.ceiling = ceiling, .gpus = {{"GPU", gpu}}}, {}));
}

TEST(Binary, MachineCodeRunsOnLaterMinorVersionsOnly) {
  EXPECT_TRUE(runs(machineCode("sm_80"), 86));
  EXPECT_FALSE(runs(machineCode("sm_86"), 80));
  EXPECT_FALSE(runs(machineCode("sm_80"), 90));
}

TEST(Binary, SuffixesNarrowTheGpus) {
  EXPECT_TRUE(runs(machineCode("sm_100a"), 100));
  EXPECT_FALSE(runs(machineCode("sm_100a"), 103));
  EXPECT_TRUE(runs(machineCode("sm_100f"), 103));
  EXPECT_FALSE(runs(ptxCode("compute_100f", {9, 0}), 120));
  EXPECT_FALSE(runs(ptxCode("compute_90a", {9, 0}), 100));
}

TEST(Binary, PtxNeedsAGpuAndADriverThatAreNoOlder) {
  EXPECT_TRUE(runs(ptxCode("compute_75", {9, 0}), 120));
  EXPECT_FALSE(runs(ptxCode("compute_100", {9, 0}), 90));
  EXPECT_FALSE(runs(ptxCode("compute_90", {9, 2}), 90, {13, 2}));
  EXPECT_TRUE(runs(ptxCode("compute_90", {8, 5}), 90, {12, 6}, {12, 5}));
}

TEST(Binary, MachineCodeNeedsADriverOfItsMajorVersion) {
  EXPECT_TRUE(runs(machineCode("sm_90"), 90, {13, 2}, {13, 0}));
  EXPECT_FALSE(runs(machineCode("sm_90"), 90, {13, 0}, {12, 9}));
}

TEST(Binary, SomeFilesForOtherGpusAreOnlyAWarning) {
  const Findings findings =
      checkBinary({{{{machineCode("sm_90")}}, 2}, {{{machineCode("sm_80")}}, 1}}, {.gpus = {{"GPU", 90}}}, {});
  EXPECT_EQ(findings.at(0).status, Finding::Warning);
}

} // namespace nvplus
