// The retry loop, with a compiler whose results are scripted.
#include "Engine/Engine.h"
#include "Options/Quoting.h"
#include "Repairs/DependencyFile.h"
#include "ScriptedProcesses.h"

#include <gtest/gtest.h>

namespace nvplus {

static const string warningLine = "a.c:1:1: warning: early\n", firstError = "a.c:2:1: error: first\n",
                    secondError = "a.c:3:1: error: second\n";

struct CountedResources : Resources {
  unsigned claimCores(unsigned wanted) override { return cores = wanted; }
  void releaseCores() override { cores = 0; }
  void claimMemory(Workload work) override { claimed.push_back(work); }
  bool canBeAlone() const override { return isInBuild; }
  void waitToBeAlone() override { ++waits; }

  unsigned cores = 0, waits = 0;
  vector<Workload> claimed;
  bool isInBuild = true;
};

static optional<Change> addFlag(const Attempts &attempts, Trials & /*trials*/) {
  return attempts.back().hasFailedByItself() ? optional(Change{{"-DAGAIN"}}) : std::nullopt;
}
static optional<Change> addFlagOnce(const Attempts &attempts, Trials &trials) {
  return attempts.size() == 1 ? addFlag(attempts, trials) : std::nullopt;
}
static bool hasSucceeded(const Attempts &attempts, Trials & /*trials*/) { return attempts.back().exit.succeeded(); }

static const Repair once = {.answer = addFlagOnce, .hasHelped = hasSucceeded}, always = {.answer = addFlag};

class EngineTest : public testing::Test {
protected:
  /// Gives the status, and leaves all that the user would see in `shown`.
  int run(Repairs repairs, string_view command = "-c a.c", Budget::Size size = Budget::Usual) {
    const Request request{.invocation = Invocation(splitCommand(command)),
                          .directCompiler = "cc",
                          .repairs = std::move(repairs),
                          .resources = &resources};
    const auto show = [&](const vector<Message> &batch) {
      for (const Message &message : batch)
        shown += message.raw;
    };
    engine.emplace(makePlan(request, cache), processes, Budget(size));
    const Attempt &attempt = engine->run({show, [&](const string &note) { shown += "note: " + note + "\n"; }});
    show(attempt.held);
    return attempt.exit.status;
  }

