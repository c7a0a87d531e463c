"""cuDNN's connectionist temporal classification."""

import numpy as np

from maths.dnn import TYPES, Tensor, handle_of, ints, new, scratch, size_from
from maths.harness import case

PROBABILITIES, ACTIVATIONS = 0, 1
LABELS = ([1, 2, 2], [3], [1, 3])
STEPS, CLASSES = 6, 4


class Loss:
    def __init__(self, gpu, labels=LABELS, steps=None, type="float", normalisation=ACTIVATIONS, skips=0, longest=8):
        self.gpu, self.algorithm, self.descriptor = gpu, 0, new(gpu, "CTCLoss")
        gpu.call("cudnnSetCTCLossDescriptor_v9", self.descriptor, TYPES[type][0], normalisation, skips, longest)
        values = gpu.rng.uniform(-2, 2, (STEPS, len(labels), CLASSES))
        if normalisation == PROBABILITIES:
            values = np.exp(values) / np.exp(values).sum(2, keepdims=True)
        steps = ints(steps or [STEPS] * len(labels))
        # NVIDIA's may leave the gradients after the end of a sample as they are.
        stale = gpu.rng.uniform(-1, 1, values.shape) * (np.arange(STEPS)[:, None] < steps)[..., None]
        self.x, self.gradients = (Tensor(gpu, type, values.shape, values=each) for each in (values, stale))
        self.costs = Tensor(gpu, type, (len(labels),)).data
        joined = [label for each in labels for label in each]
        self.integers = [
            ints(joined or [0]),
            ints([len(each) for each in labels]),
            steps,
        ]

    def compute(self, version):
        gpu, handle, method = self.gpu, handle_of(self.gpu), (self.algorithm, self.descriptor)
        x, gradients = self.x.operand(), self.gradients.operand() if self.gradients else (None, None)
        if version == "host":
            size = size_from(gpu, "cudnnGetCTCLossWorkspaceSize", handle, x[0], gradients[0], *self.integers, *method)
            operands = *x, *self.integers, self.costs, *gradients
            status = gpu.call("cudnnCTCLoss", handle, *operands, *method, scratch(gpu, size), size)
        else:
            size = size_from(gpu, "cudnnGetCTCLossWorkspaceSize_v8", handle, *method, x[0], gradients[0])
            operands = *x, *map(gpu.upload, self.integers), self.costs, *gradients
            status = gpu.call("cudnnCTCLoss_v8", handle, *method, *operands, size, scratch(gpu, size))
        if not status:
            gpu.keep("costs", self.costs)
            if self.gradients:
                gpu.keep("gradients", self.gradients.get())


VERSIONS = ("host", "device")


@case(version=VERSIONS, type=("float", "double"), normalisation=(PROBABILITIES, ACTIVATIONS), algorithm=(0, 1))
def costs_and_gradients(gpu, version, type, normalisation, algorithm):
    loss = Loss(gpu, type=type, normalisation=normalisation)
    loss.algorithm = algorithm
    loss.compute(version)


@case(version=VERSIONS, skips=(0, 1), algorithm=(0, 1), steps=((5, 2, 6), (3, 6, 1), (4, 0, 2)))
def short_inputs(gpu, version, skips, algorithm, steps):
    loss = Loss(gpu, steps=steps, skips=skips)
    loss.algorithm = algorithm
    loss.compute(version)


@case(version=VERSIONS)
def without_gradients(gpu, version):
    loss = Loss(gpu)
    loss.gradients = None
    loss.compute(version)


@case(version=VERSIONS, value=(np.nan, -np.inf, -200), place=(1, 3))
def extreme_activations(gpu, version, value, place):
    loss = Loss(gpu)
    values = loss.x.get()
    values[2, 0, place] = value
    loss.x = Tensor(gpu, "float", values.shape, values=values)
    loss.compute(version)


@case(normalisation=(PROBABILITIES, ACTIVATIONS))
def a_label_that_cannot_occur(gpu, normalisation):
    loss = Loss(gpu, normalisation=normalisation)
    values = loss.x.get()
    values[:, 1, 3] = -np.inf if normalisation else 0
    loss.x = Tensor(gpu, "float", values.shape, values=values)
    loss.compute("host")


@case()
def probabilities_that_do_not_add_up(gpu):
    loss = Loss(gpu, normalisation=PROBABILITIES)
    loss.x = Tensor(gpu, "float", loss.x.shape, values=gpu.rng.uniform(0.1, 1, loss.x.shape))
    loss.compute("host")


@case(version=VERSIONS)
def strides(gpu, version):
    loss = Loss(gpu)
    loss.x, loss.gradients = (Tensor(gpu, "float", loss.x.shape, "padded") for _ in range(2))
    loss.compute(version)


FAULTS = {
    "long_input": {"steps": (7, 6, 6)},
    "negative_input": {"steps": (6, -1, 6)},
    "longer_than_promised": {"longest": 2},
    "half": {"type": "half"},
}


@case(fault=FAULTS)
def unusual_operands(gpu, fault):
    Loss(gpu, **FAULTS[fault]).compute("host")


@case(version=VERSIONS, fault=("algorithm", "shape", "axes", "type"))
def bad_arguments(gpu, version, fault):
    loss = Loss(gpu)
    changes = {
        "algorithm": {"algorithm": 2},
        "shape": {"gradients": Tensor(gpu, "float", (STEPS, 3, CLASSES + 1))},
        "axes": dict.fromkeys(("x", "gradients"), Tensor(gpu, "float", (STEPS, 3, CLASSES, 1))),
        "type": dict.fromkeys(("x", "gradients"), Tensor(gpu, "double", (STEPS, 3, CLASSES))),
    }
    vars(loss).update(changes[fault])
    loss.compute(version)


SETTINGS = [
    ("", 0), ("", 1), ("", 2), ("Ex", 0, 1, 1), ("Ex", 0, 1, 0), ("Ex", 0, 2, 0), ("_v8", 0, 1, 1, 9),
    ("_v8", 1, 0, 0, 3000), ("_v9", 0, 1, 1, 9), ("_v9", 0, 0, 0, 0), ("_v9", 0, 0, 2, 9), ("_v9", 0, 0, 0, -1),
]  # fmt: skip


@case(setting=SETTINGS)
def descriptors_are_read_back(gpu, setting):
    descriptor = new(gpu, "CTCLoss")
    if gpu.call(f"cudnnSetCTCLossDescriptor{setting[0]}", descriptor, *setting[1:]):
        return
    for version, count in (("", 1), ("Ex", 3), ("_v8", 4), ("_v9", 4)):
        fields = ints([7] * count)
        gpu.call(f"cudnnGetCTCLossDescriptor{version}", descriptor, *(fields[i:] for i in range(count)))
        gpu.keep("fields", fields)
