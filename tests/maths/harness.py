"""What a case uses to call a maths library, NVIDIA's or ours, and to note the answers."""

import ctypes
import itertools
import sysconfig
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from support.driver import Driver

#: By the letter in a function's name.
TYPES = {"S": np.dtype("f4"), "D": np.dtype("f8"), "C": np.dtype("c8"), "Z": np.dtype("c16")}
#: The largest difference from NVIDIA's result, as a fraction of that result's largest magnitude. By the name of the
#: type, or of its real part; other types must be equal.
TOLERANCES = {
    "float64": 1e-12,
    "float32": 2e-5,
    "float16": 2e-3,
    "bfloat16": 1.6e-2,
    "float8_e4m3fn": 0.13,
    "float8_e5m2": 0.26,
}
# By how their functions' names start.
_SONAMES = {
    "cublasLt": "libcublasLt.so.13",
    "cublas": "libcublas.so.13",
    "cudnn": "libcudnn.so.9",
    "cufft": "libcufft.so.12",
    "cusolver": "libcusolver.so.12",
    "cusparse": "libcusparse.so.12",
    "": "libcuda.so.1",
}


def case(*, but=(), **choices):
    """Makes a function of a `Gpu` a case for each combination of the choices, which it receives by keyword.

    `but` lists combinations to leave out.
    """

    def mark(function):
        combinations = (values for values in itertools.product(*choices.values()) if values not in but)
        function.variants = [dict(zip(choices, values)) for values in combinations]
        return function

    return mark


def cases_in(module):
    """By name, as functions with their keywords."""
    return {
        "-".join([name, *map(str, keywords.values())]): (function, keywords)
        for name, function in vars(module).items()
        for keywords in getattr(function, "variants", ())
    }


@cache
def _library(soname):
    """NVIDIA's may come from its wheels."""
    in_wheels = Path(sysconfig.get_path("purelib"), "nvidia").glob(f"*/lib/{soname}")
    return ctypes.CDLL(str(next(in_wheels, soname)))


def function(name):
    return getattr(_library(next(soname for start, soname in _SONAMES.items() if name.startswith(start))), name)


class Buffer:
    """An array on the device."""

    def __init__(self, driver, address, like):
        self._driver, self.address, self._like = driver, address, like

    def __add__(self, count):
        """The address of an element."""
        return self.address + count * self._like.itemsize

    def get(self):
        self._driver.call("cuCtxSynchronize")
        data = self._driver.download(self.address, self._like.nbytes) if self._like.size else b""
        return np.frombuffer(data, self._like.dtype).reshape(self._like.shape, order="F").copy("F")


def _word(argument):
    if isinstance(argument, Buffer):
        return ctypes.c_uint64(argument.address)
    if isinstance(argument, np.ndarray):
        return ctypes.c_uint64(argument.ctypes.data)
    return ctypes.c_int64(int(argument or 0)) if isinstance(argument, int | np.integer | None) else argument


class Gpu:
    """An argument is an integer, None, a `Buffer`, an array on the host, or anything of ctypes."""

    def __init__(self, driver: Driver, case_name):
        self.driver = driver
        #: Its numbers never change with NumPy's version.
        self.rng = np.random.RandomState(zlib.crc32(case_name.encode()))
        #: In order, each as its label, its value, and its tolerance.
        self.answers = []
        self._endings = []

    def random(self, type, *shape):
        """Numbers between -1 and 1, stored by columns."""
        values = self.rng.uniform(-1, 1, shape)
        if np.dtype(type).kind == "c":
            values = values + 1j * self.rng.uniform(-1, 1, shape)
        return np.asfortranarray(values.astype(type)).reshape(shape, order="F")

    def upload(self, array):
        """By columns. For a batch of matrices, the last index is that of the member."""
        array = np.asarray(array)
        address = self.driver.result("cuMemAlloc_v2", max(array.nbytes, 1))
        self._endings.append(("cuMemFree_v2", address))
        if array.size:
            self.driver.call("cuMemcpyHtoD_v2", address, array.tobytes("F"), array.nbytes)
        return Buffer(self.driver, address, array)

    def pointers(self, buffers):
        return self.upload(np.array([getattr(each, "address", each) for each in buffers], np.uint64))

    def status(self, name, *arguments):
        """Notes nothing."""
        return function(name)(*map(_word, arguments))

    def call(self, name, *arguments):
        """Notes the status."""
        status = self.status(name, *arguments)
        self.answers.append((name, status, 0))
        return status

    def create(self, name, destroy, *arguments):
        """For a function whose first parameter receives a handle. The handle lasts until the case ends."""
        handle = ctypes.c_uint64()
        assert self.status(name, ctypes.byref(handle), *arguments) == 0, name
        self.end_with(destroy, handle.value)
        return handle.value

    def end_with(self, name, handle):
        """Calls a function when the case ends."""
        self._endings.append((name, handle))

    def keep(self, label, value, tolerance=None):
        """Notes an integer, a text, an array or a `Buffer`'s contents. NaNs and infinities must be in the same places."""
        value = value.get() if isinstance(value, Buffer) else value
        if not isinstance(value, int | str):
            value = np.array(value)
            tolerance = TOLERANCES.get(value.real.dtype.name, 0) if tolerance is None else tolerance
            value = value if value.dtype.kind in "iubc" or value.dtype == "f8" else value.astype("f4")
        self.answers.append((label, value, tolerance or 0))

    def close(self):
        self.driver.call("cuCtxSynchronize")
        for name, handle in reversed(self._endings):
            self.status(name, handle)
