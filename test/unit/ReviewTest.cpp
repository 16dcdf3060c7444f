// Advice is held against the command, the user's tool and the machine.
#include "Knowledge/Libraries.h"
#include "Logs.h"
#include "MockContext.h"
#include "Options/Quoting.h"

#include <gtest/gtest.h>

namespace nvplus {

static const string tooNewGcc =
    "/c/include/crt/host_config.h:1:2: error: #error -- unsupported GNU version! gcc versions "
    "later than 11 are not supported!\n";
static const string noRuntimeHeader = "host.cpp:1:10: fatal error: cuda_runtime.h: No such file or directory\n";

static testing::AssertionResult says(const string &text, string_view part) {
  return testing::AssertionResult(contains(text, part)) << "`" << part << "` in:\n" << text;
}

TEST(InForce, AFolderThatTheCommandNamesLacksTheFile) {
  for (const string_view flag :
       {"-I/usr/local/cuda/include", "-isystem /opt/cuda-12.4/targets/x86_64-linux/include/"}) {
    const string text = explainedLog(fmt::format("g++ {} -c host.cpp\n{}", flag, noRuntimeHeader));
    EXPECT_TRUE(says(text, fmt::format("although the command has `{}`", flag)));
    EXPECT_TRUE(says(text, "does not have that file"));
    EXPECT_FALSE(says(text, "-ITOOLKIT"));
  }
  EXPECT_TRUE(says(explainedLog("g++ -I/src/cuda/include -c host.cpp\n" + noRuntimeHeader), "-ITOOLKIT/include"));
}

TEST(InForce, ALaterHostCompilerWins) {
  EXPECT_TRUE(says(explainedLog("nvcc -ccbin g++-11 -c a.cu -ccbin /usr/bin/g++-12\n" + tooNewGcc),
                   "take out `-ccbin /usr/bin/g++-12`, which overrides the earlier `-ccbin g++-11`"));
  EXPECT_TRUE(says(explainedLog("nvcc -ccbin /usr/bin/cc -c a.cu\n" + tooNewGcc),
                   "take out the command's `-ccbin /usr/bin/cc`"));
  EXPECT_TRUE(says(explainedLog("nvcc -ccbin /opt/g++-11 -c a.cu\n" + tooNewGcc), "`/opt/g++-11 --version`"));
}

TEST(InForce, ALibraryThatIsNamedStandsInTheWrongPlace) {
  const string text = explainedLog("g++ -lcufft a.o -o a\na.o:(.text+0x1): undefined reference to `cufftPlan1d'\n");
  EXPECT_TRUE(says(text, "put `-lcufft` after the objects"));
  EXPECT_FALSE(says(text, "link with `-lcufft`"));
}

TEST(InForce, TheTypedCommandCountsToo) {
  const string error = "ModuleNotFoundError: No module named 'torch'\n";
  EXPECT_TRUE(says(explainedLog("$ pip install .\n" + error), "build with `pip install --no-build-isolation`"));
  const string text = explainedLog("(env) me@box:~$ pip install --no-build-isolation .\n" + error);
  EXPECT_TRUE(says(text, "the command has `--no-build-isolation` already"));
  EXPECT_FALSE(says(text, "build with `pip install"));
  EXPECT_FALSE(says(explainedLog("$ pip install a\n" + error + "$ pip install --no-build-isolation b\n"), "already"));
}

TEST(InForce, AnArchWithASuffixStillNeedsGencode) {
  EXPECT_TRUE(
      says(explainedLog("nvcc -arch=sm_90a -c a.cu\nptxas a.ptx, line 9; error   : Instruction 'wgmma.fence' not "
                        "supported on .target 'sm_90'\n"),
           "`-gencode arch=compute_90a,code=sm_90a` in place of"));
}

TEST(ToolWays, AnInstallersUserGetsAVariable) {
  const std::pair<string, string> cases[] = {
      {"error: failed to run custom build command for `a`\n" + tooNewGcc,
       "in cargo, set `NVCC_APPEND_FLAGS='-ccbin g++-11'`"},
      {"Building wheel for a\nnvcc -c a.cu -o CMakeFiles/a.o\n" + tooNewGcc,
       "CMAKE_ARGS=-DCMAKE_CUDA_HOST_COMPILER=g++-11"},
      {"Building wheel for a\nCMake Error: Specify CUDA_TOOLKIT_ROOT_DIR\n", "from the variable `CMAKE_ARGS`"},
      {"Building wheel for a\n" + noRuntimeHeader, "in pip, set `CPATH=TOOLKIT/include`"},
      {"$ go build\n" + noRuntimeHeader, "set `CGO_CPPFLAGS=-ITOOLKIT/include`"},
      {"#9 [5/6] RUN ./build.sh\n" + tooNewGcc, "'-ccbin g++-11'`, with `ENV` in the Dockerfile"}};
  for (const auto &[log, way] : cases)
    EXPECT_TRUE(says(explainedLog(log), way));
}

TEST(ToolWays, PyTorchIgnoresItsVariableWhereSetupNamesATarget) {
  const auto adviceFor = [](string_view target) {
    return explainedLog(fmt::format("nvcc -DTORCH_EXTENSION_NAME=a {} -c a.cu\nptxas a.ptx, line 1; error   : Feature "
                                    "'cp.async' requires .target sm_80 or higher\n",
                                    target));
  };
  EXPECT_TRUE(says(adviceFor("-gencode=arch=compute_75,code=sm_75"), "TORCH_CUDA_ARCH_LIST=8.0"));
  EXPECT_TRUE(says(adviceFor("-arch=sm_75"), "that setup.py names"));
}

class ContextWithGpu : public MockContext {
public:
  ContextWithGpu(Version ceiling, unsigned gpu) : MockContext("-arch=sm_52 -c a.cu"), ceiling_(ceiling), gpu_(gpu) {}
  Driver driver() override { return {.ceiling = ceiling_, .gpus = {{"Card", gpu_}}}; }

private:
  Version ceiling_;
  unsigned gpu_;
};

TEST(LocalGpus, ATargetThatCannotRunHereSaysSo) {
  const string error = "ptxas a.ptx, line 1; error   : Feature 'atom.add.f64' requires .target sm_60 or higher\n";
  EXPECT_TRUE(says(ContextWithGpu({12, 2}, 86).textFor(error), "here, the result cannot run on Card (sm_86)"));
  EXPECT_TRUE(says(ContextWithGpu({12, 4}, 52).textFor(error), "cannot run on Card (sm_52)"));
  EXPECT_FALSE(says(ContextWithGpu({12, 4}, 86).textFor(error), "cannot run"));
}

TEST(Arguments, TheOneThatNvccRejectsIsNamed) {
  EXPECT_TRUE(says(explainedLog("nvcc -c a.cu -DA=\\\"b\\\" -DTILES\\\" -DC\nnvcc fatal   : Stray '\"' character\n"),
                   "the argument `-DTILES\"` has a double quote"));
  EXPECT_TRUE(says(explainedLog("nvcc fatal   : Don't know what to do with '8.6'\n"), "write `-arch=sm_86`"));
  EXPECT_TRUE(says(MockContext("-O2 -maxrregcount=many -c a.cu").textFor("nvcc fatal   : 'many': expected a number\n"),
                   "`many`"));
  EXPECT_TRUE(says(MockContext("--cudart=dynamic -c a.cu")
                       .textFor("nvcc fatal   : Value 'dynamic' is not defined for option 'cudart'\n"),
                   "the argument is `--cudart=dynamic`"));
}

TEST(OpenCause, GivesTheOneCommandThatWouldFindIt) {
  const string error = "a.cu(1): error: something new\n";
  EXPECT_TRUE(says(explainedLog("$ cd a && MAX_JOBS=2 pip install -v . 2>&1 | tee log\n" + error),
                   "`MAX_JOBS=2 nvcc-plus run pip install -v .`"));
  EXPECT_TRUE(says(explainedLog(error + "make: *** [a] Error 1\n"), "`nvcc-plus run make`"));
  EXPECT_TRUE(says(explainedLog("$ A=\"8.0 8.6\" make -j4\n" + error + "$ pip install b\n"),
                   "`A=" + shellQuote("8.0 8.6") + " nvcc-plus run make -j4`"));
  EXPECT_TRUE(
      says(explainedLog("#1 RUN pip install torch\n#2 RUN ./build.sh\n" + error), "`nvcc-plus run ./build.sh`"));
  EXPECT_FALSE(says(explainedLog(tooNewGcc), "the log alone"));
}

TEST(Libraries, ASymbolLeadsToItsLibrary) {
  const std::pair<const char *, const char *> symbols[] = {{"__nvJitLinkCreate_12_4", "nvJitLink"},
                                                           {"nppiResize_8u_C3R", "nppig"},
                                                           {"nppiYUVToRGB_8u_C3R", "nppicc"},
                                                           {"cuFileRead", "cufile"},
                                                           {"nvtxRangePushA", "nvToolsExt"},
                                                           {"cublasLtMatmul", "cublasLt"},
                                                           {"cublasSgemm_v2", "cublas"},
                                                           {"ncclCommRegister", "nccl"},
                                                           {"cuMemAlloc_v2", "cuda"},
                                                           {"nvshmem_my_pe", "nvshmem_host"}};
  for (const auto &[symbol, name] : symbols)
    EXPECT_EQ(ownerOfSymbol(symbol).library, libraryLinkedAs(name)) << symbol;
  ASSERT_NE(libraryLinkedAs("nppig"), nullptr);
  for (const char *own : {"cublas_helper", "nppy", "nccl", "av_malloc"})
    EXPECT_EQ(ownerOfSymbol(own).library, nullptr) << own;
}

TEST(Tables, KnowWhatOnlyAnExperimentCouldShowOtherwise) {
  EXPECT_TRUE(says(
      explainedLog("ptxas a.ptx, line 9; error   : Instruction 'cvt with .e2m1x2' not supported on .target 'sm_120'"),
      "needs sm_120a"));
  const string fragment =
      "a.cu(4): error: incomplete type \"nvcuda::wmma::fragment<nvcuda::wmma::matrix_a, 16, 16, 16, "
      "__nv_bfloat16, nvcuda::wmma::row_major>\" is not allowed\n";
  EXPECT_TRUE(
      says(explainedLog("nvcc -arch=sm_70 -c a.cu\n" + fragment), "needs sm_80 or newer, but the target is sm_70"));
  EXPECT_FALSE(says(explainedLog("nvcc -arch=sm_80 -c a.cu\n" + fragment), "NV0101"));
}

} // namespace nvplus
