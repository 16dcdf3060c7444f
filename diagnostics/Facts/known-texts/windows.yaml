# Builds with Visual Studio.
- code: NV0701
  speaker: compiler
  texts: ["unsupported Microsoft Visual Studio version"]
  headline: "the toolkit does not support this version of Visual Studio's compiler"
  help:
    - "use a newer CUDA toolkit"
    - "or add an older MSVC toolset in the Visual Studio Installer, and select it with `vcvars64.bat -vcvars_ver=VERSION`, or for CMake with `-T version=VERSION`"
  toolset: true
  source: "the toolkit's crt/host_config.h"
- code: NV0701
  speaker: compiler
  texts: ["Unexpected compiler version, expected CUDA {version} or newer"]
  headline: "this version of Visual Studio's C++ library needs CUDA {version} or newer"
  help:
    - "use such a toolkit; `-allow-unsupported-compiler` does not reach this check"
    - "or add an older MSVC toolset in the Visual Studio Installer, and select it with `vcvars64.bat -vcvars_ver=VERSION`, or for CMake with `-T version=VERSION`"
  toolset: true
  source: "stl/inc/yvals_core.h in microsoft/STL"
- code: NV0702
  speaker: anyone
  texts:
    - "Cannot find compiler 'cl.exe'"
    - "command 'cl.exe' failed: None"
    - "command 'cl.exe' failed: No such file"
    - "Command '['where', 'cl']' returned non-zero"
    - "'cl' is not recognized"
    - "'cl.exe' is not recognized"
  always: true
  headline: "the build needs Visual Studio's compiler, and cl.exe is not on PATH"
  help:
    - "build in the x64 Native Tools Command Prompt, or run `vcvars64.bat` first"
    - "if you do already, give nvcc `--use-local-env`, which keeps that environment"
    - "if there is none, install Visual Studio's \"Desktop development with C++\""
  sets: ["", "--use-local-env"]
  toolset: true
  source: "nvcc on Windows; setuptools; PyTorch's torch/utils/cpp_extension.py"
- code: NV0702
  texts: ["[WinError 2]", "CreateProcess failed"]
  clues: ["Error checking compiler version for cl"]
  headline: "a program of the build is not found"
  probably: "cl.exe is not on PATH"
  check: "`where cl`"
  help: ["build in the x64 Native Tools Command Prompt, or run `vcvars64.bat` first"]
  toolset: true
  source: "PyTorch's torch/utils/cpp_extension.py"
- code: NV0702
  texts: ["Microsoft Visual C++ 14.0 or greater is required", "Microsoft Visual C++ 14.0 is required", "Unable to find vcvarsall.bat", "Could not locate a supported Microsoft Visual C++ installation"]
  headline: "the build finds no C++ compiler of Visual Studio's"
  help: ["install Visual Studio, or its Build Tools, with \"Desktop development with C++\", in a version that the toolkit supports"]
  source: "setuptools' msvc.py"
- code: NV0702
  texts: ["CMAKE_C_COMPILER not set", "CMAKE_CXX_COMPILER not set", "'nmake' '-?'", "could not find any instance of Visual Studio"]
  clues: ["nmake", "NMake", "Visual Studio"]
  headline: "CMake finds no compiler of Visual Studio's"
  help: ["install Visual Studio with \"Desktop development with C++\", and build in its x64 Native Tools Command Prompt"]
  toolset: true
  source: "CMake's NMake and Visual Studio generators"
- code: NV0728
  speaker: compiler
  texts: ["Could not set up the environment for Microsoft Visual Studio"]
  headline: "nvcc runs vcvars64.bat, and that fails"
  probably: "PATH is too long, or holds an odd entry"
  check: "run that script yourself"
  help: ["build in the x64 Native Tools Command Prompt, and give nvcc `--use-local-env`, which skips the script", "or shorten PATH"]
  sets: ["--use-local-env"]
  source: "nvcc's help on --use-local-env; public reports"
- code: NV0728
  speaker: compiler
  texts: ["Microsoft Visual Studio configuration file '{}' could not be found"]
  headline: "nvcc does not find the vcvars script that belongs to this cl.exe"
  help: ["build in the x64 Native Tools Command Prompt, and give nvcc `--use-local-env`"]
  sets: ["--use-local-env"]
  source: "nvcc's help on --use-local-env"
- code: NV0728
  texts: ["VC environment is activated but DISTUTILS_USE_SDK is not set"]
  headline: "PyTorch refuses to set up Visual Studio's environment a second time"
  help: ["run `set DISTUTILS_USE_SDK=1` first"]
  source: "PyTorch's torch/utils/cpp_extension.py"
