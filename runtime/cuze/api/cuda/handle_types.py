"""The kinds of handle through which physical memory and pools reach other processes. cuze has descriptors."""

from __future__ import annotations

from cuze.driver.errors import CudaError, require, unsupported
from cuze.generated import cu

FILE = cu.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
_FABRIC = cu.CU_MEM_HANDLE_TYPE_FABRIC
_FABRIC_GAP = "sharing memory through fabric handles (POSIX file descriptors work)"


def requested_handle_types(types: int) -> int:
    require(not types & ~(FILE | _FABRIC))
    # Programs ask for these first, and then for descriptors, as on the many GPUs without them.
    require(not types & _FABRIC, cu.CUDA_ERROR_NOT_SUPPORTED)
    return types


def require_file(type: int) -> None:
    """For an import."""
    if type == _FABRIC:
        raise unsupported(_FABRIC_GAP)
    require(type)
    require(type == FILE, cu.CUDA_ERROR_NOT_SUPPORTED)


def import_failure(exporting_function: str) -> CudaError:
    return CudaError(
        cu.CUDA_ERROR_UNKNOWN, f"the descriptor to import must be open, and come from {exporting_function}"
    )
