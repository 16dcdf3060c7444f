# CMake. The source of each row is its Modules folder, unless it says otherwise.
- code: NV0713
  texts: ["Failed to detect a default CUDA architecture", "CMAKE_CUDA_ARCHITECTURES must be non-empty if set", "CMAKE_CUDA_ARCHITECTURES must be valid if set"]
  headline: "CMake could not compile its test for CUDA"
  probably: "it finds no nvcc, or one that does not work with the host compiler; naming an architecture only hides that"
  check: "compile any .cu file with `nvcc -c`"
  help: ["start the build with `nvcc-plus run`, in a fresh build folder", "or name nvcc with `-DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc`, in a fresh build folder"]
  windows: ["name nvcc.exe with `-DCMAKE_CUDA_COMPILER=`, and configure in a fresh build folder, in the x64 Native Tools Command Prompt"]
  source: "CMake 3.25"
- code: NV0727
  texts: ["CUDA_ARCHITECTURES is empty for target", "CUDA_ARCHITECTURES is set to \"native\", but no", "CUDA_ARCHITECTURES is set to \"OFF\""]
  headline: "CMake has no GPU architecture to build for"
  help: ["name the compute capability of the GPUs that will run it, as in `-DCMAKE_CUDA_ARCHITECTURES=86`"]
  source: "CMake's policy CMP0104"
- code: NV0727
  texts: ["requires the language dialect \"CUDA{year}\""]
  headline: "CMake knows no flag for C++{year} with this nvcc"
  probably: "the toolkit or CMake is too old for it"
  check: "`nvcc --version` and `cmake --version`: C++17 needs CUDA 11 and CMake 3.18, and C++20 needs CUDA 12 and CMake 3.25.2"
  help: ["name a newer toolkit with `-DCMAKE_CUDA_COMPILER=` in a fresh build folder, or use a newer CMake"]
  source: "Compiler/NVIDIA-CUDA.cmake"
- code: NV0727
  texts: ["Unknown CUDA Architecture Name {name} in"]
  headline: "the project's list of GPU architectures does not have `{name}`"
  help: ["name one that it knows, with `+PTX`, in `TORCH_CUDA_ARCH_LIST` or the project's own variable; or use a newer version of the project"]
  source: "FindCUDA/select_compute_arch.cmake"
- code: NV0727
  texts: ["CUDA::nvToolsExt", "Failed to find nvToolsExt"]
  headline: "the build asks for the library nvToolsExt, which newer toolkits do not have"
  help: ["use `CUDA::nvtx3`, which needs no library, or a newer version of the project or of libtorch"]
  source: "FindCUDAToolkit.cmake"
- code: NV0727
  texts: ["CUDA::{name} but the target was not found", "target \"CUDA::{name}\" but the target was not found"]
  headline: "CMake has no target `CUDA::{name}`"
  probably: "the project does not call `find_package(CUDAToolkit)`, or the toolkit that it found lacks that library"
  check: "look for that call in the project, and for the library in the toolkit; an old CMake does not know the newer libraries"
  help:
    - "call `find_package(CUDAToolkit REQUIRED)` before the target is linked"
    - "if the project does, install the whole toolkit, and name it with `-DCUDAToolkit_ROOT=` in a fresh build folder"
  source: "FindCUDAToolkit.cmake"
- code: NV0727
  texts: ["CUDA_{name}_LIBRARY (ADVANCED)", "missing: CUDA_{name}_LIBRARY", "missing: CUDA_INCLUDE_DIRS", "missing: CUDAToolkit_INCLUDE_DIR", "missing: CUDA_CUDART"]
  headline: "CMake misses a part of the toolkit"
  probably: "it found an incomplete one, such as conda's, or the project asks for a library that newer ones lack"
  check: "look for that part in the folder that CMakeCache.txt names"
  help: ["install the whole toolkit, and name it with `-DCUDA_TOOLKIT_ROOT_DIR=` and `-DCUDAToolkit_ROOT=` in a fresh build folder"]
  source: "FindCUDA.cmake and FindCUDAToolkit.cmake"
