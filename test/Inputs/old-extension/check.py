"""check.py LIBRARY DEVICE: compares the extension's results with PyTorch's own on the CPU."""

import sys

import torch

torch.ops.load_library(sys.argv[1])
ops, device = torch.ops.old_ops, sys.argv[2]
for m, n, k in [(3, 5, 7), (1, 4, 2), (4, 1, 2), (3, 2, 1)]:
    a, b = torch.randn(m, k), torch.randn(n, k)
    torch.testing.assert_close(ops.product(a.to(device), b.to(device)).cpu(), a @ b.T)
    torch.testing.assert_close(ops.times_vector(a, b[0]), 2 * a @ b[0] + 3)
if device == "cuda":
    for kind in (torch.half, torch.float, torch.double):
        x = torch.randn(1000).to(kind)
        assert ops.doubled(x.cuda()).cpu().equal(x + x)
try:
    ops.product(a, b[0])
except RuntimeError as error:
    print(error)
