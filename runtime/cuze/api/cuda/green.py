"""Green contexts, and the shares of a device's processors that they are made from."""

from __future__ import annotations

from cuze.api.cuda.stream import new_stream
from cuze.binding.arguments import Out, Pointer, array_of, overwrite
from cuze.driver import lifecycle
from cuze.driver.device.context import Context, GreenContext, context_stack, scope_for
from cuze.driver.device.device import Device
from cuze.driver.errors import CudaError, require, unsupported
from cuze.driver.graphs.capture import GraphCapture
from cuze.driver.handles import Handled
from cuze.driver.streams.context_events import hold_back_all, record_in_all
from cuze.driver.streams.defaults import end_streams_of
from cuze.driver.streams.event import Event
from cuze.driver.streams.stream import Stream, captured_streams, holds
from cuze.generated import cu
from cuze.generated._native import ffi

# Our part of a CUdevResource holds its device's ordinal, and whether a split gave it.
_DEVICE, _IS_SPLIT = 0, 1


class Description(Handled):
    INVALID = cu.CUDA_ERROR_INVALID_VALUE

    def __init__(self, device: Device, processors: int) -> None:
        super().__init__()
        self.device, self.processors = device, processors


def _private_words(resource: Pointer) -> Pointer:
    return ffi.cast("uint32_t *", resource._internal_padding)


def _describe(resource: Pointer, kind: int, device: Device, processors: int, is_split: bool = False) -> None:
    """Any processor can be in a share by itself."""
    if kind in (cu.CU_DEV_RESOURCE_TYPE_WORKQUEUE, cu.CU_DEV_RESOURCE_TYPE_WORKQUEUE_CONFIG):
        raise unsupported("a work queue as a resource")
    require(kind == cu.CU_DEV_RESOURCE_TYPE_SM, cu.CUDA_ERROR_INVALID_RESOURCE_TYPE)
    overwrite(resource)
    if processors:
        resource.type = kind
        resource.sm = {"smCount": processors, "minSmPartitionSize": 1, "smCoscheduledAlignment": 1}
        _private_words(resource)[_DEVICE] = device.ordinal
        _private_words(resource)[_IS_SPLIT] = is_split


def _device_of(resource: Pointer) -> Device:
    require(resource.type == cu.CU_DEV_RESOURCE_TYPE_SM, cu.CUDA_ERROR_INVALID_RESOURCE_TYPE)
    return Device.from_handle(_private_words(resource)[_DEVICE])


def cuDeviceGetDevResource(device: Device, resource: Pointer, kind: int) -> None:
    _describe(resource, kind, device, device.processors)


def cuCtxGetDevResource(handle: int, resource: Pointer, kind: int) -> None:
    device = Context.from_handle(handle).device
    _describe(resource, kind, device, (GreenContext.find(handle) or device).processors)


def cuGreenCtxGetDevResource(green: GreenContext, resource: Pointer, kind: int) -> None:
    _describe(resource, kind, green.primary.device, green.processors)


def cuStreamGetDevResource(stream: Stream, resource: Pointer, kind: int) -> None:
    device = stream.context.device
    _describe(resource, kind, device, (stream.green or device).processors)


def _too_few_processors(device: Device, available: int, wanted: int) -> CudaError:
    reason = f"a share of {wanted} multiprocessors was asked for, out of {available}"
    can_have_more = device.target.format == "cpu" and available == device.processors
    remedy = "; CUZE_MULTIPROCESSORS sets how many the device has" if can_have_more else ""
    return CudaError(cu.CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION, reason + remedy)


def cuDevSmResourceSplitByCount(
    groups: Pointer | None, count: Out[int], whole: Pointer, rest: Pointer | None, flags: int, least: int
) -> None:
    """The flags are about how a GPU's processors are grouped."""
    device, available = _device_of(whole), whole.sm.smCount
    require(not _private_words(whole)[_IS_SPLIT], cu.CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION)
    if least > available:
        raise _too_few_processors(device, available, least)
    size = max(least, 1)
    if not groups:
        count.value = available // size
        return
    require(count.value)
    count.value = min(count.value, available // size)
    for index in range(count.value):
        _describe(groups + index, cu.CU_DEV_RESOURCE_TYPE_SM, device, size, is_split=True)
    if rest:
        _describe(rest, cu.CU_DEV_RESOURCE_TYPE_SM, device, available - count.value * size, is_split=True)


def cuDevSmResourceSplit(
    groups: Pointer | None, count: int, whole: Pointer, rest: Pointer | None, flags: int, wishes: Pointer | None
) -> None:
    """A wish for no number of processors takes all that are left, and learns how many those are."""
    device, available = _device_of(whole), whole.sm.smCount
    require(not flags)
    require(not _private_words(whole)[_IS_SPLIT], cu.CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION)
    for index, wish in enumerate(array_of(wishes, count)):
        step = 1 if wish.flags & cu.CU_DEV_SM_RESOURCE_GROUP_BACKFILL else wish.coscheduledSmCount or 1
        require(wish.smCount % step == 0, cu.CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION)
        size = wish.smCount or available - available % step
        if size > available or (groups and not size):
            raise _too_few_processors(device, available, size or step)
        wish.smCount, available = size, available - size
        if groups:
            _describe(groups + index, cu.CU_DEV_RESOURCE_TYPE_SM, device, size, is_split=True)
    if rest:
        _describe(rest, cu.CU_DEV_RESOURCE_TYPE_SM, device, available, is_split=True)


def cuDevResourceGenerateDesc(description: Out[Description], resources: Pointer, count: int) -> None:
    require(count)
    parts = array_of(resources, count)
    device, *others = {_device_of(part) for part in parts}
    processors = sum(part.sm.smCount for part in parts)
    require(not others and processors <= device.processors, cu.CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION)
    description.value = Description(device, processors)


def cuGreenCtxCreate(green: Out[GreenContext], description: Description | None, device: Device, flags: int) -> None:
    require(flags == cu.CU_GREEN_CTX_DEFAULT_STREAM)
    require(not description or description.device is device)
    primary = Context.primary_of(device)
    lifecycle.retain(primary)
    green.value = GreenContext(primary, (description or device).processors)


def cuGreenCtxDestroy(green: GreenContext) -> None:
    for stream in [each for each in captured_streams if each.green is green]:
        if stream.capture:
            GraphCapture.of(stream).leave(stream)
    green.destroy()
    holds.pop(green, None)
    end_streams_of(green)
    lifecycle.release(green.primary)


def cuCtxFromGreenCtx(context: Out[GreenContext], green: GreenContext) -> None:
    context.value = green


def cuGreenCtxGetId(green: GreenContext | None, identity: Out[int]) -> None:
    require(green or context_stack.green, GreenContext.INVALID)
    identity.value = (green or scope_for(0)).usable().identity


def cuGreenCtxStreamCreate(stream: Out[Stream], green: GreenContext, flags: int, priority: int) -> None:
    require(flags == cu.CU_STREAM_NON_BLOCKING)
    stream.value = new_stream(green.usable(), flags, priority)


def cuGreenCtxRecordEvent(green: GreenContext, event: Event) -> None:
    record_in_all(green.usable(), event)


def cuGreenCtxWaitEvent(green: GreenContext, event: Event) -> None:
    hold_back_all(green.usable(), event)
