"""Builds a PyTorch extension with a flag that plain nvcc refuses, and runs it."""

import tempfile

import torch
from torch.utils.cpp_extension import load_inline

KERNEL = """
__global__ void twice(float *x) { x[threadIdx.x] *= 2; }
void doubleInPlace(torch::Tensor x) { twice<<<1, x.numel()>>>(x.data_ptr<float>()); }
"""

with tempfile.TemporaryDirectory() as folder:
    module = load_inline("twice", "void doubleInPlace(torch::Tensor x);", KERNEL, functions=["doubleInPlace"],
                         extra_cuda_cflags=["-fno-strict-aliasing"], build_directory=folder)
    values = torch.arange(64.0, device="cuda")
    module.doubleInPlace(values)
    assert torch.equal(values.cpu(), 2 * torch.arange(64.0))
