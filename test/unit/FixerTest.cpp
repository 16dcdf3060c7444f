#include "Fix/Fixer.h"
#include "Platform/Conventions.h"

#include <gtest/gtest.h>

namespace nvplus {

class FixerTest : public testing::Test {
protected:
  void SetUp() override {
    if (onWindows)
      GTEST_SKIP() << "Windows has no `fix`";
    for (const char *name : {"a.h", "b.h"})
      ASSERT_TRUE(writeAtomically(pathOf(name), "old old\nold\n"));
  }

  string pathOf(string_view name) const { return joinPath(folder.path(), name); }
  string textOf(string_view name) const { return readFile(pathOf(name)).value_or(""); }
  Replacement renaming(string_view name, unsigned line, unsigned column = 1) const {
    return {{pathOf(name), line, column}, 3, "newer"};
  }
  static ReportedError errorWith(const vector<Replacement> &edits) {
    return {edits[0].start, "it is gone", "rename it", edits};
  }

  ScratchFolder folder;
  string forbidden;
  Fixer fixer{folder.path(), "", [this](const string &file) {
                if (file == forbidden)
                  throw std::runtime_error("dirty");
              }};
};

TEST_F(FixerTest, ListsEveryFileOfAFix) {
  EXPECT_TRUE(fixer.respondTo({errorWith({renaming("a.h", 2), renaming("b.h", 1)})}));
  EXPECT_EQ(fixer.describeEdits(), (Words{"a.h:2: rename it", "b.h:1: rename it"}));
  EXPECT_EQ(fixer.changedFiles().size(), 2U);
}

TEST_F(FixerTest, MakesARepeatedEditOnceAndOneEditForALine) {
  const ReportedError first = errorWith({renaming("a.h", 1)});
  fixer.respondTo({first, first, errorWith({renaming("a.h", 1, 5)})});
  EXPECT_EQ(textOf("a.h"), "newer old\nold\n");
}

TEST_F(FixerTest, TakesBackWhatTheNextBuildRefutesAndNeverTriesItAgain) {
  const ReportedError error = errorWith({renaming("a.h", 2)});
  fixer.respondTo({error});
  EXPECT_TRUE(fixer.respondTo({{error.place, "a new error"}}));
  EXPECT_EQ(textOf("a.h"), "old old\nold\n");
  EXPECT_FALSE(fixer.respondTo({error}));
  EXPECT_TRUE(fixer.describeEdits().empty() && fixer.changedFiles().empty());
}

TEST_F(FixerTest, EditsNothingOutsideItsFolder) {
  Fixer inner(pathOf("inner"), "", [](const string &) {});
  EXPECT_FALSE(inner.respondTo({errorWith({renaming("a.h", 1)})}));
  EXPECT_EQ(textOf("a.h"), "old old\nold\n");
}

TEST_F(FixerTest, OneForbiddenFileStopsTheWholeRound) {
  forbidden = pathOf("b.h");
  EXPECT_THROW(fixer.respondTo({errorWith({renaming("a.h", 1)}), errorWith({renaming("b.h", 1)})}), std::runtime_error);
  EXPECT_EQ(textOf("a.h"), "old old\nold\n");
}

} // namespace nvplus
