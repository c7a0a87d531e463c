"""cuDNN's descriptor of a recurrent network, and the places of its weights."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from cuze.api.cudnn.dropout import DropoutDescriptor
from cuze.api.cudnn.layouts import ELEMENTS, Layout, packed_strides
from cuze.api.cudnn.state import Descriptor, Handle
from cuze.api.cudnn.tensors import TensorDescriptor, give_each
from cuze.binding.arguments import Out, give
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math import cells
from cuze.math.dropout import Dropout
from cuze.math.networks import Network
from cuze.math.operands import Tensor

# The types that may be asked for the arithmetic, by that of the data.
_PRECISIONS = {
    cudnn.CUDNN_DATA_FLOAT: (cudnn.CUDNN_DATA_FLOAT,),
    cudnn.CUDNN_DATA_DOUBLE: (cudnn.CUDNN_DATA_DOUBLE,),
    cudnn.CUDNN_DATA_HALF: (cudnn.CUDNN_DATA_FLOAT, cudnn.CUDNN_DATA_HALF),
    cudnn.CUDNN_DATA_BFLOAT16: (cudnn.CUDNN_DATA_FLOAT,),
}
_CELLS = {cudnn.CUDNN_RNN_RELU: cells.Rectified(), cudnn.CUDNN_RNN_TANH: cells.Tanh(), cudnn.CUDNN_GRU: cells.Gru()}


class _Design(NamedTuple):
    """In the order of the parameters."""

    algorithm: int
    cell_mode: int
    bias_mode: int
    direction_mode: int
    input_mode: int
    data_type: int
    precision: int
    math_type: int
    inputs: int
    hidden: int
    outputs: int
    layers: int

    def network(self, clip: cells.Clip | None, dropout: Dropout) -> Network:
        expect(self.layers)
        return Network(
            cell=cells.Lstm(clip) if self.cell_mode == cudnn.CUDNN_LSTM else _CELLS[self.cell_mode],
            element=ELEMENTS[self.data_type],
            layers=self.layers,
            directions=2 if self.direction_mode == cudnn.CUDNN_BIDIRECTIONAL else 1,
            inputs=self.inputs,
            hidden=self.hidden,
            outputs=self.outputs,
            skips_input=self.input_mode == cudnn.CUDNN_SKIP_INPUT,
            has_input_bias=self.bias_mode in (cudnn.CUDNN_RNN_DOUBLE_BIAS, cudnn.CUDNN_RNN_SINGLE_INP_BIAS),
            has_state_bias=self.bias_mode in (cudnn.CUDNN_RNN_DOUBLE_BIAS, cudnn.CUDNN_RNN_SINGLE_REC_BIAS),
            dropout=dropout,
        )


class RnnDescriptor(Descriptor):
    design = _Design(*[0] * len(_Design._fields))
    #: The program may still change it.
    dropout: DropoutDescriptor | None = None
    flags = 0
    clip_mode: int = cudnn.CUDNN_RNN_CLIP_NONE
    clip = cells.Clip(0, 0, keeps_nan=False)

    def network(self) -> Network:
        clip = self.clip if self.clip_mode == cudnn.CUDNN_RNN_CLIP_MINMAX else None
        return self.design.network(clip, self.dropout.dropout if self.dropout else Dropout())


class _Place(NamedTuple):
    layout: Layout
    #: In the space of the weights. There is none if the network lacks this part.
    offset: int | None


# PyTorch asks for each part a hundred times in a row, in each backward pass.
@lru_cache(256)
def _places(design: _Design, run: int, part: int) -> tuple[_Place, _Place, int]:
    """Of a matrix and its bias, and the size of all weights."""
    network = design.network(None, Dropout())
    (weights, size), gates = network.weights_at(0), network.cell.GATES
    expect(0 <= run < network.runs and 0 <= part <= 2 * gates)
    own, (kind, gate) = weights[run], divmod(part, gates)
    matrix, bias = [(own.input, own.input_bias), (own.state, own.state_bias), (own.projection, None)][kind]
    rows = network.outputs if part == 2 * gates else network.hidden

    def place_in(whole: Tensor | None) -> _Place:
        if not whole:
            return _Place(Layout(design.data_type, (), ()), None)
        shape = (1, rows, math.prod(whole.shape[1:]))
        offset = whole.address + gate * rows * whole.strides[0]
        return _Place(Layout(design.data_type, shape, packed_strides(shape)), offset)

    return place_in(matrix), place_in(bias), size


def cudnnCreateRNNDescriptor(descriptor: Out[RnnDescriptor]) -> None:
    descriptor.value = RnnDescriptor()


def cudnnSetRNNDescriptor_v8(
    descriptor: RnnDescriptor, algorithm: int, cell_mode: int, bias_mode: int, direction_mode: int, input_mode: int,
    data_type: int, precision: int, math_type: int, inputs: int, hidden: int, outputs: int, layers: int,
    dropout: DropoutDescriptor | None, flags: int,
) -> None:  # fmt: skip
    expect(cudnn.CUDNN_RNN_ALGO_STANDARD <= algorithm < cudnn.CUDNN_RNN_ALGO_COUNT)
    expect(cudnn.CUDNN_RNN_RELU <= cell_mode <= cudnn.CUDNN_GRU)
    expect(cudnn.CUDNN_RNN_NO_BIAS <= bias_mode <= cudnn.CUDNN_RNN_SINGLE_REC_BIAS)
    expect(direction_mode in (cudnn.CUDNN_UNIDIRECTIONAL, cudnn.CUDNN_BIDIRECTIONAL))
    expect(input_mode in (cudnn.CUDNN_LINEAR_INPUT, cudnn.CUDNN_SKIP_INPUT))
    expect(cudnn.CUDNN_DEFAULT_MATH <= math_type <= cudnn.CUDNN_FMA_MATH)
    expect(flags in (cudnn.CUDNN_RNN_PADDED_IO_DISABLED, cudnn.CUDNN_RNN_PADDED_IO_ENABLED))
    expect(min(inputs, hidden, outputs, layers) > 0)
    expect(precision in _PRECISIONS.get(data_type, ()), cudnn.CUDNN_STATUS_NOT_SUPPORTED)
    expect(outputs == hidden or (outputs < hidden and cell_mode == cudnn.CUDNN_LSTM), cudnn.CUDNN_STATUS_NOT_SUPPORTED)
    modes = (algorithm, cell_mode, bias_mode, direction_mode, input_mode)
    descriptor.design = _Design(*modes, data_type, precision, math_type, inputs, hidden, outputs, layers)
    descriptor.dropout, descriptor.flags = dropout, flags


def cudnnGetRNNDescriptor_v8(
    descriptor: RnnDescriptor, algorithm: Out[int] | None, cell_mode: Out[int] | None, bias_mode: Out[int] | None,
    direction_mode: Out[int] | None, input_mode: Out[int] | None, data_type: Out[int] | None,
    precision: Out[int] | None, math_type: Out[int] | None, inputs: Out[int] | None, hidden: Out[int] | None,
    outputs: Out[int] | None, layers: Out[int] | None, dropout: Out[int] | None, flags: Out[int] | None,
) -> None:  # fmt: skip
    modes = (algorithm, cell_mode, bias_mode, direction_mode, input_mode)
    give_each((*modes, data_type, precision, math_type, inputs, hidden, outputs, layers), descriptor.design)
    give(dropout, descriptor.dropout.handle if descriptor.dropout else 0)
    give(flags, descriptor.flags)


def cudnnRNNSetClip_v8(descriptor: RnnDescriptor, mode: int, nan_option: int, lower: float, upper: float) -> None:
    expect(lower <= upper)
    descriptor.clip_mode, descriptor.clip = mode, cells.Clip(lower, upper, nan_option == cudnn.CUDNN_PROPAGATE_NAN)


def cudnnRNNSetClip_v9(descriptor: RnnDescriptor, mode: int, lower: float, upper: float) -> None:
    cudnnRNNSetClip_v8(descriptor, mode, cudnn.CUDNN_PROPAGATE_NAN, lower, upper)


def cudnnRNNGetClip_v8(
    descriptor: RnnDescriptor, mode: Out[int] | None, nan_option: Out[int] | None,
    lower: Out[float] | None, upper: Out[float] | None,
) -> None:  # fmt: skip
    give(mode, descriptor.clip_mode)
    give(nan_option, cudnn.CUDNN_PROPAGATE_NAN if descriptor.clip.keeps_nan else cudnn.CUDNN_NOT_PROPAGATE_NAN)
    give(lower, descriptor.clip.lower)
    give(upper, descriptor.clip.upper)


def cudnnRNNGetClip_v9(
    descriptor: RnnDescriptor, mode: Out[int] | None, lower: Out[float] | None, upper: Out[float] | None
) -> None:
    cudnnRNNGetClip_v8(descriptor, mode, None, lower, upper)


def cudnnBuildRNNDynamic(handle: Handle, descriptor: RnnDescriptor, batch: int) -> None:
    """All algorithms are the same here, and none needs compiling."""


def cudnnGetRNNWeightSpaceSize(handle: Handle, descriptor: RnnDescriptor, size: Out[int]) -> None:
    _, size.value = descriptor.network().weights_at(0)


def cudnnGetRNNWeightParams(
    handle: Handle, descriptor: RnnDescriptor, run: int, space_size: int, space: int, part: int,
    matrix_descriptor: TensorDescriptor | None, matrix_address: Out[int] | None,
    bias_descriptor: TensorDescriptor | None, bias_address: Out[int] | None,
) -> None:  # fmt: skip
    """The parts are the gates for the input, those for the state, and the projection."""
    matrix, bias, size = _places(descriptor.design, run, part)
    expect(space_size >= size)
    for place, described, address in (
        (matrix, matrix_descriptor, matrix_address),
        (bias, bias_descriptor, bias_address),
    ):
        if described:
            described.layout = place.layout
        give(address, 0 if place.offset is None else space + place.offset)
