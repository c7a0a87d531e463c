"""Launches, function attributes and occupancy."""

from __future__ import annotations

from cuze.binding.arguments import Out, Pointer, give, lasting_string, repeated_in_c, typed
from cuze.compiler.target import Shape
from cuze.driver.code.function import Function
from cuze.driver.code.instance import Instance
from cuze.driver.code.launch import Launch, pack_parameters
from cuze.driver.code.module import function_for
from cuze.driver.code.prepared import prepare_to_repeat
from cuze.driver.device.context import context_stack
from cuze.driver.device.device import WARP_SIZE
from cuze.driver.errors import require
from cuze.driver.streams.stream import Stream
from cuze.driver.threads import unlocked
from cuze.generated import cu
from cuze.generated._native import ffi

_MOST_PARAMETER_BYTES = 4096
_COOPERATIVE = {cu.CU_LAUNCH_ATTRIBUTE_COOPERATIVE: (1).to_bytes(4, "little")}


def launch_kernel(
    handle: int,
    grid: Shape,
    block: Shape,
    shared: int,
    stream: Stream,
    pointers: int,
    extra: int,
    attributes: dict[int, bytes] | None = None,
) -> None:
    function = function_for(handle, stream.context)
    require(function.context is stream.context, cu.CUDA_ERROR_INVALID_HANDLE)
    launch = Launch(function, grid, block, shared, pack_parameters(function, pointers, extra), attributes)
    launch.issue(stream)
    if not stream.capture:
        prepare_to_repeat(handle, launch)


@repeated_in_c("cuze_direct_launch")
def cuLaunchKernel(
    function: int,
    gx: int,
    gy: int,
    gz: int,
    bx: int,
    by: int,
    bz: int,
    shared: int,
    stream: Stream,
    pointers: int,
    extra: int,
) -> None:
    launch_kernel(function, (gx, gy, gz), (bx, by, bz), shared, stream, pointers, extra)


def cuLaunchCooperativeKernel(
    function: int, gx: int, gy: int, gz: int, bx: int, by: int, bz: int, shared: int, stream: Stream, pointers: int
) -> None:
    launch_kernel(function, (gx, gy, gz), (bx, by, bz), shared, stream, pointers, 0, _COOPERATIVE)


def cuLaunchHostFunc(stream: Stream, function: int, data: int, sync_mode: int = cu.CU_HOST_TASK_BLOCKING) -> None:
    from cuze.driver.streams.host_call import HostCall

    HostCall(function, data, sync_mode).submit(stream)


def cuFuncGetAttribute(value: Out[int], attribute: int, function: Function) -> None:
    value.value = function.attribute(attribute)


def cuFuncSetAttribute(function: Function, attribute: int, value: int) -> None:
    function.set_attribute(attribute, value)


def cuFuncSetCacheConfig(function: Function, config: int) -> None:
    """A preference, which there is no cache to follow."""
    require(0 <= config <= cu.CU_FUNC_CACHE_PREFER_EQUAL)


def cuFuncSetSharedMemConfig(function: Function, config: int) -> None:
    require(0 <= config <= cu.CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE)


def cuFuncGetModule(module: Out[Instance], function: Function) -> None:
    module.value = function.module


def cuFuncGetName(name: Pointer, function: Function) -> None:
    name[0] = lasting_string(function.name)


def cuFuncGetParamInfo(function: Function, index: int, offset: Out[int], size: Out[int] | None) -> None:
    parameters = function.info["parameters"]
    require(index < len(parameters))
    offset.value = parameters[index][0]
    give(size, parameters[index][1])


def cuFuncGetParamCount(function: Function, count: Out[int]) -> None:
    count.value = len(function.info["parameters"])


def cuFuncIsLoaded(state: Out[int], function: Function) -> None:
    """NVIDIA's driver loads a function when the program asks for it. We put that off, but no further than this."""
    if function.is_asked_for:
        function.load()
    state.value = (
        cu.CU_FUNCTION_LOADING_STATE_LOADED if function.is_asked_for else cu.CU_FUNCTION_LOADING_STATE_UNLOADED
    )


