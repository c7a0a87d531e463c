"""cuFFT runs callbacks in LTO IR. These run in the clients' environment, which has NVRTC, under `cuze run`."""

import numpy
import pytest
from cuda.core import Program, ProgramOptions

from support.by_soname import Library, OnDevice
from support.driver import Driver

CALLBACKS = """
__device__ float weigh(void *data, unsigned long long offset, void *weights, void *) {
    return ((float *)data)[offset] * ((float *)weights)[offset];
}
__device__ void conjugate(void *data, unsigned long long offset, float2 value, void *, void *) {
    ((float2 *)data)[offset] = make_float2(value.x, -value.y);
}"""
OPTIONS = ProgramOptions(arch="sm_75", link_time_optimization=True, relocatable_device_code=True)
CODE = numpy.frombuffer(Program(CALLBACKS, "c++", OPTIONS).compile("ltoir").code, "B")
LOAD_COMPLEX, LOAD_REAL, STORE_COMPLEX = 0, 2, 4
R2C, INVALID_PLAN, INVALID_TYPE, INTERNAL_ERROR = 0x2A, 1, 3, 5
SETTERS = {"libcufft.so.12": "cufftXtSetJITCallback", "libcufft.so.11": "__cufftXtSetJITCallback_12_7"}
DATA, WEIGHTS = numpy.random.default_rng(1).normal(size=(2, 3, 7, 12, 2)).astype("f")
SPECTRA = numpy.fft.rfft2((DATA * WEIGHTS)[:, :5, :9, 0])


class Plan:
    """Three transforms of 5 by 9 numbers, which lie at every other place of larger arrays."""

    def __init__(self, soname="libcufft.so.12"):
        self.cufft, self._setter = Library(soname, ""), SETTERS[soname]
        self.handle = self.cufft.create("cufftCreate")

    def set(self, name, kind, info=0, code=CODE):
        symbol = numpy.frombuffer(name.encode() + b"\0", "B")
        return self.cufft.status(self._setter, self.handle, symbol, code, len(code), kind, numpy.array([info], "Q"))

    def make(self):
        lengths, source, target = numpy.array([[5, 9], [7, 12], [5, 6]], "i")
        layouts = source, 2, DATA[0].size, target, 1, 30
        return self.cufft.status("cufftMakePlanMany", self.handle, 2, lengths, *layouts, R2C, 3, numpy.zeros(1, "Q"))

    def with_both(self):
        assert self.set("weigh", LOAD_REAL, OnDevice(WEIGHTS).address) == self.set("conjugate", STORE_COMPLEX) == 0
        assert self.make() == 0
        return self


def assert_conjugated_spectra(output):
    numpy.testing.assert_allclose(output.get()[..., :5], SPECTRA.conj(), atol=1e-4)
    assert (output.get()[..., 5] == 85).all()


@pytest.mark.parametrize("soname", SETTERS)
def test_callbacks_get_the_offsets_of_the_layout(soname):
    plan, output = Plan(soname).with_both(), OnDevice.unset((3, 5, 6), "F")
    plan.cufft("cufftExecR2C", plan.handle, OnDevice(DATA), output)
    assert_conjugated_spectra(output)
    assert plan.set("weigh", LOAD_REAL) == INVALID_PLAN
    plan.cufft("cufftDestroy", plan.handle)


def test_callbacks_are_captured():
    driver, plan = Driver(), Plan().with_both()
    stream, data, output = driver.result("cuStreamCreate", 0), OnDevice(DATA), OnDevice.unset((3, 5, 6), "F")
    plan.cufft("cufftSetStream", plan.handle, stream)
    driver.call("cuStreamBeginCapture_v2", stream, 0)
    plan.cufft("cufftExecR2C", plan.handle, data, output)
    graph = numpy.zeros(1, "Q")
    driver.call("cuStreamEndCapture", stream, graph.ctypes)
    assert (output.get() == 85).all()
    driver.call("cuGraphLaunch", driver.result("cuGraphInstantiateWithFlags", int(graph[0]), 0), stream)
    assert_conjugated_spectra(output)


@pytest.mark.parametrize(
    ("name", "kind", "code", "status", "words"),
    [
        ("weigh", LOAD_COMPLEX, CODE, INVALID_TYPE, ""),
        ("absent", LOAD_REAL, CODE, INTERNAL_ERROR, "absent"),
        ("weigh", LOAD_REAL, numpy.zeros(64, "B"), INTERNAL_ERROR, "cannot be linked"),
    ],
    ids=["type", "name", "code"],
)
def test_a_wrong_callback_fails_the_plan(name, kind, code, status, words, capfd):
    plan = Plan()
    assert (plan.set(name, kind, code=code), plan.make()) == (0, status)
    assert words in capfd.readouterr().err
