"""Primary and created contexts, the context stack, and limits."""

from __future__ import annotations

from cuze.binding.arguments import Out, Pointer, give, repeated_in_c
from cuze.driver import lifecycle
from cuze.driver.device.attributes import STREAM_PRIORITIES, attributes_of
from cuze.driver.device.context import Context, Scope, context_stack, scope_for
from cuze.driver.device.device import Device
from cuze.driver.errors import CudaError, require
from cuze.driver.streams.event import Event
from cuze.driver.streams.waiting import synchronize_context
from cuze.generated import cu
from cuze.generated._native import lib

_API_VERSION = 3020
_MOST_STACK = 512 << 10


def _checked_flags(flags: int) -> int:
    require(flags <= cu.CU_CTX_FLAGS_MASK and flags & cu.CU_CTX_SCHED_MASK in (0, 1, 2, 4))
    return flags


def _chosen_or_current(context: Context | None) -> Context:
    """It need not be usable."""
    chosen = context or context_stack.top
    if not chosen:
        raise CudaError(cu.CUDA_ERROR_INVALID_CONTEXT)
    return chosen


def cuDevicePrimaryCtxRetain(result: Out[Context], device: Device) -> None:
    primary = Context.primary_of(device)
    lifecycle.retain(primary)
    result.value = primary


def cuDevicePrimaryCtxRelease(device: Device) -> None:
    lifecycle.release(Context.primary_of(device))


def cuDevicePrimaryCtxReset(device: Device) -> None:
    primary = Context.primary_of(device)
    if primary.greens:
        raise CudaError(cu.CUDA_ERROR_NOT_PERMITTED, "a device cannot be reset before its green contexts are destroyed")
    lifecycle.deactivate(primary)
    primary.flags = 0


def cuDevicePrimaryCtxSetFlags(device: Device, flags: int) -> None:
    Context.primary_of(device).flags = _checked_flags(flags) & ~cu.CU_CTX_MAP_HOST


def cuDevicePrimaryCtxGetState(device: Device, flags: Out[int], active: Out[bool]) -> None:
    primary = Context.primary_of(device)
    flags.value = primary.flags
    active.value = primary.is_active


def cuCtxCreate_v2(result: Out[Context], flags: int, device: Device) -> None:
    context = Context(device, flags=_checked_flags(flags))
    lifecycle.activate(context)
    context.references = 1
    context_stack.push(context)
    result.value = context


def cuCtxCreate_v3(result: Out[Context], affinities: int, count: int, flags: int, device: Device) -> None:
    require(not (affinities and count), cu.CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY)
    cuCtxCreate_v2(result, flags, device)


def cuCtxCreate_v4(result: Out[Context], options: Pointer | None, flags: int, device: Device) -> None:
    require(not (options and options.cigParams), cu.CUDA_ERROR_NOT_SUPPORTED)
    affinity_count = options.numExecAffinityParams if options and options.execAffinityParams else 0
    require(not affinity_count, cu.CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY)
    cuCtxCreate_v2(result, flags, device)


def cuCtxDestroy(context: Context | None) -> None:
    if not context:
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    require(not context.is_primary, cu.CUDA_ERROR_INVALID_CONTEXT)
    lifecycle.deactivate(context)
    context.destroy()
    if context_stack.top is context:
        context_stack.pop()


def cuCtxAttach(result: Out[Context], flags: int, *, context: Context) -> None:
    require(flags == 0)
    context.references += 1
    result.value = context


def cuCtxDetach(detached: Context, *, context: Context) -> None:
    require(detached is context, cu.CUDA_ERROR_INVALID_CONTEXT)
    if context.references > 1:
        context.references -= 1
    else:
        cuCtxDestroy(context)


def cuCtxPushCurrent(handle: int) -> None:
    require(handle)
    context_stack.push(scope_for(handle))


def cuCtxPopCurrent(result: Out[Scope | None] | None) -> None:
    require(context_stack.top, cu.CUDA_ERROR_INVALID_CONTEXT)
    give(result, context_stack.pop())


@repeated_in_c("cuze_direct_keep_context")
def cuCtxSetCurrent(handle: int) -> None:
    """cudart makes a primary context current before it retains it, so it need not be active."""
    scope = scope_for(handle) if handle else None
    context_stack.pop()
    if scope:
        context_stack.push(scope)


@repeated_in_c("cuze_direct_current_context")
def cuCtxGetCurrent(result: Out[Scope | None]) -> None:
    result.value = context_stack.scope


@repeated_in_c("cuze_direct_context_device")
def cuCtxGetDevice(device: Out[Device]) -> None:
    cuCtxGetDevice_v2(device, None)


@repeated_in_c("cuze_direct_context_device", lib.CUZE_WITH_CONTEXT)
def cuCtxGetDevice_v2(device: Out[Device], context: Context | None) -> None:
    context = _chosen_or_current(context)
    require(context.is_alive, cu.CUDA_ERROR_CONTEXT_IS_DESTROYED)
    device.value = context.device


