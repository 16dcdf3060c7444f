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
