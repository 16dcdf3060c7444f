// Our reading of the command line, against each unpacked toolkit.
#include "Platform/Child.h"
#include "Platform/Conventions.h"
#include "Support/Pattern.h"
#include "Toolchain/Toolchain.h"

#include <gtest/gtest.h>

#include <random>

namespace nvplus {

static Words unpackedCompilers() {
  Words found;
  for (const string &name : listFolder(variable("TOOLCHAINS")))
    if (const string folder = joinPath(variable("TOOLCHAINS"), name);
        name.starts_with(onWindows ? "nvcc-windows" : "cuda-") && exists(folder + "/.done"))
      found.push_back(absolutePath(folder + (onWindows ? "/bin/nvcc.exe" : "/bin/nvcc")));
  return found;
}

TEST(RealNvcc, TheTableHasEveryOptionInHelp) {
  if (unpackedCompilers().empty())
    GTEST_SKIP() << "it needs an unpacked toolkit";
  for (const string &nvcc : unpackedCompilers()) {
    size_t count = 0;
    const string help = capture({{nvcc, "--help"}}).output;
    for (const string_view line : splitLines(help)) {
      const Words parts = search(line, R"(^(--[^ ]+) +([^ (][^(]*)?\((-[^ )]+)\) *$)");
      if (parts.empty())
        continue;
      ++count;
      const Option *option = recogniseOption(parts[1]).option;
      EXPECT_NE(option, nullptr) << nvcc << ": " << line;
      if (!option)
        continue;
      EXPECT_EQ("-" + string(option->shortName), parts[3]) << nvcc;
      const bool hidesItsValue = isOneOf(parts[1], {"--dependency-output", "--qpp-config"});
      EXPECT_EQ(option->takes == Option::Nothing, parts[2].empty() && !hidesItsValue) << nvcc << ": " << line;
      EXPECT_EQ((option->traits & Option::Switch) != 0, contains(parts[2], "true|false")) << nvcc << ": " << line;
    }
    EXPECT_GT(count, 90U) << nvcc;
  }
}

static string stepsOf(const string &nvcc, const Invocation &invocation) {
  return substitute(capture(commandFor(nvcc, invocation)).output, "tmpxft_[0-9a-f]+", "");
}

TEST(RealNvcc, SpellingOutFilesAndVariablesKeepsTheSteps) {
  if (onWindows || unpackedCompilers().empty())
    GTEST_SKIP() << "it needs Linux, and an unpacked toolkit";
  const Words pieces = {"-DA",
                        "-D B=1,C",
                        R"(-DW="two words")",
                        R"(-DS=\\\"s\\\")",
                        "-I/x",
                        R"(-I"/my headers")",
                        "-O2",
                        "-Xcompiler -fPIC,-g",
                        "-lineinfo",
                        "-lm",
                        "-arch sm_80",
                        "--std=c++17",
                        "-U A",
                        "-DQ='q'",
                        "-Xptxas=-v",
                        "-isystem /y",
                        R"(-DL=1\\,2)",
                        "-D$X"};
  const ScratchFolder scratch;
  const string outer = scratch.path() + "/outer", inner = scratch.path() + "/inner", source = scratch.path() + "/a.cu";
  writeAtomically(source, "");
  std::mt19937 random(2); // NOLINT(cert-*): the same inputs each time
  const auto some = [&](bool isForFile = true) {
    string text = "-w";
    for (size_t count = random() % 4; count > 0; --count)
      if (const string &piece = pieces[random() % pieces.size()]; isForFile || !contains(piece, "\\"))
        text += (random() % 2 ? " " : " \t") + piece;
    return text;
  };
  const Words compilers = unpackedCompilers();
  for (size_t round = 0; round < 60; ++round) {
    writeAtomically(inner, some() + "\n");
    writeAtomically(outer, fmt::format("{}\n-optf {}\n{}", some(), inner, some()));
    const Invocation given({"--dryrun", "-optf", outer, "-c", source}, {some(false), some(false)});
    Replacements same;
    for (size_t index = 0; index < given.arguments().size(); ++index)
      if (!given.arguments()[index].is(Opt::OptionsFile))
        same[index] = given.arguments()[index].words;
    const Invocation spelt = given.edited(same);
    const string &nvcc = compilers[round % compilers.size()];
    ASSERT_FALSE(spelt.has(Opt::OptionsFile));
    const string steps = stepsOf(nvcc, given);
    ASSERT_TRUE(contains(steps, "cicc")) << steps;
    const auto commandsIn = [](const string &text) { return substitute(text, "^#\\$ NVCC_[A-Z]+_FLAGS=.*\n", ""); };
    EXPECT_EQ(commandsIn(stepsOf(nvcc, spelt)), commandsIn(steps)) << join(spelt.commandLine());
  }
}

} // namespace nvplus