- code: NV0728
  speaker: compiler
  texts: ["Cannot open include file: 'corecrt.h'", "Cannot open include file: 'crtdefs.h'", "Cannot open include file: 'io.h'", "Cannot open include file: 'basetsd.h'", "Cannot open include file: 'stdio.h'", "Cannot open include file: 'stddef.h'", "cannot open file 'kernel32.lib'", "cannot open file 'LIBCMT.lib'"]
  headline: "cl.exe does not find the system's own files"
  probably: "the Windows SDK is not installed, or the prompt is not set up for it"
  check: "`echo %INCLUDE%` should name `Windows Kits`"
  help: ["add the Windows SDK in the Visual Studio Installer, and build in the x64 Native Tools Command Prompt"]
  source: "the files of the Windows SDK"
- code: NV0728
  speaker: compiler
  texts: ["asm operand type size(8) does not match", "first parameter of allocation function must be of type", "32 bit compilation is only supported"]
  clues: ["Hostx86\\x86", "HostX86\\x86", "Hostx64\\x86", "HostX64\\x86", "--machine 32"]
  headline: "the toolkit's headers do not fit the target"
  probably: "cl.exe compiles for 32 bits here"
  check: "`cl` alone prints \"for x86\" or \"for x64\""
  help: ["build in the x64 Native Tools Command Prompt, or choose the platform x64"]
  toolset: true
  source: "public reports"
- code: NV0728
  speaker: anyone
  texts: ["invalid numeric argument '/W{flag}'"]
  headline: "cl.exe is given gcc's flag `-W{flag}`"
  help: ["take that flag out of the build files for Windows"]
  source: "MSVC's error D8021"
- code: NV0713
  always: true
  texts: ["No CUDA toolset found"]
  headline: "Visual Studio lacks the toolkit's build integration"
  help:
    - "run the toolkit's installer again with Visual Studio Integration selected"
    - "or copy the files in the toolkit's `extras\\visual_studio_integration\\MSBuildExtensions` to Visual Studio's `MSBuild\\Microsoft\\VC\\v1*\\BuildCustomizations`"
    - "or configure with `-G Ninja`, in the x64 Native Tools Command Prompt"
  source: "CMake's Modules/CMakeDetermineCompilerId.cmake"
- code: NV0713
  speaker: anyone
  texts: ["The CUDA Toolkit {}directory '' does not exist"]
  headline: "Visual Studio does not know where the toolkit is"
  help: ["open a new prompt, which has the installer's `CUDA_PATH_V*` variable; or set `CudaToolkitDir` to the toolkit's folder"]
  source: "the toolkit's MSBuild targets"
- code: NV0713
  speaker: anyone
  texts: ["CUDA {version}.props\" was not found"]
  headline: "the project asks for Visual Studio's integration of CUDA {version}, which is not installed"
  help: ["install that toolkit with Visual Studio Integration, or put the installed version in the .vcxproj file's two imports"]
  source: "MSBuild's error MSB4019"
- code: NV0709
  always: true
  texts: ["'C:/Program' ", "'C:\\Program' "]
  headline: "a path below `Program Files` is split at its space"
  help: ["put that path in double quotes in the script or variable, or write it as `C:\\PROGRA~1`"]
  source: "cmd.exe, in any language"
- code: NV0728
  speaker: compiler
  texts: ["cl.exe in PATH ({first}) is different than one specified with -ccbin"]
  headline: "another cl.exe comes first on PATH than the one that `-ccbin` names"
  help: ["put the folder of `-ccbin` first on PATH, as its own x64 Native Tools Command Prompt does"]
  source: "nvcc on Windows"
- code: NV0728
  texts:
    - "is not able to compile a simple test program"
    - "Compiling the CUDA compiler identification source file"
    - "MSB8036"
  clues: ["MSB8003", "MSB8036"]
  headline: "Visual Studio finds no Windows SDK, or not the one that the project names"
  help: ["add the Windows SDK in the Visual Studio Installer, and retarget the project to it, or configure in a fresh build folder"]
  source: "MSBuild's MSB8003 and MSB8036"
- code: NV0713
  texts: ["[WinError 2]"]
  clues: ["_check_cuda_version", "nvcc", "running build_ext"]
  headline: "a program of the build is not found"
  probably: "there is no nvcc.exe below `CUDA_HOME` or `CUDA_PATH`"
  check: "`where nvcc`, and those variables"
  help: ["install the CUDA toolkit, and set `CUDA_HOME` to its folder", "or, if it is there, build in the x64 Native Tools Command Prompt, which has cl.exe"]
  source: "PyTorch's torch/utils/cpp_extension.py"
- code: NV0702
  texts: ["Error checking compiler version for cl: [WinError 2]"]
  headline: "the build fails"
  probably: "cl.exe is not on PATH"
  check: "`where cl`"
  help: ["build in the x64 Native Tools Command Prompt, or run `vcvars64.bat` first"]
  source: "PyTorch's torch/utils/cpp_extension.py"
