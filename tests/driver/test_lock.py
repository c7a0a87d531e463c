"""Nothing that can wait runs while the driver's lock is held."""

import ctypes
import struct

import pytest

from cuze.driver.device import output
from cuze.driver.threads import lock
from cuze.generated import cu
from cuze.jit.client import Compiler
from cuze.ze.commands import CommandList
from cuze.ze.events import Event
from support.scene import Scene

# It prints, uses the heap and a variable, and runs long enough to be waited for.
PREAMBLE = """.extern .func (.param .b32 r) vprintf(.param .b64 f, .param .b64 a);
.extern .func (.param .b64 r) malloc(.param .b64 size);
.global .b8 text[2] = {46, 0};"""
BODY = """.reg .u64 at; .reg .u32 n; .reg .pred p; .param .b64 f; .param .b64 a; .param .b32 r; .param .b64 block;
cvta.global.u64 at, text; st.param.b64 [f], at; st.param.b64 [a], 8;
call (r), vprintf, (f, a); call (block), malloc, (a);
again: atom.add.u32 n, [input], 1; and.b32 n, n, 0xfffff; setp.ne.u32 p, n, 0xfffff; @p bra again;"""


@pytest.fixture
def waits(monkeypatch):
    """For each kind of wait that occurs, whether the lock was held at each."""
    seen = {}

    def watch(owner, name):
        original = getattr(owner, name)

        def watched(*arguments, **options):
            seen.setdefault(name, set()).add(lock._is_owned())
            return original(*arguments, **options)

        monkeypatch.setattr(owner, name, watched)

    watch(Event, "wait")
    watch(CommandList, "copy")
    watch(Compiler, "_ask")
    watch(output, "print_records")
    return seen


def batch_of_one(scene):
    """A copy to pageable memory, in a form that C never repeats."""
    to, source, size, start = (
        struct.pack("Q", each) for each in (ctypes.addressof(scene.pageable), scene.device, 4, 0)
    )
    return to, source, size, 1, bytes(64), start, 1


def test_waits_compilation_output_and_pageable_copies_run_without_it(waits, in_process, capfd):
    scene = Scene(in_process, BODY, PREAMBLE)
    waiting_calls = [
        ("cuMemFreeHost", scene.pinned),
        ("cuMemsetD8_v2", in_process.result("cuMemAllocManaged", 8, cu.CU_MEM_ATTACH_GLOBAL), 0, 8),
        ("cuMemcpyBatchAsync_v2", *batch_of_one(scene), scene.stream),
        ("cuModuleUnload", scene.module),
    ]
    for call in waiting_calls:
        in_process.call(*scene.launch())
        in_process.call(*call)
    in_process.call("cuCtxSynchronize")
    assert capfd.readouterr().out == "...."
    assert waits == {name: {False} for name in ("wait", "copy", "_ask", "print_records")}


def test_a_programs_callback_runs_without_it(in_process):
    held = set()
    shared_size_for = ctypes.CFUNCTYPE(ctypes.c_size_t, ctypes.c_int)(lambda _: held.add(lock._is_owned()) or 0)
    block = ctypes.c_int()
    function = Scene(in_process).function
    in_process.result("cuOccupancyMaxPotentialBlockSize", ctypes.byref(block), function, shared_size_for, 0, 0)
    assert held == {False}
