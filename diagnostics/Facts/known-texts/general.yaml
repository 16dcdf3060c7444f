# Failures that any build can have.
- code: NV0411
  speaker: compiler
  last: true
  texts: ["cannot find -l{name}:", "cannot find -l{name}", "library not found for -l{name}"]
  headline: "the linker does not find the library `{name}`"
  help: ["install its development files; if lib{name}.so is there, name its folder with `-L` or in `LIBRARY_PATH`", "if the project makes that library itself, that step has failed: look for an earlier error"]
  source: "GNU ld"
- code: NV0411
  speaker: compiler
  last: true
  texts: ["cannot open input file '{name}.lib'", "cannot open file '{name}.lib'"]
  headline: "the linker does not find {name}.lib"
  help: ["add its folder to `LIB`, or to the project's library folders; the toolkit's are in `lib\\x64`, and conda's in `Library\\lib`", "if the project makes that library itself, that step has failed: look for an earlier error"]
  source: "MSVC's errors LNK1104 and LNK1181"
- code: NV0412
  speaker: compiler
  texts: ["recompile with -fPIC", "recompile with -fPIE"]
  headline: "an object in this link is not position-independent"
  help: ["compile it again with `-Xcompiler -fPIC`; in CMake, set `CMAKE_POSITION_INDEPENDENT_CODE` to `ON`"]
  source: "GNU ld"
- code: NV0905
  texts: ["version `GLIBCXX_{version}' not found", "version `CXXABI_{version}' not found"]
  headline: "an older C++ library is loaded than the one that the code was built with"
  help: ["in a conda environment, run `conda install -c conda-forge libstdcxx-ng`; or build with the compiler whose library is loaded"]
  source: "the GNU loader"
- code: NV0702
  texts: ["command 'gcc' failed: No such file", "gcc: No such file", "gcc: not found", "gcc: command not found", "command 'g++' failed: No such file", "g++: not found", "g++: command not found", "g++: No such file", "c++: not found", "No CMAKE_CXX_COMPILER could be found", "Command '['which', 'c++']' returned", "Command '['which', 'g++']' returned"]
  headline: "the build finds no C++ compiler"
  help: ["install a g++ that the toolkit supports, or correct `CXX`"]
  windows: ["install Visual Studio with \"Desktop development with C++\", and build in its x64 Native Tools Command Prompt"]
  source: "setuptools, CMake and the shell"
- code: NV0411
  speaker: anyone
  last: true
  texts: [".o: No such file or directory", ".obj'", ".o: cannot open"]
  within: [".o: ", "LNK1181", "LNK1104"]
  headline: "the link misses an object"
  probably: "its compile failed or never ran"
  check: "look for an error earlier in the log, and for a PyTorch whose `['ninja', '-v']` was edited to `--version`"
  help: ["mend that, delete the build folder, and build again"]
  source: "gcc and the linkers"
- code: NV0731
  texts: ["'{name}' is not recognized as an internal or external command"]
  headline: "there is no program `{name}` on PATH"
  help: ["install it, or put its folder on PATH, and open a new prompt"]
  source: "cmd.exe"
- code: NV0731
  texts: [": command not found", ": Command not found"]
  headline: "a program that the build runs is not on PATH"
  help: ["install the one that the message names; under `sudo`, PATH is another one"]
  source: "the shell and make"
- code: NV0731
  texts: ["'{file}', needed by '{}', missing and no known rule", "No rule to make target '{file}', needed by"]
  headline: "the build needs {file}, which is not there"
  help:
    - "if it is a source of a bundled library, run `git submodule update --init --recursive`; a downloaded zip file lacks those"
    - "if it is a library or header that has moved, delete the build folder, and configure again"
  source: "Ninja and make"
- code: NV0731
  speaker: anyone
  last: true
  texts: [".cu: No such file or directory", ".cpp: No such file or directory", ".cc: No such file or directory", ".c: No such file or directory", "No rule to make target"]
  headline: "a file or target that the build names is not there"
  help: ["check its name in the command and the build file, and the folder that the build runs in; a source package or zip file may lack files that `git clone --recursive` gets"]
  source: "gcc and make"
- code: NV0905
  texts: ["{}: cannot open shared object file"]
  headline: "the loader does not find a library"
  help: ["find that file, and add its folder to `LD_LIBRARY_PATH`; if it is not there, install or rebuild what provides it"]
  source: "the GNU loader"
- code: NV0727
  texts: ["No host machine compiler for {}.cu"]
  headline: "Meson has no compiler for .cu files in this project"
  help: ["add `'cuda'` to the languages in `project()`"]
  source: "Meson's manual"
- code: NV0912
  texts: ["`nvidia-smi` failed", "nvidia-smi: not found", "No such file or directory: 'nvidia-smi'"]
  headline: "the build asks nvidia-smi for the GPU, and there is no driver here"
  help: ["name the architecture in the project's variable for it, such as `CUDA_COMPUTE_CAP=86` or `TORCH_CUDA_ARCH_LIST=8.6`"]
  source: "the build scripts of Rust's bindgen_cuda and others"
- code: NV0735
  texts: ["missing separator"]
  headline: "make cannot read a line of the Makefile"
  help: ["start each command of a rule with a tab, not spaces; on Windows, use GNU make for a GNU Makefile"]
  source: "GNU make"
- code: NV0735
  texts: ["No targets specified and no makefile found", "loading 'build.ninja'", "MSB1009", "could not load cache"]
  headline: "this folder has no build files"
  help: ["run the project's configure step first, and see that it ends without an error; then build in the folder that it wrote"]
  source: "make and Ninja"
- code: NV0731
  last: true
  texts: ["No such file or directory", "cannot find the file specified", "cannot find the path specified"]
  help: ["see whether an earlier step should have made that file, and has failed; if not, check its path, or install the program that it is"]
  source: "the C library; Windows"
- code: NV0731
  last: true
  texts:
    - "Could not find "
    - "Could NOT find "
    - "Cannot find "
    - "Unable to find "
    - "Couldn't find "
    - "could not find "
    - ": not found"
    - "not found"
  help: ["if that is a program or a library, install it, with its development files; if it is installed, give the build its folder"]
  source: "the checks of build scripts"
- code: NV0731
  texts: ["cannot stat '{file}'"]
  headline: "the build copies {file}, which is not there"
  help: ["see whether an earlier step should have made it; if it is the project's, the checkout or Docker's context lacks it"]
  source: "GNU cp, mv and install"
