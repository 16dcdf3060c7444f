#include "Steps/HostDraft.h"

#include <gtest/gtest.h>

namespace nvplus {

static const string listedSteps = R"(nvcc warning : old target
#$ NVCC_APPEND_FLAGS="-O2"
#$ CICC_PATH=/cuda/nvvm/bin
#$ gcc -E -x c++ "a.cu" -o "/tmp/host.ii"
#$ cudafe++ --gnu_version=120200 --gen_module_id_file --module_id_file_name "/tmp/id" "/tmp/host.ii"
#$ gcc -E -x c++ "a.cu" -o "/tmp/device.ii"
#$ "$CICC_PATH/cicc" --module_id_file_name "/tmp/id" "/tmp/device.ii" -o "/tmp/a.ptx"
#$ ptxas "/tmp/a.ptx" -o "/tmp/a.cubin"
#$ fatbinary "--image3=file=/tmp/a.cubin" --embedded-fatbin="/tmp/a.fatbin.c"
#$ rm /tmp/a.fatbin
#$ gcc -c -x c++ "/tmp/a.cudafe1.cpp" -o "a.o"
)";

TEST(NvccSteps, EachWaitsOnlyForWhatItReads) {
  const NvccSteps listed = readNvccSteps(listedSteps).value_or(NvccSteps());
  vector<vector<size_t>> inputs;
  inputs.reserve(listed.steps.size());
  for (const NvccStep &step : listed.steps)
    inputs.push_back(step.inputs);
  EXPECT_EQ(inputs, (vector<vector<size_t>>{{}, {0}, {}, {2}, {3}, {3, 4}, {0, 1, 2, 3, 4, 5}}));
  EXPECT_EQ(listed.remarks, "nvcc warning : old target\n");
  EXPECT_EQ(listed.environment, (std::map<string, string>{{"CICC_PATH", "/cuda/nvvm/bin"}}));
}

TEST(NvccSteps, AnythingUnknownLeavesTheCompileToNvcc) {
  EXPECT_FALSE(readNvccSteps(replaceAll(listedSteps, "#$ ptxas", "#$ tileiras")));
  EXPECT_FALSE(readNvccSteps(replaceAll(listedSteps, "--gen_module_id_file ", "")));
  EXPECT_FALSE(readNvccSteps(replaceAll(listedSteps, "#$ rm", "a second line of a flag")));
  EXPECT_FALSE(readNvccSteps(listedSteps + "#$ ptxas \"/tmp/a.ptx\"\n"));
  EXPECT_FALSE(readNvccSteps(""));
}

TEST(HostDraft, IsOnlyForGccAndFlagsThatCannotTell) {
  const auto isDrafted = [](const string &listed) {
    return HostDraft::of(readNvccSteps(listed).value(), "/tmp/").has_value();
  };
  EXPECT_TRUE(isDrafted(replaceAll(listedSteps, "gcc -c", "gcc -O3 -fPIC -c")));
  for (const string flag : {"-g", "-flto", "--coverage", "-Wa,-al=a.lst", "@flags", "-foption-of-tomorrow"})
    EXPECT_FALSE(isDrafted(replaceAll(listedSteps, "gcc -c", "gcc " + flag + " -c"))) << flag;
  EXPECT_FALSE(isDrafted(replaceAll(listedSteps, "cudafe++", "cudafe++ --clang")));
}

TEST(HostDraft, TakesNewDataAndNoOtherChange) {
  const string empty = "asm(\n\".quad 0\\n\"\n);\n", real = "asm(\n\".quad 1,2\\n\"\n\".quad 3\\n\"\n);\n";
  EXPECT_EQ(withDeviceCode("data:\n.quad 0\nret\n", empty, real), "data:\n.quad 1,2\n.quad 3\nret\n");
  EXPECT_FALSE(withDeviceCode("data:\n.quad 0\n", empty, real + "int more;\n"));
  EXPECT_FALSE(withDeviceCode(".quad 0\n.quad 0\n", empty, real));
  EXPECT_FALSE(withDeviceCode("ret\n", empty, real));
}

} // namespace nvplus