- code: NV0713
  texts: ["Specify CUDA_TOOLKIT_ROOT_DIR", "Caffe2 version uses CUDA but I cannot find the CUDA libraries"]
  headline: "CMake finds no CUDA toolkit"
  help: ["name its folder with `-DCUDA_TOOLKIT_ROOT_DIR=`, and put its `bin` on PATH", "if there is none, install one; the driver and PyTorch's own packages do not hold it"]
  source: "FindCUDA.cmake"
- code: NV0708
  texts: ["Found two conflicting CUDA installs", "FindCUDA says CUDA version is"]
  headline: "CMake has found parts of two toolkits"
  help: ["name one of them in both `-DCMAKE_CUDA_COMPILER=` and `-DCUDAToolkit_ROOT=`, in a fresh build folder"]
  source: "PyTorch's cmake/public/cuda.cmake"
- code: NV0727
  texts: ["is not able to compile a simple test program", "Compiling the CUDA compiler identification source file", "The CUDA compiler identification is unknown", "Failed to extract nvcc implicit link line"]
  clues: ["CUDA", "nvcc"]
  headline: "CMake's test of the compiler failed"
  probably: "nvcc is not found, or does not work with this host compiler or these flags"
  check: "compile any .cu file with `nvcc -c`; the compiler's own message is in CMakeFiles/CMakeConfigureLog.yaml or CMakeError.log"
  help: ["start the build with `nvcc-plus run`, in a fresh build folder", "or name a pair that fits with `-DCMAKE_CUDA_COMPILER=` and `-DCMAKE_CUDA_HOST_COMPILER=`, in a fresh build folder"]
  windows: ["use a Visual Studio that the toolkit supports, and configure in a fresh build folder, in the x64 Native Tools Command Prompt"]
  source: "CMakeDetermineCUDACompiler.cmake and CMakeTestCUDACompiler.cmake"
- code: NV0731
  texts: ["CMake {version} or higher is required"]
  headline: "the project needs CMake {version} or newer"
  help: ["install a newer one, which `pip install cmake` does without root"]
  source: "cmake_minimum_required"
- code: NV0731
  texts: ["Compatibility with CMake < 3.5 has been removed"]
  headline: "the project is older than CMake 4 accepts"
  help: ["configure with `-DCMAKE_POLICY_VERSION_MINIMUM=3.5`, which `nvcc-plus run --plus-legacy` does, or use CMake 3"]
  source: "cmake_minimum_required"
- code: NV0727
  texts: ["Could NOT find CUDA{}: Found unsuitable version \"{found}\", but required is exact version \"{needed}\""]
  headline: "a package demands exactly CUDA {needed}, as an OpenCV does that was built with it, and CMake finds {found}"
  help: ["name that toolkit with `-DCUDA_TOOLKIT_ROOT_DIR=` in a fresh build folder, or rebuild the package with {found}"]
  source: "FindPackageHandleStandardArgs.cmake"
- code: NV0727
  texts: ["required internal CMake variable not set", "No known features for CUDA compiler", "Cannot determine link language"]
  clues: ["CMAKE_CUDA_", "CUDA compiler"]
  headline: "a target uses CUDA, and that language is not enabled in its scope"
  help: ["call `enable_language(CUDA)` in the top CMakeLists.txt, after `project`"]
  source: "enable_language"
- code: NV0731
  texts: ["Could NOT find {name}: Found unsuitable version \"{found}\""]
  headline: "CMake finds {name} {found}, and the project asks for another version"
  help: ["install that version, and name its folder with `-D{name}_ROOT=` in a fresh build folder"]
  source: "find_package"
- code: NV0731
  texts: ["package configuration file provided by \"{name}\"", "By not providing \"Find{name}.cmake\"", "Could NOT find {name} ("]
  headline: "CMake does not find {name}"
  help: ["install its development files; if they are installed, name their folder with `-DCMAKE_PREFIX_PATH=` or `-D{name}_ROOT=`"]
  source: "find_package"
- code: NV0731
  texts: ["does not contain a CMakeLists.txt file", "which is not an existing directory"]
  headline: "a folder of the project is empty or missing"
  probably: "it is a submodule that was not fetched"
  check: "`git submodule status` starts its line with a `-` then"
  help: ["run `git submodule update --init --recursive`"]
  source: "add_subdirectory"
