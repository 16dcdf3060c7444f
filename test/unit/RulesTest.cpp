// The rules, on a mock context.
#include "Facts/Facts.h"
#include "Facts/KnownTexts.h"
#include "MockContext.h"

#include <gtest/gtest.h>

namespace nvplus {

TEST(Facts, ManyWordingsShareOneFact) {
  for (const char *line : {R"(a.cu(1): error: namespace "thrust" has no member "sort")",
                           "a.cpp:1:1: error: 'sort' is not a member of 'thrust'",
                           "a.cpp:1:1: error: no member named 'sort' in namespace 'thrust'",
                           "a.cpp(1,1): error C2039: 'sort': is not a member of 'thrust'"}) {
    const Fact fact = factOf(parseMessages(line).at(0));
    EXPECT_EQ(std::any_cast<UndeclaredName>(fact).name, "thrust::sort") << line;
  }
}

TEST(Facts, EveryRowOfDataHasASourceAndSaysHowToCheckAGuess) {
  ASSERT_FALSE(knownTextRows().empty());
  for (const KnownTextRow &row : knownTextRows()) {
    EXPECT_FALSE(row.source.empty()) << row.code;
    EXPECT_EQ(row.probably.empty(), row.check.empty()) << row.code;
  }
}

TEST(Rules, SeeNoTextAndGradeNothing) {
  const string folder = TEST_FOLDER "/../diagnostics/Rules";
  for (const string &file : listTree(folder)) {
    const string code = readFile(joinPath(folder, file)).value_or("");
    EXPECT_FALSE(containsAny(code, {"Pattern.h", "Confidence::", "tryOut("})) << file;
  }
}

static string hostCallError(string_view callee) {
  return fmt::format(R"x(a.cu(3): error: calling a __host__ function("{}") from a __global__ function("k") is not)x",
                     callee);
}

TEST(Rules, AnEditStaysInTheScopeAndOverloadThatIsCalled) {
  MockContext context("-c a.cu");
  context.files["a.cu"] = "namespace io { float gain() { return 1; } } // float gain();\n"
                          "namespace dsp { float gain(int) { return 3; } float gain() { return 2; } }\n"
                          "__global__ void k(float *p) { *p = dsp::gain(); }\n";
  const vector<Replacement> edits = context.diagnosticsFor(hostCallError("dsp::gain()")).at(0).helps.at(0).replacements;
  EXPECT_EQ(edits, (vector<Replacement>{{{"a.cu", 2, 47}, 0, "__host__ __device__ "}}));
}

TEST(Rules, AReturnTypeIsNoScope) {
  EXPECT_EQ(MockContext("-c a.cu").diagnosticsFor(hostCallError("T1 ::twice<int> (T1)")).at(0).message,
            "kernel `k` calls `twice`, which exists only on the host");
}

TEST(Rules, OnlyAConstantIsAdvisedToBeConstant) {
  for (const auto &[declaration, space] : {std::pair{"int constraints;", "__device__ "},
                                           {"const char *constraints;", "__device__ "},
                                           {"static const int constraints[2] = {};", "__constant__ "}}) {
    MockContext context("-c a.cu");
    context.files["a.cu"] = declaration;
    const auto shown =
        context.diagnosticsFor(R"(a.cu(2): error: identifier "constraints" is undefined in device code)");
    EXPECT_EQ(shown.at(0).helps.at(0).replacements.at(0).text, space) << declaration;
  }
}

TEST(Rules, OnlyAHalfValueIsWrappedForPrintf) {
  MockContext context("-c a.cu");
  context.files["a.cu"] = R"(__global__ void k(const half *p, half x) { printf("%p %f %f", p, p[0], x); })";
  const auto shown = context.diagnosticsFor("a.cu(1): warning #1290-D: a class type passed through ellipsis");
  const vector<Replacement> &edits = shown.at(0).helps.at(0).replacements;
  ASSERT_EQ(edits.size(), 4U);
  EXPECT_EQ(edits[0].start.column, 66U);
  EXPECT_EQ(context
                .diagnosticsFor(R"(a.cu(1): warning #181-D: argument is incompatible with corresponding format )"
                                R"(string conversion (expected type "int" but argument has type "const half *"))")
                .at(0)
                .code,
            "181-D");
}

TEST(Rules, AdviceNamesWhatExists) {
  struct Sample {
    string command;
    Version toolkit;
    string error, wanted, unwanted;
  };
  const string unsupported = "nvcc fatal   : Unsupported gpu architecture ";
  const Sample samples[] = {
      {"-arch=sm_120f", {12, 8}, unsupported + "'compute_120f'", "`-arch=sm_120`", "sm_101"},
      {"-arch=sm_110", {12, 8}, unsupported + "'compute_110'", "`-arch=sm_100`", "sm_101"},
      {"-arch=lto_120", {12, 4}, unsupported + "'lto_120'", "CUDA 12.8", "no architecture"},
      {"-arch=8.5", {12, 4}, unsupported + "'8.5'", "no architecture", "sm_85"},
      {"-gencode arch=compute_60,code=sm_60 -gencode arch=compute_30,code=sm_30",
       {13, 0},
       unsupported + "'compute_60'",
       "has sm_60, and remove sm_30",
       "11.2"},
      {"",
       {12, 4},
       "ptxas a.ptx, line 1; fatal   : Unsupported .version 8.6; current version is '8.4'",
       "12.8",
       "12.7"},
      {"-arch=sm_103",
       {13, 0},
       "ptxas a.ptx, line 9; error   : Instruction 'tcgen05.fence' not supported on .target 'sm_103'",
       "code=sm_103a",
       "100a"}};
  for (const Sample &sample : samples) {
    const string text = MockContext(sample.command + " -c a.cu", sample.toolkit).textFor(sample.error);
    EXPECT_TRUE(contains(text, sample.wanted)) << text;
    EXPECT_FALSE(contains(text, sample.unwanted)) << text;
  }
}

TEST(Rules, APrefetchToTheHostGetsAHostLocation) {
  MockContext context("-c a.cu", {13, 0});
  context.files["a.cu"] = "void f(void *p) { cudaMemPrefetchAsync(p, 4, cudaCpuDeviceId); }";
  const string text = context.textFor("a.cu(1): error: too few arguments in function call");
  EXPECT_TRUE(contains(text, "`{cudaMemLocationTypeHost, 0}, 0`")) << text;
  EXPECT_TRUE(contains(text, "CUDART_VERSION")) << text;
}

TEST(Rules, AFunctionOfTheUsersIsInNoLibrary) {
  MockContext context("a.cu");
  const string error = "a.o:(.text+0x5): undefined reference to `cudnnHelperInit'";
  EXPECT_TRUE(contains(context.textFor(error), "probably because it is in CUDA's library `cudnn`"));
  MockContext declaring("a.cu");
  declaring.files["a.cu"] = R"(extern "C" void cudnnHelperInit();)";
  EXPECT_EQ(declaring.diagnosticsFor(error).at(0).code, "");
}

TEST(Layout, AFaultOfAToolHasNoPlaceAndKeepsItsName) {
  const Diagnostic shown = MockContext("-c a.cu").diagnosticsFor("ptxas a.ptx, line 2; fatal   : Parsing error").at(0);
  EXPECT_EQ(renderShort(shown, false), "ptxas: error: Parsing error\n");
}

TEST(Layout, ListsStayListsAndKeepTheBestCandidates) {
  string output = "a.cu(1): error: no instance of overloaded function \"put\" matches the argument list\n"
                  "            argument types are: (float *, Tile<16, 16>)\n";
  for (const char *types :
       {"int", "char *, Box", "double *, Tile<8, 8>, Layout", "long", "float *, Tile<16, 16>, Layout"})
    output += fmt::format("m.h(1): note #3322-D: number of parameters of function \"put({})\" does not match\n", types);
  const Diagnostic shown = MockContext("-c a.cu").diagnosticsFor(output).at(0);
  EXPECT_FALSE(contains(shown.message, "Layout"));
  ASSERT_EQ(shown.notes.size(), 4U);
  EXPECT_TRUE(contains(shown.notes[2].text, "Tile<16, 16>, Layout"));
  EXPECT_TRUE(contains(shown.notes[3].text, "2 more candidates"));
}

TEST(Layout, AnErrorInALibrarysMacroIsAtItsUse) {
  MockContext context("-c a.cpp");
  context.files["a.cpp"] = "\t\tLOG(1);";
  const Diagnostic shown =
      context
          .diagnosticsFor("/usr/include/log.h:1:16: error: 'logger' was not declared in this scope\n"
                          "a.cpp:1:17: note: in expansion of macro 'LOG'\n")
          .at(0);
  EXPECT_EQ(shown.location, (Location{"a.cpp", 1, 3}));
}

} // namespace nvplus
