from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

flags = {"cxx": ["-std=c++14", "-O0"], "nvcc": ["-std=c++14", "-Iinclude"]}
setup(
    name="old_ops",
    version="1",
    ext_modules=[CUDAExtension("old_ops", ["host.cpp", "kernels.cu"], extra_compile_args=flags)],
    cmdclass={"build_ext": BuildExtension},
)
