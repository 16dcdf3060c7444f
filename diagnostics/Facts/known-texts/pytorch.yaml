# PyTorch's builder of extensions. The source of each row is torch/utils/cpp_extension.py, unless it says otherwise.
- code: NV0718
  always: true
  texts:
    - "The detected CUDA version (%s) mismatches the version that was used to compile{}', '{version}', '"
    - "The detected CUDA version ({version}) mismatches the version that was used to compile"
  headline: "nvcc is CUDA {version}, but PyTorch was built with another version"
  help:
    - "set `CUDA_HOME` to a toolkit of the version in `torch.version.cuda`, or install a PyTorch for this toolkit"
    - "if the PyTorch that you use does match, pip has fetched another for the build: add `--no-build-isolation`"
  sets: ["", "--no-build-isolation"]
  source: "PyTorch 2"
- code: NV0718
  texts:
    - "mismatches the version that was used to compile"
    - "does not match the version used to compile Pytorch"
    - "does not match the version torch was compiled with"
    - "were compiled with different CUDA"
  headline: "PyTorch was built with another version of CUDA than the one that is used here"
  help:
    - "set `CUDA_HOME` to a toolkit of the version in `torch.version.cuda`, or install a PyTorch for this toolkit"
    - "if the PyTorch that you use does match, pip has fetched another for the build: add `--no-build-isolation`"
  sets: ["", "--no-build-isolation"]
  source: "PyTorch 2, and the checks that extensions make themselves"
- code: NV0701
  texts: ["is greater than the maximum required version by CUDA {version}. ", "is greater than the maximum required version by CUDA {version} "]
  headline: "PyTorch refuses the host compiler as too new for CUDA {version}"
  help: ["set `CC` and `CXX` to a gcc in the range that it names, or use a newer toolkit", "or start the build with `nvcc-plus run`, which chooses for you"]
  source: "PyTorch 2"
- code: NV0701
  texts: ["is less than the minimum required version by CUDA"]
  headline: "PyTorch refuses the host compiler as too old, or cannot read its version"
  help: ["set `CC` and `CXX` to a gcc in the range that it names"]
  source: "PyTorch 2"
- code: NV0701
  speaker: compiler
  texts: ["trying to build PyTorch with a too old version of {compiler}. We need {needed} or later"]
  headline: "PyTorch's headers need {needed} or later"
  help: ["install such a compiler, and name it in `CC` and `CXX`"]
  source: "c10/util/C++17.h"
- code: NV0605
  texts: ["list index out of range"]
  clues: ["_get_cuda_arch_flags", "arch_list[-1]"]
  headline: "PyTorch has no architecture to build for: `TORCH_CUDA_ARCH_LIST` is not set, and it sees no GPU"
  help: ["name the compute capability of the GPUs that will run it, as in `TORCH_CUDA_ARCH_LIST=8.6`"]
  source: "PyTorch 2"
- code: NV0605
  texts: ["Unknown CUDA arch ({name}) or GPU not supported"]
  headline: "this PyTorch does not know the compute capability `{name}`"
  help:
    - "if that is a GPU's, install a newer PyTorch; a newer toolkit alone changes nothing"
    - "or set `TORCH_CUDA_ARCH_LIST` to older ones that it knows, with `+PTX` on the last and `;` between them, as in `\"8.0;8.6+PTX\"`"
  source: "PyTorch 2"
- code: NV0718
  texts: ["Torch not compiled with CUDA enabled", "torch._C' has no attribute '_cuda_"]
  headline: "this PyTorch was built without CUDA"
  help: ["install a PyTorch for CUDA, and build with `--no-build-isolation`; `torch.version.cuda` is then a version"]
  source: "torch/cuda/__init__.py"
- code: NV0731
  texts: ["Ninja is required to load C++ extensions"]
  headline: "PyTorch builds extensions with Ninja, which it does not find"
  help: ["run `pip install ninja`, and have that environment's programs on PATH"]
  source: "PyTorch 2"
