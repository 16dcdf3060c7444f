// Failures of scripts, build tools and loaders, each in words that no rule has as a whole.
#include "Logs.h"

#include <gtest/gtest.h>

namespace nvplus {

TEST(AroundNvcc, EachKindGetsItsAdvice) {
  const std::pair<const char *, const char *> logs[] = {
      {"OSError: The nvcc binary could not be located in your $PATH", "[NV0713]"},
      {"unable to find nvcc\nmake: *** [all] Error 1", "[NV0713]"},
      {"/bin/sh: nvcc: command not found", "[NV0713]"},
      {"Failed to execute `nvcc`: Os { code: 2, kind: NotFound }", "[NV0713]"},
      {"FileNotFoundError: No such file or directory: '/opt/cuda/bin/bin/nvcc'", "own folder, `/opt/cuda`"},
      {"AssertionError: CUDA version >= 12.3 is required", "needs CUDA 12.3 or newer"},
      {"error: we need at least CUDA 11.8", "needs CUDA 11.8 or newer"},
      {"/opt/a:b/bin/nvcc -c a.cu\nsh: 1: cicc: not found", "the colon in /opt/a:b/bin/nvcc"},
      {"CMake Error at a.cmake:1 (message):\n  Could NOT find CUDA: Found unsuitable version \"12.2\", but required is "
       "exact "
       "version \"12.1\" (found /opt)",
       "exactly CUDA 12.1"},
      {"[7](https://example.org/log#7)CMake Error: Policy \"CMP0146\" is not known to this version of CMake.",
       "[NV0731]"},
      {" 'ValueError: Unknown CUDA arch (9.9) or GPU not supported',", "[NV0605]"},
      {"File \"a.py\", line 1, in _get_cuda_arch_flags\nIndexError: list index out of range", "TORCH_CUDA_ARCH_LIST="},
      {"ImportError: /a/_C.so: undefined symbol: THPVariableClass", "`import torch` first"},
      {"ImportError: /a/_C.so: undefined symbol: _ZN3c105ErrorC2ENS_14SourceLocationESs", "the old C++ ABI"},
      {"a.o: undefined reference to symbol '__cudaUnregisterFatBinary@@libcudart.so.12'", "-lcudart"},
      {"a.c:(.text+0x1): undefined reference to `__gxx_personality_v0'", "-lstdc++"},
      {"a.o:(.text+0x1): undefined reference to `__kmpc_fork_call'", "LLVM's OpenMP"},
      {"nvcc fatal   : Unknown option 'pthread'", "-Xcompiler -pthread"},
      {"a.cu(1): error: namespace \"std\" has no member \"variant\"", "-std=c++17"},
      {"a.h:6:10: fatal error: cuda_runtime_api.h: No such file or directory", "[NV0202]"},
      {"a.cu(3): error: no instance of overloaded function \"atomicAdd\" matches the argument list\n"
       "            argument types are: (c10::BFloat16 *, c10::BFloat16)",
       "gpuAtomicAdd"},
      {"Compiling with C:\\VS\\bin\\Hostx86\\x86\\cl.exe\nnvcc error   : 'cicc' died with status 0xC0000005",
       "32 bits"},
      {"error: command 'cl.exe' failed: None", "Native Tools"}};
  for (const auto &[log, advice] : logs)
    EXPECT_TRUE(contains(explainedLog(log), advice)) << log << "\n" << explainedLog(log);
}

TEST(AroundNvcc, LookalikesGetNone) {
  for (const char *log :
       {"IndexError: list index out of range", "RuntimeError: this needs a driver for CUDA 12.4 or newer",
        "RuntimeError: CUDA compute capability 8.0 or higher is required",
        "-- Could NOT find CUDA\n-- Configuring done", "a.py:1: UserWarning: nvcc: not found, so no GPU code is built",
        "a.cpp:9:1: fatal error: opening dependency file a.o.d: No such file or directory"})
    EXPECT_FALSE(contains(explainedLog(log), "[NV0")) << explainedLog(log);
  EXPECT_FALSE(contains(explainedLog("OSError: cuDNN was not found in CUDA_HOME"), "NV0713"));
}

TEST(AroundNvcc, AdviceForWindowsNamesNoLinuxTool) {
  for (const char *log : {"File \"C:\\a\\setup.py\"\nOSError: CUDA_HOME environment variable is not set",
                          "C:\\a\\a.cu(1): fatal error C1083: Cannot open include file: 'glm/glm.hpp': No such file"}) {
    EXPECT_TRUE(contains(explainedLog(log), "help: ")) << log;
    EXPECT_FALSE(containsAny(explainedLog(log), {"nvcc-plus install", "-dev", "apt "})) << explainedLog(log);
  }
}

} // namespace nvplus
