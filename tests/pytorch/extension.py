"""Builds a kernel as an extension, and has it write as many elements beyond a tensor as the argument says.

It includes none of PyTorch's headers, which take minutes to compile.
"""

import ctypes
import sys

import torch
from torch.utils.cpp_extension import load_inline

SOURCE = """
__global__ void number(float *values) { values[threadIdx.x] = threadIdx.x; }
extern "C" void launch(float *values, int count) { number<<<1, count>>>(values); }
"""

path = load_inline("numbers", "", SOURCE, is_python_module=False, no_implicit_headers=True)
values, neighbour = torch.empty(100, device="cuda"), torch.zeros(100, device="cuda")
ctypes.CDLL(path).launch(ctypes.c_void_p(values.data_ptr()), len(values) + int(sys.argv[1]))
print(values.sum().item())
