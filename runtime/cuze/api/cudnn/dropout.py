"""cuDNN's dropout."""

from __future__ import annotations

from cuze.api.cudnn.operands import expect_alike
from cuze.api.cudnn.state import Descriptor, Handle
from cuze.api.cudnn.tensors import TensorDescriptor
from cuze.binding.arguments import Out, give
from cuze.binding.maths import expect
from cuze.math.dropout import STATE_SIZE, Dropout, mask_at, mask_size
from cuze.math.operands import Tensor


class DropoutDescriptor(Descriptor):
    dropout = Dropout()
    seed = 0


def cudnnCreateDropoutDescriptor(descriptor: Out[DropoutDescriptor]) -> None:
    descriptor.value = DropoutDescriptor()


def cudnnDropoutGetStatesSize(handle: Handle, size: Out[int]) -> None:
    size.value = STATE_SIZE


def cudnnDropoutGetReserveSpaceSize(x: TensorDescriptor, size: Out[int]) -> None:
    size.value = mask_size(x.layout.size)


def cudnnSetDropoutDescriptor(
    descriptor: DropoutDescriptor, handle: Handle, rate: float, states: int, size: int, seed: int
) -> None:
    if not states:
        descriptor.dropout, descriptor.seed = descriptor.dropout._replace(rate=rate), seed
        return
    cudnnRestoreDropoutDescriptor(descriptor, handle, rate, states, size, seed)
    dropout = descriptor.dropout
    handle.submit(lambda memory: dropout.seed(memory, seed), 1)


def cudnnRestoreDropoutDescriptor(
    descriptor: DropoutDescriptor, handle: Handle, rate: float, states: int, size: int, seed: int
) -> None:
    expect(states and size >= STATE_SIZE)
    descriptor.dropout, descriptor.seed = Dropout(rate, states), seed


def cudnnGetDropoutDescriptor(
    descriptor: DropoutDescriptor, handle: Handle, rate: Out[float] | None, states: Out[int] | None,
    seed: Out[int] | None,
) -> None:  # fmt: skip
    give(rate, descriptor.dropout.rate)
    give(states, descriptor.dropout.state_address)
    give(seed, descriptor.seed)


def _mask_for(source: Tensor, result: Tensor, reserve: int, reserve_size: int) -> Tensor:
    mask = mask_at(reserve, source.shape)
    expect_alike(source, result)
    expect(reserve and reserve_size >= mask.shape[0])
    return mask


def cudnnDropoutForward(
    handle: Handle, descriptor: DropoutDescriptor, x_descriptor: TensorDescriptor, x: int,
    y_descriptor: TensorDescriptor, y: int, reserve: int, reserve_size: int,
) -> None:  # fmt: skip
    dropout, source, result = descriptor.dropout, x_descriptor.at(x), y_descriptor.at(y)
    mask = _mask_for(source, result, reserve, reserve_size)
    expect(dropout.state_address)
    handle.submit(lambda memory: dropout.forward(memory, source, mask, result))


def cudnnDropoutBackward(
    handle: Handle, descriptor: DropoutDescriptor, dy_descriptor: TensorDescriptor, dy: int,
    dx_descriptor: TensorDescriptor, dx: int, reserve: int, reserve_size: int,
) -> None:  # fmt: skip
    dropout, source, result = descriptor.dropout, dy_descriptor.at(dy), dx_descriptor.at(dx)
    mask = _mask_for(source, result, reserve, reserve_size)
    handle.submit(lambda memory: dropout.backward(memory, source, mask, result))
