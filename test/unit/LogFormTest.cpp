// The form of a log does not matter: every known message gets the code that it gets bare.
#include "Facts/KnownTexts.h"
#include "Logs.h"
#include "Render/Pages.h"
#include "Support/Pattern.h"

#include <gtest/gtest.h>
#include <span>

namespace nvplus {

static Words codesInLog(string_view log) {
  Words codes;
  for (const Diagnostic &diagnostic : diagnosticsOfLog(log))
    if (diagnostic.severity == Severity::Error && diagnostic.hasOurCode())
      addOnce(codes, diagnostic.code);
  return codes;
}

static string filledIn(string_view pattern) { return substitute(pattern, "\\{[a-z]*\\}", "12.1"); }

/// `PLACE` stands for the folder of its file.
static string logOfRow(const KnownTextRow &row, const string &pattern) {
  const string text = filledIn(pattern);
  const string clue = row.clues.empty() ? "" : fmt::format("Using {} now\n", filledIn(row.clues[0]));
  const string within = row.within.empty() ? "" : fmt::format(" ({})", row.within[0]);
  if (row.speaker == KnownTextRow::Compiler)
    return fmt::format("{}PLACE/a.cu(3): error: {}{} here\n", clue, text, within);
  return fmt::format("{}RuntimeError: {}{} here\n", clue, text, within);
}

static Words knownLogs() {
  Words logs = {
      "PLACE/host.cpp:3:10: fatal error: cuda_runtime.h: No such file or directory\n",
      "PLACE/a.cu(9): error: identifier \"__shfl_down\" is undefined\n",
      "PLACE/a.cu(9): error: calling a __host__ function(\"f()\") from a __global__ function(\"k\") is not allowed\n",
      "PLACE/include/bits/floatn.h(86): error: invalid combination of type specifiers\n",
      "PLACE/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':\n",
      "PLACE/include/crt/host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 11\n",
      "ptxas PLACE/copy.ptx, line 31; error   : Feature 'cp.async' requires .target sm_80 or higher\n",
      "nvcc fatal   : Unsupported gpu architecture 'compute_30'\n",
      "nvlink error   : Undefined reference to '_Z1fv' in 'PLACE/a.o'\n",
      "PLACE/ld: cannot find -lcudart: No such file or directory\n",
      "PLACE/main.cpp:(.text+0x1f): undefined reference to `cublasCreate_v2'\n",
      "a.obj : error LNK2019: unresolved external symbol cufftPlan1d referenced in function main\n",
      "ImportError: PLACE/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi\n"};
  for (const KnownTextRow &row : knownTextRows())
    logs.push_back(logOfRow(row, row.texts[0]));
  for (const Page &page : allPages())
    if (const string_view example = before(after(page.text, "```text\n"), "```"); !example.empty())
      logs.emplace_back(example);
  return logs;
}

/// `#` stands for a number that grows from line to line.
static string inForm(string_view log, string_view prefix, string_view ending) {
  string formed;
  unsigned number = 9;
  for (const string_view line : splitLines(log))
    formed += fmt::format("{}{}{}", replaceAll(prefix, "#", std::to_string(number++)), line, ending);
  return formed;
}

TEST(LogForm, EveryTextOfEveryRowIsExplained) {
  for (const KnownTextRow &row : knownTextRows())
    for (const string &text : row.texts)
      EXPECT_FALSE(codesInLog(logOfRow(row, text)).empty()) << text;
}

TEST(LogForm, NoPrefixPathOrLineEndingChangesACode) {
  const string_view prefixes[] = {"",
                                  "      ",
                                  "34.# ",
                                  "[rank0]: ",
                                  "  >> #    ",
                                  "  = note: ",
                                  "ops> ",
                                  "       > ",
                                  " \u2502 \u2502 ",
                                  "(Worker pid=12) ",
                                  "2024-05-01T10:00:#.1234567Z ",
                                  "[10:00:#] [build] ",
                                  "3>",
                                  "web-1  | ",
                                  "\x1b[31mnpm ERR!\x1b[0m "};
  const string_view folders[] = {"/usr", "/nix/store/0c5k1xq7d2m9w8r4-glibc-2.41-dev", "/home/a b/my env"};
  const string_view endings[] = {"\n", "\r\n", "\r"};
  for (const string &log : knownLogs()) {
    const Words bare = codesInLog(replaceAll(log, "PLACE", "/usr"));
    ASSERT_FALSE(bare.empty()) << log;
    for (const string_view folder : std::span(folders).first(contains(log, "PLACE") ? std::size(folders) : 1))
      for (const string_view prefix : prefixes)
        for (const string_view ending : endings) {
          const string formed = inForm(replaceAll(log, "PLACE", folder), prefix, ending);
          EXPECT_EQ(codesInLog(formed), bare) << formed;
        }
  }
}

TEST(LogForm, AMessageOfMicrosoftsIsKnownByItsCode) {
  for (const string_view text :
       {"unresolved external symbol cublasCreate_v2 referenced in function main",
        "\u65e0\u6cd5\u89e3\u6790\u7684\u5916\u90e8\u7b26\u53f7 cublasCreate_v2\uff0c\u51fd\u6570 main",
        "Verweis auf nicht aufgel\u00f6stes externes Symbol \"cublasCreate_v2\" in Funktion \"main\"."})
    EXPECT_TRUE(contains(explainedLog(fmt::format("a.obj : error LNK2019: {}", text)), "link `cublas.lib`")) << text;
  EXPECT_EQ(
      codesInLog("a.cpp(1): fatal error C1083: Datei (Include) kann nicht ge\u00f6ffnet werden: \"cuda.h\": Nein"),
      Words{"NV0202"});
  EXPECT_EQ(codesInLog("C:\\a.vcxproj : error  : The imported project \"C:\\CUDA 12.1.props\" was not found."),
            Words{"NV0713"});
  EXPECT_EQ(codesInLog("a.cpp : fatal error C1083: Cannot open compiler generated file: '': Invalid argument"),
            Words{"NV0734"});
}

TEST(LogForm, AFailureOfNoKnownKindShowsItsLikeliestLine) {
  const string text = explainedLog("step one\nwidgets: could not bend the third one\nstep two\n");
  EXPECT_TRUE(contains(text, "error: widgets: could not bend")) << text;
  EXPECT_TRUE(contains(explainedLog("step one\nbending is not built in\n"), "error: bending is not built in"));
  EXPECT_EQ(explainedLog("bending is not built in\n[100%] Built target a\n"), "");
  EXPECT_EQ(explainedLog("could not use the cache\nSuccessfully installed a-1.0\n"), "");
}

TEST(LogForm, TheNoiseOfAGoodBuildIsNoError) {
  for (const char *log : {"-- Could NOT find Doxygen (missing: X)\nfatal: No names found, cannot describe anything.\n",
                          "/bin/sh: 1: lsb_release: not found\nSuccessfully built a\n",
                          "#7 1.2 debconf: unable to initialize frontend: Dialog\n",
                          "rm: cannot remove 'app'\nmake: [clean] Error 1 (ignored)\n", "Max error: 0.000000\n",
                          "========= ERROR SUMMARY: 0 errors\n", "CUDA error: no error\n",
                          "Test #2: CUDA error handling ... Passed\n100% tests passed, 0 tests failed out of 2\n"})
    EXPECT_EQ(explainedLog(log), "") << log;
  for (const char *log : {"cannot stat 'a': not found\nSuccessfully built a\nit could not go on\n",
                          "Successfully built a\n/bin/sh: 1: lsb_release: not found\n",
                          "ValueError: bent\nmake: *** [a] Error 1\nSuccessfully built b\n",
                          "E: Unable to locate package a\nFinished <<< other [1.2s]\n",
                          "The command '/bin/sh -c ./build.sh' returned a non-zero code: 2\n"})
    EXPECT_TRUE(contains(explainedLog(log), "error: ")) << log;
}

TEST(LogForm, ALineOfAnyShapeExplainsAFailureThatGivesNoReason) {
  const string hint = "status: no CUDA-capable device is detected\n";
  EXPECT_EQ(codesInLog(hint + "make: *** [all] Error 1\n"), Words{"NV0912"});
  EXPECT_EQ(codesInLog(hint), Words{"NV0912"});
  EXPECT_EQ(codesInLog(hint + "running on the CPU\n"), Words());
  EXPECT_EQ(codesInLog("cuInit gave error 804"), Words{"NV0913"});
  EXPECT_EQ(codesInLog("make: *** [cuda] Error 100"), Words());
}

} // namespace nvplus
