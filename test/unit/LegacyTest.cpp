// Each removal is supplied or has its reason, and edits keep a file's bytes.
#include "Knowledge/Names.h"
#include "Knowledge/Releases.h"
#include "Legacy/Overlay.h"
#include "Legacy/Targets.h"
#include "Options/Quoting.h"

#include <gtest/gtest.h>
#include <llvm/Support/GlobPattern.h>

namespace nvplus {

TEST(Legacy, EveryRemovalIsSuppliedOrHasAReason) {
  const string manual = readFile(TEST_FOLDER "/../docs/legacy.md").value_or("");
  Words patterns;
  for (const string_view row : splitLines(before(after(manual, "### What is refused"), "### ")))
    for (const string &cell : split(before(after(row, "| "), " | "), ','))
      patterns.emplace_back(before(after(cell, "`"), "`"));
  size_t removals = 0;
  for (const string_view name : allNames()) {
    if (findName(name).value_or(NameHistory()).in(releases().back().version))
      continue;
    ++removals;
    const auto covers = [&](const string &pattern) {
      return llvm::cantFail(llvm::GlobPattern::create(pattern)).match(string(name));
    };
    EXPECT_TRUE(isSuppliedByLegacy(name) || std::any_of(patterns.begin(), patterns.end(), covers)) << name;
  }
  EXPECT_GT(removals, 300U);
}

static string targetsAfterLegacy(string_view command, unsigned gpu) {
  const Toolkit toolkit{.architectures = releases().back().architectures};
  const Invocation invocation(splitCommand(command));
  const optional<TargetChange> change = replaceRemovedTargets(invocation, toolkit, {{"GPU", gpu}});
  if (!change)
    return "unchanged";
  return join(invocation.edited(change->replacements, change->added).commandLine()) +
         (change->losesWarpsInStep ? " in step" : "");
}

TEST(Legacy, RemovedTargetsGiveWayToTheLocalGpu) {
  EXPECT_EQ(targetsAfterLegacy("-arch=sm_35", 120), "-gencode arch=compute_75,code=[sm_120,compute_75] in step");
  EXPECT_EQ(targetsAfterLegacy("-arch=sm_70", 0), "-gencode arch=compute_75,code=[sm_75,compute_75]");
  EXPECT_EQ(targetsAfterLegacy("-arch=compute_60 -code=sm_86", 86),
            "-gencode arch=compute_75,code=[sm_86,compute_75] in step");
  EXPECT_EQ(targetsAfterLegacy("-gencode arch=compute_52,code=sm_52 -gencode arch=compute_80,code=sm_80", 86),
            "-gencode arch=compute_75,code=compute_75 -gencode arch=compute_80,code=sm_80");
  EXPECT_EQ(targetsAfterLegacy("-arch=sm_80", 86), "unchanged");
  EXPECT_EQ(targetsAfterLegacy("-arch=native", 86), "unchanged");
}

} // namespace nvplus
