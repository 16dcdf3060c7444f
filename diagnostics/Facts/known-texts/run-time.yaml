# What a CUDA program says when it runs.
- code: NV0913
  texts:
    - "cudaGraphicsGLRegister"
    - "cudaGraphicsUnregisterResource"
    - "cudaGLRegister"
    - "cuGraphicsGLRegister"
    - "cudaErrorInvalidGraphicsContext"
    - "invalid OpenGL or DirectX context"
  headline: "CUDA cannot share memory with OpenGL"
  probably: "the window is not drawn by NVIDIA's driver, as under WSL, VNC or a second GPU"
  check: "`glxinfo` names the renderer"
  help: ["run it on the NVIDIA GPU's own OpenGL, on a laptop with `__NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia`; or switch the program's OpenGL sharing off"]
  windows: ["choose the NVIDIA GPU for this program in Windows' graphics settings"]
  source: "public reports"
- code: NV0901
  always: true
  texts: ["no kernel image is available", "cudaErrorNoKernelImageForDevice", "CUDA_ERROR_NO_BINARY_FOR_GPU"]
  headline: "the program holds no code that this GPU can run"
  help:
    - "rebuild it for the GPU, with `-arch=native` or `CMAKE_CUDA_ARCHITECTURES`; for a prebuilt package, install a build for that GPU"
    - "`nvcc-plus doctor PROGRAM` shows what it holds, and what the GPU needs"
  source: "cudaErrorNoKernelImageForDevice in the toolkit's driver_types.h"

- code: NV0902
  always: true
  texts: ["with an unsupported toolchain", "cudaErrorUnsupportedPtxVersion", "CUDA_ERROR_UNSUPPORTED_PTX_VERSION"]
  headline: "the program has only PTX for this GPU, from a toolkit that is newer than the driver"
  help: ["rebuild it with `-arch=native`, so that it holds machine code; or install a newer driver"]
  source: "cudaErrorUnsupportedPtxVersion in the toolkit's driver_types.h"

- code: NV0903
  always: true
  texts: ["driver version is insufficient", "cudaErrorInsufficientDriver"]
  headline: "the driver is older than the program's CUDA runtime, or no driver was found"
  help:
    - "install a newer driver, or build with a toolkit no newer than the \"CUDA Version\" in nvidia-smi; in a container, pass the GPUs in with `--gpus all`"
  source: "cudaErrorInsufficientDriver in the toolkit's driver_types.h"

- code: NV0904
  always: true
  texts: ["Driver/library version mismatch", "driver/library version mismatch"]
  headline: "the driver's libraries and its kernel module have different versions"
  probably: "the driver was upgraded since the last boot"
  check: "`nvcc-plus doctor` shows the module that is loaded"
  help: ["reboot; if the message stays, two drivers are installed"]
  source: "NVML_ERROR_LIB_RM_VERSION_MISMATCH in NVML"

- code: NV0906
  always: true
  texts: ["an illegal memory access was encountered", "cudaErrorIllegalAddress", "CUDA_ERROR_ILLEGAL_ADDRESS"]
  headline: "a kernel used an address that it may not"
  probably: "an index is out of bounds, or a pointer is to host memory or freed memory"
  check: "`compute-sanitizer PROGRAM` names the kernel, and with `-lineinfo` its line"
  help:
    - "run with `CUDA_LAUNCH_BLOCKING=1`, so that the launch at fault reports the error, and not some later call"
  source: "cudaErrorIllegalAddress in the toolkit's driver_types.h"

- code: NV0907
  always: true
  texts: ["too many resources requested for launch", "cudaErrorLaunchOutOfResources", "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES"]
  headline: "a block of a kernel needs more than the GPU has"
  probably: "its threads take too many registers together"
  check: "`-Xptxas -v` shows each kernel's registers for one thread"
  help: ["launch fewer threads in a block, or give the kernel `__launch_bounds__(THREADS)`, which limits its registers"]
  source: "cudaErrorLaunchOutOfResources in the toolkit's driver_types.h"

