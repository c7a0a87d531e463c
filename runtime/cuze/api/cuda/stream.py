"""Stream management."""

from __future__ import annotations

from cuze.binding.arguments import Out, Pointer, bytes_of, give, overwrite, repeated_in_c
from cuze.driver.device.attributes import STREAM_PRIORITIES
from cuze.driver.device.context import Context
from cuze.driver.device.device import Device
from cuze.driver.errors import require
from cuze.driver.memory.allocation import MANAGED, allocation_at
from cuze.driver.streams.capture import forbid_during_capture
from cuze.driver.streams.event import Event, WaitForEvent
from cuze.driver.streams.stream import Stream, close_finished_streams
from cuze.driver.streams.waiting import synchronize_stream
from cuze.generated import cu
from cuze.generated._native import ffi

# Hints that are kept and given back, with their defaults.
_ATTRIBUTES = {
    cu.CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW: b"",
    cu.CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY: b"\xff" * 4,
    cu.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP: b"",
    cu.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN: b"",
}


def _clamped(priority: int) -> int:
    return max(min(priority, STREAM_PRIORITIES[0]), STREAM_PRIORITIES[1])


def cuStreamCreateWithPriority(stream: Out[Stream], flags: int, priority: int, *, context: Context) -> None:
    require(flags <= cu.CU_STREAM_NON_BLOCKING)
    stream.value = Stream(context, flags, _clamped(priority))


def cuStreamCreate(stream: Out[Stream], flags: int, *, context: Context) -> None:
    cuStreamCreateWithPriority(stream, flags, 0, context=context)


def cuStreamDestroy(handle: int) -> None:
    stream = Stream.from_handle(handle)
    if stream.capture:
        from cuze.driver.graphs.capture import GraphCapture

        GraphCapture.of(stream).leave(stream)
    stream.destroy()
    close_finished_streams(stream.context)


def cuStreamGetPriority(stream: Stream, priority: Out[int]) -> None:
    priority.value = stream.priority


def cuStreamGetFlags(stream: Stream, flags: Out[int]) -> None:
    flags.value = stream.flags


def cuStreamGetId(stream: Stream, identity: Out[int]) -> None:
    identity.value = stream.handle >> 4 & 0xFFFFFFFF


def cuStreamGetDevice(stream: Stream, device: Out[Device]) -> None:
    device.value = stream.context.device


def cuStreamGetCtx(stream: Stream, context: Out[Context], green: Out[int] | None = None) -> None:
    context.value = stream.context
    give(green, 0)


@repeated_in_c("cuze_direct_stream_query")
def cuStreamQuery(stream: Stream) -> int:
    return 0 if synchronize_stream(stream, slices=0) else cu.CUDA_ERROR_NOT_READY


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
    callback = ffi.cast("void (*)(uintptr_t, int, uintptr_t)", function)
    handle = 0 if stream.is_legacy else stream.handle
    service = stream.context.service
    call_in_order(stream, lambda: callback(handle, service.drain(), data))


def cuStreamAttachMemAsync(stream: Stream, address: int, size: int, flags: int) -> None:
    """Managed memory is always within reach of the host and of all streams."""
    memory = allocation_at(address)
    require(flags in (cu.CU_MEM_ATTACH_GLOBAL, cu.CU_MEM_ATTACH_HOST, cu.CU_MEM_ATTACH_SINGLE))
    require(
        memory and memory.kind == MANAGED and (memory.owner or (memory.address == address and size in (0, memory.size)))
    )
    require(not (stream.is_legacy and flags == cu.CU_MEM_ATTACH_SINGLE))


def cuStreamGetAttribute(stream: Stream, attribute: int, value: Pointer) -> None:
    known = {
        **_ATTRIBUTES,
        **stream.attributes,
        cu.CU_LAUNCH_ATTRIBUTE_PRIORITY: stream.priority.to_bytes(4, "little", signed=True),
    }
    require(attribute in known)
    overwrite(value, known[attribute])


def cuStreamSetAttribute(stream: Stream, attribute: int, value: Pointer) -> None:
    if attribute == cu.CU_LAUNCH_ATTRIBUTE_PRIORITY:
        stream.priority = _clamped(value.priority)
    else:
        require(attribute in _ATTRIBUTES)
        is_policy = attribute == cu.CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY
        require(not is_policy or cu.CU_SYNC_POLICY_AUTO <= value.syncPolicy <= cu.CU_SYNC_POLICY_BLOCKING_SYNC)
        stream.attributes[attribute] = bytes_of(value)


def cuStreamCopyAttributes(to: Stream, source: Stream) -> None:
    require(to.context is source.context)
    to.attributes, to.priority = dict(source.attributes), source.priority
