"""cuDNN's descriptor of the sequences that enter or leave a recurrent network."""

from __future__ import annotations

from typing import NamedTuple

from cuze.api.cudnn.layouts import ELEMENTS
from cuze.api.cudnn.operands import FLOATING_TYPES
from cuze.api.cudnn.state import Descriptor
from cuze.api.cudnn.tensors import give_array, give_each
from cuze.binding.arguments import Out, Pointer, array_of
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math.elements import store
from cuze.math.operands import Data
from cuze.math.sequences import Packing, Sequences

_BY_STEP = cudnn.CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED
_PACKED = cudnn.CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED
_BY_SEQUENCE = cudnn.CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED


class Arrangement(NamedTuple):
    """What a network's input and output have in common."""

    data_type: int = cudnn.CUDNN_DATA_FLOAT
    layout: int = _BY_STEP
    steps: int = 0
    lengths: tuple[int, ...] = ()

    @property
    def is_packed(self) -> bool:
        return bool(self.layout == _PACKED or (self.layout == _BY_STEP and min(self.lengths) == self.steps))


class SequencesDescriptor(Descriptor):
    arrangement = Arrangement()
    width = 0
    fill = 0.0

    def at(self, address: int, packing: Packing) -> Sequences:
        expect(address)
        data_type, layout, steps, _ = self.arrangement
        data, width = Data(address, ELEMENTS[data_type]), self.width
        if layout == _PACKED:
            return Sequences(data.tensor((packing.tokens, width), (width, 1)), packing, self.fill)
        strides = (packing.batch * width, width, 1) if layout == _BY_STEP else (width, steps * width, 1)
        return Sequences(data.tensor((steps, packing.batch, width), strides), packing, self.fill)


def cudnnCreateRNNDataDescriptor(descriptor: Out[SequencesDescriptor]) -> None:
    descriptor.value = SequencesDescriptor()


def cudnnSetRNNDataDescriptor(
    descriptor: SequencesDescriptor, data_type: int, layout: int, steps: int, batch: int, width: int,
    length_array: Pointer, fill: int,
) -> None:  # fmt: skip
    expect(data_type in FLOATING_TYPES, cudnn.CUDNN_STATUS_NOT_SUPPORTED)
    expect(layout in (_BY_STEP, _PACKED, _BY_SEQUENCE) and min(steps, batch, width) > 0)
    lengths = array_of(length_array, batch)
    expect(min(lengths) >= 0 and max(lengths) <= steps)
    if layout == _PACKED:
        expect(lengths == sorted(lengths, reverse=True) and lengths[0] == steps and lengths[-1] > 0)
    descriptor.arrangement, descriptor.width = Arrangement(data_type, layout, steps, tuple(lengths)), width
    descriptor.fill = Data(fill, ELEMENTS[data_type]).value_on_host() if fill else 0


def cudnnGetRNNDataDescriptor(
    descriptor: SequencesDescriptor, data_type: Out[int] | None, layout: Out[int] | None, steps: Out[int] | None,
    batch: Out[int] | None, width: Out[int] | None, room: int, lengths: Pointer | None, fill: int,
) -> None:  # fmt: skip
    own = descriptor.arrangement
    give_each((data_type, layout, steps), (own.data_type, own.layout, own.steps))
    give_each((batch, width), (len(own.lengths), descriptor.width))
    give_array(lengths, room, own.lengths + (0,) * (room - len(own.lengths)))
    if fill:
        store(Data(fill, ELEMENTS[own.data_type]).vector(1).view(), descriptor.fill)
