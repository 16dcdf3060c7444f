// What may be called verified, safe or the same cause.
#include "Engine/PrivateCopy.h"
#include "MockContext.h"
#include "Pipeline/LiveFilter.h"
#include "Platform/Conventions.h"

#include <gtest/gtest.h>

namespace nvplus {

static const string needsSm61 = "a.cu(1): error: identifier \"__dp4a\" is undefined\n";
static const string followOn = "a.cu(2): error: expected a \";\"\n";
static const string typo = "a.cu(3): error: identifier \"tpyo\" is undefined\n";

static vector<Diagnostic> withRerunGiving(const string &rerun, const string &output) {
  MockContext context("-arch=sm_52 -c a.cu");
  context.answer = [&](const Trial &) { return rerun; };
  return context.diagnosticsFor(output);
}

TEST(Proof, OnlyWhatTheFixClearsIsFolded) {
  const vector<Diagnostic> shown = withRerunGiving(typo, needsSm61 + followOn + typo);
  ASSERT_EQ(shown.size(), 2U);
  EXPECT_EQ(shown[0].helps.at(0).confidence, Confidence::Verified);
  EXPECT_TRUE(contains(shown[0].original, followOn));
  EXPECT_EQ(shown[1].original, typo);
}

TEST(Proof, WithoutARerunNothingIsFoldedOrVerified) {
  const vector<Diagnostic> shown = MockContext("-arch=sm_52 -c a.cu").diagnosticsFor(needsSm61 + followOn + typo);
  ASSERT_EQ(shown.size(), 3U);
  EXPECT_EQ(shown[0].helps.at(0).confidence, Confidence::Possible);
}

TEST(Proof, ANewErrorMayHaveEndedTheRerunEarly) {
  const vector<Diagnostic> shown = withRerunGiving("b.h(9): error: something else\n", needsSm61 + followOn);
  ASSERT_EQ(shown.size(), 2U);
  EXPECT_EQ(shown[0].helps.at(0).confidence, Confidence::Possible);
}

TEST(Proof, RefutedAdviceIsDropped) {
  const vector<Diagnostic> shown = withRerunGiving(needsSm61, needsSm61);
  EXPECT_EQ(shown.at(0).code, "");
  EXPECT_TRUE(shown[0].helps.empty());
}

TEST(Proof, OneTargetDoesNotVouchForAnother) {
  MockContext context("-gencode arch=compute_52,code=sm_52 -gencode arch=compute_80,code=sm_80 -c a.cu");
  context.answer = [](const Trial &trial) { return trial.purpose == Purpose::LookUp ? needsSm61 : ""; };
  const vector<Diagnostic> shown = context.diagnosticsFor(needsSm61 + typo); // the typo is in sm_80's code alone
  ASSERT_EQ(shown.size(), 2U);
  EXPECT_EQ(shown[0].helps.at(0).confidence, Confidence::Verified);
  EXPECT_EQ(context.trials.at(0).onlyTarget, Architecture{52});
}

static Help helpForHostCall(const std::function<string(const Trial &)> &answer) {
  MockContext context("-c a.cu");
  context.files["a.cu"] = "int gain() { return 2; }\n__global__ void k(int *p) { *p = gain(); }\n";
  context.answer = answer;
  return context
      .diagnosticsFor(
          R"x(a.cu(2): error: calling a __host__ function("gain()") from a __global__ function("k") is not)x"
          "\n" +
          typo)
      .at(0)
      .helps.at(0);
}

TEST(Proof, AnEditIsSafeOnlyAfterACleanCompile) {
  EXPECT_EQ(helpForHostCall([](const Trial &) { return ""; }).confidence, Confidence::Safe);
  EXPECT_EQ(helpForHostCall(nullptr).confidence, Confidence::Possible);
  EXPECT_EQ(helpForHostCall([](const Trial &) { return typo; }).confidence, Confidence::Possible);

  const Help warned = helpForHostCall([](const Trial &) { return "a.cu(1): warning: calling rand\n"; });
  EXPECT_EQ(warned.confidence, Confidence::Possible);
  EXPECT_TRUE(contains(warned.text, "calling rand")) << warned.text;
}

TEST(Proof, AFloodFromALibraryIsCountedButNoErrorOfTheUsers) {
  string output;
  for (int line = 1; line <= 20; ++line)
    output +=
        fmt::format("/usr/include/cub/util.cuh:{}:1: error: '__syncthreads' was not declared in this scope\n", line);
  MockContext context("-c a.cpp");
  const vector<Diagnostic> shown = context.diagnosticsFor(output + "a.cpp:7:1: error: expected ';'\n");
  ASSERT_EQ(shown.size(), 21U);
  EXPECT_EQ(shown[3].leftOutAfter, 16U);
  EXPECT_EQ(shown[19].prominence, Prominence::Counted);
  EXPECT_EQ(shown[20].prominence, Prominence::Full);
}

TEST(Proof, AFaultOfOursLosesNoOutputAndIsTold) {
  MockContext context("-arch=sm_52 -c a.cu");
  context.answer = [](const Trial &) -> string { throw std::runtime_error("no luck"); };
  string text;
  LiveFilter filter(context, [&](const Diagnostic &diagnostic) { text += renderText(diagnostic, false); });
  filter.show(parseMessages(needsSm61 + typo));
  EXPECT_EQ(text,
            needsSm61 + typo + "nvcc-plus: note: cannot explain this output, which is passed on as it is: no luck\n");
}

TEST(PrivateCopy, TheOriginalsOutliveIt) {
  if (onWindows)
    GTEST_SKIP() << "a private copy is for trials, and Windows has none";
  const ScratchFolder project;
  const string header = project.path() + "/include/a.h", other = project.path() + "/other/keep.h";
  ASSERT_TRUE(writeAtomically(header, "int f();\n") && writeAtomically(other, "keep"));
  {
    const ScratchFolder scratch;
    const optional<PrivateCopy> copy = PrivateCopy::make(
        scratch.path() + "/copy", {{{header, 1, 1}, 0, "#include <x>\n"}, {{header, 1, 5}, 1, "g"}}, {});
    ASSERT_TRUE(copy);
    EXPECT_EQ(readFile(copy->pathOf(header)), "#include <x>\n#line 1\nint g();\n"); // the lines keep their numbers
    EXPECT_EQ(readFile(parentOf(copy->pathOf(header)) + "/../other/keep.h"), "keep");
  }
  EXPECT_EQ(readFile(header), "int f();\n");
  EXPECT_EQ(readFile(other), "keep");
}

} // namespace nvplus
