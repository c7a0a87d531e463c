"""PyTorch's operators, each with its samples and the way to make its results comparable."""

import torch
from torch.testing._internal import common_methods_invocations as invocations

from opinfo import treatments


class Operator:
    def __init__(self, info):
        self._info = info
        self.name = info.full_name
        self.is_random = self.name in treatments.RANDOM

    def supports(self, dtype):
        return dtype in self._info.supported_dtypes("cuda")

    def samples(self, dtype):
        """They are made on the CPU, so that they owe nothing to the device under test."""
        has_backward = self._info.supports_autograd and dtype in self._info.supported_backward_dtypes("cuda")
        torch.manual_seed(0)
        return list(self._info.sample_inputs("cpu", dtype, requires_grad=has_backward, set_seed=False))

    def __call__(self, *args, **kwargs):
        result = self._info.op(*args, **kwargs)
        canonical = treatments.CANONICAL.get(self.name)
        return canonical(result, *args, **kwargs) if canonical else result


def operators():
    # The database seeds the generators anew for each call of a random operator, which would make all draws alike.
    invocations.wrapper_set_seed = lambda function, *args, **kwargs: function(*args, **kwargs)
    return {info.full_name: Operator(info) for info in invocations.op_db}
