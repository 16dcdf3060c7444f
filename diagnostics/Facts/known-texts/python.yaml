# pip, uv and setuptools.
- code: NV0726
  texts: ["No module named 'torch'"]
  headline: "PyTorch is not in the environment that runs this script"
  help:
    - "install PyTorch first, and then build with `pip install --no-build-isolation`: without that flag, pip and uv build in a fresh environment"
    - "if you did both, this pip may belong to another Python: run it as `python -m pip`"
  sets: ["--no-build-isolation"]
  source: "pip's manual, on build isolation"
- code: NV0726
  texts: ["No module named 'pkg_resources'", "cannot import name 'packaging' from 'pkg_resources'"]
  headline: "the build uses a part of `pkg_resources` that this setuptools does not have"
  help: ["run `pip install 'setuptools<70'`, and build with `--no-build-isolation`"]
  source: "the history of setuptools"
- code: NV0606
  texts: ["cannot import name '_C'", "cannot import name '_ext'", "cannot import name '{}_cuda'", "No module named '{}._C'", "No module named '{}_cuda'", "No module named '{}._ext'", "name '_C' is not defined"]
  headline: "Python does not find the package's compiled module"
  probably: "it is not built, or is imported from the source folder"
  check: "look for its .so or .pyd file beside the package that is imported"
  help: ["build it with `pip install --no-build-isolation -v .`, and import it from another folder; setup.py itself cannot import it"]
  source: "Python's importer"
- code: NV0726
  texts: ["No module named '{name}'"]
  clues: ["subprocess-exited-with-error", "setup.py", "build backend", "build_wheel"]
  headline: "the build imports `{name}`, which is not in its environment"
  help: ["install the package that has it first, and then build with `pip install --no-build-isolation`"]
  sets: ["--no-build-isolation"]
  source: "pip's manual, on build isolation"
- code: NV0726
  texts: ["invalid command 'bdist_wheel'"]
  headline: "the build's environment lacks the package `wheel`"
  help: ["run `pip install wheel`"]
  source: "setuptools"
- code: NV0713
  texts: ["unsupported operand type(s) for +: 'NoneType' and 'str'", "expected str, bytes or os.PathLike object, not NoneType", "name 'bare_metal_version' is not defined"]
  clues: ["CUDA_HOME", "cuda_dir", "nvcc"]
  headline: "the script has no folder for the toolkit"
  probably: "PyTorch finds no nvcc, or is itself built without CUDA, and so sets `CUDA_HOME` to `None`"
  check: "`nvcc --version`, and `torch.version.cuda`"
  help: ["install the CUDA toolkit and a PyTorch for CUDA, and set `CUDA_HOME` to the toolkit's folder"]
  source: "PyTorch's torch/utils/cpp_extension.py"
- code: NV0713
  texts: ["AssertionError"]
  clues: ["assert CUDA", "assert cuda_home", "assert nvcc"]
  headline: "an assertion of the script about CUDA fails"
  probably: "it finds no toolkit, or none of a version that it knows"
  check: "`nvcc --version` and `CUDA_HOME`"
  help: ["put the toolkit's `bin` on PATH, and set `CUDA_HOME` to its folder"]
  source: "the tests that setup scripts make"
- code: NV0726
  texts: ["path '{path}' cannot be absolute", "setup script specifies an absolute path"]
  headline: "setuptools has an absolute path among the sources"
  help: ["delete the `*.egg-info` and `build` folders, which may hold those of another machine; in setup.py, name sources from its own folder"]
  source: "distutils' convert_path"
- code: NV0606
  texts: ["does not define module export function (PyInit_{name})"]
  headline: "the module was built without the code that defines `{name}`"
  help: ["check that setup.py's `sources` finds the files, and that `PYBIND11_MODULE` has this name, as `TORCH_EXTENSION_NAME` does"]
  source: "Python's importer"
- code: NV0734
  texts: ["No matching distribution found for", "Could not find a version that satisfies"]
  clues: ["Retrying (Retry(", "Could not fetch URL"]
  headline: "pip cannot reach its index"
  help: ["mend the network, or set `HTTPS_PROXY` if it needs one"]
  source: "pip"
- code: NV0726
  texts: ["No module named 'distutils.msvccompiler'"]
  headline: "setuptools 74 and later have no `distutils.msvccompiler`"
  help: ["run `pip install 'setuptools<74'`, and build with `--no-build-isolation`"]
  source: "the history of setuptools"
- code: NV0726
  texts:
    - "No matching distribution found for {name}"
    - "Could not find a version that satisfies the requirement {name} "
  headline: "pip has no `{name}` for this Python and this system"
  help: ["use a version of Python that it has a release for; a build such as `+cu121` needs its maker's index, given with `--extra-index-url`"]
  source: "pip"
- code: NV0726
  texts: ["is not a supported wheel on this platform", "requires a different Python"]
  headline: "the package is for another Python or another system"
  help: ["take the file whose name has this Python's tag, such as `cp311`, or use the Python that it names"]
  source: "pip"
- code: NV0726
  texts: ["externally-managed-environment"]
  headline: "this Python belongs to the system"
  help: ["make an environment with `python3 -m venv`, and install there"]
  source: "pip"
- code: NV0726
  texts: ["has inconsistent version", "has inconsistent name"]
  headline: "pip discards the source, which calls itself otherwise than the index does"
  help: ["upgrade pip and setuptools, or install from a clone of the project"]
  source: "pip"
- code: NV0726
  texts:
    - "neither 'setup.py' nor 'pyproject.toml' found"
    - "Neither 'setup.py' nor 'pyproject.toml' found"
    - "File 'setup.py' not found"
    - "It looks like a path. File"
  headline: "pip finds no project in that folder"
  help: ["check the path; if the folder is empty, run `git submodule update --init --recursive`"]
  source: "pip"
- code: NV0726
  texts: ["Multiple top-level packages discovered"]
  headline: "setuptools 61 and later do not guess the packages of this project"
  help: ["name them with `packages=` in setup.py, or build with `setuptools<61` and `--no-build-isolation`"]
  source: "the history of setuptools"
- code: NV0726
  texts:
    - "No module named 'distutils"
    - "No module named 'imp'"
    - "has no attribute 'ImpImporter'"
    - "has no attribute 'SafeConfigParser'"
  headline: "the code uses a part of Python that 3.12 has removed"
  help: ["use Python 3.11 or older, or upgrade setuptools and the package"]
  source: "Python 3.12"
- code: NV0726
  last: true
  texts: ["codec can't decode byte"]
  headline: "Python cannot decode a file or a compiler's output"
  help: ["set `PYTHONUTF8=1`; for cl.exe, also `VSLANG=1033`, with its English language pack; the build's own error may lie before this one"]
  source: "public reports"
- code: NV0606
  last: true
  texts: ["No module named '{name}'", "No module named {name}"]
  help: ["install the package that has it in this very Python; if it is the project's own compiled module, build that first, and see that its build ends without an error"]
  source: "Python's importer"
- code: NV0733
  last: true
  texts: ["cannot import name '", "' has no attribute '"]
  within: ["ImportError", "module '"]
  help: ["the code may be written for another version of that package: install the one that the project names"]
  source: "Python"
