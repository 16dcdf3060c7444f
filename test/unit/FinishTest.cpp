// What `run` does to finish a build: the loop, the policy, and what one file learns from another.
#include "Knowledge/TorchNames.h"
#include "Legacy/Dialect.h"
#include "Legacy/TorchOverlay.h"
#include "MockContext.h"
#include "Pipeline/Bypass.h"
#include "Pipeline/CureSigns.h"
#include "Pipeline/Finisher.h"
#include "ScriptedProcesses.h"
#include "Setup/BuildCommand.h"
#include "Toolchain/Programs.h"
#include "Views/LaunchStubs.h"

#include <gtest/gtest.h>

namespace nvplus {

static const Cure withLimits{.text = "included <climits>", .added = {"-include", "climits"}, .sign = "INT_MAX "};
static const string lacksLimits = "a.cpp:1:1: error: no INT_MAX\n", ownError = "a.cpp:2:1: error: own\n";

class FinishTest : public testing::Test, public CureSource {
protected:
  Cures curesFor(const Attempt &failed) override {
    return failed.hasError([](const Message &each) { return contains(each.text, "INT_MAX"); }) ? Cures{withLimits}
                                                                                               : Cures();
  }

  /// Gives what the user would see.
  string run(Cures known = {}) {
    Request request{.invocation = Invocation({"-c", "a.cpp"}), .directCompiler = "cc", .repairs = {&finishRepair}};
    request.cureSource = this;
    request.cures = std::move(known);
    string shown;
    const auto show = [&](const vector<Message> &batch) {
      for (const Message &message : batch)
        shown += message.raw;
    };
    Engine engine(makePlan(request, cache), processes, Budget());
    show(engine.run({show, [](const string &) {}}).held);
    return shown;
  }