def cuFuncLoad(function: Function) -> None:
    function.load()


def cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    blocks: Out[int], function: Function, threads: int, shared: int, flags: int
) -> None:
    require(threads > 0 and flags <= cu.CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE)
    blocks.value = function.occupancy(threads, shared)


def cuOccupancyMaxActiveBlocksPerMultiprocessor(
    blocks: Out[int], function: Function, threads: int, shared: int
) -> None:
    cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(blocks, function, threads, shared, 0)


def cuOccupancyMaxPotentialBlockSizeWithFlags(
    grid: Out[int], block: Out[int], function: Function, shared_for: int, shared: int, limit: int, flags: int
) -> None:
    require(limit >= 0 and flags <= cu.CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE)
    most = min(limit or function.most_threads, function.most_threads)
    choices = []
    for threads in {most, *range(WARP_SIZE, most, WARP_SIZE)}:
        if shared_for:
            shared = unlocked(ffi.cast("size_t (*)(int)", shared_for), threads)
        blocks = function.occupancy(threads, shared)
        choices.append((blocks * threads, threads if blocks else 0, blocks))
    _, block.value, blocks = max(choices)
    grid.value = blocks * (context_stack.green or function.device).processors


def cuOccupancyMaxPotentialBlockSize(
    grid: Out[int], block: Out[int], function: Function, shared_for: int, shared: int, limit: int
) -> None:
    cuOccupancyMaxPotentialBlockSizeWithFlags(grid, block, function, shared_for, shared, limit, 0)


def cuOccupancyAvailableDynamicSMemPerBlock(size: Out[int], function: Function, blocks: int, threads: int) -> None:
    require(threads > 0 and 0 < blocks <= function.resident_blocks(threads, 0))
    share = function.shared.of_processor // blocks - function.shared.reserved - function.info["static_shared"]
    size.value = min(share, function.most_dynamic_shared)


# The launch calls of CUDA 3 and earlier, which keep a launch's settings in the function.


def cuFuncSetBlockShape(function: Function, x: int, y: int, z: int) -> None:
    require(min(x, y, z) > 0 and x * y * z <= function.most_threads)
    function.block = (x, y, z)


def cuFuncSetSharedSize(function: Function, size: int) -> None:
    function.dynamic_shared = size


def cuParamSetSize(function: Function, size: int) -> None:
    require(size <= _MOST_PARAMETER_BYTES)


def _set_parameter(function: Function, offset: int, data: bytes) -> None:
    require(0 <= offset <= _MOST_PARAMETER_BYTES - len(data))
    function.parameters = function.parameters.ljust(offset, b"\0")
    function.parameters[offset : offset + len(data)] = data


def cuParamSeti(function: Function, offset: int, value: int) -> None:
    _set_parameter(function, offset, value.to_bytes(4, "little"))


def cuParamSetf(function: Function, offset: int, value: float) -> None:
    _set_parameter(function, offset, bytes(ffi.buffer(ffi.new("float *", value))))


def cuParamSetv(function: Function, offset: int, data: int, size: int) -> None:
    require(size <= _MOST_PARAMETER_BYTES)
    _set_parameter(function, offset, ffi.unpack(typed(data, "char"), size))


def cuLaunchGridAsync(function: Function, width: int, height: int, stream: Stream) -> None:
    size = function.info["parameter_size"]
    parameters = function.parameters.ljust(size, b"\0")[:size]
    Launch(function, (width, height, 1), function.block, function.dynamic_shared, parameters).issue(stream)


def cuLaunchGrid(function: Function, width: int, height: int, *, stream: Stream) -> None:
    cuLaunchGridAsync(function, width, height, stream)


def cuLaunch(function: Function, *, stream: Stream) -> None:
    cuLaunchGridAsync(function, 1, 1, stream)
