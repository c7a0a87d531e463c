"""Builds that take minutes, and so are left out of `make test-pytorch`. Give this file to pytest."""

from support.cases import pytest_words
from support.pytorch import SCRIPTS, run_as_a_user

SOURCE = """
#include <ATen/cuda/CUDAContext.h>
#include <torch/extension.h>

template <typename T> __global__ void square_each(const T *input, T *output, int count) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < count)
        output[index] = input[index] * input[index];
}

torch::Tensor square(torch::Tensor input) {
    auto output = torch::empty_like(input);
    int count = input.numel();
    AT_DISPATCH_FLOATING_TYPES_AND_HALF(input.scalar_type(), "square", [&] {
        square_each<<<(count + 127) / 128, 128, 0, at::cuda::getCurrentCUDAStream()>>>(
            input.data_ptr<scalar_t>(), output.data_ptr<scalar_t>(), count);
    });
    return output;
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) { module.def("square", &square); }
"""
SETUP = """
from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

setup(name="squares", ext_modules=[CUDAExtension("squares", ["squares.cu"])], cmdclass={"build_ext": BuildExtension})
"""
USE = "print(squares.square(torch.arange(3.0).half().cuda()))"
SQUARES = "tensor([0., 1., 4.], device='cuda:0', dtype=torch.float16)\n"
TRITON_PRODUCTS = {"TORCHINDUCTOR_MAX_AUTOTUNE_GEMM_BACKENDS": "TRITON"}


def test_an_extension_is_loaded_from_its_source(tmp_path):
    (tmp_path / "squares.cu").write_text(SOURCE)
    load = "import torch.utils.cpp_extension as extensions, torch; squares = extensions.load('squares', ['squares.cu'])"
    done = run_as_a_user(tmp_path, "-c", f"{load}; {USE}")
    assert (done.stdout, done.stderr) == (SQUARES, "")


def test_an_extension_is_built_by_setuptools_for_newer_machine_code(tmp_path):
    (tmp_path / "squares.cu").write_text(SOURCE)
    (tmp_path / "setup.py").write_text(SETUP)
    built = run_as_a_user(tmp_path, "setup.py", "build_ext", "--inplace", TORCH_CUDA_ARCH_LIST="9.0a")
    assert built.returncode == 0, built.stdout + built.stderr
    done = run_as_a_user(tmp_path, "-c", f"import torch, squares; {USE}")
    assert (done.stdout, done.stderr) == (SQUARES, "")


def test_training_with_tuned_products(tmp_path):
    done = run_as_a_user(tmp_path, *pytest_words(SCRIPTS / "compile_cases.py", "autotune"), **TRITON_PRODUCTS)
    assert done.returncode == 0, done.stdout
    assert "cuze:" not in done.stderr