  const string plain = "cc -c a.cpp", cured = "cc -c a.cpp -include climits";
  Cache cache;
  ScriptedProcesses processes;
};

TEST_F(FinishTest, ACureFollowsOnlyAFailure) {
  processes.then(0);
  processes.then(1, lacksLimits);
  processes.then(0);
  EXPECT_EQ(run() + run(), "");
  EXPECT_EQ(processes.commands, (Words{plain, plain, cured}));
}

TEST_F(FinishTest, OnlyTheErrorsThatAreLeftAreShown) {
  processes.then(1, lacksLimits + ownError);
  processes.then(1, ownError);
  EXPECT_EQ(run(), ownError);
}

TEST_F(FinishTest, ACureInVainIsTriedOnceAndLeavesNoTrace) {
  processes.then(1, lacksLimits);
  processes.then(1, lacksLimits + ownError);
  EXPECT_EQ(run(), lacksLimits);
  EXPECT_EQ(processes.commands.size(), 2U);
}

TEST_F(FinishTest, AnErrorOfOurMakingIsNotShown) {
  processes.then(1, lacksLimits);
  processes.then(1, "<command-line>:1:1: fatal error: climits: No such file or directory\n");
  EXPECT_EQ(run(), lacksLimits);
}

TEST_F(FinishTest, AnotherFilesCureCannotBreakThisOne) {
  processes.then(1, ownError);
  processes.then(0);
  EXPECT_EQ(run({withLimits}), "");
  EXPECT_EQ(processes.commands, (Words{cured, plain}));
}

TEST_F(FinishTest, AFileThatFailsEitherWayIsShownWithItsCure) {
  processes.then(1, ownError);
  processes.then(1, lacksLimits + ownError);
  EXPECT_EQ(run({withLimits}), ownError);
  EXPECT_EQ(processes.commands.size(), 2U);
}

TEST(Finish, EachKindOfCureHasItsConsent) {
  const Request usual, legacy{.repairs = {&legacyRepair}};
  EXPECT_TRUE(mayBeMade({Cure::OfSources}, usual, false, false));
  EXPECT_FALSE(mayBeMade({Cure::OfSources}, usual, false, true));
  EXPECT_TRUE(mayBeMade({Cure::OfCommand}, usual, false, true));
  EXPECT_FALSE(mayBeMade({Cure::OfOldHabit}, usual, false, false));
  EXPECT_TRUE(mayBeMade({Cure::OfOldHabit}, legacy, false, false));
  EXPECT_FALSE(mayBeMade({Cure::OfCommand}, legacy, true, false));
  EXPECT_TRUE(mayBeMade({Cure::OfToolchain}, usual, true, false));
}

TEST(Finish, ASignCountsOnlyWhereItIsSureToBeCompiled) {
  const ScratchFolder folder;
  const string source = joinPath(folder.path(), "a.cpp");
  writeAtomically(joinPath(folder.path(), "a.h"), "#ifndef A_H\r\n#define A_H\r\nint a = INT_MAX;\r\n#endif\r\n");
  Cure cure = withLimits;
  cure.counterSign = "# define INT_MAX ";
  const auto isNeeded = [&](string_view text) {
    writeAtomically(source, text);
    return !curesWithSignIn(Invocation({source}), {cure}).empty();
  };
  for (const char *text : {"int a=INT_MAX;", "#include \"a.h\"", "#if A\n#endif\nint a = INT_MAX;"})
    EXPECT_TRUE(isNeeded(text)) << text;
  for (const char *text :
       {"// INT_MAX", "int MY_INT_MAX;", "puts(\" INT_MAX \");", "#ifdef A\nint a = INT_MAX;\n#endif",
        "#if A\n#include \"a.h\"\n#endif", "#define MOST INT_MAX", "#define INT_MAX 9\nint a = INT_MAX;"})
    EXPECT_FALSE(isNeeded(text)) << text;
}

TEST(Finish, ACureIsCarriedOverOnlyBetweenCallsWithTheSameFlags) {
  const auto flagsOf = [](string_view command) { return sharedFlagsOf(Invocation(splitCommand(command))); };
  EXPECT_EQ(flagsOf("-O2 -c a.cu -o a.o -MF a.d -MT a"), flagsOf("-O2 -c b.cu -o b.o -MF b.d -MT b"));
  EXPECT_NE(flagsOf("-c a.cu"), flagsOf("-c a.cu -Iother"));
  EXPECT_NE(flagsOf("-c a.c"), flagsOf("-c a.cpp"));

  const ScratchFolder folder;
  const CureLedger ledger(folder.path());
  Cure cure = withLimits;
  cure.dropped = {{"-ccbin", "my gcc"}};
  ledger.add(cure, "a", "-O2");
  ledger.add(cure, "b", "-O2");
  ASSERT_EQ(ledger.curesWithFlags("-O2").size(), 1U);
  EXPECT_TRUE(ledger.curesWithFlags("-O2")[0].hasSameEffectAs(cure));
  EXPECT_TRUE(ledger.curesWithFlags("-O3").empty());
  EXPECT_TRUE(contains(ledger.summary(false), "included <climits> (2 times)"));
}

TEST(Finish, ANameOfGlogsIsNotTakenForPyTorchs) {
  const vector<Message> errors = parseMessages("a.cu(1): error: identifier \"CHECK_EQ\" is undefined\n");
  MockContext other("-c a.cu"), extension("-DTORCH_EXTENSION_NAME=a -c a.cu");
  EXPECT_TRUE(curesOfRules(errors, other).empty());
  EXPECT_EQ(curesOfRules(errors, extension).size(), 1U);
}

TEST(Finish, OnlyWhatPyTorchHasRemovedComesBack) {
  for (const char *name :
       {"AT_CHECK", "CHECK_EQ", "THCState", "THCudaMalloc", "THCCeilDiv", "THCudaBlas_SgemmBatched"}) {
    EXPECT_TRUE(findRemovedFromTorch(name)) << name;
    EXPECT_TRUE(headerThatRestores(name)) << name;
  }
  EXPECT_FALSE(findRemovedFromTorch("TORCH_CHECK"));
  EXPECT_FALSE(headerThatRestores("THCDeviceTensor"));
  EXPECT_TRUE(hasTorchStandIn("ATen/CUDAGeneratorImpl.h"));
  EXPECT_FALSE(hasTorchStandIn("THC/THCGenerateFloatTypes.h"));
}

TEST(Finish, ADialectKeepsItsExtensions) {
  EXPECT_EQ(withDialect("-std=gnu++1y", "17"), "-std=gnu++17");
  EXPECT_EQ(withDialect("-O2,-std=c++17", "20"), "-O2,-std=c++20");
}

TEST(Finish, OnlyThisMachinesGccHasAStandIn) {
  EXPECT_EQ(plainGccFor("/home/carmen/bin/g++-4.8"), "g++");
  EXPECT_EQ(plainGccFor("cc"), "gcc");
  for (const char *other : {"aarch64-linux-gnu-g++-5", "/opt/linaro-arm/bin/gcc", "clang++-3.8", "icpc"})
    EXPECT_EQ(plainGccFor(other), "") << other;
}

TEST(Reach, TheVariableThatLeadsPastUsIsNamed) {
  const string nvcc = "/opt/cuda-8/bin/nvcc";
  const auto noteFor = [&](string_view makefile) {
    return replaceAll(noteOnBypass(nvcc, makefile, "/pin"), "\\", "/");
  };
  EXPECT_TRUE(contains(noteFor("CC = /opt/cuda\r\nKIT := /opt/cuda-8/\r\n"), "KIT=/pin"));
  EXPECT_TRUE(contains(noteFor("export GPUCC ?= /opt/cuda-8/bin/nvcc -O3"), "GPUCC=/pin/bin/nvcc"));
  EXPECT_TRUE(contains(noteFor(""), "the variable `NVCC`"));
}

TEST(Reach, OnlyACmakeFolderWithoutACompilerIsConfiguredAfresh) {
  const ScratchFolder folder;
  const string settings = joinPath(folder.path(), "CMakeCache.txt");
  writeAtomically(settings, "\nCMAKE_CUDA_COMPILER:FILEPATH=CMAKE_CUDA_COMPILER-NOTFOUND\n");
  EXPECT_FALSE(argumentsForStaleCmakeFolder({"cmake", "-B", folder.path()}).empty());
  EXPECT_TRUE(argumentsForStaleCmakeFolder({"cmake", "--build", folder.path()}).empty());
  writeAtomically(settings, "\nCMAKE_CUDA_COMPILER:FILEPATH=" + settings + "\n");
  EXPECT_TRUE(argumentsForStaleCmakeFolder({"cmake", folder.path()}).empty());
}

TEST(LaunchStubs, OnlyTheFirstPartOfANameIsQualified) {
  EXPECT_EQ(withGlobalNamespaces("namespace cub{ typedef cuda::a< ::cuda::b, c::cub::d> e; f(\"cub::\"); }"),
            "namespace cub{ typedef  ::cuda::a< ::cuda::b, c::cub::d> e; f(\"cub::\"); }");
}

} // namespace nvplus
