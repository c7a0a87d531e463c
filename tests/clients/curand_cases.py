"""NVIDIA's cuRAND gives the numbers that it gave on a GPU. These run under `cuze run`, with it on the loader's path."""

import ctypes
import hashlib
import itertools
from functools import cache
from typing import NamedTuple

import numpy
import pytest

from conformance import harness
from support.by_soname import Library, OnDevice

PSEUDO = {"xorwow": 101, "mrg32k3a": 121, "mtgp32": 141, "mt19937": 142, "philox": 161}
QUASI = {"sobol32": 201, "scrambled32": 202, "sobol64": 203, "scrambled64": 204}
SETTINGS = {
    "plain": {},
    "offset": {"SetGeneratorOffset": 2**33 + 12345},
    "near": {"SetGeneratorOffset": 1001},
    "best": {"SetGeneratorOrdering": 100},
    "seeded": {"SetGeneratorOrdering": 102},
    "legacy": {"SetGeneratorOrdering": 103},
    "dimensions": {"SetQuasiRandomGeneratorDimensions": 7},
}
DISTRIBUTIONS = {
    "bits": ("Generate", "I"),
    "long_bits": ("GenerateLongLong", "Q"),
    "uniform": ("GenerateUniform", "f"),
    "uniform_double": ("GenerateUniformDouble", "d"),
    "normal": ("GenerateNormal", "f", ctypes.c_float(1), ctypes.c_float(2)),
    "normal_double": ("GenerateNormalDouble", "d", 1.0, 2.0),
    "log_normal": ("GenerateLogNormal", "f", ctypes.c_float(0.5), ctypes.c_float(0.25)),
    "log_normal_double": ("GenerateLogNormalDouble", "d", 0.5, 0.25),
    "poisson_small": ("GeneratePoisson", "I", 3.5),
    "poisson_medium": ("GeneratePoisson", "I", 900.0),
    "poisson_large": ("GeneratePoisson", "I", 1e6),
}
# These pass through instructions whose last bits PTX leaves open, such as `sin.approx` and `lg2.approx`.
APPROXIMATE = {"normal", "log_normal"}
# MT19937's best ordering is left out, like the dynamic one, since it may differ from one GPU to another.
CASES = [
    f"{kind}-{distribution}-{setting}"
    for kind, distribution, setting in itertools.product(PSEUDO | QUASI, DISTRIBUTIONS, SETTINGS)
    if (kind, setting) != ("mt19937", "best")
]
# The second call goes on from the middle of a round of the generator's threads, and lasts for more than one.
COUNTS = (1022, 70014)
SEED, STEP = 0x123456789ABCDEF, 4441


@cache
def curand():
    return Library("libcurand.so.10", "curand")


def generate(case):
    """The first status that is not success, and the numbers up to it."""
    kind, distribution, setting = case.split("-")
    function, dtype, *parameters = DISTRIBUTIONS[distribution]
    generator = curand().create("CreateGenerator", (PSEUDO | QUASI)[kind])
    outputs = [OnDevice.unset(count, dtype) for count in COUNTS]
    calls = [("SetPseudoRandomGeneratorSeed", SEED)] * (kind in PSEUDO)
    calls += SETTINGS[setting].items()
    calls += [(function, output, count, *parameters) for output, count in zip(outputs, COUNTS)]
    status = next(filter(None, (curand().status(name, generator, *rest) for name, *rest in calls)), 0)
    numbers = numpy.concatenate([output.get() for output in outputs])
    curand()("DestroyGenerator", generator)
    return status, numbers


class Summary(NamedTuple):
    status: bytes
    digest: bytes
    samples: bytes

    @classmethod
    def generated(cls, case):
        status, numbers = generate(case)
        return cls(status.to_bytes(2, "little"), hashlib.sha256(numbers).digest()[:8], numbers[::STEP].tobytes())

    @classmethod
    def recorded(cls, case):
        joined = harness.recording("curand")[case]
        return cls(joined[:2], joined[2:10], joined[10:])


@pytest.mark.parametrize("case", CASES)
def test_the_numbers_are_those_of_a_gpu(case):
    ours, theirs = Summary.generated(case), Summary.recorded(case)
    if case.split("-")[1] in APPROXIMATE:
        assert ours.status == theirs.status
        numpy.testing.assert_allclose(*(numpy.frombuffer(each.samples, "f") for each in (ours, theirs)), atol=2e-5)
    else:
        assert ours == theirs
