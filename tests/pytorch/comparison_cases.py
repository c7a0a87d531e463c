"""Faults planted on "cuda" must not pass as agreement. check_operators.py runs these with PyTorch."""

from types import SimpleNamespace

import pytest
import torch
from opinfo.comparison import compare


def outcomes(on_cuda, on_cpu, name="planted", dtype=torch.float32):
    functions = {"cuda": on_cuda, "cpu": on_cpu}
    operator = SimpleNamespace(name=name, run=lambda device, args, _: functions[device](*args))
    sample = SimpleNamespace(input=torch.linspace(1, 2, 500).to(dtype).requires_grad_(), args=(), kwargs={})
    return [outcome for _, outcome, _ in compare(operator, sample)]


def double(x):
    return x * 2


def with_one(value):
    return lambda x: x * 2 + torch.tensor([value] + [0.0] * 499).to(x)


def fail(_):
    raise RuntimeError("planted")


@pytest.mark.parametrize(
    ("on_cuda", "on_cpu", "expected"),
    [
        (double, double, ["agrees", "agrees"]),
        (with_one(1e-4), double, ["differs", "agrees"]),
        (with_one(torch.nan), double, ["differs", "agrees"]),
        (lambda x: x + x.detach(), double, ["agrees", "differs"]),
        (lambda x: x.detach() * 2, double, ["agrees", "error"]),
        (lambda x: x[None] * 2, double, ["differs", "agrees"]),
        (lambda x: x.detach().mul_(2), lambda x: x.detach() * 2, ["differs"]),
        (fail, double, ["error", "error"]),
        (double, fail, ["not compared", "not compared"]),
    ],
)
def test_outcomes(on_cuda, on_cpu, expected):
    assert outcomes(on_cuda, on_cpu) == expected


def test_an_inaccurate_cpu_excuses_only_a_small_error():
    def inaccurate(error):
        return lambda x: double(x) if x.dtype == torch.float64 else with_one(error)(x)

    assert outcomes(with_one(-1e-3), inaccurate(1e-3))[0] == "as accurate"
    assert outcomes(with_one(-1e-3), inaccurate(1e-4))[0] == "differs"
    assert outcomes(with_one(-1.0), inaccurate(1.0))[0] == "differs"


@pytest.mark.parametrize(("scale", "expected"), [(1.0, "agrees"), (1.1, "differs"), (0.0, "differs")])
def test_random_results_must_have_the_same_distribution(scale, expected):
    assert outcomes(lambda x: torch.rand_like(x) * scale, torch.rand_like, "rand_like") == [expected]
