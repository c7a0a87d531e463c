"""What the calls of cuDNN's older interface ask of their tensors."""

from __future__ import annotations

from cuze.api.cudnn.layouts import ELEMENTS
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math.operands import Tensor

FLOATING_TYPES = (cudnn.CUDNN_DATA_FLOAT, cudnn.CUDNN_DATA_DOUBLE, cudnn.CUDNN_DATA_HALF, cudnn.CUDNN_DATA_BFLOAT16)
_FLOATING_ELEMENTS = {ELEMENTS[each] for each in FLOATING_TYPES}


def expect_floating(tensor: Tensor) -> None:
    expect(tensor.element in _FLOATING_ELEMENTS, cudnn.CUDNN_STATUS_NOT_SUPPORTED)


def expect_narrow_if_integral(*tensors: Tensor) -> None:
    """The arithmetic is in floating point, which would round wider integers."""
    expect(
        all(each.element.kind != "i" or each.element.itemsize == 1 for each in tensors),
        cudnn.CUDNN_STATUS_NOT_SUPPORTED,
    )


def expect_alike(*tensors: Tensor) -> None:
    """In element type and shape."""
    expect(len({(each.element, each.shape) for each in tensors}) == 1)


def expect_broadcast(part: Tensor, whole: Tensor) -> None:
    expect(len(part.shape) == len(whole.shape))
    expect(all(own in (1, other) for own, other in zip(part.shape, whole.shape)))
