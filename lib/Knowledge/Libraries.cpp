#include "Knowledge/Libraries.h"

#include "Knowledge/Names.h"

#include <utility>

namespace nvplus {

static constexpr string_view bundled =
    "run `git submodule update --init --recursive`, since projects bundle it; a downloaded zip file lacks it";

// Sources: the packages of CUDA 12 on conda-forge and in NVIDIA's apt repository, and CMake's FindCUDAToolkit.
// Those of the other libraries are Debian's.
static constexpr Library curatedLibraries[] = {
    {.title = "PyTorch",
     .headers = "torch/ ATen/ c10/",
     .scope = "at c10 torch",
     .pathMarks = "/torch/include/ /include/torch/ /include/ATen/ /include/c10/",
     .howToGet =
         "build with `torch.utils.cpp_extension`, or pass the folders of its `include_paths()` with `-I`; if the "
         "command has them, this header is from another version of PyTorch"},
    {.title = "the CUDA runtime",
     .headers = "cuda_runtime.h cuda_runtime_api.h device_launch_parameters.h vector_types.h driver_types.h",
     .linkName = "cudart",
     .condaPackage = "cuda-cudart-dev",
     .toolkitPackage = "cuda-cudart-dev"},
    // nvcc's package holds them, or in later releases depends on `cuda-crt`, which does.
    {.title = "nvcc",
     .headers = "crt/host_config.h crt/host_defines.h",
     .condaPackage = "cuda-nvcc",
     .toolkitPackage = "cuda-nvcc"},
    {.title = "the CUDA driver", .linkName = "cuda", .cmakeName = "cuda_driver", .comesWithDriver = true},
    {.title = "the device runtime", .linkName = "cudadevrt"},
    {.title = "Thrust",
     .headers = "thrust/",
     .scope = "thrust",
     .pathMarks = "/thrust/",
     .condaPackage = "cuda-cccl",
     .toolkitPackage = "cuda-cccl"},
    {.title = "CUB",
     .headers = "cub/",
     .scope = "cub",
     .pathMarks = "/cub/",
     .condaPackage = "cuda-cccl",
     .toolkitPackage = "cuda-cccl"},
    {.title = "libcu++",
     .headers = "cuda/ nv/target",
     .scope = "cuda",
     .pathMarks = "/cuda/std/ /include/cuda/__ /cccl/cuda/",
     .condaPackage = "cuda-cccl",
     .toolkitPackage = "cuda-cccl"},
    {.title = "cuBLASLt", .headers = "cublasLt.h", .linkName = "cublasLt"},
    {.title = "cuBLAS", .headers = "cublas_v2.h cublas.h cublas_api.h cublasXt.h", .linkName = "cublas"},
    {.title = "cuFFT", .headers = "cufft.h cufftXt.h cufftw.h", .linkName = "cufft"},
    {.title = "cuRAND", .headers = "curand_kernel.h curand.h", .linkName = "curand"},
    {.title = "cuSOLVER", .headers = "cusolverDn.h cusolverSp.h cusolver_common.h", .linkName = "cusolver"},
    {.title = "cuSPARSE", .headers = "cusparse.h cusparse_v2.h", .linkName = "cusparse"},
    {.title = "NPP", .headers = "npp.h nppi.h npps.h nppdefs.h", .linkName = "nppc"},
    {.title = "nvJPEG", .headers = "nvjpeg.h", .linkName = "nvjpeg"},
    {.title = "NVRTC", .headers = "nvrtc.h", .linkName = "nvrtc"},
    {.title = "NVML", .headers = "nvml.h", .linkName = "nvidia-ml", .cmakeName = "nvml", .comesWithDriver = true},
    {.title = "NVTX",
     .headers = "nvtx3/nvToolsExt.h",
     .linkName = "nvToolsExt",
     .condaPackage = "cuda-nvtx-dev",
     .toolkitPackage = "cuda-nvtx"},
    {.title = "the profiler API",
     .headers = "cuda_profiler_api.h cudaProfiler.h",
     .condaPackage = "cuda-profiler-api",
     .toolkitPackage = "cuda-profiler-api"},
    {.title = "CUPTI", .linkName = "cupti"},
    {.title = "cuFile", .linkName = "cufile", .cmakeName = "cuFile"},
    {.title = "cuDNN", .headers = "cudnn.h", .linkName = "cudnn", .condaPackage = "cudnn"},
    {.title = "NCCL", .headers = "nccl.h", .linkName = "nccl", .condaPackage = "nccl"},

    {.title = "TensorRT",
     .headers = "NvInfer.h NvInferRuntime.h NvInferVersion.h NvOnnxParser.h",
     .scope = "nvinfer1",
     .howToGet = "install TensorRT from NVIDIA; it is no part of the toolkit"},
    {.title = "OptiX",
     .headers = "optix.h optix_stubs.h optix_world.h optix_cuda_interop.h optixu/",
     .symbolStarts = "optix",
     .howToGet =
         "get the OptiX SDK from NVIDIA, in the version that the project names: 6 and 7 have different headers"},
    {.title = "CUTLASS", .headers = "cutlass/ cute/", .scope = "cutlass cute", .howToGet = bundled},
    {.title = "GLM",
     .headers = "glm/",
     .howToGet = "run `git submodule update --init --recursive` if the project bundles it, or install `libglm-dev`"},
    {.title = "Python",
     .headers = "Python.h pyconfig.h",
     .howToGet =
         "install the headers of this very Python: `python3-dev` on Debian and Ubuntu, `python3-devel` on Fedora"},
    {.title = "NumPy", .headers = "numpy/", .howToGet = "pass the folder that `numpy.get_include()` gives with `-I`"},
    {.title = "pybind11",
     .headers = "pybind11/",
     .scope = "pybind11",
     .howToGet = "install `pybind11`, and pass the flags that `python -m pybind11 --includes` prints"},
    {.title = "Eigen",
     .headers = "Eigen/ eigen3/ unsupported/Eigen/",
     .scope = "Eigen",
     .howToGet = "run `git submodule update --init --recursive` if the project bundles it, or install `libeigen3-dev` "
                 "and pass `-I/usr/include/eigen3`"},
    {.title = "OpenCV",
     .headers = "opencv2/",
     .scope = "cv",
     .symbolStarts = "CV_ IplImage",
     .howToGet = "install `libopencv-dev`, and pass `-I/usr/include/opencv4`; its `cuda*` modules need a build of "
                 "OpenCV with CUDA and opencv_contrib"},
    {.title = "Boost", .headers = "boost/", .scope = "boost", .howToGet = "install `libboost-all-dev`"},
    {.title = "MPI",
     .headers = "mpi.h",
     .howToGet = "install `libopenmpi-dev`, and pass the `-I` flags that `mpicxx -show` prints"},
    {.title = "OpenGL",
     .headers = "GL/ EGL/",
     .howToGet = "install `libgl-dev`, `libegl-dev`, `libglew-dev` or `freeglut3-dev`, whichever has it"},
    {.title = "sparsehash", .headers = "google/dense_hash_map sparsehash/", .howToGet = "install `libsparsehash-dev`"},
    {.title = "libxcrypt",
     .headers = "crypt.h",
     .howToGet = "install `libcrypt-dev`; with conda's compilers, `conda install -c conda-forge libxcrypt`"},
    {.title = "FFmpeg",
     .headers = "libavcodec/ libavformat/ libavutil/ libavfilter/ libswscale/",
     .symbolStarts = "av_ avcodec_ avformat_ AV_ AVCodec AVStream AVFrame AVFormat",
     .howToGet =
         "install `libavcodec-dev`, `libavformat-dev`, `libavfilter-dev` or `libswscale-dev`, whichever has it"},
    {.title = "Protocol Buffers", .headers = "google/protobuf/", .howToGet = "install `libprotobuf-dev`"},
    {.title = "TensorFlow",
     .headers = "tensorflow/ third_party/gpus/",
     .scope = "tensorflow",
     .howToGet = "pass the flags of `tf.sysconfig.get_compile_flags()`; if the command has them, the code is written "
                 "for another version of TensorFlow, or wants the toolkit linked as `third_party/gpus/cuda` there"},
    {.title = "libaio", .headers = "libaio.h", .howToGet = "install `libaio-dev`"},
    {.title = "rdma-core", .headers = "infiniband/", .howToGet = "install `libibverbs-dev`"},
};

/// The curated ones, with what libraries.tsv adds to them, and then the rest of that table.
static const vector<Library> &libraries() {
  static const vector<Library> all = [] {
    vector<Library> merged(std::begin(curatedLibraries), std::end(curatedLibraries));
    static constexpr string_view table =
#include "libraries.inc"
        ;
    for (string_view row : splitLines(table)) {
      const auto nextCell = [&] { return before(std::exchange(row, after(row, "\t")), "\t"); };
      const string_view name = nextCell(), package = nextCell(), place = nextCell();
      auto library = std::ranges::find(merged, name, &Library::linkName);
      if (library == merged.end())
        library = merged.insert(merged.end(), {.title = name, .linkName = name});
      if (library->condaPackage.empty()) {
        library->condaPackage = package;
        library->toolkitPackage = place == "toolkit" ? package : "";
      }
      library->otherHeaders = nextCell();
      library->symbolStarts = nextCell();
    }
    return merged;
  }();
  return all;
}

string Library::cmakeTarget() const {
  // Source: FindCUDAToolkit.cmake of CMake 4.4.
  const bool isKnownToCmake = !cmakeName.empty() || (!toolkitPackage.empty() && !isOneOf(linkName, {"", "cusolverMg"}));
  return isKnownToCmake ? fmt::format("CUDA::{}", cmakeName.empty() ? linkName : cmakeName) : "";
}

const Library *libraryWithHeader(string_view header) {
  // The table of names tells the toolkit's real headers from misspelt ones.
  const bool isInToolkit = findName(fmt::format("<{}>", header)).has_value();
  for (const Library &library : libraries())
    for (const string &entry : split(library.headers, ' '))
      if (entry == header ||
          ((isInToolkit || !library.isNvidias()) && entry.ends_with('/') && header.starts_with(entry)))
        return &library;
  for (const Library &library : libraries())
    if (has(split(library.otherHeaders, ' '), header))
      return &library;
  return isInToolkit ? libraryLinkedAs("cudart") : nullptr;
}

const Library *libraryLinkedAs(string_view linkName) {
  for (const Library &library : libraries())
    if (!library.linkName.empty() && library.linkName == before(linkName, "_static"))
      return &library;
  return nullptr;
}

/// As `cublasSgemm` and `CUBLAS_OP_N` do with `cublas`, and `nppiResize_8u` with `nppiResize`.
static bool startsWithWords(string_view name, string_view start) {
  if (name.starts_with(toUpper(start) + "_"))
    return true;
  if (!consume(name, start))
    return false;
  if (start.ends_with('_'))
    return true;
  const bool isPlainWord = start == toLower(start) && !contains(start, "_");
  if (name.empty() || name[0] == '_' || isDigit(name[0]))
    return !isPlainWord || (start.starts_with("nvshmem") && !name.empty());
  return name[0] >= 'A' && name[0] <= 'Z';
}

const Library *libraryWithPrefixOf(string_view name) {
  const Library *found = nullptr;
  size_t longest = 0;
  for (const Library &library : libraries())
    for (string_view starts = library.symbolStarts; !starts.empty(); starts = after(starts, " "))
      if (const string_view start = before(starts, " "); start.size() > longest && startsWithWords(name, start)) {
        found = &library;
        longest = start.size();
      }
  return found;
}

const Library *libraryOfFile(string_view path) {
  const string normal = "/" + replaceAll(path, "\\", "/");
  if (endsWithAny(normal, {".cu", ".cpp", ".cc", ".cxx", ".c"}))
    return nullptr;
  // The innermost folder decides: Thrust has bundled CUB.
  const Library *innermost = nullptr;
  size_t deepest = 0;
  for (const Library &library : libraries())
    for (const string &mark : split(library.pathMarks, ' '))
      if (const size_t at = normal.rfind(mark); at != npos && at >= deepest) {
        innermost = &library;
        deepest = at;
      }
  return innermost;
}

const Library *libraryOfName(string_view name) {
  for (const Library &library : libraries())
    if (contains(name, "::") && has(split(library.scope, ' '), before(name, "::")))
      return &library;
  return nullptr;
}

SymbolOwner ownerOfSymbol(string_view symbol) {
  if (contains(symbol, "(")) // the libraries' functions are all C functions
    return {};
  if (symbol.starts_with("__cuda") && !symbol.starts_with("__cudaRegisterLinkedBinary"))
    return {libraryLinkedAs("cudart"), true};
  // Macros turn some names into symbols such as `cuMemAlloc_v2`.
  if (const optional<NameHistory> declared = findName(before(symbol, "_"))) {
    const string header = declared->firstState().header;
    if (header == "cuda.h")
      return {libraryLinkedAs("cuda"), true};
    if (header == "cuda_runtime.h" && symbol.starts_with("cuda"))
      return {libraryLinkedAs("cudart"), true};
  }
  const Library *library = libraryWithPrefixOf(symbol);
  return {library && !library->linkName.empty() ? library : nullptr, false};
}

} // namespace nvplus
