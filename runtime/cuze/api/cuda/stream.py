"""Stream management."""

from __future__ import annotations

from cuze.api.cuda import launch_attributes
from cuze.binding.arguments import Out, Pointer, give, repeated_in_c
from cuze.driver.device.context import Context, GreenContext, Scope, context_stack
from cuze.driver.device.device import Device
from cuze.driver.errors import require
from cuze.driver.memory.allocation import MANAGED, allocation_at
from cuze.driver.streams.capture import forbid_during_capture
from cuze.driver.streams.defaults import created_stream
from cuze.driver.streams.event import Event, WaitForEvent
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.waiting import query_stream, synchronize_stream
from cuze.generated import cu
from cuze.generated._native import lib


def new_stream(scope: Scope, flags: int, priority: int) -> Stream:
    require(flags <= cu.CU_STREAM_NON_BLOCKING)
    stream = Stream(scope, flags, is_urgent=priority < 0)
    stream.attributes[cu.CU_LAUNCH_ATTRIBUTE_PRIORITY] = launch_attributes.stored_priority(priority)
    return stream


def cuStreamCreateWithPriority(stream: Out[Stream], flags: int, priority: int, *, context: Context) -> None:
    stream.value = new_stream(context_stack.green or context, flags, priority)


def cuStreamCreate(stream: Out[Stream], flags: int, *, context: Context) -> None:
    cuStreamCreateWithPriority(stream, flags, 0, context=context)


def cuStreamDestroy(handle: int) -> None:
    stream = created_stream(handle)
    if stream.capture:
        from cuze.driver.graphs.capture import GraphCapture

        GraphCapture.of(stream).leave(stream)
    stream.close_when_idle()


def cuStreamGetPriority(stream: Stream, priority: Out[int]) -> None:
    stored = stream.attributes.get(cu.CU_LAUNCH_ATTRIBUTE_PRIORITY, b"")
    priority.value = int.from_bytes(stored, "little", signed=True)


def cuStreamGetFlags(stream: Stream, flags: Out[int]) -> None:
    flags.value = stream.flags


def cuStreamGetId(stream: Stream, identity: Out[int]) -> None:
    identity.value = stream.handle >> 4 & 0xFFFFFFFF


def cuStreamGetDevice(stream: Stream, device: Out[Device]) -> None:
    device.value = stream.context.device


def cuStreamGetCtx(stream: Stream, context: Out[Scope]) -> None:
    context.value = stream.green or stream.context


def cuStreamGetCtx_v2(stream: Stream, context: Out[Context], green: Out[GreenContext | None] | None) -> None:
    context.value = stream.context
    give(green, stream.green)


def cuStreamGetGreenCtx(stream: Stream, green: Out[GreenContext | None]) -> None:
    green.value = stream.green


@repeated_in_c("cuze_direct_stream_query")
def cuStreamQuery(stream: Stream) -> int:
    return 0 if query_stream(stream) else cu.CUDA_ERROR_NOT_READY


@repeated_in_c("cuze_direct_stream_synchronize")
def cuStreamSynchronize(stream: Stream) -> None:
    if not stream.is_legacy:
        forbid_during_capture()
    synchronize_stream(stream)


@repeated_in_c("cuze_direct_stream_wait_event")
def cuStreamWaitEvent(stream: Stream, event: Event, flags: int) -> None:
    require(flags <= cu.CU_EVENT_WAIT_EXTERNAL)
    require(stream.capture or not flags, cu.CUDA_ERROR_ILLEGAL_STATE)
    if event.capture and not flags:
        from cuze.driver.graphs.capture import GraphCapture

        GraphCapture.of(event).join(stream, event)
    elif not stream.capture or flags:
        WaitForEvent(event).submit(stream)
    elif event.mark:
        raise stream.capture.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_ISOLATION)


def cuStreamAddCallback(stream: Stream, function: int, data: int, flags: int) -> None:
    from cuze.driver.streams.host_call import call_in_order

    require(function and not flags)
    if stream.capture:
        raise stream.capture.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
    handle = 0 if stream.is_legacy else stream.handle
    service = stream.context.service
    call_in_order(stream, lambda: lib.cuze_call_back(function, handle, service.drain(), data))


def cuStreamAttachMemAsync(stream: Stream, address: int, size: int, flags: int) -> None:
    """Managed memory is always within reach of the host and of all streams."""
    memory = allocation_at(address)
    require(flags in (cu.CU_MEM_ATTACH_GLOBAL, cu.CU_MEM_ATTACH_HOST, cu.CU_MEM_ATTACH_SINGLE))
    require(
        memory and memory.kind == MANAGED and (memory.owner or (memory.address == address and size in (0, memory.size)))
    )
    require(not (stream.is_legacy and flags == cu.CU_MEM_ATTACH_SINGLE))


def cuStreamGetAttribute(stream: Stream, attribute: int, value: Pointer) -> None:
    require(attribute in launch_attributes.OF_STREAMS)
    launch_attributes.give_back(stream.attributes, attribute, value)


def cuStreamSetAttribute(stream: Stream, attribute: int, value: Pointer) -> None:
    require(attribute in launch_attributes.OF_STREAMS)
    stream.attributes[attribute] = launch_attributes.stored(attribute, value, stream.context.device)


def cuStreamCopyAttributes(to: Stream, source: Stream) -> None:
    require(to.context is source.context)
    to.attributes = dict(source.attributes)
