"""Names the library behind a call that cannot be served, since its user can neither rebuild nor change it."""

from __future__ import annotations

import mmap
import re
from functools import lru_cache

from cuze.driver.errors import CudaError
from cuze.generated import cu
from cuze.generated._native import lib
from cuze.generated.libraries import MATHS_SONAMES
from cuze.host.loaded import file_name_at, holds_pytorchs_kernels
from cuze.settings import WITHOUT_MATHS, has_maths, wants_nvidias_maths

# By how the file's name starts. The first that fits counts.
_TITLES = {
    "libcublasmp": "cuBLASMp",
    "libcublas": "cuBLAS",
    "libcufftMp": "cuFFTMp",
    "libcufftw": "cuFFTW",
    "libcufft": "cuFFT",
    "libcusolverM": "cuSOLVER for several devices",
    "libcusolver": "cuSOLVER",
    "libcusparseLt": "cuSPARSELt",
    "libcusparse": "cuSPARSE",
    "libcurand": "cuRAND",
    "libcudnn": "cuDNN",
    "libcudss": "cuDSS",
    "libcutensor": "cuTENSOR",
    "libmagma": "MAGMA",
    "libnccl": "NCCL",
    "libnpp": "NPP",
    "libnvjpeg": "nvJPEG",
}
#: With the releases that cuze has.
REPLACED = dict.fromkeys(("cuBLAS", "cuFFT", "cuSOLVER"), "for CUDA 12 and 13") | {
    "cuDNN": "as libcudnn.so.9",
    "NCCL": "as libnccl.so.2",
}
_KEPT = ("cuRAND", "cuSPARSE")
# These report success although a kernel could not be launched, and their results would then be taken for right.
_HEEDLESS = {"cuSPARSE": "as for the Blocked-ELL format"}
# cudart 12 and later call these for a kernel's first launch, and not before.
_BEFORE_A_LAUNCH = ("cuLibraryGetKernel", "cuLibraryGetModule")
# The variables that a library reads: their names stay in a file that has it linked in, even a stripped one.
_TRACES = {
    "cuSOLVER": (b"CUSOLVERDN_LOG_LEVEL\0", b"CUSOLVERDN_LOG_MASK\0"),
    "cuBLAS": (b"CUBLASLT_LOG_LEVEL\0", b"CUBLASLT_LOG_MASK\0"),
}
_CAUSE = "asked for kernels that it ships without PTX, or for a private part of NVIDIA's driver"
_RELINK = "link it as a shared library (without _static) and use `cuze run`, which gives the program cuze's own"
_PYTORCH_REMEDY = (
    "this PyTorch has no PTX for its kernels, as with PyPI's wheels; install conda-forge's CUDA build: "
    "CONDA_OVERRIDE_CUDA=12.9 micromamba create -n torch -c conda-forge 'pytorch=2.10.*=cuda129*'"
)
_EXTENSION_REMEDY = "build an extension of PyTorch anew, under `cuze run` or with TORCH_CUDA_ARCH_LIST=8.0+PTX"


def _remedy_for_replaced(title: str, file_name: str) -> str:
    if parts := re.match(r"([a-zA-Z]+)[^.]*(\.so\.\d+)", file_name):
        soname = "".join(parts.groups())
        if soname not in MATHS_SONAMES:
            return f"cuze has its own only {REPLACED[title]}, so use a build of the program for that"
    if not has_maths():
        return WITHOUT_MATHS
    if wants_nvidias_maths():
        return "unset CUZE_MATHS, and `cuze run` gives the program cuze's own"
    return "to get cuze's own, start the program with `cuze run`, or with LD_PRELOAD=$(cuze path --preload)"


def title_of(file_name: str) -> str | None:
    return next((title for prefix, title in _TITLES.items() if file_name.startswith(prefix)), None)


def remedy_for_pytorch(file_name: str) -> str | None:
    """If a file of this name, with code that lacks PTX, is PyTorch's own."""
    return _PYTORCH_REMEDY if holds_pytorchs_kernels(file_name) else None


def _reason_for_no_ptx(error: CudaError) -> str:
    file_name = file_name_at(error.image)
    is_extension = file_name and lib.cuze_host_has_pytorch()
    return f"{file_name}: {error.reason}; {_EXTENSION_REMEDY}" if is_extension else error.reason


@lru_cache
def _reason_for_shared(address: int) -> str | None:
    file_name = file_name_at(address)
    title = title_of(file_name)
    if title and title in REPLACED:
        return f"NVIDIA's {title} cannot run here: it {_CAUSE}; {_remedy_for_replaced(title, file_name)}"
    if title in _KEPT:
        return f"{title} {_CAUSE}; only the calls that need those fail, so choose another algorithm or function"
    remedy = "where its calls fail, compute on the host or in kernels that you build with PTX"
    return title and f"{title} is not supported: it {_CAUSE}; {remedy}"


def _path_at(address: int) -> bytes:
    """The loader knows the program itself only by the name that it was started under."""
    with open("/proc/self/maps", "rb") as mappings:
        for line in mappings:
            span, _, _, _, _, *path = line.rstrip(b"\n").split(maxsplit=5)
            start, end = (int(each, 16) for each in span.split(b"-"))
            if start <= address < end:
                return b"".join(path)
    return b""


def titles_linked_into(content: bytes | mmap.mmap) -> list[str]:
    return [title for title, traces in _TRACES.items() if all(content.find(each) >= 0 for each in traces)]


@lru_cache
def _linked_into(path: bytes) -> list[str]:
    with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as content:
        return titles_linked_into(content)


@lru_cache
def _reason_for_static(address: int) -> str | None:
    try:
        titles = _linked_into(_path_at(address)) if file_name_at(address) else []
    except OSError:
        return None
    if not titles:
        return None
    return (
        f"NVIDIA's {' with '.join(titles)} is linked statically, and cannot run here: it needs kernels without PTX "
        f"and private parts of NVIDIA's driver; {_RELINK}. Your own kernels need PTX too"
    )


def reason_to_end_context(name: str, error: CudaError) -> str | None:
    """For a launch whose failure would go unnoticed. It is to be treated as a kernel's fault."""
    title = title_of(file_name_at(error.image))
    if name not in _BEFORE_A_LAUNCH or title not in _HEEDLESS:
        return None
    return (
        f"{title} needs a kernel that it ships without PTX, {_HEEDLESS[title]}, and may report success without it, "
        "so the context now has a sticky error; choose another format or function"
    )


def reason_for(name: str, error: CudaError, caller: int) -> str:
    """All that one library lacks gets the same words, so that they are said once."""
    if reason := remedy_for_pytorch(file_name_at(error.image)):
        return reason
    if reason := _reason_for_shared(error.image) or _reason_for_shared(caller):
        return reason
    if name == "cuGetExportTable":
        return f"a private part of NVIDIA's driver was asked for, as by a statically linked cuFFT; {_RELINK}"
    is_private, lacks_ptx = not name.startswith("cu"), error.code == cu.CUDA_ERROR_NO_BINARY_FOR_GPU
    if (is_private or lacks_ptx) and (reason := _reason_for_static(error.image) or _reason_for_static(caller)):
        return reason
    return _reason_for_no_ptx(error) if lacks_ptx else error.reason
