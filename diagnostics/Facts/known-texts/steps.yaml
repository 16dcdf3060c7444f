# What nvcc and its steps say. KnownTexts.h describes the keys.
- code: NV0307
  speaker: compiler
  texts: ["__global__ function must have a void return type"]
  headline: "a kernel cannot return a value, since its launch returns before it has run"
  help: ["declare it `void`, and write the result through a pointer to device memory"]
  source: "nvcc 11.2 to 13.2"

- code: NV0307
  speaker: compiler
  texts: ["__global__ function cannot have ellipsis"]
  headline: "a kernel cannot take `...`"
  help: ["make it a template with a parameter pack"]
  source: "nvcc 11.2 to 13.2"

- code: NV0712
  speaker: compiler
  texts: ["Killed signal terminated program", "died due to signal 9", "died with status 0xC000012D", "died with status 0xC0000017"]
  whole: ["Killed"]
  headline: "a step of the compile was killed"
  probably: "the machine ran out of memory"
  check: "`dmesg` shows whether the kernel killed it"
  help: ["run fewer jobs at once (`-j`, `MAX_JOBS`, `--threads`), or compile for fewer architectures"]
  source: "gcc and nvcc, after a SIGKILL to one of their steps"

- code: NV0316
  speaker: compiler
  texts: ["lambda must allow its address to be taken"]
  headline: "a `__device__` lambda cannot be defined in a constructor or destructor, or another function without an address"
  help: ["move the lambda and its launch into a public member function or a free function, and call that"]
  source: "nvcc 11.2 to 13.2"
- code: NV0316
  speaker: compiler
  texts: ["The enclosing parent function (\"{name}\") for an extended {}lambda cannot have private or protected access"]
  headline: "a `__device__` lambda cannot be defined in `{name}`, which is private or protected"
  help: ["make `{name}` public, or move the lambda into a free function"]
  source: "nvcc 11.2 to 13.2"
- code: NV0316
  speaker: compiler
  texts: ["The enclosing parent function (\"{name}\") for an extended {}lambda must not have deduced return type"]
  headline: "a `__device__` lambda cannot be defined in `{name}`, whose return type is deduced"
  help: ["write out the return type of `{name}`"]
  source: "nvcc 11.2 to 13.2"
- code: NV0723
  speaker: compiler
  last: true
  texts: ["variable cannot be marked constexpr"]
  headline: "this nvcc takes no `constexpr` on a variable in GPU memory"
  help: ["use a newer toolkit: 11.8 and later take it; or declare the variable `const`"]
  source: "nvcc 11.2 against 11.8"
- code: NV0729
  speaker: compiler
  texts: ["'{step}' died with status 0xC0000005"]
  clues: ["\\x86\\cl.exe", "\\x86\"", "/x86/cl.exe", "for x86", "HostX86\\x86", "Hostx86\\x86"]
  headline: "`{step}` crashed"
  probably: "cl.exe compiles for 32 bits here, which the toolkit does not support"
  check: "`cl` alone prints \"for x86\" or \"for x64\""
  help: ["build in the x64 Native Tools Command Prompt, or name the cl.exe in `Hostx64\\x64` with `-ccbin`"]
  toolset: true
  source: "public reports of nvcc 12 on Windows"
- code: NV0729
  speaker: compiler
  texts: ["'{step}' died with status 0xC0000"]
  headline: "`{step}` crashed, which no source should make it do"
  help:
    - "make sure that cl.exe is the one for x64, as in the x64 Native Tools Command Prompt; the one for x86 is the usual cause"
    - "if it is, use a newer toolkit, or an older MSVC toolset: `vcvars64.bat -vcvars_ver=VERSION`"
  source: "public reports of nvcc 12 on Windows"
- code: NV0729
  speaker: anyone
  last: true
  texts: ["died due to signal 11", "died due to signal 6", "Internal Compiler Error", "internal compiler error", "LLVM ERROR: "]
  headline: "a step of the compiler crashed, which no source should make it do"
  help:
    - "use another release of the toolkit or of the host compiler, whichever crashed; `nvcc -v` shows the step"
    - "if the machine is short of memory, run fewer jobs at once"
  source: "nvcc and gcc"
- code: NV0701
  speaker: compiler
  texts: ["unsupported GNU version! gcc {version} and up are not supported"]
  headline: "the toolkit supports only a gcc before {version}"
  help: ["install such a gcc and name it with `-ccbin`, or use a newer toolkit"]
  sets: ["-ccbin COMPILER"]
  source: "host_config.h of old toolkits"
