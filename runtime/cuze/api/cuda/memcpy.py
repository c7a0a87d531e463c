"""Copies and fills of linear memory."""

from __future__ import annotations

from cuze.binding.arguments import Out, Pointer, array_of, give, repeated_in_c
from cuze.driver.device.context import Context
from cuze.driver.errors import require
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.transfer import Copy, Fill, Place
from cuze.generated._native import lib

NO_INDEX = (1 << 64) - 1
_ASYNC, _TO_DEVICE, _FROM_DEVICE = lib.CUZE_ASYNC, lib.CUZE_TO_DEVICE, lib.CUZE_FROM_DEVICE


def _copy(to: int, source: int, size: int, to_device: bool = False, from_device: bool = False) -> Copy:
    return Copy(Place(to, on_device=to_device), Place(source, on_device=from_device), size)


@repeated_in_c("cuze_direct_copy")
def cuMemcpy(to: int, source: int, size: int, *, stream: Stream) -> None:
    _copy(to, source, size).issue(stream, is_async=False)


@repeated_in_c("cuze_direct_copy", _ASYNC)
def cuMemcpyAsync(to: int, source: int, size: int, stream: Stream) -> None:
    _copy(to, source, size).issue(stream, is_async=True)


@repeated_in_c("cuze_direct_copy", _TO_DEVICE)
def cuMemcpyHtoD(to: int, source: int, size: int, *, stream: Stream) -> None:
    _copy(to, source, size, to_device=True).issue(stream, is_async=False)


@repeated_in_c("cuze_direct_copy", _TO_DEVICE | _ASYNC)
def cuMemcpyHtoDAsync(to: int, source: int, size: int, stream: Stream) -> None:
    _copy(to, source, size, to_device=True).issue(stream, is_async=True)


@repeated_in_c("cuze_direct_copy", _FROM_DEVICE)
def cuMemcpyDtoH(to: int, source: int, size: int, *, stream: Stream) -> None:
    _copy(to, source, size, from_device=True).issue(stream, is_async=False)


@repeated_in_c("cuze_direct_copy", _FROM_DEVICE | _ASYNC)
def cuMemcpyDtoHAsync(to: int, source: int, size: int, stream: Stream) -> None:
    _copy(to, source, size, from_device=True).issue(stream, is_async=True)


@repeated_in_c("cuze_direct_copy", _TO_DEVICE | _FROM_DEVICE)
def cuMemcpyDtoD(to: int, source: int, size: int, *, stream: Stream) -> None:
    _copy(to, source, size, to_device=True, from_device=True).issue(stream, is_async=False)


@repeated_in_c("cuze_direct_copy", _TO_DEVICE | _FROM_DEVICE | _ASYNC)
def cuMemcpyDtoDAsync(to: int, source: int, size: int, stream: Stream) -> None:
    _copy(to, source, size, to_device=True, from_device=True).issue(stream, is_async=True)


def cuMemcpyPeer(
    to: int, to_context: Context | None, source: int, from_context: Context | None, size: int, *, stream: Stream
) -> None:
    _copy(to, source, size, to_device=True, from_device=True).issue(stream, is_async=False)


def cuMemcpyPeerAsync(
    to: int, to_context: Context | None, source: int, from_context: Context | None, size: int, stream: Stream
) -> None:
    _copy(to, source, size, to_device=True, from_device=True).issue(stream, is_async=True)


@repeated_in_c("cuze_direct_fill")
def cuMemsetD8(address: int, value: int, count: int, *, stream: Stream) -> None:
    Fill(address, value, 1, count).issue(stream, is_async=False)


@repeated_in_c("cuze_direct_fill", _ASYNC)
def cuMemsetD8Async(address: int, value: int, count: int, stream: Stream) -> None:
    Fill(address, value, 1, count).issue(stream, is_async=True)


def cuMemsetD2D8(address: int, pitch: int, value: int, width: int, height: int, *, stream: Stream) -> None:
    Fill(address, value, 1, width, height, pitch).issue(stream, is_async=False)


def cuMemsetD2D8Async(address: int, pitch: int, value: int, width: int, height: int, stream: Stream) -> None:
    Fill(address, value, 1, width, height, pitch).issue(stream, is_async=True)


@repeated_in_c("cuze_direct_fill", lib.CUZE_ELEMENTS_OF_2)
def cuMemsetD16(address: int, value: int, count: int, *, stream: Stream) -> None:
    Fill(address, value, 2, count).issue(stream, is_async=False)


@repeated_in_c("cuze_direct_fill", lib.CUZE_ELEMENTS_OF_2 | _ASYNC)
def cuMemsetD16Async(address: int, value: int, count: int, stream: Stream) -> None:
    Fill(address, value, 2, count).issue(stream, is_async=True)


def cuMemsetD2D16(address: int, pitch: int, value: int, width: int, height: int, *, stream: Stream) -> None:
    Fill(address, value, 2, width, height, pitch).issue(stream, is_async=False)


def cuMemsetD2D16Async(address: int, pitch: int, value: int, width: int, height: int, stream: Stream) -> None:
    Fill(address, value, 2, width, height, pitch).issue(stream, is_async=True)


@repeated_in_c("cuze_direct_fill", lib.CUZE_ELEMENTS_OF_4)
def cuMemsetD32(address: int, value: int, count: int, *, stream: Stream) -> None:
    Fill(address, value, 4, count).issue(stream, is_async=False)


@repeated_in_c("cuze_direct_fill", lib.CUZE_ELEMENTS_OF_4 | _ASYNC)
def cuMemsetD32Async(address: int, value: int, count: int, stream: Stream) -> None:
    Fill(address, value, 4, count).issue(stream, is_async=True)


def cuMemsetD2D32(address: int, pitch: int, value: int, width: int, height: int, *, stream: Stream) -> None:
    Fill(address, value, 4, width, height, pitch).issue(stream, is_async=False)


def cuMemsetD2D32Async(address: int, pitch: int, value: int, width: int, height: int, stream: Stream) -> None:
    Fill(address, value, 4, width, height, pitch).issue(stream, is_async=True)


def cuMemcpyBatchAsync_v2(
    to: Pointer,
    sources: Pointer,
    sizes: Pointer,
    count: int,
    hints: Pointer,
    starts: Pointer,
    hint_count: int,
    stream: Stream,
) -> None:
    require(0 < hint_count <= count and starts[0] == 0 and not stream.is_legacy)
    for copy in [_copy(*row) for row in zip(*(array_of(column, count) for column in (to, sources, sizes)))]:
        copy.issue(stream, is_async=True)


def cuMemcpyBatchAsync(
    to: Pointer,
    sources: Pointer,
    sizes: Pointer,
    count: int,
    hints: Pointer,
    starts: Pointer,
    hint_count: int,
    failed: Out[int] | None,
    stream: Stream,
) -> None:
    give(failed, NO_INDEX)
    cuMemcpyBatchAsync_v2(to, sources, sizes, count, hints, starts, hint_count, stream)


def cuMemcpyWithAttributesAsync(to: int, source: int, size: int, hints: Pointer, stream: Stream) -> None:
    _copy(to, source, size).issue(stream, is_async=True)