- code: NV0908
  always: true
  texts: ["invalid configuration argument", "cudaErrorInvalidConfiguration"]
  headline: "a launch asked for a grid or block that the GPU cannot run"
  probably: "a size is 0 or too large"
  check: "print the grid and the block before the launch"
  help: ["keep a block to 1024 threads, and the grid's y and z to 65535; skip the launch when there is nothing to do"]
  source: "cudaErrorInvalidConfiguration in the toolkit's driver_types.h; the limits in cudaDeviceProp"

- code: NV0909
  always: true
  texts: ["invalid device function", "cudaErrorInvalidDeviceFunction"]
  headline: "the runtime does not have a kernel that the program launches"
  probably: "it was not compiled for this GPU, or was linked with the runtime of another toolkit"
  check: "`nvcc-plus doctor PROGRAM` shows what it holds, and what the GPU needs"
  help: ["rebuild everything for this GPU, with one toolkit"]
  source: "cudaErrorInvalidDeviceFunction in the toolkit's driver_types.h"
- code: NV0906
  always: true
  texts: ["CUDA error: misaligned address", "cudaErrorMisalignedAddress"]
  headline: "a kernel used an address that is not aligned for its type"
  probably: "a pointer was cast to a wider type, such as `float4 *`"
  check: "`compute-sanitizer PROGRAM` names the kernel, and with `-lineinfo` its line"
  help: ["keep each offset a multiple of the size of the type that is read there"]
  source: "cudaErrorMisalignedAddress in the toolkit's driver_types.h"
- code: NV0906
  always: true
  texts: ["unspecified launch failure", "cudaErrorLaunchFailure"]
  headline: "a kernel was stopped by an exception"
  probably: "it used a bad pointer, or an index past its shared memory"
  check: "`compute-sanitizer PROGRAM` names the kernel, and with `-lineinfo` its line"
  help: ["run with `CUDA_LAUNCH_BLOCKING=1`, so that the launch at fault reports the error, and not some later call"]
  source: "cudaErrorLaunchFailure in the toolkit's driver_types.h"
- code: NV0910
  always: true
  texts: ["device-side assert triggered"]
  headline: "an `assert` in a kernel failed"
  help:
    - "run with `CUDA_LAUNCH_BLOCKING=1`, which stops at the launch at fault; the assertion itself is printed before this error"
    - "in PyTorch, look for an index or a class label that is out of range; on the CPU, the same code names it"
  source: "cudaErrorAssert in the toolkit's driver_types.h"
- code: NV0911
  texts: ["CUDA out of memory", "CUDA error: out of memory", "cudaErrorMemoryAllocation", "CUDA_ERROR_OUT_OF_MEMORY"]
  headline: "the GPU has too little free memory"
  help: ["use smaller batches or arrays, and end the other processes that `nvidia-smi` lists"]
  source: "cudaErrorMemoryAllocation in the toolkit's driver_types.h"
- code: NV0912
  texts: ["no CUDA-capable device is detected", "cudaErrorNoDevice", "No CUDA GPUs are available", "Found no NVIDIA driver"]
  headline: "the program sees no GPU"
  help:
    - "check `nvidia-smi` and `CUDA_VISIBLE_DEVICES`; a container needs `--gpus all`"
    - "`docker build` never has one, so there name the architectures: `TORCH_CUDA_ARCH_LIST` or `CMAKE_CUDA_ARCHITECTURES`"
  source: "cudaErrorNoDevice in the toolkit's driver_types.h; PyTorch's torch/cuda/__init__.py"
- code: NV0913
  always: true
  texts:
    - "forward compatibility was attempted"
    - "cudaErrorCompatNotSupportedOnDevice"
    - "COMPAT_NOT_SUPPORTED_ON_DEVICE"
  headline: "the driver library that is loaded does not match the kernel module, and this GPU has no forward compatibility"
  help:
    - "take the toolkit's `compat` folder out of the library path, as in a container whose CUDA is newer than the driver; or install a newer driver"
    - "if the driver was upgraded since the last boot, reboot"
  source: "the toolkit's driver_types.h"
