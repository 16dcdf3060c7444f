#include "Options/Quoting.h"
#include "Options/Targets.h"

#include <gtest/gtest.h>

namespace nvplus {

static Invocation withFiles(Words words, const std::map<string, string> &files, NvccVariables variables = {}) {
  return Invocation(std::move(words), std::move(variables), [files](const string &path) {
    return files.contains(path) ? optional(files.at(path)) : std::nullopt;
  });
}

TEST(Options, TableIsSorted) {
  EXPECT_TRUE(std::is_sorted(allOptions().begin(), allOptions().end(),
                             [](const Option &a, const Option &b) { return a.longName < b.longName; }));
}

TEST(Options, AllFormsOfAValueAreEqual) {
  for (const Words &form : {Words{"-o", "x"}, {"-o=x"}, {"--output-file", "x"}, {"--output-file=x"}})
    EXPECT_EQ(Invocation(form).value(Opt::OutputFile), "x") << join(form);
}

TEST(Options, ValuesAttachToAFewLettersOnly) {
  EXPECT_EQ(Invocation({"-lm"}).values(Opt::Library), Words{"m"});
  EXPECT_TRUE(Invocation({"-lineinfo"}).values(Opt::Library).empty());
  EXPECT_TRUE(Invocation({"-ox"}).arguments()[0].isUnknownOption());
}

TEST(Options, AValueMayLookLikeAnOption) {
  const Invocation invocation({"-Xcompiler", "-c", "a.cu"});
  EXPECT_FALSE(invocation.has(Opt::Compile));
  EXPECT_EQ(invocation.hostFlags(), Words{"-c"});
}

TEST(Options, VariablesSurroundTheCommandLine) {
  EXPECT_EQ(Invocation({"-ccbin", "b"}, {"-ccbin a", ""}).value(Opt::CompilerBindir), "b");
  EXPECT_EQ(Invocation({"-ccbin", "b"}, {"-ccbin a", "-ccbin c"}).last(Opt::CompilerBindir)->origin(),
            "NVCC_APPEND_FLAGS");
}

TEST(Options, FilesNestAndStayOnTheCommandLine) {
  const Invocation invocation = withFiles({"-optf", "a", "x.cu"}, {{"a", "-optf b -DA"}, {"b", "-I\"two words\"\r\n"}});
  EXPECT_EQ(invocation.values(Opt::IncludePath), Words{"two words"});
  EXPECT_EQ(invocation.edited({}, {"-w"}).commandLine(), (Words{"-w", "-optf", "a", "x.cu"}));
}

TEST(Options, ACycleOfFilesIsLeftToNvcc) {
  EXPECT_EQ(withFiles({"-optf", "a"}, {{"a", "-optf b"}, {"b", "-optf a"}}).edited({}).commandLine(),
            (Words{"-optf", "a"}));
}

TEST(Options, ProtectedCommasStayInTheirItem) { EXPECT_EQ(splitList(R"(A=1\,2,B)"), (Words{"A=1,2", "B"})); }

TEST(Options, TargetsAreCountedOnce) {
  const Invocation invocation(
      {"-gencode", "arch=compute_80,code=[sm_80,sm_86]", "-gencode=arch=compute_80,code=compute_80", "-arch=sm_75"});
  EXPECT_EQ(targetsOf(invocation).compiled, (Words{"compute_75", "compute_80"}));
}

TEST(Options, ASlipGetsTheNearestOption) {
  EXPECT_EQ(nearestOption("--extended-lamda"), "--extended-lambda");
  EXPECT_EQ(nearestOption("-fstack-protector-strong"), std::nullopt);
}

} // namespace nvplus
