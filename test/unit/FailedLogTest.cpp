// A log of a failed build always gives an error, and assumes no toolkit.
#include "Logs.h"

#include <gtest/gtest.h>

namespace nvplus {

static Words errorsInLog(string_view log) {
  Words errors;
  for (const Diagnostic &diagnostic : diagnosticsOfLog(log))
    if (diagnostic.severity == Severity::Error)
      errors.push_back(renderText(diagnostic, false));
  return errors;
}

TEST(FailedLog, ShowsTheLineThatSaysWhy) {
  const std::pair<const char *, const char *> logs[] = {
      {"error: subprocess-exited-with-error\n  Traceback (most recent call last):\n    File \"setup.py\", line 3\n"
       "      raise Unsupported('CUDA_HOME environment variable is not set')\n  Unsupported: no such platform\n"
       "  [end of output]\nerror: metadata-generation-failed",
       "Python: error: Unsupported: no such platform"},
      {"error: subprocess-exited-with-error\n  running egg_info\n  this needs a widget\n  [end of output]\n",
       "this needs a widget"},
      {"CMake Error at CMakeLists.txt:7 (find_package):\n  Could NOT find Widget\n\n-- Configuring incomplete, errors "
       "occurred!",
       "CMakeLists.txt:7:1: error: Could NOT find Widget"},
      {"./gen.sh\nout of paper\nmake[2]: *** [Makefile:3: all] Error 1\nmake: *** [all] Error 2", "out of paper"},
      {"make: *** No rule to make target 'a.cu'.  Stop.", "No rule to make target"},
      {"FAILED: a.o\n/bin/sh: 1: widget: not found\nninja: build stopped: subcommand failed.", "widget: not found"},
      {"meson.build:4:0: ERROR: Dependency \"widget\" not found", "meson.build:4:1: error: Dependency"},
      {"error: failed to run custom build command for `a`\n  thread 'main' panicked at build.rs:2:5:\n  no widget",
       "no widget"},
      {"C:\\a.targets(4,5): error MSB8020: The build tools cannot be found.\nBuild FAILED.", "build tools cannot be"},
      {"a.cpp:1:10: schwerwiegender Fehler: a.h: Datei nicht gefunden\na.cpp:2:1: Warnung: egal", "a.h: Datei nicht"},
      {"a.cpp:1:10: \u81f4\u547d\u9519\u8bef\uff1aa.h", "a.cpp:1:10: error: a.h"},
      {"CUDA error: an illegal memory access was encountered", "compute-sanitizer"},
      {"error: @programdir/os.lua:261: nvcc fatal   : Unknown option '-Zq'", "-Zq"},
      {"nvcc fatal: unsupported gpu architecture 'compute_30'", "NV0"},
      {"the widget is bent\nTraceback (most recent call last):\n  File \"a.py\", line 1\n    run()\n"
       "subprocess.CalledProcessError: Command 'make' returned non-zero exit status 2.",
       "exit status 2.\n  note: no known reason is in the log; near this it has: the widget is bent"},
      {"app: a.cu:3: int main(): Assertion `n > 0' failed.\nAborted (core dumped)", "error: app: a.cu:3"},
      {"CUDA error 999 at main.cu:7: unknown error", "unknown error"}};
  for (const auto &[log, reason] : logs) {
    const Words errors = errorsInLog(log);
    ASSERT_EQ(errors.size(), 1U) << log << "\n" << join(errors);
    EXPECT_TRUE(contains(errors[0], reason)) << errors[0];
  }
}

TEST(FailedLog, AnErrorOfCmakeGivesWayOnlyToOneThatItQuotes) {
  const string cmake = "CMake Error at CMakeLists.txt:7 (message):\n  the widget is bent\n\n";
  const string compiler = "a.cu(1): error: something new\n";
  EXPECT_EQ(errorsInLog(cmake + "    " + compiler).size(), 1U);
  const Words both = errorsInLog(cmake + compiler);
  ASSERT_EQ(both.size(), 2U) << join(both);
  EXPECT_TRUE(contains(both[0], "the widget is bent")) << both[0];
}

TEST(FailedLog, AGoodBuildHasNoError) {
  EXPECT_EQ(errorsInLog("-- Looking for widget.h: not found\n[ 50%] Building CXX object error.o\ng++ -Werror -c a.cpp\n"
                        "make: [clean] Error 1 (ignored)\nfatal: not a git repository\n0 errors\nERROR: pip's "
                        "dependency resolver does not "
                        "currently take into account all the packages\nSuccessfully installed a-1.0"),
            Words());
}

static string explainedWithToolkit(string_view version, string_view rest) {
  const string banner = version.empty() ? "" : fmt::format("Cuda compilation tools, release {0}, V{0}.1\n", version);
  return join(errorsInLog(banner + string(rest)));
}

TEST(FailedLog, ACauseIsAFactOnlyWhereTheVersionShowsIt) {
  const string removed = "a.cu(1): error: identifier \"cudaThreadExit\" is undefined";
  EXPECT_TRUE(contains(explainedWithToolkit("13.0", removed), "error: `cudaThreadExit` was removed in CUDA 13.0"));
  EXPECT_TRUE(contains(explainedWithToolkit("", removed), "probably because `cudaThreadExit` was removed"));
  EXPECT_TRUE(contains(explainedWithToolkit("", removed), "`nvcc --version`"));
  EXPECT_FALSE(contains(explainedWithToolkit("12.5", removed), "NV0"));

  // The table shows the change in 11.8, and has no release between that and 11.2.
  const string between =
      explainedWithToolkit("11.5", "nvcc -arch=sm_75 -c a.cu\na.cu(1): error: identifier \"__hmax2\" is undefined");
  EXPECT_TRUE(contains(between, "probably because")) << between;
  EXPECT_TRUE(contains(between, "since a release from CUDA 11.3 to 11.8")) << between;
}

TEST(FailedLog, AToolkitOlderThanTheTableIsNotTakenForItsFirstRow) {
  const string target = explainedWithToolkit("10.1", "nvcc fatal   : Unsupported gpu architecture 'compute_80'");
  EXPECT_TRUE(contains(target, "came with CUDA 11.0, but this is CUDA 10.1")) << target;
  EXPECT_FALSE(contains(target, "-arch=")) << target;
  const string dialect = explainedWithToolkit("", "nvcc fatal   : Value 'c++14' is not defined for option 'std'");
  EXPECT_TRUE(contains(dialect, "newer toolkit")) << dialect;
  EXPECT_FALSE(contains(dialect, "c++17")) << dialect;
}

TEST(FailedLog, AToolkitMayBeTooOldAsWellAsTooNew) {
  EXPECT_TRUE(
      contains(explainedLog("nvcc fatal   : Value 'sm_60' is not defined for option 'gpu-architecture'"), "NV0703"));
  EXPECT_TRUE(contains(explainedLog("nvcc fatal   : Unsupported gpu architecture 'sm_60'"), "NV0704"));
  EXPECT_TRUE(
      contains(explainedLog("nvcc -gencode arch=compute_50,code=sm_50 -gencode arch=compute_70,code=sm_70 -c a.cu\n"
                            "nvcc fatal   : Unsupported gpu architecture 'compute_70'"),
               "NV0703"));
  EXPECT_TRUE(contains(explainedLog("a.cu(3): error: identifier \"cudaDevAttrHostRegisterSupported\" is undefined"),
                       "is newer than this toolkit"));
}

TEST(FailedLog, AnErrorWithoutARuleLeadsToTheLibraryOrDialectThatItNames) {
  const std::pair<const char *, const char *> logs[] = {
      {"a.cpp:3:1: error: invalid use of 'class nvinfer1::IPlugin'", "another version of TensorRT"},
      {"ImportError: op.so: undefined symbol: _ZN10tensorflow8OpKernelD2Ev", "does not link TensorFlow"},
      {"ptxas a.ptx, line 3; fatal   : Parsing error near ';'", "error: ptxas: Parsing error"},
      {"a.cu(3): error: statement may not appear in a constexpr function", "needs C++14"},
      {"a.cpp:3:1: error: 'auto' parameter only available with '-std=c++20'", "needs C++20"},
      {"a.cpp:1:10: fatal error: filesystem: No such file or directory", "older than C++17"}};
  for (const auto &[log, cause] : logs)
    EXPECT_TRUE(contains(explainedLog(log), cause)) << explainedLog(log);
}

TEST(FailedLog, EachErrorTakesTheToolkitBeforeIt) {
  const string error = "nvcc -arch=sm_75 -c a.cu\na.cu(1): error: identifier \"__hmax\" is undefined\n";
  const Words errors = errorsInLog("Cuda compilation tools, release 11.6, V11.6.1\n" + error +
                                   "Cuda compilation tools, release 12.2, V12.2.1\n" + error +
                                   "Cuda compilation tools, release 11.2, V11.2.1\n");
  ASSERT_EQ(errors.size(), 2U);
  EXPECT_TRUE(contains(errors[0], "error: `__hmax` needs sm_80")) << errors[0];
  EXPECT_TRUE(contains(errors[1], "error: `__hmax` is declared in <cuda_fp16.h>")) << errors[1];
}

} // namespace nvplus
