#include "Parse/Parser.h"

#include <gtest/gtest.h>

namespace nvplus {

static vector<Message> parsed(string_view text) {
  vector<Message> messages;
  Parser parser([&](Message &&message) { messages.push_back(std::move(message)); });
  for (const string_view line : splitLines(text))
    parser.feed(string(line) + "\n");
  parser.flush();
  return messages;
}

TEST(Parser, FrontEndWithCaretAndFrames) {
  const auto messages =
      parsed("a.h(3): error: no operator \"<\" matches these operands\n"
             "            operand types are: A < A\n"
             "    return x < y;\n"
             "             ^\n"
             "          detected during instantiation of \"void f(T) [with T=A]\" at line 9 of b.cu\n\n");
  ASSERT_EQ(messages.size(), 1U);
  EXPECT_EQ(messages[0].details, Words{"operand types are: A < A"});
  EXPECT_EQ(messages[0].excerpt.at(messages[0].caret.value_or(0)), '<');
  EXPECT_EQ(messages[0].instantiations.at(0).location, (Location{"b.cu", 9}));
  EXPECT_EQ(messages[0].unit, "b.cu");
}

TEST(Parser, FrontEndOfCuda11) {
  const auto messages =
      parsed("a.cu(2): warning #177-D: unused\n          detected during instantiation of \"f\" \n(5): here\n");
  ASSERT_EQ(messages.size(), 1U);
  EXPECT_EQ(messages[0].code, "177-D");
  EXPECT_EQ(messages[0].instantiations.at(0).location, (Location{"a.cu", 5}));
}

TEST(Parser, GccAndClangGiveTheSameIncludeChain) {
  for (const char *chain : {"In file included from b.h:2,\n                 from a.cpp:1:\n",
                            "In file included from a.cpp:1:\nIn file included from b.h:2:\n"}) {
    const auto messages = parsed(string(chain) + "c.h:3:4: error: bad\n    3 | x\n      | ^\n");
    ASSERT_EQ(messages.size(), 1U);
    EXPECT_EQ(messages[0].includes, (vector<Location>{{"b.h", 2}, {"a.cpp", 1}}));
    EXPECT_EQ(messages[0].location, (Location{"c.h", 3, 4}));
  }
}

TEST(Parser, EachToolIsTold) {
  const std::pair<const char *, Tool> lines[] = {
      {"nvcc fatal   : Unknown option '-x'", Tool::Driver},
      {"ptxas /tmp/a.ptx, line 21; error   : Instruction 'x' not supported", Tool::Ptxas},
      {"nvlink error   : Undefined reference to 'f' in 'a.o'", Tool::Nvlink},
      {"a.cpp:(.text+0x5): undefined reference to `f'", Tool::Linker},
      {"ld.lld: error: undefined symbol: f", Tool::Linker},
      {R"(C:\Program Files (x86)\a.cuh(90,35): error C2059: syntax error: ':')", Tool::Msvc}};
  for (const auto &[line, tool] : lines) {
    EXPECT_EQ(parsed(line).at(0).tool, tool) << line;
    EXPECT_TRUE(parsed(line).at(0).isError()) << line;
  }
}

TEST(Parser, OtherLinesAreNoMessages) {
  for (const char *line :
       {"#$ gcc -c a.c: error: x", "ptxas info    : Used 8 registers", "error: no place", "Tests: error rate: 3"})
    EXPECT_EQ(parsed(line).at(0).tool, Tool::None) << line;
}

TEST(Parser, RepeatsDifferOnlyInTemporaryFiles) {
  const auto identityWith = [](const char *file) {
    return parsed(fmt::format("ptxas /tmp/{}, line 2; error   : bad", file)).at(0).identity();
  };
  EXPECT_EQ(identityWith("tmpxft_01_00-6_a.ptx"), identityWith("tmpxft_02_00-6_a.ptx"));
  EXPECT_NE(identityWith("tmpxft_01_00-6_a.ptx"), identityWith("tmpxft_01_00-6_b.ptx"));
}

} // namespace nvplus
