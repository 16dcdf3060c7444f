// What makes a build quicker, on texts and commands that are small enough to read.
#include "Engine/Budget.h"
#include "Engine/MemoryShare.h"
#include "Options/Quoting.h"
#include "Repairs/LocalTargets.h"
#include "Steps/SlimInputs.h"
#include "Toolchain/Checkout.h"

#include <gtest/gtest.h>

namespace nvplus {

static string unitWith(string_view library, string_view source) {
  return fmt::format("# 1 \"a.cu\"\n# 1 \"h.h\" 1\n{}\n# 2 \"a.cu\" 2\n{}\n", library, source);
}

static string slimmed(string_view library, string_view source) {
  return SlimView(unitWith(library, source), nullptr).forDevice();
}

TEST(Slim, KeepsWhatIsNamedAndWhatThatNames) {
  const string view = slimmed("struct Base {}; struct Used : Base {}; struct Idle {}; enum { one, two };\n"
                              "typedef struct { int x; } Plain, *Pointer; using Alias = Idle;",
                              "Used u; int n = two; Pointer p;");
  EXPECT_TRUE(contains(view, "struct Base") && contains(view, "one") && contains(view, "Plain"));
  EXPECT_FALSE(containsAny(view, {"Idle", "Alias"}));
}

TEST(Slim, NeverMissesADeclarationOfAName) {
  for (const char *odd : {"namespace far { constexpr int f(long) { return odd; } }",
                          "constexpr int (f)(long) { return odd; }",
                          "template <> constexpr int f<odd>() { return 1; }",
                          "template <class T> struct f<T *> : odd {};",
                          "template <int N> constexpr enable_if_t<N >= 2> f(odd) {};",
                          "int g(), f(odd);",
                          "int a = 1, f = odd;",
                          "template <int N> constexpr enable_if_t<N < 2> f(odd) {}",
                          "int (*f)(odd);",
                          "using odd::f;",
                          "struct __attribute__((odd)) [[x]] f final {};",
                          "struct {} odd[2], f;",
                          "bool operator==(odd, odd);",
                          "using namespace odd;",
                          "extern \"C\" { int odd; }",
                          "enum class odd { f };",
                          "constexpr typeof(1) f(odd) { return 1; }",
                          "static_assert(odd);",
                          "#pragma nv_exec_check_disable\nvoid odd();",
                          "struct S {\n#pragma pack(1)\nodd x; };"})
    EXPECT_TRUE(contains(slimmed(odd, "int x = f;"), "odd")) << odd;
}

TEST(Slim, CutsOnlyBodiesThatNoTypeOfTheUsersCanReach) {
  for (const char *cut : {"inline int f() { return body; }", "struct f { f() : a{1} { body; } };",
                          "template <> int f<int>() { return body; }"})
    EXPECT_FALSE(contains(slimmed(cut, "int x = f;"), "body")) << cut;
  for (const char *kept :
       {"template <class T> int f() { return body; }",
        "template <class T> struct f { struct I { void g() { body; } }; };", "constexpr int f() { return body; }",
        "auto f() { return body; }", "int f(auto x) { return body; }", "struct f { F g{[]() { return body; }}; };"})
    EXPECT_TRUE(contains(slimmed(kept, "int x = f;"), "body")) << kept;
}

TEST(Slim, KeepsWhatMayUseTheUsersDeviceCode) {
  const auto keepsBodyAfter = [](const string &first) {
    const string unit =
        "# 1 \"a.cu\"\n" + first + "\n" + unitWith("inline int f() { return mine(body); }", "int x = f();");
    return contains(SlimView(unit, nullptr).forDevice(), "body");
  };
  for (const char *first :
       {"__attribute__((device)) int mine(int);", "template <class T> __attribute__((device)) T (*p)(T) = 0;",
        "template <int N> __attribute__((device)) constexpr int t[1] = {N};"})
    EXPECT_TRUE(keepsBodyAfter(first)) << first;
  EXPECT_FALSE(keepsBodyAfter("__attribute__((device)) int other(int); __attribute__((global)) void k();"));
}

TEST(Slim, KeepsEveryLineInItsPlace) {
  const string unit =
      unitWith("int f() {\n g();\n# 9 \"h.h\"\n}\nstruct Idle {\n};\nint h() {\n g();\n}", "int x = f() + h();");
  const string view = SlimView(unit, nullptr).forDevice();
  EXPECT_EQ(splitLines(view).size(), splitLines(unit).size());
  EXPECT_TRUE(contains(view, "\n# 9 \"h.h\"\n}"));
}

TEST(Slim, GivesGccEachPartOnceOrNothing) {
  const string unit = unitWith("int idle;\nint f() { return body; }", "int x = f();");
  const SlimView view(unit, nullptr);
  const string printed = view.forHost(), whole = view.restored(printed, HostWarnings::Silenced).value_or("");
  EXPECT_TRUE(contains(whole, "# 1 \"h.h\" 3\nint idle;") && contains(whole, "# 2 \"h.h\" 3\n return body;"));
  EXPECT_FALSE(contains(whole, slimStandIn));
  EXPECT_FALSE(view.restored(printed + printed, HostWarnings::Given));
  EXPECT_FALSE(view.restored(replaceAll(printed, "slim_0", "other"), HostWarnings::Given));
}

TEST(Slim, ALibraryIsASystemHeaderOrALargeFolder) {
  const string text =
      fmt::format("# 1 \"own/a.h\" 1\nint a;\n# 1 \"/usr/include/b.h\" 1 3\n# 1 \"/usr/include/c++/12/map\" 1 3\n"
                  "# 1 \"big/x/c.h\" 1\n{}\n# 1 \"big/y/d.h\" 1\n",
                  string(500, ';'));
  const FileFilter isLibrary = librariesIn(text, {"gcc", "-Iown", "-Ibig/y", "-I", "big"}, {400});
  EXPECT_TRUE(isLibrary("/usr/include/b.h") && isLibrary("big/x/c.h") && isLibrary("big/y/d.h"));
  EXPECT_FALSE(isLibrary("own/a.h") || isLibrary("/usr/include/c++/12/map"));
}

static string localFlags(string_view flags, std::initializer_list<unsigned> architectures) {
  vector<Gpu> gpus;
  for (const unsigned each : architectures)
    gpus.push_back({"GPU", each});
  const Toolkit toolkit{.architectures = {{75}, {80}, {86}, {90}, {90, 'a'}}};
  return replaceAll(join(localTargetsOf(Invocation(splitCommand(flags)), toolkit, gpus).flags), "-gencode=arch=", "");
}

TEST(Native, KeepsWhatADriverWouldTake) {
  const string three = "-gencode arch=compute_75,code=[sm_75,compute_75] -gencode arch=compute_80,code=[sm_80,sm_86]";
  EXPECT_EQ(localFlags(three, {89}), "compute_80,code=sm_86");
  EXPECT_EQ(localFlags(three, {90}), "compute_75,code=compute_75");
  EXPECT_EQ(localFlags(three, {75, 80}), "compute_75,code=sm_75 compute_75,code=compute_75 compute_80,code=sm_80");
  EXPECT_EQ(localFlags(three, {70}), "");
  EXPECT_EQ(localFlags("-arch=compute_75 -code=sm_75,sm_90", {90}), "compute_75,code=sm_90");
  EXPECT_EQ(localFlags("-arch=all-major", {86}), "compute_80,code=sm_80");
  EXPECT_EQ(localFlags("-arch=sm_90a", {100}), "compute_90,code=compute_90");
  EXPECT_EQ(localFlags("-arch=sm_tomorrow -gencode arch=compute_80,code=sm_80", {80}), "");
}

TEST(MemoryOfBuild, ACompileWaitsOnlyIfOthersCanMakeRoom) {
  EXPECT_TRUE((MemoryOfBuild{.atRest = 10, .now = 10, .promised = 0}.mayStart(99)));
  EXPECT_TRUE((MemoryOfBuild{.atRest = 10, .now = 8, .promised = 6}.mayStart(4)));
  EXPECT_FALSE((MemoryOfBuild{.atRest = 10, .now = 8, .promised = 7}.mayStart(4)));
  EXPECT_FALSE((MemoryOfBuild{.atRest = 10, .now = 3, .promised = 1}.mayStart(4)));
}

TEST(Checkout, OnlyItsOwnPathsBecomeRelative) {
  const Checkout checkout{"/home/a", "/home/a/build/temp"};
  EXPECT_EQ(checkout.relativePathOf("/home/a/src/k.cu"), "../../src/k.cu");
  EXPECT_EQ(checkout.relativePathOf("/home/a/build/temp/made"), "made");
  EXPECT_FALSE(checkout.relativePathOf("/home/ab/k.cu") || checkout.relativePathOf("k.cu"));
  EXPECT_FALSE((Checkout{"/home/a", "/tmp"}.relativePathOf("/home/a/k.cu")));
}

TEST(Budget, ASlowFailureLeavesTimeForFewFixes) {
  using namespace std::chrono_literals;
  Budget budget;
  budget.noteSlowFailure(30s);
  EXPECT_TRUE(budget.take(Purpose::Fix));
  budget.noteTime(Purpose::Fix, 8s);
  EXPECT_FALSE(budget.take(Purpose::Fix) || budget.take(Purpose::Experiment));
  EXPECT_TRUE(budget.take(Purpose::LookUp));
}

} // namespace nvplus
