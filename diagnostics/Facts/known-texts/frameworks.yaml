# What frameworks and their packages say when they do not fit the machine or each other.
- code: NV0901
  texts: ["is not compatible with the current PyTorch installation"]
  headline: "this PyTorch holds no code for this GPU"
  help: ["install a PyTorch whose `torch.cuda.get_arch_list()` has it; a new GPU needs a build for a newer CUDA"]
  source: "torch/cuda/__init__.py"
- code: NV0915
  texts:
    - "ot compiled with GPU support"
    - "ot compile with GPU support"
    - "ot compiled with CUDA"
    - "ompiled without CUDA support"
    - "ompiled without GPU support"
    - "built without CUDA"
    - "not built with CUDA"
    - "implementation for device cuda"
    - "Tree Learner was not enabled in this build"
  headline: "this package was built without its CUDA part"
  help: ["install a build of it for CUDA; or build it again where `nvcc --version` works, with its switch for CUDA on, such as `FORCE_CUDA=1`, and without pip's cache and its old `build` folder"]
  source: "the checks of Detectron2, MMCV, OpenCV, XGBoost, LightGBM and PyTorch"
- code: NV0606
  texts:
    - "operator torchvision::{} does not exist"
    - "Couldn't load custom C++ ops"
    - "No such operator {}::"
    - "_OpNamespace' '{}object has no attribute"
    - "_OpNamespace' object has no attribute"
  headline: "a package's compiled operators are not loaded"
  probably: "it was built for another PyTorch, or without them"
  check: "compare its version with `torch.__version__`"
  help: ["install the release of it that is made for this PyTorch and its CUDA, or rebuild it with `--no-build-isolation --no-cache-dir`"]
  source: "torch/_ops.py; torchvision"
- code: NV0606
  texts:
    - "compiled using NumPy 1.x"
    - "numpy.dtype size changed"
    - "numpy.core.multiarray failed to import"
    - "_ARRAY_API not found"
    - "numpy.ndarray size changed"
  headline: "a module was built for another version of NumPy"
  help: ["rebuild it with `--no-build-isolation --no-cache-dir`, or install the NumPy that it was built for, most often `numpy<2`"]
  source: "NumPy"
- code: NV0914
  always: true
  texts: ["Loaded runtime CuDNN library", "cuDNN version incompatibility", "cuDNN version mismatch"]
  headline: "another cuDNN is loaded than the one that this was built with"
  help: ["install the version that the message names, and take the others out of `LD_LIBRARY_PATH`"]
  source: "TensorFlow and PyTorch"
- code: NV0725
  speaker: anyone
  texts:
    - "libdevice not found"
    - "Cannot find libdevice"
    - "Can't find libdevice"
    - "Path to libdevice library not specified"
    - "cannot find libdevice"
  headline: "the toolkit's `nvvm/libdevice` is not found, or lacks the file that this version expects"
  help: ["name a whole toolkit of the version that the project asks for: in `CUDA_HOME`, and for XLA in `XLA_FLAGS=--xla_gpu_cuda_data_dir=`"]
  source: "XLA, TensorFlow, clang and nvcc"
- code: NV0913
  texts: ["Cannot re-initialize CUDA in forked subprocess"]
  headline: "a process was forked after CUDA had started"
  help: ["start the workers with the method `spawn`"]
  source: "torch/cuda/__init__.py"
- code: NV0901
  texts:
    - "only supports Ampere GPUs or newer"
    - "requires a GPU with compute capability"
    - "Minimum CUDA capability"
    - "GPU is too old"
  headline: "the package needs a newer GPU"
  help: ["switch that feature off, or use an older release of the package that has this GPU"]
  source: "the checks of FlashAttention and others"
- code: NV0731
  last: true
  texts: ["Illegal instruction (core dumped)"]
  headline: "the program uses an instruction that this CPU lacks"
  help: ["build it on this machine, or with its switches for AVX and `-march=native` off"]
  source: "the shell's words for SIGILL"
- code: NV0915
  last: true
  texts:
    - "requires CUDA"
    - "CUDA{}not available"
    - "CUDA{}not enabled"
    - "CUDA support"
    - "GPU support"
    - "without CUDA"
    - "no CUDA"
    - "No CUDA"
    - "CUDA{}unavailable"
    - "CUDA{}not detected"
    - "CUDA{}disabled"
  headline: "the program has no CUDA to use"
  probably: "it was built without CUDA, or sees no GPU"
  check: "look for CUDA in the output of its configure step, or in its version text"
  help:
    - "install a build of it for CUDA, or build it again with its switch for CUDA on, where `nvcc --version` works; remove older installs of it"
    - "or, if it is such a build, see that `nvidia-smi` shows a GPU there"
  source: "public reports"
- code: NV0606
  last: true
  texts: ["name '{}_ext' is not defined", "name '{}_cuda{}' is not defined", "name '{}_ops' is not defined"]
  help: ["if that is a compiled module, its import has failed unseen: import it by hand to see why, and then rebuild it for this PyTorch with `--no-build-isolation --no-cache-dir`"]
  source: "public reports"
- code: NV0915
  always: true
  texts: ["lease compile with CUDA", "ompile with USE_CUDA=1", "lease recompile with CUDA", "lease rebuild with CUDA"]
  headline: "this package was built without its CUDA part"
  help: ["install a build of it for CUDA, or build it again with its switch for CUDA on; remove older installs of it"]
  source: "the checks of MXNet and others"
- code: NV0905
  always: true
  texts: ["CUDA Setup failed despite GPU being available"]
  headline: "bitsandbytes cannot load its library for this CUDA"
  help: ["upgrade it, with `pip install -U bitsandbytes`; if that is not enough, `python -m bitsandbytes` names the library that it misses"]
  source: "public reports"
- code: NV0606
  last: true
  texts:
    - "not been compiled"
    - "ot been built"
    - "is not compiled"
    - "extension is not built"
    - "not installed correctly"
  help: ["build that part with the project's own build step, where `nvcc --version` works, and see that it ends without an error"]
  source: "the checks of packages"