- code: NV0904
  always: true
  texts:
    - "unsupported display driver / cuda driver combination"
    - "cudaErrorSystemDriverMismatch"
    - "SYSTEM_DRIVER_MISMATCH"
  headline: "the libcuda.so that is loaded is not that of the running driver"
  help:
    - "if the driver was upgraded since the last boot, reboot"
    - "or take other copies, such as that in the toolkit's `compat` folder, out of the library path"
  source: "the toolkit's driver_types.h"
- code: NV0913
  texts: ["system not yet initialized", "cudaErrorSystemNotReady", "SYSTEM_NOT_READY"]
  headline: "the driver is not ready"
  probably: "this machine has NVSwitches, and its Fabric Manager does not run"
  check: "`systemctl status nvidia-fabricmanager`"
  help: ["install the Fabric Manager of the driver's exact version, and start it"]
  source: "the toolkit's driver_types.h"
- code: NV0913
  always: true
  texts: ["driver is a stub library", "cudaErrorStubLibrary", "CUDA_ERROR_STUB_LIBRARY"]
  headline: "the program has loaded the toolkit's stub of libcuda.so, which is only for linking"
  help: ["take the `stubs` folder out of `LD_LIBRARY_PATH` and the program's run path"]
  source: "the toolkit's driver_types.h"
- code: NV0913
  texts:
    - "CUDA unknown error"
    - "cudaErrorUnknown"
    - "CUDA_ERROR_UNKNOWN"
    - "CUDA error: unknown error"
    - "CUDA driver initialization failed"
  headline: "the driver fails without a reason"
  probably: "it was upgraded or the machine suspended since the last boot, or its module nvidia_uvm is not loaded"
  check: "`nvcc-plus doctor` runs a small kernel"
  help: ["reboot, or reload the module with `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`; if it stays, install the driver again"]
  windows: ["reboot; if it stays, install the driver again"]
  source: "the toolkit's driver_types.h; public reports"
- code: NV0913
  always: true
  texts: ["NVIDIA-SMI has failed because"]
  headline: "the driver's kernel module does not run"
  help: ["install the driver again for the running kernel, and reboot; with Secure Boot, its module has to be signed"]
  source: "nvidia-smi"
- code: NV0913
  texts: ["busy or unavailable", "cudaErrorDevicesUnavailable"]
  headline: "the GPU takes no further program"
  probably: "another one has it in exclusive mode"
  check: "`nvidia-smi` shows the mode and the processes"
  help: ["end the other process, or choose another GPU with `CUDA_VISIBLE_DEVICES`"]
  source: "the toolkit's driver_types.h"
- code: NV0912
  texts: ["invalid device ordinal", "CUDA_ERROR_INVALID_DEVICE"]
  headline: "the program asks for a GPU by a number that it does not see"
  help: ["count from 0 among those that `CUDA_VISIBLE_DEVICES` leaves, and start no more workers than there are GPUs"]
  source: "the toolkit's driver_types.h"
- code: NV0912
  always: true
  texts: ["could not select device driver"]
  headline: "Docker cannot pass GPUs to a container"
  help: ["install the NVIDIA Container Toolkit, and restart Docker"]
  source: "Docker"
- code: NV0903
  always: true
  texts:
    - "unsatisfied condition: cuda>="
    - "NVIDIA driver on your system is too old"
    - "requires a newer driver"
    - "cudaErrorCallRequiresNewerDriver"
  headline: "the driver is older than the CUDA that this was built for"
  help: ["install a newer driver, or use a build for a CUDA no newer than the \"CUDA Version\" in nvidia-smi"]
  source: "the NVIDIA Container Toolkit; PyTorch; the toolkit's driver_types.h"
