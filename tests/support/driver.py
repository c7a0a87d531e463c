"""A small ctypes client of whichever libcuda.so.1 is loaded: NVIDIA's or ours."""

import ctypes
import os
import struct


class DriverError(Exception):
    def __init__(self, name, code):
        super().__init__(f"{name} returned {code}")
        self.code = code


class Driver:
    def __init__(self, path="libcuda.so.1"):
        self.library = ctypes.CDLL(os.fspath(path))
        self.call("cuInit", 0)
        self.call("cuCtxSetCurrent", self.result("cuDevicePrimaryCtxRetain", 0))

    def status(self, name, *args):
        return getattr(self.library, name)(*(ctypes.c_uint64(arg) if isinstance(arg, int) else arg for arg in args))

    def call(self, name, *args):
        if code := self.status(name, *args):
            raise DriverError(name, code)

    def result(self, name, *args):
        value = ctypes.c_uint64()
        self.call(name, ctypes.byref(value), *args)
        return value.value

    def upload(self, data):
        address = self.result("cuMemAlloc_v2", max(len(data), 1))
        self.call("cuMemcpyHtoD_v2", address, data, len(data))
        return address

    def download(self, address, size):
        data = ctypes.create_string_buffer(size)
        self.call("cuMemcpyDtoH_v2", data, address, size)
        return data.raw

    def run(self, ptx, data, output_size, block, grid=(1, 1, 1), extra=0):
        """Runs the kernel `test(input, output, extra)`, and returns its output."""
        module = self.result("cuModuleLoadData", ptx.encode())
        buffers = [self.upload(data), self.upload(bytes(output_size))]
        values = (ctypes.c_uint64 * 3)(*buffers, extra)
        pointers = struct.pack("3Q", *(ctypes.addressof(values) + 8 * index for index in range(3)))
        self.call(
            "cuLaunchKernel", self.result("cuModuleGetFunction", module, b"test"), *grid, *block, 0, 0, pointers, 0
        )
        output = self.download(buffers[1], output_size)
        for buffer in buffers:
            self.call("cuMemFree_v2", buffer)
        self.call("cuModuleUnload", module)
        return output


def kernel_text(body, target="sm_89", preamble="", version="8.7"):
    """PTX for `test`, whose body finds its parameters in `input`, `output` and `extra`."""
    return f""".version {version}
.target {target}
.address_size 64
{preamble}
.visible .entry test(.param .u64 p0, .param .u64 p1, .param .u64 p2)
{{
.reg .u64 input, output, extra;
ld.param.u64 input, [p0]; ld.param.u64 output, [p1]; ld.param.u64 extra, [p2];
{body}
}}
"""
