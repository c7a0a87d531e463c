"""cuDNN's descriptor of a recurrent network, and the places of its weights."""

from __future__ import annotations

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


class RnnDescriptor(Descriptor):
    design = _Design(*[0] * len(_Design._fields))
    #: The program may still change it.
    dropout: DropoutDescriptor | None = None
    flags = 0
    clip_mode: int = cudnn.CUDNN_RNN_CLIP_NONE
    clip = cells.Clip(0, 0, keeps_nan=False)

    def _cell(self) -> cells.Cell:
        return {
            cudnn.CUDNN_RNN_RELU: cells.Rectified(),
            cudnn.CUDNN_RNN_TANH: cells.Tanh(),
            cudnn.CUDNN_LSTM: cells.Lstm(self.clip if self.clip_mode == cudnn.CUDNN_RNN_CLIP_MINMAX else None),
            cudnn.CUDNN_GRU: cells.Gru(),
        }[self.design.cell_mode]

    def network(self) -> Network:
        design = self.design
        expect(design.layers)
        return Network(
            cell=self._cell(),
            element=ELEMENTS[design.data_type],
            layers=design.layers,
            directions=2 if design.direction_mode == cudnn.CUDNN_BIDIRECTIONAL else 1,
            inputs=design.inputs,
            hidden=design.hidden,
            outputs=design.outputs,
            skips_input=design.input_mode == cudnn.CUDNN_SKIP_INPUT,
            has_input_bias=design.bias_mode in (cudnn.CUDNN_RNN_DOUBLE_BIAS, cudnn.CUDNN_RNN_SINGLE_INP_BIAS),
            has_state_bias=design.bias_mode in (cudnn.CUDNN_RNN_DOUBLE_BIAS, cudnn.CUDNN_RNN_SINGLE_REC_BIAS),
            dropout=self.dropout.dropout if self.dropout else Dropout(),
        )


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
    network, data_type = descriptor.network(), descriptor.design.data_type
    (weights, size), gates = network.weights_at(space), network.cell.GATES
    expect(0 <= run < network.runs and 0 <= part <= 2 * gates and space_size >= size)
    own, (kind, gate) = weights[run], divmod(part, gates)
    matrix, bias = [(own.input, own.input_bias), (own.state, own.state_bias), (own.projection, None)][kind]
    rows = network.outputs if part == 2 * gates else network.hidden

    def report(whole: Tensor | None, described: TensorDescriptor | None, address: Out[int] | None) -> None:
        shape = (1, rows, (*whole.shape, 1)[1]) if whole else ()
        if described:
            described.layout = Layout(data_type, shape, packed_strides(shape))
        give(address, whole.address + gate * rows * whole.strides[0] if whole else 0)

    report(matrix, matrix_descriptor, matrix_address)
    report(bias, bias_descriptor, bias_address)
