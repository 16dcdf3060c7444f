# cmake -S examples -B build/examples -DCMAKE_CUDA_COMPILER=$PWD/build/bin/nvcc-plus
cmake_minimum_required(VERSION 3.22)
project(examples CUDA)
add_executable(saxpy saxpy.cu)