- code: NV0701
  speaker: compiler
  texts: ["unsupported clang version", "of the host compiler ('{}') is not supported", "Host compiler targets unsupported OS"]
  headline: "the toolkit does not support this host compiler"
  help: ["name one that it supports with `-ccbin`, or use a newer toolkit"]
  sets: ["-ccbin COMPILER"]
  windows: ["build in the x64 Native Tools Command Prompt, so that nvcc gets Visual Studio's cl.exe for x64; MinGW, Cygwin, and a cl.exe outside its Visual Studio folder will not do"]
  source: "nvcc and its crt/host_config.h"
- code: NV0402
  speaker: compiler
  texts: ["Could not find fatbin in '{file}'"]
  headline: "nvlink cannot read {file}"
  probably: "it is left from a build with other flags, or on another machine"
  check: "see whether the log compiles it"
  help: ["delete the objects, as `make clean` does, and build again"]
  source: "nvlink"
- code: NV0701
  texts: ["No supported gcc/g++ host compiler found"]
  headline: "no gcc is installed that this toolkit supports"
  help: ["install one, or name the compiler that the message offers with `-ccbin`"]
  sets: ["-ccbin COMPILER"]
  source: "the gcc script in Debian's nvidia-cuda-toolkit"
- code: NV0716
  speaker: compiler
  texts: ["'{value}': expected a number"]
  headline: "an option that takes a number gets `{value}`"
  help: ["nvcc's `-O` and `-m` take numbers alone, as in `-O2`; put any other such flag of gcc's behind `-Xcompiler`"]
  source: "nvcc 11.2 to 13.2"
- code: NV0716
  speaker: compiler
  texts: ["redefinition of argument '{name}'"]
  headline: "the command gives the option `--{name}` twice"
  help: ["take one out; the other may come from the build system's own flags"]
  source: "nvcc"
- code: NV0729
  texts: ["Segmentation fault"]
  clues: ["Error 139", "exit status 139", "code=139"]
  headline: "a step of the build crashed"
  help: ["if it is nvcc's, which `nvcc -v` shows, use another release of the toolkit; no source should make it crash"]
  source: "the shell's status for SIGSEGV"
- code: NV0728
  speaker: compiler
  texts: ["number of sections exceeded object file format limit"]
  headline: "the object has more sections than cl.exe allows by default"
  help: ["compile with `/bigobj`, which nvcc takes behind `-Xcompiler`"]
  source: "MSVC's error C1128"
- code: NV0729
  speaker: compiler
  last: true
  texts: ["Call has wrong number of parameters", "Parsing error near", "Arguments mismatch for instruction"]
  help: ["if the code has inline PTX there, check it against the toolkit's version; if not, nvcc has written bad PTX: use a newer toolkit"]
  source: "public reports"
- code: NV0733
  speaker: compiler
  last: true
  texts:
    - "marked 'override', but does not override"
    - "does not override a base class member"
    - "did not override any base class methods"
    - "looser exception specification"
    - "looser throw specifier"
    - "abstract class type"
  help: ["the class may be written for another version of its base class: use the version of that library that the project names"]
  source: "gcc, MSVC and nvcc"
- code: NV0716
  speaker: compiler
  last: true
  texts:
    - "unrecognized command line option"
    - "unrecognized command-line option"
    - "unknown argument: '"
    - "bad value ("
  help: ["the host compiler does not have that flag: use a newer one, or take the flag out if it is for another processor, another compiler or nvcc"]
  source: "gcc and clang"
- code: NV0702
  speaker: anyone
  texts: ["no such instruction:", "unsupported instruction `"]
  headline: "the assembler does not know an instruction"
  probably: "it is older than the compiler"
  check: "`as --version`; if the code has inline assembly there, check its spelling"
  help: ["install newer binutils, or compile without `-march=native`"]
  source: "GNU as"
- code: NV0733
  speaker: compiler
  last: true
  texts: ["#error"]
  help: ["a header refuses this configuration: change what its message names; the `#if` above that line shows what it tests"]
  source: "the preprocessor"
- code: NV0730
  speaker: compiler
  texts: ["', missing code", "', missing arch"]
  headline: "a `-gencode` lacks one of its two halves"
  help: ["write both in one argument, as in `-gencode=arch=compute_80,code=sm_80`; in CMake, set `CMAKE_CUDA_ARCHITECTURES` instead"]
  source: "nvcc 13.0"
- code: NV0716
  speaker: compiler
  texts: ["per-thread: No such file", "arch=compute_{}: No such file"]
  headline: "an option of nvcc's has reached the host compiler"
  help: ["give it to CUDA files alone; in CMake, wrap it in `$<$<COMPILE_LANGUAGE:CUDA>:...>`"]
  source: "gcc takes the option's value for a file"