- code: NV0902
  always: true
  texts: ["PTX JIT compilation failed", "cudaErrorInvalidPtx", "CUDA_ERROR_INVALID_PTX"]
  headline: "the driver cannot compile the program's PTX"
  probably: "it is for a newer GPU than this one, or from a toolkit that is newer than the driver"
  check: "`nvcc-plus doctor PROGRAM` shows what it holds, and what the GPU needs"
  help: ["rebuild it for this GPU with a toolkit no newer than the driver; or install a newer driver"]
  source: "the toolkit's driver_types.h"
- code: NV0901
  always: true
  texts:
    - "device kernel image is invalid"
    - "cudaErrorInvalidKernelImage"
    - "CUDA_ERROR_INVALID_IMAGE"
    - "CUDA_ERROR_INVALID_SOURCE"
  headline: "the driver refuses the program's device code"
  probably: "it is for another GPU, or from a toolkit that is newer than the driver"
  check: "`nvcc-plus doctor PROGRAM` shows what it holds, and what the GPU needs"
  help: ["rebuild it for this GPU with a toolkit no newer than the driver; or install a newer driver"]
  source: "the toolkit's driver_types.h"
- code: NV0909
  texts: ["invalid device symbol", "named symbol not found"]
  headline: "the runtime does not find a variable or kernel of the program's"
  probably: "the program has no code for this GPU"
  check: "`nvcc-plus doctor PROGRAM` shows what it holds, and what the GPU needs"
  help: ["rebuild everything for this GPU, with one toolkit; pass the variable itself to `cudaMemcpyToSymbol`, and not its name or address"]
  source: "the toolkit's driver_types.h"
- code: NV0907
  always: true
  texts: ["launch timed out", "cudaErrorLaunchTimeout"]
  headline: "a kernel ran too long on a GPU that drives a display"
  help: ["split the work into shorter launches, or use a GPU without a display"]
  source: "the toolkit's driver_types.h"
- code: NV0914
  texts: ["CUBLAS_STATUS_ALLOC_FAILED", "CUDNN_STATUS_ALLOC_FAILED", "CUFFT_ALLOC_FAILED"]
  headline: "a library of CUDA's gets too little memory on the GPU"
  help: ["use smaller batches or arrays, and end the other processes that `nvidia-smi` lists"]
  source: "cublas_api.h, cudnn.h and cufft.h"
- code: NV0914
  texts: ["CUBLAS_STATUS_ARCH_MISMATCH", "CUDNN_STATUS_ARCH_MISMATCH", "requires an architectural feature absent"]
  headline: "the library needs a newer GPU for this call"
  help: ["use an older release of the library that has this GPU, or another number type"]
  source: "cublas_api.h and cudnn.h"
- code: NV0914
  texts: ["_STATUS_INVALID_VALUE", "_STATUS_BAD_PARAM"]
  headline: "a library of CUDA's refuses the arguments of a call"
  help: ["check its sizes, strides and types; if the code is known to work, take other versions of that library off the library path"]
  source: "cublas_api.h and cudnn.h"
- code: NV0914
  texts:
    - "CUBLAS_STATUS_"
    - "CUDNN_STATUS_"
    - "CUFFT_INTERNAL"
    - "CUSOLVER_STATUS_"
    - "CUSPARSE_STATUS_"
    - "an internal operation failed"
    - "cublas runtime error"
  headline: "a call of one of CUDA's libraries fails"
  probably: "the one that is loaded does not fit this GPU or this build, or the GPU's memory is used up"
  check: "`nvidia-smi` shows the memory, and `ldd` the libraries"
  help:
    - "use a build of the library that has this GPU, and take other versions of it out of `LD_LIBRARY_PATH`"
    - "or free memory on the GPU; `CUDA_LAUNCH_BLOCKING=1` shows whether an earlier kernel is at fault"
  windows:
    - "use a build of the library that has this GPU, and take other versions of it off PATH"
    - "or free memory on the GPU; `CUDA_LAUNCH_BLOCKING=1` shows whether an earlier kernel is at fault"
  source: "public reports"
