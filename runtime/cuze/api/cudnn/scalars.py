"""The factors that cuDNN's older interface takes by address, always on the host."""

from __future__ import annotations

from cuze.binding.maths import expect
from cuze.math.blending import Blend
from cuze.math.elements import FLOAT32, FLOAT64
from cuze.math.operands import Data, Tensor


def factor(address: int, tensor: Tensor) -> float:
    """It is a double for a tensor of doubles, and a float for all others."""
    expect(address)
    return float(Data(address, FLOAT64 if tensor.element == FLOAT64 else FLOAT32).value_on_host())


def blend(tensor: Tensor, alpha: int, beta: int) -> Blend:
    return Blend(tensor, factor(alpha, tensor), factor(beta, tensor))
