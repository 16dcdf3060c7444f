#include "Facts/KnownTexts.h"
#include "Knowledge/Names.h"
#include "Knowledge/Releases.h"
#include "Render/Pages.h"
#include "Repairs/Repair.h"
#include "Support/Pattern.h"

#include <gtest/gtest.h>

#include <set>

namespace nvplus {

TEST(Knowledge, AnArchitectureBoundMovesWithTheRelease) {
  const NameHistory history = findName("__hmax_nan").value_or(NameHistory());
  EXPECT_EQ(history.in({12, 1}).value_or(Availability()).lowest, 80U);
  EXPECT_EQ(history.gainedAfter({11, 8}, 75), (Version{12, 2}));
}

TEST(Knowledge, ARemovalHasItsRelease) {
  EXPECT_EQ(findName("cudaThreadSynchronize").value_or(NameHistory()).removedBy({13, 2}), (Version{13, 0}));
}

TEST(Knowledge, AGapInTheTableGivesARange) {
  EXPECT_EQ(releasesOfChange({12, 1}).inWords(), "CUDA 12.1");
  EXPECT_EQ(releasesOfChange({12, 4}).inWords(), "CUDA 12.3 or 12.4");
}

TEST(Knowledge, NoToolkitWritesPtxOfALaterRelease) {
  for (const Release &release : releases()) {
    EXPECT_LE(releaseOfPtx(release.ptx), release.version);
    EXPECT_GT(releaseOfPtx({release.ptx.majorNumber, release.ptx.minorNumber + 1}), release.version);
  }
}

static string repositoryFile(const string &path) { return readFile(joinPath(TEST_FOLDER "/..", path)).value_or(""); }

TEST(Docs, CodesAndPagesMatch) {
  std::set<string> emitted, documented;
  for (const string folder : {"diagnostics/", "lib/Legacy/", "lib/Repairs/"})
    for (const string &file : listTree(TEST_FOLDER "/../" + folder))
      for (const string &piece : split(repositoryFile(folder + file), '"'))
        if (piece.size() == 6 && piece.starts_with("NV0"))
          emitted.insert(piece);
  for (const KnownTextRow &row : knownTextRows())
    emitted.insert(row.code);
  for (const Page &page : allPages()) {
    documented.emplace(page.code);
    EXPECT_TRUE(
        contains(repositoryFile("docs/diagnostics/README.md"), fmt::format("({}.md) | {} |", page.code, page.title)))
        << page.code;
  }
  EXPECT_EQ(emitted, documented);
}

TEST(Docs, EveryRepairIsInTheTable) {
  for (const Repair *repair : allRepairs())
    EXPECT_TRUE(contains(repositoryFile("docs/repairs.md"), fmt::format("| `{}` |", repair->name))) << repair->name;
}

TEST(Docs, EveryOptionIsInTheManuals) {
  for (const string &line : split(repositoryFile("driver/help.txt"), '\n'))
    if (const Words option = search(line, "^  --plus-([a-z-]+)"); !option.empty()) {
      EXPECT_TRUE(contains(repositoryFile("docs/usage.md"), "--plus-" + option[1])) << option[1];
      EXPECT_TRUE(contains(replaceAll(repositoryFile("packaging/nvcc-plus.1"), "\\-", "-"), "--plus-" + option[1]))
          << option[1];
    }
}

} // namespace nvplus
