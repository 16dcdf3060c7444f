#include "Knowledge/BuildSystems.h"

namespace nvplus {

// Sources: the manuals of CMake and Meson, PyTorch's torch/utils/cpp_extension.py, the cc crate's src/lib.rs, and
// the property pages that the toolkit installs in Visual Studio. Those that write nvcc's command come first.
static constexpr BuildSystem buildSystems[] = {
    {.name = "CMake",
     .signs = "CMakeFiles|CMake Error",
     .command = "cmake --build BUILD-FOLDER",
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
     .command = "pip install --no-build-isolation .",
     .isInstaller = true,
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
     .command = "meson compile -C BUILD-FOLDER",
     .passFlag = "add it to `cuda_args`",
     .setDialect = "set the option `cuda_std=c++{}`",
     .includeToolkit = "use `dependency('cuda')`"},
    {.name = "cargo",
     .signs = "/release/build/|/debug/build/|failed to run custom build command|cargo:rerun-if|cargo build",
     .command = "cargo build",
     .isInstaller = true,
     .linkLibrary = "set `RUSTFLAGS='-l {name}'`, or print `cargo:rustc-link-lib={name}` in build.rs"},
    {.name = "Go",
     .signs = "go build|go install|/go/pkg/|/tmp/go-link-",
     .command = "go build",
     .isInstaller = true,
     .includeFolder = "set `CGO_CPPFLAGS=-I{}`",
     .libraryFolder = "set `CGO_LDFLAGS=-L{}`",
     .linkLibrary = "set `CGO_LDFLAGS=-l{name}`"},
    {.name = "pip",
     .signs = "subprocess-exited-with-error|Building wheel for |running build_ext|/pip-install-|/pip-req-build-",
     .command = "pip install .",
     .isInstaller = true},
    {.name = "make",
     .signs = "make: |make[",
     .command = "make",
     .passFlag = "add it to the rule that runs nvcc, or set `NVCC_APPEND_FLAGS='{}'`"},
};

static bool isShownBy(const BuildSystem &system, string_view text) {
  for (string_view signs = system.signs; !signs.empty(); signs = after(signs, "|"))
    if (contains(text, before(signs, "|")))
      return true;
  return false;
}

const BuildSystem *buildSystemShownBy(string_view text) {
  for (const BuildSystem &system : buildSystems)
    if (isShownBy(system, text))
      return &system;
  return nullptr;
}

string_view installerShownBy(string_view text) {
  for (const BuildSystem &system : buildSystems)
    if (system.isInstaller && system.name != "PyTorch" && isShownBy(system, text))
      return system.name;
  return "";
}

static constexpr BuildSystem cmakeUnderInstallers[] = {
    {.name = "pip",
     .command = "pip install .",
     .isInstaller = true,
     .setArchitecture = "set `CMAKE_ARGS=-DCMAKE_CUDA_ARCHITECTURES={number}{real}`",
     .setHostCompiler = "set `CMAKE_ARGS=-DCMAKE_CUDA_HOST_COMPILER={}`",
     .setDialect = "set `CMAKE_ARGS=-DCMAKE_CUDA_STANDARD={}`",
     .passToCmake = "most packages take such a `-D` from the variable `CMAKE_ARGS`"},
    {.name = "cargo",
     .command = "cargo build",
     .isInstaller = true,
     .setArchitecture = "set `CUDAARCHS={number}{real}`, and run `cargo clean`",
     .setHostCompiler = "set `CUDAHOSTCXX={}`, and run `cargo clean`",
     .passToCmake = "set CMake's own variables: `CUDACXX`, `CUDAHOSTCXX`, `CUDAARCHS` or `CMAKE_PREFIX_PATH`"}};

const BuildSystem *buildSystemUnder(string_view tool, const BuildSystem *shown) {
  const auto isTool = [&](const BuildSystem &each) { return toLower(each.name) == toLower(tool); };
  const BuildSystem *own = std::ranges::find_if(buildSystems, isTool);
  if (own == std::end(buildSystems))
    return shown;
  if (!shown || (own->isInstaller && shown->name == "make"))
    return own;
  const BuildSystem *withCmake = std::ranges::find_if(cmakeUnderInstallers, isTool);
  return shown->name == "CMake" && withCmake != std::end(cmakeUnderInstallers) ? withCmake : shown;
}

const BuildSystem &waysByVariable() {
  // nvcc obeys the last `-ccbin` and `-std`, and this variable's flags come last.
  static constexpr BuildSystem ways = {
      .passFlag = "set `NVCC_APPEND_FLAGS='{}'`",
      .setArchitecture = "look for the package's variable, such as `CUDAARCHS={number}` or `CUDA_COMPUTE_CAP={number}`",
      .setHostCompiler = "set `NVCC_APPEND_FLAGS='-ccbin {}'`",
      .setDialect = "set `NVCC_APPEND_FLAGS=-std=c++{}`",
      .includeFolder = "set `CPATH={}`",
      .libraryFolder = "set `LIBRARY_PATH={}`",
      .linkLibrary = "set `LDFLAGS='-Wl,--no-as-needed -l{name}'`"};
  return ways;
}

bool isTestOfBuildTool(string_view paths) {
  return containsAny(replaceAll(paths, "\\", "/"), {"/CMakeScratch/", "/CMakeTmp", "CompilerId", "/meson-private/",
                                                    "conftest", "flag_check", "__cmake_determine_cuda"});
}

} // namespace nvplus