def cuCtxGetApiVersion(context: Context | None, version: Out[int]) -> None:
    """cudart takes this error, and no other, to mean that it must retain the context again."""
    require(_chosen_or_current(context).is_active, cu.CUDA_ERROR_INVALID_CONTEXT)
    version.value = _API_VERSION


def cuCtxGetFlags(flags: Out[int]) -> None:
    context = _chosen_or_current(None)
    flags.value = context.flags | cu.CU_CTX_MAP_HOST * context.is_primary


def cuCtxSetFlags(flags: int, *, context: Context) -> None:
    context.flags = _checked_flags(flags)


def cuCtxGetId(context: int, identity: Out[int]) -> None:
    identity.value = scope_for(context).usable().identity


@repeated_in_c("cuze_direct_context_synchronize")
def cuCtxSynchronize() -> None:
    cuCtxSynchronize_v2(0)


@repeated_in_c("cuze_direct_context_synchronize", lib.CUZE_WITH_CONTEXT)
def cuCtxSynchronize_v2(context: int) -> None:
    synchronize_context(scope_for(context).usable())


def _fixed_limits(context: Context) -> dict[int, int]:
    """No context shares a GPU with graphics. cuBLAS asks, and goes on with an unset answer if that fails."""
    return {cu.CU_LIMIT_CIG_ENABLED: 0, cu.CU_LIMIT_SHMEM_SIZE: context.device.shared.of_block}


def cuCtxGetLimit(value: Out[int], limit: int, *, context: Context) -> None:
    require(0 <= limit < cu.CU_LIMIT_MAX)
    limits = context.limits | _fixed_limits(context)
    require(limit in limits, cu.CUDA_ERROR_UNSUPPORTED_LIMIT)
    value.value = limits[limit]


def cuCtxSetLimit(limit: int, value: int, *, context: Context) -> None:
    require(0 <= limit < cu.CU_LIMIT_MAX)
    require(limit not in _fixed_limits(context), cu.CUDA_ERROR_NOT_PERMITTED)
    require(limit in context.limits, cu.CUDA_ERROR_UNSUPPORTED_LIMIT)
    if limit == cu.CU_LIMIT_STACK_SIZE:
        require(value <= _MOST_STACK)
        value = -(-value // 16) * 16
    elif limit == cu.CU_LIMIT_MALLOC_HEAP_SIZE:
        require(not context.service.heap)
        value = min(value, context.device.total_memory)
    elif limit == cu.CU_LIMIT_PRINTF_FIFO_SIZE:
        require(not context.service.log)
    elif limit == cu.CU_LIMIT_MAX_L2_FETCH_GRANULARITY:
        require(value <= 128)
    elif limit == cu.CU_LIMIT_PERSISTING_L2_CACHE_SIZE:
        require(value <= attributes_of(context.device)[cu.CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE])
    context.set_limit(limit, value)


def cuCtxGetCacheConfig(config: Out[int], *, context: Context) -> None:
    config.value = context.cache_config


def cuCtxSetCacheConfig(config: int, *, context: Context) -> None:
    require(0 <= config <= cu.CU_FUNC_CACHE_PREFER_EQUAL)
    context.cache_config = config


def cuCtxGetSharedMemConfig(config: Out[int], *, context: Context) -> None:
    config.value = cu.CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE


def cuCtxSetSharedMemConfig(config: int, *, context: Context) -> None:
    """The bank size is fixed, as it has been on NVIDIA's hardware since Maxwell."""
    require(0 <= config <= cu.CU_SHARED_MEM_CONFIG_EIGHT_BYTE_BANK_SIZE)


def cuCtxGetStreamPriorityRange(least: Out[int] | None, greatest: Out[int] | None, *, context: Context) -> None:
    give(least, STREAM_PRIORITIES[0])
    give(greatest, STREAM_PRIORITIES[1])


def cuCtxResetPersistingL2Cache(*, context: Context) -> None:
    """Persistence is a hint, which no device here follows."""


def cuCtxGetExecAffinity(affinity: Pointer, kind: int, *, context: Context) -> None:
    require(kind == cu.CU_EXEC_AFFINITY_TYPE_SM_COUNT, cu.CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY)
    affinity.type, affinity.param.smCount.val = kind, context.device.processors


def cuCtxRecordEvent(context: int, event: Event) -> None:
    from cuze.driver.streams.context_events import record_in_all

    require(context, Context.INVALID)
    record_in_all(scope_for(context).usable(), event)


def cuCtxWaitEvent(context: int, event: Event) -> None:
    from cuze.driver.streams.context_events import hold_back_all

    require(context, Context.INVALID)
    hold_back_all(scope_for(context).usable(), event)