- code: NV0731
  texts: ["Policy \"{name}\" is not known to this version of CMake"]
  headline: "this CMake is older than the policy {name}, which the project sets"
  help: ["install a newer one, which `pip install cmake` does without root"]
  source: "cmake_policy"
- code: NV0718
  texts: ["target to add properties to: torch_cuda", "cannot find -ltorch_cuda", "cannot find -lc10_cuda"]
  speaker: anyone
  headline: "this PyTorch has no library for CUDA"
  probably: "it is a build for the CPU alone"
  check: "`torch.version.cuda` is `None` then"
  help: ["install a PyTorch for CUDA"]
  source: "the libraries in torch/lib"
- code: NV0731
  texts: ["unable to find a build program corresponding to \"{name}\""]
  headline: "CMake does not find the program that builds {name}"
  help: ["install `make` or `ninja`, whichever it names; Debian's `build-essential` brings make and the compilers"]
  windows: ["build in the x64 Native Tools Command Prompt, which has nmake and Ninja"]
  source: "CMake 3.25"
- code: NV0735
  texts: ["does not appear to contain CMakeLists.txt", "The source directory \"{}\" does not exist"]
  headline: "CMake is not given the project's folder"
  help: ["name the folder that has CMakeLists.txt, as in `cmake -S . -B build`; if it is an empty one, run `git submodule update --init --recursive`"]
  source: "CMake 3.25"
- code: NV0735
  texts: ["is different than the directory", "Does not match the generator used previously", "used to generate cache"]
  headline: "the build folder was configured elsewhere, or with another generator"
  help: ["delete its CMakeCache.txt and CMakeFiles, and configure again"]
  source: "CMake 3.25"
- code: NV0727
  texts: ["Unknown CMake command \"cuda_", "Unknown CMake command \"CUDA_"]
  headline: "the project calls a command of FindCUDA, which is not loaded"
  help: ["see that `find_package(CUDA)` runs and succeeds before it; from CMake 3.27 on, that may need `-DCMAKE_POLICY_DEFAULT_CMP0146=OLD`"]
  source: "CMake's policy CMP0146"
- code: NV0735
  texts: ["Unknown CMake command", "include could not find", "Cannot find source file", "No SOURCES given to target"]
  headline: "the project's CMake files ask for a file or command that is not there"
  probably: "the checkout is not whole, or CMake is too old"
  check: "`git submodule status` and `cmake --version`"
  help: ["run `git submodule update --init --recursive`, configure from the project's top folder, and use the CMake version that it names"]
  source: "CMake"
- code: NV0731
  texts: ["links to target \"{name}\" but the target was not found", "links to: {name} but the target was not found"]
  headline: "CMake has no target `{name}`"
  help: ["install the package that has it, in the version that the project names, and see that `find_package` asks for it"]
  source: "CMake 3.25"
- code: NV0731
  texts: ["No package '{name}' found", "Package '{name}', required by"]
  headline: "pkg-config does not find {name}"
  help: ["install its development files, or name the folder of its .pc file in `PKG_CONFIG_PATH`"]
  source: "pkg-config"
- code: NV0731
  texts:
    - "CMake must be installed"
    - "Cannot find CMake executable"
    - "No such file or directory: 'cmake'"
    - "is `cmake` not installed"
  headline: "the build does not find CMake"
  help: ["install it, which `pip install cmake` does without root"]
  source: "setup scripts, and Rust's cmake crate"
- code: NV0731
  last: true
  texts: ["but they are set to NOTFOUND", "-NOTFOUND"]
  help: ["install the library that each variable is for, or set that variable to its path with `-D`, in a fresh build folder"]
  source: "CMake 3.25"
- code: NV0735
  texts: ["Error copying file (if different) from \"{}.depend.tmp"]
  headline: "two jobs write the same object of FindCUDA's"
  help: ["build again without `-j`"]
  source: "FindCUDA/run_nvcc.cmake"
- code: NV0727
  texts: ["signature for target_link_libraries has already been used"]
  headline: "a target is linked both with and without `PRIVATE` or `PUBLIC`"
  help: ["use one form for it; FindCUDA takes the other from `-DCUDA_LINK_LIBRARIES_KEYWORD=PRIVATE`"]
  source: "FindCUDA.cmake"
