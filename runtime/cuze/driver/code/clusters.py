"""The shape of a launch's clusters, from its attributes and from what its kernel requires."""

from __future__ import annotations

from cuze.compiler.target import Shape
from cuze.driver.code.function import CLUSTER_EXTENTS, Function
from cuze.driver.device.device import PORTABLE_CLUSTER
from cuze.driver.errors import CudaError
from cuze.generated import abi, cu


def _refusal(function: Function, reason: str) -> CudaError:
    return CudaError(cu.CUDA_ERROR_INVALID_CLUSTER_SIZE, f"kernel {function.name}: {reason}")


def largest_cluster(function: Function, attributes: dict[int, bytes]) -> int:
    """Without regard to the kernel's directives, as NVIDIA's driver gives it."""
    if not function.device.runs_clusters:
        return 1
    may_be_large = function.setting(cu.CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED)
    if mode := int.from_bytes(attributes.get(cu.CU_LAUNCH_ATTRIBUTE_PORTABLE_CLUSTER_SIZE_MODE, b""), "little"):
        may_be_large = mode == cu.CU_LAUNCH_PORTABLE_CLUSTER_MODE_ALLOW_NON_PORTABLE
    return abi.MOST_CLUSTER_BLOCKS if may_be_large else PORTABLE_CLUSTER


def _chosen(function: Function, attributes: dict[int, bytes]) -> tuple[int, ...]:
    """All zero if nobody has chosen."""
    asked = tuple(memoryview(attributes.get(cu.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, b"")).cast("I"))
    required = function.info["required_cluster"] or tuple(map(function.setting, CLUSTER_EXTENTS))
    if any(asked) and all(required) and asked != required:
        raise _refusal(function, f"it requires clusters of {required}, and is launched in clusters of {asked}")
    return asked if any(asked) else required


def _check_size(function: Function, size: int, largest: int, must_fit: bool) -> None:
    if size > 1 and not function.device.runs_clusters:
        reason = f"kernel {function.name}: clusters of more than one block need CUZE_DEVICE=cpu"
        raise CudaError(cu.CUDA_ERROR_NOT_SUPPORTED, reason)
    if size > (function.info["most_cluster_blocks"] or size):
        raise _refusal(function, f"a cluster of {size} blocks is more than its launch bounds allow")
    if size > largest and (must_fit or largest == PORTABLE_CLUSTER):
        larger = f"{abi.MOST_CLUSTER_BLOCKS} with cudaFuncAttributeNonPortableClusterSizeAllowed"
        raise _refusal(
            function, f"a cluster of {size} blocks is too large; the limit is {PORTABLE_CLUSTER}, or {larger}"
        )


def blocks_of(function: Function, grid: Shape) -> Shape:
    """A kernel may have its launches count clusters in place of blocks."""
    x, y, z = function.info["required_cluster"] if function.info["counts_clusters"] else (1, 1, 1)
    return (grid[0] * x, grid[1] * y, grid[2] * z)


def cluster_for(function: Function, blocks: Shape, attributes: dict[int, bytes], must_fit: bool = True) -> Shape | None:
    """Without `must_fit`, a cluster that need not be portable may have any size."""
    x, y, z = shape = _chosen(function, attributes)
    if not any(shape):
        return None
    if not all(shape):
        raise _refusal(function, f"only some of its cluster's dimensions are set: {shape}")
    _check_size(function, x * y * z, largest_cluster(function, attributes), must_fit)
    if blocks[0] % x or blocks[1] % y or blocks[2] % z:
        raise _refusal(function, f"a grid of {blocks} cannot be divided into clusters of {shape}")
    return (x, y, z)


def require_cluster_if_needed(function: Function, cluster: Shape | None) -> None:
    if function.info["needs_explicit_cluster"] and not cluster:
        raise _refusal(function, "it must be launched with cudaLaunchAttributeClusterDimension")
