"""A row for each name that `--plus-legacy` or `finish` supplies, grouped by the last toolkit that had it."""

from . import pytorch, templates, textures, toolkit

GROUPS = textures.GROUPS | toolkit.GROUPS | templates.GROUPS | pytorch.GROUPS

# The tests have no headers of CUDA 10 or PyTorch 1.3. These files use the names, and check their results on a GPU.
OF_CUDA_10 = [f"cusparse{type}{name}" for type in "SD" for name in ("csrmv", "csrmm", "csrmm2", "csr2csc")]
TESTED_ELSEWHERE = {
    "gpu/cuda-10.cu": [*OF_CUDA_10, "cudaPointerAttributes", "cudaPointerGetAttributes", "memoryType", "isManaged"],
    "Inputs/old-extension/kernels.cu": ["THCState_getCurrentBlasHandle", "THCState_getCurrentSparseHandle"],
}
