"""cuDNN's handle, what all its descriptors share, and the words for its last failure."""

from __future__ import annotations

import threading

from cuze.binding.arguments import Out, Pointer, before_init, give_text
from cuze.driver.handles import Handled
from cuze.generated import cudnn
from cuze.math.session import Session


class _LastError(threading.local):
    text = ""


last_error = _LastError()


class Handle(Session):
    INVALID = cudnn.CUDNN_STATUS_BAD_PARAM


class Descriptor(Handled):
    """A program may change or destroy one as soon as a call returns, so work must not keep it."""

    INVALID = cudnn.CUDNN_STATUS_BAD_PARAM


def cudnnCreate(handle: Out[Handle]) -> None:
    handle.value = Handle()


def cudnnDestroy(handle: Handle | None) -> None:
    if handle:
        handle.destroy()


def cudnnSetStream(handle: Handle, stream: int) -> None:
    handle.stream_handle = stream


def cudnnGetStream(handle: Handle, stream: Out[int]) -> None:
    stream.value = handle.stream_handle


def cudnnDestroyDescriptor(descriptor: Descriptor | None) -> None:
    if descriptor:
        descriptor.destroy()


@before_init
def cudnnGetLastErrorString(message: Pointer | None, size: int) -> None:
    if message and size:
        give_text(message, size, last_error.text)
    last_error.text = ""