  Cache cache;
  ScriptedProcesses processes;
  CountedResources resources;
  optional<Engine> engine;
  string shown;
};

TEST_F(EngineTest, ACompileThatWorksRunsOnce) {
  processes.then(0, warningLine + "no line break");
  EXPECT_EQ(run({&always}), 0);
  EXPECT_EQ(processes.commands, Words{"cc -c a.c"});
  EXPECT_EQ(shown, warningLine + "no line break");
}

TEST_F(EngineTest, ARetryThatHelpsShowsNoErrorAndNothingTwice) {
  processes.then(1, "heading\n" + warningLine + firstError);
  processes.then(0, "heading\n" + warningLine + "late\n");
  EXPECT_EQ(run({&once}), 0);
  EXPECT_EQ(processes.commands, (Words{"cc -c a.c", "cc -c a.c -DAGAIN"}));
  EXPECT_EQ(shown, "heading\n" + warningLine + "late\n");
}

TEST_F(EngineTest, ARetryInVainLeavesNoTrace) {
  processes.then(1, firstError);
  processes.then(2, "heading\n" + warningLine + secondError);
  EXPECT_EQ(run({&once}), 1);
  EXPECT_EQ(shown, firstError);
  EXPECT_EQ(join(engine->plan().command().words), "cc -c a.c");
}

TEST_F(EngineTest, RetriesEndAtTheBudgetHoweverThorough) {
  for (int result = 0; result < 100; ++result)
    processes.then(1, firstError);
  EXPECT_EQ(run({&always}, "-c a.c", Budget::Thorough), 1);
  EXPECT_EQ(processes.commands.size(), 13U);
  EXPECT_EQ(shown, firstError);
}

TEST_F(EngineTest, AChangeThatLeavesTheCommandAloneIsNotRun) {
  const Repair idle = {.answer = [](const Attempts &, Trials &) { return optional(Change()); }};
  processes.then(1, firstError);
  processes.then(0);
  EXPECT_EQ(run({&idle, &once}), 0);
  EXPECT_EQ(processes.commands.size(), 2U);
}

TEST_F(EngineTest, AStreamIsNeverReadTwice) {
  for (const char *command : {"-x c -c -", "-include /dev/stdin -c a.c"}) {
    processes.then(1, firstError);
    EXPECT_EQ(run({&always}, command), 1);
  }
  EXPECT_EQ(processes.commands.size(), 2U);
}

TEST_F(EngineTest, NothingRunsAfterAnInterrupt) {
  processes.then(1, firstError);
  processes.script.emplace_back([]() -> Captured { throw Interrupted{2}; });
  EXPECT_THROW(run({&always}), Interrupted);
  EXPECT_EQ(processes.commands.size(), 2U);
}

TEST_F(EngineTest, AFaultOfOursKeepsTheFirstResult) {
  const Repair broken = {
      .answer = [](const Attempts &, Trials &) -> optional<Change> { throw std::runtime_error("bug"); }};
  processes.then(4, firstError);
  EXPECT_EQ(run({&broken}), 4);
  EXPECT_EQ(shown, "note: cannot repair this compile: bug\n" + firstError);
}

TEST_F(EngineTest, WithNoResultTheCallerRunsTheCompiler) {
  processes.script.emplace_back([]() -> Captured { throw std::runtime_error("no pipe"); });
  EXPECT_THROW(run({}), std::runtime_error);
}

TEST_F(EngineTest, AKilledCompileRunsOnceMoreAlone) {
  processes.then(137);
  processes.then(137);
  EXPECT_EQ(run({}), 137);
  EXPECT_EQ(processes.commands.size(), 2U);
  EXPECT_EQ(resources.waits, 1U);

  processes.then(137);
  EXPECT_EQ(run({}, "-E a.c"), 137); // half of its text has been printed
  resources.isInBuild = false;
  processes.then(137);
  EXPECT_EQ(run({}), 137);
  EXPECT_EQ(resources.waits, 1U);
}

TEST_F(EngineTest, StagesRunUntilOneFails) {
  const Repair staged = {.forHostCompiler = [](const Plan &) {
    const auto divide = [](Plan &plan) {
      plan.stages = {Invocation({"one"}), Invocation({"two"}), Invocation({"three"})};
    };
    return optional(Effect{.divide = divide});
  }};
  processes.then(0);
  processes.then(5);
  EXPECT_EQ(run({&staged}), 5);
  EXPECT_EQ(processes.commands, (Words{"cc one", "cc two"}));
}

TEST_F(EngineTest, StepsThatCannotOverlapGiveTheirCoresBack) {
  const auto claim = [](const Plan &plan) {
    return optional(Effect{.steps = {.cores = 1 + plan.request.claimCores(3)}});
  };
  const Repair overlapping = {.forHostCompiler = claim};
  processes.then(0, "#$ a step of tomorrow\n");
  processes.script.emplace_back([&] { return Captured{{static_cast<int>(resources.cores)}, warningLine}; });
  EXPECT_EQ(run({&overlapping}, "-c a.cu"), 0);
  EXPECT_EQ(processes.commands, (Words{"cc --dryrun -c a.cu", "cc -c a.cu"}));
  EXPECT_EQ(shown, warningLine);
}

TEST_F(EngineTest, OnlyACompileThatNoPipeWaitsForClaimsMemory) {
  for (const char *command : {"-E a.c", "-c -x c -", "a.o -o app", "-c a.c"}) {
    EXPECT_TRUE(resources.claimed.empty()) << command;
    processes.then(0);
    run({}, command);
  }
  EXPECT_EQ(resources.claimed.size(), 1U);
}

TEST_F(EngineTest, TrialsWriteElsewhereRunOnceAndEndAtTheBudget) {
  processes.then(1, firstError);
  run({}, "-c a.c -MD -o mine.o");
  for (const char *flag : {"-DA", "-DA", "-DB", "-DC"}) {
    processes.then(0);
    EXPECT_TRUE(engine->trials().tryOut({{{flag}}})) << flag;
  }
  EXPECT_FALSE(engine->trials().tryOut({{{"-DD"}}}));
  ASSERT_EQ(processes.commands.size(), 4U);
  EXPECT_TRUE(processes.commands[1].starts_with("cc -c a.c -DA -o "));
  EXPECT_FALSE(contains(processes.commands[1], "mine.o"));
}

TEST(Budget, TimeBoundsAdviceAndNoRepair) {
  Budget budget;
  budget.noteTime(Purpose::HostCheck, std::chrono::hours(1));
  EXPECT_TRUE(budget.take(Purpose::Experiment));
  budget.noteTime(Purpose::Experiment, std::chrono::seconds(21));
  EXPECT_FALSE(budget.take(Purpose::Fix));
  EXPECT_TRUE(budget.take(Purpose::Retry));
}

TEST(HeldOutput, KeepsTheBytesInOrder) {
  const string printed = "In file included from a.cu:1:\nb.cu:1:1: warning: odd\nIn file included from a.cu:2:\n"
                         "ptxas info    : 0 bytes gmem\nc.h:1:1: error: bad\n\xFF tail";
  string shown;
  const auto show = [&](const vector<Message> &batch) {
    for (const Message &message : batch)
      shown += message.raw;
  };
  HeldOutput output(show);
  for (const char byte : printed)
    output.feed({&byte, 1});
  const vector<Message> held = output.finish();
  EXPECT_FALSE(contains(shown, "error"));
  show(held);
  EXPECT_EQ(shown, printed);
}

TEST(DependencyFile, LosesPrivateFilesInEachCompilersLayout) {
  const std::map<string, string> files = {{"/cache/own.h", ""}, {"/cache/copy.h", "/real dir/copy.h"}};
  EXPECT_EQ(withoutPrivateFiles(
                "a.o : a.cu \\\n    /cache/own.h \\\n    /cache/copy.h\n\n/cache/own.h:\n\n/cache/copy.h:\n", files),
            "a.o : a.cu \\\n    /real\\ dir/copy.h\n\n/real\\ dir/copy.h:\n");
  EXPECT_EQ(withoutPrivateFiles("a.o: a.c /cache/own.h /cache/own.hpp \\\n /cache/own.h\n/cache/own.h:\nb.h:\n", files),
            "a.o: a.c /cache/own.hpp\nb.h:\n");
}

} // namespace nvplus
