"""The functions that a graph of cuDNN's applies to each element."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from cuze.api.cudnn.nodes import Node
from cuze.generated import cudnn
from cuze.math import activations
from cuze.math.elements import Array
from cuze.math.errors import NotSupported


class Function(NamedTuple):
    compute: Callable[..., Any]
    #: The attributes of the operation that give its inputs, and its output.
    inputs: tuple[str, ...]
    output: str = "YDESC"


def _divide(x: Array, b: Array) -> Any:
    return np.trunc(x / b) if np.result_type(x, b).kind in "iu" else x / b


def _positions(x: Array, axis: int) -> Array:
    return np.indices(x.shape, np.int32, sparse=True)[axis]


def _numbered(functions: dict[str, Any], ending: str = "") -> dict[int, Any]:
    return {getattr(cudnn, f"CUDNN_POINTWISE_{name}{ending}"): function for name, function in functions.items()}


_UNARY = _numbered(
    {
        "ABS": np.abs,
        "CEIL": np.ceil,
        "COS": np.cos,
        "EXP": np.exp,
        "FLOOR": np.floor,
        "IDENTITY": np.asarray,
        "LOG": np.log,
        "LOGICAL_NOT": np.logical_not,
        "NEG": np.negative,
        "RECIPROCAL": lambda x: 1 / x,
        "RSQRT": lambda x: 1 / np.sqrt(x),
        "SIN": np.sin,
        "SQRT": np.sqrt,
        "TAN": np.tan,
    }
)
_BINARY = _numbered(
    {
        "ADD": np.add,
        "ADD_SQUARE": lambda x, b: x + b * b,
        "ATAN2": np.arctan2,
        "CMP_EQ": np.equal,
        "CMP_GE": np.greater_equal,
        "CMP_GT": np.greater,
        "CMP_LE": np.less_equal,
        "CMP_LT": np.less,
        "CMP_NEQ": np.not_equal,
        "DIV": _divide,
        "FLOOR_MOD": np.mod,
        "LOGICAL_AND": np.logical_and,
        "LOGICAL_OR": np.logical_or,
        "MAX": np.maximum,
        "MIN": np.minimum,
        "MOD": np.fmod,
        "MUL": np.multiply,
        "POW": np.power,
        "SUB": np.subtract,
    }
)


def _relu(node: Node) -> activations.Relu:
    lower, upper = node.one("RELU_LOWER_CLIP", 0), node.one("RELU_UPPER_CLIP", math.inf)
    keeps_nan = node.one("NAN_PROPAGATION", cudnn.CUDNN_PROPAGATE_NAN) == cudnn.CUDNN_PROPAGATE_NAN
    # Programs give the largest float or double for no limit.
    upper = math.inf if upper >= float(np.finfo(np.float32).max) else upper
    return activations.Relu(lower, upper, node.one("RELU_LOWER_CLIP_SLOPE", 0), keeps_nan)


_ACTIVATIONS: dict[str, Callable[[Node], activations.Activation]] = {
    "RELU": _relu,
    "TANH": lambda node: activations.Tanh(),
    "SIGMOID": lambda node: activations.Sigmoid(),
    "ELU": lambda node: activations.Elu(node.one("ELU_ALPHA", 1)),
    "GELU": lambda node: activations.Gelu(),
    "SOFTPLUS": lambda node: activations.Softplus(node.one("SOFTPLUS_BETA", 1)),
    "SWISH": lambda node: activations.Swish(node.one("SWISH_BETA", 1)),
    "GELU_APPROX_TANH": lambda node: activations.TanhGelu(),
}
_FORWARD, _BACKWARD = _numbered(_ACTIVATIONS, "_FWD"), _numbered(_ACTIVATIONS, "_BWD")


def function_of(node: Node) -> Function:
    mode = node.one("MODE")
    if mode in _UNARY:
        return Function(_UNARY[mode], ("XDESC",))
    if mode in _BINARY:
        return Function(_BINARY[mode], ("XDESC", "BDESC"))
    if mode in _FORWARD:
        return Function(_FORWARD[mode](node).forward, ("XDESC",))
    if mode in _BACKWARD:
        activation = _BACKWARD[mode](node)
        return Function(lambda x, dy: activation.backward(x, None, dy), ("XDESC", "DYDESC"), "DXDESC")
    if mode == cudnn.CUDNN_POINTWISE_ERF:
        return Function(activations.error_function(), ("XDESC",))
    if mode == cudnn.CUDNN_POINTWISE_BINARY_SELECT:
        return Function(lambda x, b, t: np.where(t, x, b), ("XDESC", "BDESC", "TDESC"))
    if mode == cudnn.CUDNN_POINTWISE_GEN_INDEX:
        axis = node.one("AXIS")
        return Function(lambda x: _positions(x, axis), ("XDESC",))
    raise NotSupported(f"pointwise mode {mode}")
