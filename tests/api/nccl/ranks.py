"""A ctypes client of NCCL, whose one thread drives a rank on each device."""

import ctypes
from contextlib import contextmanager

import ml_dtypes
import numpy as np

from support.driver import Driver

#: In the order of their numbers.
TYPES = [np.dtype(each) for each in ("i1", "u1", "i4", "u4", "i8", "u8", "f2", "f4", "f8", ml_dtypes.bfloat16)]
FLOAT = 7
SUM, PRODUCT, MAXIMUM, MINIMUM, AVERAGE = range(5)
NON_BLOCKING = 1


class UniqueId(ctypes.Structure):
    _fields_ = (("internal", ctypes.c_ubyte * 128),)


driver, _library = Driver(), ctypes.CDLL("libnccl.so.2")


def status(name, *arguments):
    return getattr(_library, name)(*(ctypes.c_int64(each) if isinstance(each, int) else each for each in arguments))


def call(name, *arguments):
    assert status(name, *arguments) == 0, name


def number(name, *arguments):
    value = ctypes.c_int()
    call(name, *arguments, ctypes.byref(value))
    return value.value


@contextmanager
def group():
    call("ncclGroupStart")
    yield
    call("ncclGroupEnd")


class Rank:
    def __init__(self, handle):
        self.handle, self.number = handle, number("ncclCommUserRank", handle)
        self.context = driver.result("cuDevicePrimaryCtxRetain", number("ncclCommCuDevice", handle))
        self.stream = self.new_stream()
        self._arrays = {}

    def new_stream(self):
        driver.call("cuCtxSetCurrent", self.context)
        return driver.result("cuStreamCreate", NON_BLOCKING)

    def upload(self, array):
        driver.call("cuCtxSetCurrent", self.context)
        address = driver.upload(array.tobytes())
        driver.call("cuStreamSynchronize", 0)
        self._arrays[address] = array
        return address

    def wait(self):
        driver.call("cuCtxSetCurrent", self.context)
        return driver.status("cuCtxSynchronize")

    def download(self, address):
        assert self.wait() == 0
        like = self._arrays[address]
        return np.frombuffer(driver.download(address, like.nbytes), like.dtype)

    def issue(self, name, *arguments):
        call(name, *arguments, self.handle, self.stream)


def ranks_on(count):
    handles = (ctypes.c_uint64 * count)()
    call("ncclCommInitAll", handles, count, None)
    return [Rank(handle) for handle in handles]
