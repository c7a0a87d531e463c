"""The passes of cuDNN's recurrent networks. The lengths of sequences are those in the descriptors."""

from __future__ import annotations

from cuze.api.cudnn.layouts import packed_strides
from cuze.api.cudnn.networks import RnnDescriptor
from cuze.api.cudnn.sequences import SequencesDescriptor
from cuze.api.cudnn.state import Handle
from cuze.api.cudnn.tensors import TensorDescriptor
from cuze.binding.arguments import Out, give
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math import recurrent
from cuze.math.networks import Reserve, Weights
from cuze.math.operands import Data
from cuze.math.recurrent import Side
from cuze.math.sequences import Packing, States


class _Operands:
    """Holds a call's arguments against its network."""

    def __init__(self, descriptor: RnnDescriptor, x: SequencesDescriptor, y: SequencesDescriptor) -> None:
        self.network = network = descriptor.network()
        expect(x.arrangement == y.arrangement and x.arrangement.data_type == descriptor.design.data_type)
        expect((x.width, y.width) == (network.inputs, network.directions * network.outputs))
        expect(network.inputs == network.hidden or not network.skips_input)
        expect(x.arrangement.is_packed or descriptor.flags & cudnn.CUDNN_RNN_PADDED_IO_ENABLED)
        self.packing = Packing(x.arrangement.lengths)

    def weights(self, address: int, room: int) -> list[Weights]:
        weights, size = self.network.weights_at(address)
        expect(address and room >= size)
        return weights

    def reserve(self, address: int, room: int) -> Reserve:
        reserve = self.network.reserve_at(address, self.packing.tokens)
        expect(address and room >= reserve.size)
        return reserve

    def _states(self, descriptor: TensorDescriptor | None, address: int, width: int) -> States:
        shape = (self.network.runs, self.packing.batch, width)
        strides = packed_strides(shape)
        if address:
            expect(descriptor and descriptor.layout.shape[:3] == shape)
            given = descriptor.layout.strides if descriptor else ()
            expect(all(own == wanted or count == 1 for own, wanted, count in zip(given, strides, shape)))
        return States(Data(address, self.network.element).tensor(shape, strides), self.packing)

    def side(
        self, descriptor: SequencesDescriptor, address: int, h_descriptor: TensorDescriptor | None, h: int,
        c_descriptor: TensorDescriptor | None, c: int,
    ) -> Side:  # fmt: skip
        expect(c_descriptor or not c)
        return Side(
            descriptor.at(address, self.packing),
            self._states(h_descriptor, h, self.network.outputs),
            self._states(c_descriptor, c if self.network.cell.HAS_MEMORY else 0, self.network.hidden),
        )


def cudnnGetRNNTempSpaceSizes(
    handle: Handle, descriptor: RnnDescriptor, mode: int, x: SequencesDescriptor, workspace_size: Out[int] | None,
    reserve_size: Out[int] | None,
) -> None:  # fmt: skip
    """The reserve also suits any other lengths for the same batch and steps."""
    network, (_, _, steps, lengths) = descriptor.network(), x.arrangement
    expect(lengths)
    give(workspace_size, 0)
    is_inference = mode == cudnn.CUDNN_FWD_MODE_INFERENCE
    give(reserve_size, 0 if is_inference else network.reserve_at(0, steps * len(lengths)).size)


def cudnnRNNForward(
    handle: Handle, descriptor: RnnDescriptor, mode: int, lengths: int, x_descriptor: SequencesDescriptor, x: int,
    y_descriptor: SequencesDescriptor, y: int, h_descriptor: TensorDescriptor | None, hx: int, hy: int,
    c_descriptor: TensorDescriptor | None, cx: int, cy: int, weight_size: int, weight_space: int,
    workspace_size: int, workspace: int, reserve_size: int, reserve_space: int,
) -> None:  # fmt: skip
    operands = _Operands(descriptor, x_descriptor, y_descriptor)
    network, weights = operands.network, operands.weights(weight_space, weight_size)
    given = operands.side(x_descriptor, x, h_descriptor, hx, c_descriptor, cx)
    results = operands.side(y_descriptor, y, h_descriptor, hy, c_descriptor, cy)
    reserve = None if mode == cudnn.CUDNN_FWD_MODE_INFERENCE else operands.reserve(reserve_space, reserve_size)
    expect(network.dropout.state_address or not (reserve and network.drops))
    handle.submit(lambda memory: recurrent.forward(memory, network, weights, given, results, reserve))


def cudnnRNNBackwardData_v8(
    handle: Handle, descriptor: RnnDescriptor, lengths: int, y_descriptor: SequencesDescriptor, y: int, dy: int,
    x_descriptor: SequencesDescriptor, dx: int, h_descriptor: TensorDescriptor | None, hx: int, dhy: int, dhx: int,
    c_descriptor: TensorDescriptor | None, cx: int, dcy: int, dcx: int, weight_size: int, weight_space: int,
    workspace_size: int, workspace: int, reserve_size: int, reserve_space: int,
) -> None:  # fmt: skip
    operands = _Operands(descriptor, x_descriptor, y_descriptor)
    network, weights = operands.network, operands.weights(weight_space, weight_size)
    given = operands.side(y_descriptor, dy, h_descriptor, dhy, c_descriptor, dcy)
    results = operands.side(x_descriptor, dx, h_descriptor, dhx, c_descriptor, dcx)
    reserve = operands.reserve(reserve_space, reserve_size)
    handle.submit(lambda memory: recurrent.backward_data(memory, network, weights, given, results, reserve))


def cudnnRNNBackwardWeights_v8(
    handle: Handle, descriptor: RnnDescriptor, mode: int, lengths: int, x_descriptor: SequencesDescriptor, x: int,
    h_descriptor: TensorDescriptor | None, hx: int, y_descriptor: SequencesDescriptor, y: int,
    weight_size: int, weight_space: int, workspace_size: int, workspace: int, reserve_size: int, reserve_space: int,
) -> None:  # fmt: skip
    expect(mode != cudnn.CUDNN_WGRAD_MODE_SET, cudnn.CUDNN_STATUS_NOT_SUPPORTED)
    expect(mode == cudnn.CUDNN_WGRAD_MODE_ADD)
    operands = _Operands(descriptor, x_descriptor, y_descriptor)
    network, sums = operands.network, operands.weights(weight_space, weight_size)
    inputs, reserve = x_descriptor.at(x, operands.packing), operands.reserve(reserve_space, reserve_size)
    handle.submit(lambda memory: recurrent.backward_weights(memory, network, inputs, sums, reserve))
