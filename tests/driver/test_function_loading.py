"""Once a function is said to be loaded, no launch waits for the compiler."""

import ctypes
import struct

import pytest

from cuze.driver.device.system import system
from support.driver import kernel_text

ANY_SHAPES = [(1, 1, 1), (64, 1, 1), (32, 2, 1), (7, 3, 2), (256, 1, 1)]


@pytest.mark.parametrize("call", ["cuFuncLoad", "cuFuncIsLoaded"])
@pytest.mark.parametrize(("directive", "shapes"), [("", ANY_SHAPES), (".reqntid 8, 2", [(8, 2, 1)])])
def test_launches_compile_nothing(call, directive, shapes, in_process, monkeypatch):
    text = kernel_text("red.add.u32 [input], 1;").replace("\n{", f" {directive}\n{{")
    function = in_process.result("cuModuleGetFunction", in_process.result("cuModuleLoadData", text.encode()), b"test")
    if call == "cuFuncLoad":
        in_process.call(call, function)
    else:
        assert in_process.result(call, function) == 1
    monkeypatch.setattr(system.compiler, "_ask", None)

    counter = in_process.upload(bytes(4))
    values = (ctypes.c_uint64 * 3)(counter, 0, 0)
    pointers = struct.pack("3Q", *(ctypes.addressof(values) + 8 * index for index in range(3)))
    for shape in shapes:
        in_process.call("cuLaunchKernel", function, 1, 1, 1, *shape, 0, 0, pointers, 0)
    assert in_process.download(counter, 4) == struct.pack("I", sum(x * y * z for x, y, z in shapes))
