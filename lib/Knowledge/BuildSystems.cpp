#include "Knowledge/BuildSystems.h"

namespace nvplus {

// Sources: the manuals of CMake and Meson, PyTorch's torch/utils/cpp_extension.py, the cc crate's src/lib.rs, and
// the property pages that the toolkit installs in Visual Studio. Those that write nvcc's command come first.
static constexpr BuildSystem buildSystems[] = {
    {.name = "CMake",
     .signs = "CMakeFiles|CMake Error",
     .passFlag = "`target_compile_options(TARGET PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:{}>)`",
     .setArchitecture = "`-DCMAKE_CUDA_ARCHITECTURES={number}{real}`",
     .setHostCompiler = "`-DCMAKE_CUDA_HOST_COMPILER={}` in a fresh build folder",
     .setDialect = "set `CUDA_STANDARD` and `CXX_STANDARD` to {}",
     .compileSeparately = "set the target's `CUDA_SEPARABLE_COMPILATION` property to `ON`",
     .compileAsCuda = "`set_source_files_properties({} PROPERTIES LANGUAGE CUDA)`",
     .includeToolkit = "`find_package(CUDAToolkit)` and link `CUDA::cudart`",
     .includeCccl = "`find_package(CCCL)` and link `CCCL::CCCL`",
     .linkLibrary = "link `{target}`",
     .linkDeviceCode =
         "set `CUDA_SEPARABLE_COMPILATION` on the executable, or `CUDA_RESOLVE_DEVICE_SYMBOLS` on the library"},
    {.name = "PyTorch",
     .signs = "TORCH_EXTENSION_NAME",
     .passFlag = "add it to `extra_compile_args[\"nvcc\"]`, or set `NVCC_APPEND_FLAGS='{}'`",
     .setArchitecture = "set `TORCH_CUDA_ARCH_LIST={dotted}`",
     .setHostCompiler = "set `CC={}`",
     .setDialect = "change `-std` to c++{} in `extra_compile_args` of setup.py, or take it out there",
     .linkLibrary = "add `{name}` to the extension's `libraries`"},
    {.name = "Visual Studio",
     .signs = ".vcxproj",
     .passFlag = "add it under CUDA C/C++ > Command Line",
     .setArchitecture = "under CUDA C/C++ > Device > Code Generation",
     .compileSeparately = "turn on CUDA C/C++ > Common > Generate Relocatable Device Code",
     .compileAsCuda = "set the file's Properties > General > Item Type to CUDA C/C++ (`CudaCompile` in the project "
                      "file), which renaming it does not do",
     .includeToolkit = "add `$(CUDA_PATH)\\include` under C/C++ > Additional Include Directories",
     .includeCccl = "add `$(CUDA_PATH)\\include\\cccl` under C/C++ > Additional Include Directories",
     .linkLibrary = "under Linker > Input > Additional Dependencies"},
    {.name = "Meson",
     .signs = ".p/|The Meson build system",
     .passFlag = "add it to `cuda_args`",
     .setDialect = "set the option `cuda_std=c++{}`",
     .includeToolkit = "use `dependency('cuda')`"},
    {.name = "cargo",
     .signs = "/release/build/|/debug/build/",
     .passFlag = "add it with `.flag()` in build.rs",
     .setHostCompiler = "set `CXX={}`",
     .linkLibrary = "print `cargo:rustc-link-lib={name}` in build.rs"},
    {.name = "pip",
     .signs = "subprocess-exited-with-error|Building wheel for |running build_ext",
     .passFlag = "set `NVCC_APPEND_FLAGS='{}'`",
     .setHostCompiler = "set `NVCC_APPEND_FLAGS='-ccbin {}'`"},
    {.name = "make",
     .signs = "make: |make[",
     .passFlag = "add it to the rule that runs nvcc, or set `NVCC_APPEND_FLAGS='{}'`"},
};

const BuildSystem *buildSystemShownBy(string_view text) {
  for (const BuildSystem &system : buildSystems)
    for (string_view signs = system.signs; !signs.empty(); signs = after(signs, "|"))
      if (contains(text, before(signs, "|")))
        return &system;
  return nullptr;
}

// Someone who installs a package does not edit its build files.
static constexpr BuildSystem cmakeUnderPip = {.name = "pip",
                                              .passFlag = "set `NVCC_APPEND_FLAGS='{}'`",
                                              .setArchitecture =
                                                  "set `CMAKE_ARGS=-DCMAKE_CUDA_ARCHITECTURES={number}{real}`",
                                              .setHostCompiler = "set `CMAKE_ARGS=-DCMAKE_CUDA_HOST_COMPILER={}`",
                                              .setDialect = "set `CMAKE_ARGS=-DCMAKE_CUDA_STANDARD={}`"};

const BuildSystem *buildSystemUnder(string_view tool, const BuildSystem *shown) {
  if (shown)
    return tool == "pip" && shown->name == "CMake" ? &cmakeUnderPip : shown;
  for (const BuildSystem &system : buildSystems)
    if (toLower(system.name) == tool)
      return &system;
  return nullptr;
}

bool isTestOfBuildTool(string_view paths) {
  return containsAny(replaceAll(paths, "\\", "/"), {"/CMakeScratch/", "/CMakeTmp", "CompilerId", "/meson-private/",
                                                    "conftest", "flag_check", "__cmake_determine_cuda"});
}

string wayIn(const BuildSystem *system, string_view BuildSystem::*way, string_view value) {
  if (!system || (system->*way).empty())
    return "";
  return fmt::format("; in {}, {}", system->name, replaceAll(system->*way, "{}", value));
}

string wayToTarget(const BuildSystem *system, Architecture architecture) {
  const string digits = architecture.digits(), major = std::to_string(architecture.number / 10);
  string way = wayIn(system, &BuildSystem::setArchitecture);
  way = replaceAll(way, "{number}", digits);
  way = replaceAll(way, "{real}", architecture.suffix ? "-real" : "");
  return replaceAll(way, "{dotted}", major + "." + digits.substr(major.size()));
}

} // namespace nvplus
