"""cuDNN's loss for connectionist temporal classification."""

from __future__ import annotations

import numpy as np

from cuze.api.cudnn.state import Descriptor, Handle
from cuze.api.cudnn.tensors import TensorDescriptor, give_each
from cuze.binding.arguments import Out, Pointer, array_of
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math import ctc
from cuze.math.operands import Data

_ALGORITHMS = (cudnn.CUDNN_CTC_LOSS_ALGO_DETERMINISTIC, cudnn.CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC)


class CtcDescriptor(Descriptor):
    precision: int = cudnn.CUDNN_DATA_FLOAT
    normalisation: int = cudnn.CUDNN_LOSS_NORMALIZATION_NONE
    #: The older calls give it as an option for NaN, with the same numbers.
    gradient_mode: int = cudnn.CUDNN_CTC_ZERO_OOB_GRADIENTS
    most_labels = 0

    def check(self, input: TensorDescriptor, gradients: TensorDescriptor | None, type_status: int = 0) -> None:
        layouts = [each.layout for each in (input, gradients) if each]
        expect(all(len(each.shape) == 3 and each.shape == input.layout.shape for each in layouts))
        expect(all(each.data_type == self.precision for each in layouts), type_status)

    def loss(
        self, algorithm: int, input_descriptor: TensorDescriptor, input: int, costs: int,
        gradient_descriptor: TensorDescriptor | None, gradients: int,
    ) -> ctc.Loss:  # fmt: skip
        self.check(input_descriptor, gradient_descriptor)
        expect(costs and (gradient_descriptor or not gradients))
        expect(algorithm in _ALGORITHMS, cudnn.CUDNN_STATUS_NOT_SUPPORTED)
        source = input_descriptor.at(input)
        return ctc.Loss(
            input=source,
            has_probabilities=self.normalisation == cudnn.CUDNN_LOSS_NORMALIZATION_NONE,
            costs=Data(costs, source.element).vector(source.shape[1]),
            gradients=gradient_descriptor.at(gradients) if gradient_descriptor and gradients else None,
            keeps_impossible_gradients=self.gradient_mode == cudnn.CUDNN_CTC_SKIP_OOB_GRADIENTS,
        )


def cudnnCreateCTCLossDescriptor(descriptor: Out[CtcDescriptor]) -> None:
    descriptor.value = CtcDescriptor()


def cudnnSetCTCLossDescriptor(descriptor: CtcDescriptor, precision: int) -> None:
    cudnnSetCTCLossDescriptorEx(descriptor, precision, CtcDescriptor.normalisation, CtcDescriptor.gradient_mode)


def cudnnSetCTCLossDescriptorEx(descriptor: CtcDescriptor, precision: int, normalisation: int, mode: int) -> None:
    cudnnSetCTCLossDescriptor_v8(descriptor, precision, normalisation, mode, descriptor.most_labels)


def cudnnSetCTCLossDescriptor_v8(
    descriptor: CtcDescriptor, precision: int, normalisation: int, mode: int, most_labels: int
) -> None:
    expect(precision in (cudnn.CUDNN_DATA_FLOAT, cudnn.CUDNN_DATA_DOUBLE), cudnn.CUDNN_STATUS_NOT_SUPPORTED)
    descriptor.precision, descriptor.normalisation = precision, normalisation
    descriptor.gradient_mode, descriptor.most_labels = int(mode != 0), most_labels


def cudnnSetCTCLossDescriptor_v9(
    descriptor: CtcDescriptor, precision: int, normalisation: int, mode: int, most_labels: int
) -> None:
    cudnnSetCTCLossDescriptor_v8(descriptor, precision, normalisation, mode, most_labels)


def cudnnGetCTCLossDescriptor(descriptor: CtcDescriptor, precision: Out[int] | None) -> None:
    cudnnGetCTCLossDescriptor_v8(descriptor, precision, None, None, None)


def cudnnGetCTCLossDescriptorEx(
    descriptor: CtcDescriptor, precision: Out[int] | None, normalisation: Out[int] | None, mode: Out[int] | None
) -> None:
    cudnnGetCTCLossDescriptor_v8(descriptor, precision, normalisation, mode, None)


def cudnnGetCTCLossDescriptor_v8(
    descriptor: CtcDescriptor, precision: Out[int] | None, normalisation: Out[int] | None, mode: Out[int] | None,
    most_labels: Out[int] | None,
) -> None:  # fmt: skip
    give_each((precision, normalisation), (descriptor.precision, descriptor.normalisation))
    give_each((mode, most_labels), (descriptor.gradient_mode, descriptor.most_labels))


def cudnnGetCTCLossDescriptor_v9(
    descriptor: CtcDescriptor, precision: Out[int] | None, normalisation: Out[int] | None, mode: Out[int] | None,
    most_labels: Out[int] | None,
) -> None:  # fmt: skip
    cudnnGetCTCLossDescriptor_v8(descriptor, precision, normalisation, mode, most_labels)


def cudnnGetCTCLossWorkspaceSize(
    handle: Handle, input: TensorDescriptor, gradients: TensorDescriptor | None, labels: int, label_counts: int,
    steps: int, algorithm: int, descriptor: CtcDescriptor, size: Out[int],
) -> None:  # fmt: skip
    cudnnGetCTCLossWorkspaceSize_v8(handle, algorithm, descriptor, input, gradients, size)


def cudnnGetCTCLossWorkspaceSize_v8(
    handle: Handle, algorithm: int, descriptor: CtcDescriptor, input: TensorDescriptor,
    gradients: TensorDescriptor | None, size: Out[int],
) -> None:  # fmt: skip
    descriptor.check(input, gradients, cudnn.CUDNN_STATUS_NOT_SUPPORTED)
    size.value = 0


def cudnnCTCLoss(
    handle: Handle, input_descriptor: TensorDescriptor, input: int, labels: Pointer | None, label_counts: Pointer,
    steps: Pointer, costs: int, gradient_descriptor: TensorDescriptor | None, gradients: int, algorithm: int,
    descriptor: CtcDescriptor, workspace: int, workspace_size: int,
) -> None:  # fmt: skip
    """The integers are on the host."""
    loss = descriptor.loss(algorithm, input_descriptor, input, costs, gradient_descriptor, gradients)
    counts, lengths = (np.array(array_of(each, loss.input.shape[1])) for each in (label_counts, steps))
    expect(counts.min() >= 0)
    targets = ctc.Targets.split(np.array(array_of(labels, counts.sum()), int), counts, lengths)
    expect(targets.suit(loss.input.shape))
    handle.submit(lambda memory: ctc.compute(memory, loss, targets))


def cudnnCTCLoss_v8(
    handle: Handle, algorithm: int, descriptor: CtcDescriptor, input_descriptor: TensorDescriptor, input: int,
    labels: Data, label_counts: Data, steps: Data, costs: int, gradient_descriptor: TensorDescriptor | None,
    gradients: int, workspace_size: int, workspace: int,
) -> None:  # fmt: skip
    loss = descriptor.loss(algorithm, input_descriptor, input, costs, gradient_descriptor, gradients)
    expect(label_counts and steps)
    counts, lengths = (each.vector(loss.input.shape[1]) for each in (label_counts, steps))
    handle.submit(lambda memory: ctc.compute(memory, loss, ctc.Targets.read(memory, labels, counts, lengths)))
