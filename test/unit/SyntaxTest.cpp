#include "Parse/NvccTrace.h"
#include "Syntax/Editing.h"
#include "Syntax/Scanner.h"

#include <gtest/gtest.h>

namespace nvplus {

static Words placesIn(string_view text, Scanner::Input input) {
  Words places;
  Scanner scanner(text, input);
  for (Lexeme lexeme = scanner.next(); lexeme.kind != Lexeme::End; lexeme = scanner.next())
    if (lexeme.isCode())
      places.push_back(fmt::format("{}:{} {}", scanner.marker().file, scanner.line(), lexeme.text));
  return places;
}

TEST(Scanner, FollowsMarkersAndSkipsDirectives) {
  EXPECT_EQ(placesIn("# 7 \"a.h\" 1\nf '\\''\n#pragma x y\n1'000\n# 2 \"b.cu\" 2\n\"# 9\"", Scanner::Preprocessed),
            (Words{"a.h:7 f", "a.h:7 '\\''", "a.h:9 1'000", "b.cu:2 \"# 9\""}));
}

TEST(Scanner, CountsTheLinesOfCommentsAndOfOpenQuotes) {
  EXPECT_EQ(placesIn("/*/ a\n*/ b // c\n#error it's\nd /* open", Scanner::Source),
            (Words{":2 b", ":3 #", ":3 error", ":3 it", ":3 's", ":4 d"}));
}

TEST(LineMarker, HasItsFlagsAndItsPath) {
  const LineMarker marker = LineMarker::parse(R"(# 13 "a \"3\\.h" 1 3 4)").value_or(LineMarker());
  EXPECT_TRUE(marker.entersFile && marker.isSystemHeader && !marker.leavesFile);
  EXPECT_EQ(marker.path(), R"(a "3\.h)");
  EXPECT_EQ(marker.flat(), R"(# 13 "a \"3\\.h" 3)");
  EXPECT_FALSE(LineMarker::parse("# pragma once"));
}

TEST(Editing, KeepsTheOtherBytes) {
  EXPECT_EQ(withEdits("\xEF\xBB\xBFold \xE9 old\r\nlast",
                      {{{"a", 1, 1}, 3, "new"}, {{"a", 1, 7}, 3, "x"}, {{"a", 1, 1}, 0, "#top\n"}}),
            "\xEF\xBB\xBF#top\r\nnew \xE9 x\r\nlast");
}

TEST(NvccTrace, AStepHasTheWordsThatAShellWouldGiveIt) {
  const NvccTrace trace = NvccTrace::read("#$ BIN=/a b\n#$ gcc\n");
  EXPECT_EQ(trace.steps, Words{"gcc"});
  EXPECT_EQ(trace.wordsOf(R"("$BIN"/cicc  -D "A=\"b\n\"" '$c d'\ e "" )"),
            (Words{"/a b/cicc", "-D", R"(A="b\n")", "$c d e", ""}));
  for (const char *step : {"a $BIN", "a \"$OTHER\"", "a \"`b`\"", "a >b", "a *.h", "a; b", "a ~/b", "a 'b", "a \"b"})
    EXPECT_FALSE(trace.wordsOf(step)) << step;
}

} // namespace nvplus