- code: NV0914
  last: true
  texts: ["NCCL error", "ncclSystemError", "ncclUnhandledCudaError"]
  help: ["run with `NCCL_DEBUG=INFO`, which prints the reason; in a container, give it more shared memory with `--ipc=host`"]
  source: "NCCL"
- code: NV0703
  speaker: anyone
  always: true
  texts: ["invalid value for --gpu-architecture"]
  headline: "the NVRTC that is loaded does not know this GPU"
  help: ["use a build of the package for a CUDA that has this GPU"]
  source: "NVRTC"
- code: NV0905
  speaker: anyone
  always: true
  texts: ["failed to open libnvrtc-builtins", "failed to open nvrtc-builtins"]
  headline: "NVRTC does not find its second library"
  help: ["put the folder that has it, in the version that the message names, on `LD_LIBRARY_PATH`, or on Windows on PATH"]
  source: "NVRTC"
- code: NV0905
  always: true
  texts: ["version `GLIBC_{version}' not found"]
  headline: "this was built for glibc {version}, and the system's is older"
  help: ["build it from source on this system, or use an older release of it"]
  source: "the GNU loader"
- code: NV0905
  texts:
    - "Could not load library {}cudnn"
    - "Unable to load any of"
    - "Could not load dynamic library '{}cu"
    - "Could not locate {}.dll"
    - "64_{}.dll is not found"
    - "Could not find 'cud"
    - "Failed to load library lib"
    - "Unable to dynamically load the"
  headline: "the program does not find one of CUDA's libraries"
  help: ["install the version that its file's name shows, and add its folder to `LD_LIBRARY_PATH`; or use a build of the program for the installed version"]
  windows: ["install the version that its file's name shows, and put its folder on PATH; or use a build of the program for the installed version"]
  source: "the loaders of cuDNN, TensorFlow, CTranslate2 and others"
- code: NV0905
  texts:
    - "(or one of its dependencies)"
    - "[WinError 126]"
    - "[WinError 127]"
    - "specified module could not be found"
    - "specified procedure could not be found"
    - "LoadLibrary failed with error 126"
  headline: "Windows cannot load a DLL"
  probably: "it, or one that it needs, is missing or of another version"
  check: "`dumpbin /dependents` on it lists those"
  help: ["install the CUDA version that it was built for, and put its `bin` on PATH; Python needs `os.add_dll_directory` for it"]
  source: "Windows' errors 126 and 127"
- code: NV0912
  always: true
  texts:
    - "Cannot load nvcuda.dll"
    - "Cannot load libcuda.so"
    - "Cannot load libnvidia-encode"
    - "Cannot load libnvcuvid"
    - "Cannot load nvEncodeAPI"
  headline: "a library of NVIDIA's driver is not there"
  help: ["this needs an NVIDIA GPU and its driver; a container needs `--gpus all`, and for video `NVIDIA_DRIVER_CAPABILITIES=all`"]
  source: "FFmpeg's loader"
- code: NV0914
  texts: ["cudaErrorNotSupported", "CUDA_ERROR_NOT_SUPPORTED", "CUDA error: operation not supported"]
  headline: "this GPU, driver or system does not have a feature that the program uses"
  help: ["see which call fails: managed memory, memory pools and sharing between processes are missing on old GPUs, and on some virtual ones, Jetsons and Windows; switch that feature off, or use another GPU"]
  source: "cudaErrorNotSupported in the toolkit's driver_types.h"
- code: NV0912
  texts: ["OPTIX_ERROR_LIBRARY_NOT_FOUND", "OptiX{}7804"]
  headline: "the driver's OptiX library is not there"
  help: ["install the whole driver; a container needs `NVIDIA_DRIVER_CAPABILITIES=all`"]
  source: "public reports"