- code: NV0603
  texts: ["torch.utils.ffi is deprecated", "No module named 'torch.utils.ffi'"]
  headline: "the project uses `torch.utils.ffi`, which PyTorch 1.0 removed"
  help: ["use a branch of the project that is ported to `torch.utils.cpp_extension`, or PyTorch 0.4"]
  source: "torch/utils/ffi/__init__.py"
- code: NV0606
  texts: ["libc10.so: cannot open", "libc10_cuda.so: cannot open", "libtorch{}.so: cannot open"]
  headline: "the extension does not find one of PyTorch's libraries"
  help: ["write `import torch` before its own import", "if that is there, it was built for another PyTorch: rebuild it with `--no-build-isolation --no-cache-dir`"]
  source: "the libraries in torch/lib"
- code: NV0606
  texts: ["DLL load failed while importing {name}:"]
  headline: "Windows cannot load `{name}`"
  probably: "a DLL that it needs is not found, or is of another version of PyTorch or CUDA"
  check: "`dumpbin /dependents` on its .pyd file lists them"
  help: ["import torch first, or name the toolkit's `bin` in `os.add_dll_directory`; from CUDA 13 on, that is `bin\\x64`", "or rebuild it against the installed PyTorch and toolkit"]
  source: "Python's rules for DLLs since 3.8"
- code: NV0606
  texts: ["DLL load failed: "]
  headline: "Windows cannot load the module"
  probably: "a DLL that it needs is not found, or is of another version of PyTorch or CUDA"
  check: "`dumpbin /dependents` on its .pyd file lists them"
  help: ["import torch first, or put the toolkit's `bin` on PATH; from CUDA 13 on, that is `bin\\x64`", "or rebuild it against the installed PyTorch and toolkit"]
  source: "Python's importer before 3.8"
- code: NV0604
  speaker: compiler
  texts: ["data_ptr<long>", "TensorBase::data<long>"]
  within: ["LNK"]
  headline: "`long` has 32 bits on Windows, and PyTorch has no `data_ptr` for it"
  help: ["write `int64_t` in place of `long`"]
  source: "the instances in ATen/templates/TensorMethods.cpp"
- code: NV0722
  speaker: compiler
  last: true
  texts: ["expected template-name before '<' token", "expected identifier before '<' token", "expected primary-expression before '>' token", "expected primary-expression before ')' token"]
  within: ["pybind11/detail/../cast.h", "pybind11/cast.h"]
  headline: "gcc cannot read pybind11 as nvcc has printed it"
  probably: "of a fault in nvcc 12.0 and 12.1 that shows with gcc 12"
  check: "`nvcc --version` and `gcc --version`"
  help: ["start the build with `nvcc-plus run`, which repairs this", "or use a newer toolkit, or gcc 11"]
  source: "nvcc 12.1 with gcc 12 and pybind11 2.10"
- code: NV0912
  texts: ["Cuda is not avail", "CUDA is not available", "CUDA not available", "Error: {}torch.cuda.is_available()"]
  headline: "the script finds no usable CUDA"
  probably: "this PyTorch is built without it, or sees no GPU, or `CUDA_HOME` is not set"
  check: "print `torch.version.cuda`, `torch.cuda.is_available()` and `torch.utils.cpp_extension.CUDA_HOME`"
  help: ["mend the one that is `None` or `False`; to build without a GPU, many projects take `FORCE_CUDA=1` with `TORCH_CUDA_ARCH_LIST`"]
  source: "the tests that setup scripts make"
- code: NV0912
  texts: ["Error: {}CUDA", "Error: {}cuda", "Error: {}GPU", "Exception: {}CUDA"]
  clues: ["No CUDA runtime is found"]
  headline: "the script gives up"
  probably: "PyTorch sees no GPU, as in every `docker build`, or is built without CUDA"
  check: "print `torch.version.cuda` and `torch.cuda.is_available()` at that step"
  help: ["to build without a GPU, set `TORCH_CUDA_ARCH_LIST`, and `FORCE_CUDA=1` where setup.py knows it; if it asks for a GPU whatever is set, build where one is visible"]
  source: "PyTorch 2"
