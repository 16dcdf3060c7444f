// The work on preprocessed text, on texts that are small enough to read.
#include "Platform/Files.h"
#include "Views/Carrier.h"
#include "Views/Functions.h"
#include "Views/Hiding.h"
#include "Views/Intrinsics.h"
#include "Views/Noinline.h"
#include "Views/RealText.h"

#include <gtest/gtest.h>

namespace nvplus {

/// A source that includes one header with this text.
static string withHeader(string_view text, string_view header = "h.h") {
  return fmt::format("# 1 \"a.cu\"\n# 1 \"{}\" 1\n{}\n# 2 \"a.cu\" 2\nint mine;\n", header, text);
}

TEST(Views, OnlyAHeaderWithoutCudaIsAStretch) {
  EXPECT_EQ(findStretches(withHeader("int f() { return 1 << 2; }"), {}).size(), 1U);
  for (const char *cuda :
       {"__attribute__((global)) void k();", "void f() { k<<<1, 1>>>(); }", "__attribute__((device)) int x;"})
    EXPECT_TRUE(findStretches(withHeader(cuda), {}).empty()) << cuda;

  const string shared = withHeader("__attribute__((host)) __attribute__((device)) int f();");
  EXPECT_TRUE(findStretches(shared, {}).empty());
  EXPECT_EQ(findStretches(shared, {"h.h"}).size(), 1U);
  EXPECT_TRUE(findStretches("namespace n {\n" + withHeader("int f();") + "}", {}).empty());
}

TEST(Views, AHeaderIsTheToolkitsByWhatLiesBesideIt) {
  const ScratchFolder folder;
  const string toolkit = joinPath(folder.path(), "toolkit"), project = joinPath(folder.path(), "project");
  for (const char *landmark : {"cuda_runtime.h", "crt/host_config.h", "thrust/version.h"})
    ASSERT_TRUE(writeAtomically(joinPath(toolkit, landmark), ""));
  for (const char *header : {"cuda_fp16.h", "crt/mma.h", "thrust/detail/a.h"}) {
    EXPECT_TRUE(isToolkitHeader(joinPath(toolkit, header))) << header;
    EXPECT_FALSE(isToolkitHeader(joinPath(project, header))) << header;
  }
}

TEST(Views, GccGetsTheRealTextAndTheFrontEndItsView) {
  const string view = withHeader("int portable;");
  const string carried = spliced(view, carryRealText(findStretches(view, {}), withHeader("int real;"), {}));
  EXPECT_TRUE(contains(carried, "int portable;") && !contains(carried, "int real;"));
  const string restored = restoreRealText(carried);
  EXPECT_TRUE(contains(restored, "int real;") && contains(restored, "int mine;") && !contains(restored, "portable"));
}

TEST(Views, DamagedTextIsNeverCompiled) {
  const string carried = startOfCarried("int real;") + endOfCarried();
  EXPECT_THROW(restoreRealText(replaceAll(carried, "begin 9", "begin 12")), std::runtime_error);
}

TEST(Views, FunctionsAreFoundByTheirPunctuation) {
  const string text = withHeader("struct S { S() : a{1} {}\n int a; };\nauto g() { return '}'; }\nint x = f(1);\n"
                                 "void launch() { k<<<1, 1>>>(); }");
  const vector<HostFunction> found = findFunctions(text);
  ASSERT_EQ(found.size(), 3U);
  EXPECT_FALSE(found[0].isDispensable);
  EXPECT_TRUE(found[1].deducesResult && found[1].firstLine == 3 && found[1].file == "h.h");
  EXPECT_TRUE(found[2].hasCudaCode);
}

TEST(Views, HidingEmptiesOneBodyAndKeepsTheLines) {
  const string text = withHeader("int f() {\n return odd;\n}\nint g() { return fine; }");
  const auto hidden = [](const string &from) {
    return spliced(from, hideRejected(from, findStretches(from, {}), {{{{"id", 2}}}}, {{"h.h", "id"}}));
  };
  EXPECT_TRUE(!contains(hidden(text), "odd") && contains(hidden(text), "fine"));
  EXPECT_EQ(splitLines(hidden(text)).size(), splitLines(text).size());
  EXPECT_TRUE(contains(hidden(text + "__attribute__((managed)) int m;"), "odd"));
}

TEST(Views, IntrinsicsBecomeDeclarationsAndComeBack) {
  const string function = "static inline int _mm_f(int a)\n{ return __builtin_odd(a, '}'); }";
  const string view = hideIntrinsics(withHeader(function, "/usr/lib/gcc/include/xintrin.h"), {}, true);
  EXPECT_TRUE(contains(view, " int _mm_f(int a)\n") && !containsAny(view, {"__builtin_odd", "static inline"}));
  EXPECT_TRUE(contains(restoreRealText(view), function));
}

TEST(Views, NoinlineKeepsBothMeanings) {
  EXPECT_EQ(respellNoinline("__noinline__ void f(); [[gnu::__noinline__]] void g(); auto s = \"__noinline__\";"),
            "__attribute__((noinline)) void f(); [[gnu::noinline]] void g(); auto s = \"__noinline__\";");
}

TEST(Views, AViewIsReadAsItWasWritten) {
  const Lessons lessons{{"1/a.h"}, {}, {"__is_x"}, {{{{"1/a.h", 3}, {"2/b c.h", 9}}, 2}}};
  EXPECT_EQ(View::parse(View{.lessons = lessons}.serialise()).value_or(View()).lessons, lessons);
  EXPECT_FALSE(View::parse("damaged"));
}

} // namespace nvplus
