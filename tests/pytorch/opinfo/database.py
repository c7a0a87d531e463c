"""PyTorch's databases of operators, modules and optimisers, in one form."""

import copy
import dataclasses
from collections.abc import Callable, Collection

import torch
from torch.testing._internal import common_methods_invocations as invocations
from torch.testing._internal import common_modules, common_optimizers
from torch.testing._internal.opinfo.core import SampleInput

from opinfo import stand_ins, treatments

FLOATS = (torch.float64, torch.float32, torch.float16, torch.bfloat16)
OPTIMISER_STEPS = 3


@dataclasses.dataclass
class Operator:
    name: str
    dtypes: Collection[torch.dtype]
    make_samples: Callable
    function: Callable
    stand_in: Callable | None = None

    def samples(self, dtype):
        """They are made on the CPU, so that they owe nothing to the device under test."""
        torch.manual_seed(0)
        samples = list(self.make_samples(dtype))
        if adapt := treatments.ADAPTED.get(self.name):
            for sample in samples:
                adapt(sample)
        return samples

    def run(self, device, args, kwargs):
        function = self.stand_in if self.stand_in and device == "cpu" else self.function
        result = function(*args, **kwargs)
        canonical = treatments.CANONICAL.get(self.name)
        return canonical(result, *args, **kwargs) if canonical else result


def from_info(info, generate, backward=True):
    # The database seeds the generators anew for each call of a random operator, which would make all draws alike.
    invocations.wrapper_set_seed = lambda function, *args, **kwargs: function(*args, **kwargs)

    def make_samples(dtype):
        is_inexact = dtype.is_floating_point or dtype.is_complex
        has_backward = is_inexact and info.supports_autograd and dtype in info.supported_backward_dtypes("cuda")
        return generate("cpu", dtype, requires_grad=backward and has_backward, set_seed=False)

    dtypes = () if info.full_name in treatments.NOT_FOR_CUDA else info.supported_dtypes("cuda")
    function = treatments.with_the_cpus_projection(info.op) if info.name in treatments.PROJECTING else info.op
    return Operator(info.full_name, dtypes, make_samples, function, stand_ins.for_the_cpu(info))


def operators():
    return [from_info(info, info.sample_inputs) for info in invocations.op_db]


def reference():
    """The wider samples that some operators have: large tensors, extreme values, and more layouts."""
    infos = [info for info in invocations.op_db if info.reference_inputs_func]
    return [from_info(info, info.reference_inputs, backward=False) for info in infos]


def foreach():
    kinds = ("unary", "binary", "pointwise", "reduce", "other")
    infos = [info for kind in kinds for info in getattr(invocations, f"foreach_{kind}_op_db")]
    return [from_info(info, info.sample_inputs) for info in infos if info.supports_out]


def modules():
    return [from_module(info) for info in common_modules.module_db if not info.is_lazy]


def from_module(info):
    def make_samples(dtype):
        for training in (False, True) if info.train_and_eval_differ else (True,):
            # PyTorch refuses the backward pass of cuDNN's recurrent networks outside training.
            backward = training or not issubclass(info.module_cls, torch.nn.RNNBase)
            for case in info.module_inputs_func(info, "cpu", dtype, requires_grad=backward, training=training):
                if case.forward_input:
                    module = info.module_cls(*case.constructor_input.args, **case.constructor_input.kwargs)
                    module = treatments.without_dropout(module.to(dtype).train(training).requires_grad_(backward))
                    state = dict(module.named_parameters()) | dict(module.named_buffers())
                    yield SampleInput(state, args=(module, case.forward_input.args, case.forward_input.kwargs))

    def call(state, module, args, kwargs):
        return torch.func.functional_call(module, state, args, kwargs)

    return Operator(info.name, FLOATS, make_samples, call)


def optimisers():
    infos = [info for info in common_optimizers.optim_db if not info.only_supports_sparse_grads]
    return [from_optimiser(info) for info in infos]


def from_optimiser(info):
    ways = [{"foreach": False}, {"foreach": True}] if "foreach" in info.supported_impls else [{}]
    if "cuda" in info.supports_fused_on:
        ways.append({"fused": True})

    def make_samples(dtype):
        for case in info.optim_inputs_func("cpu"):
            for way in ways:
                parameters = [torch.randn(shape, dtype=dtype) for shape in ((3, 5), (67, 129), (1, 1))]
                yield SampleInput(parameters, args=(copy.deepcopy(case.kwargs) | way,))

    def descend(parameters, options):
        optimiser = info.optim_cls(parameters, **options)

        def loss():
            for parameter in parameters:
                parameter.grad = parameter + 8
            return sum((parameter + 8).float().square().sum() / 2 for parameter in parameters)

        for _ in range(OPTIMISER_STEPS):
            optimiser.step(loss)
        return parameters

    return Operator(info.optim_cls.__name__, FLOATS, make_samples, descend)
