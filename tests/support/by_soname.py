"""Calls a CUDA library that the loader finds by its soname, with NumPy's arrays on the device."""

import ctypes
from functools import cache

import numpy

from support.driver import Driver, DriverError

_driver = cache(Driver)


class OnDevice:
    def __init__(self, values, dtype=None):
        values = numpy.ascontiguousarray(values, dtype)
        self.shape, self.dtype, self._size = values.shape, values.dtype, values.nbytes
        self.address = _driver().upload(values.tobytes())

    @classmethod
    def unset(cls, shape, dtype="B"):
        return cls(numpy.full(shape, 85, dtype))

    def get(self):
        _driver().call("cuCtxSynchronize")
        return numpy.frombuffer(_driver().download(self.address, self._size), self.dtype).reshape(self.shape)


def _word(argument):
    """Arrays go by their addresses, on the device or the host."""
    if isinstance(argument, OnDevice):
        return ctypes.c_uint64(argument.address)
    if isinstance(argument, numpy.ndarray):
        return argument.ctypes
    return ctypes.c_double(argument) if isinstance(argument, float) else ctypes.c_uint64(argument)


class Library:
    def __init__(self, soname, prefix):
        _driver()
        self._library, self._prefix = ctypes.CDLL(soname), prefix

    def status(self, name, *arguments):
        words = [each if isinstance(each, ctypes.c_float) else _word(each) for each in arguments]
        return getattr(self._library, self._prefix + name)(*words)

    def __call__(self, name, *arguments):
        if code := self.status(name, *arguments):
            raise DriverError(self._prefix + name, code)

    def create(self, name, *arguments):
        """For a function whose first parameter takes the new handle."""
        handle = numpy.zeros(1, "Q")
        self(name, handle, *arguments)
        return int(handle[0])
