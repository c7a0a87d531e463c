"""Kernels that would grow out of proportion if all that involves other threads were inlined keep their calls."""

import struct

import pytest

from cuze.compiler.cpu import backend
from cuze.compiler.cpu.machine import Machine
from cuze.compiler.passes.inline_calls import sprawls
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.compiler.target import Target
from support.driver import kernel_text
from support.refusals import assert_refused

# Each finds the thread's number in `value`, and leaves its result there.
INNERMOST = {
    "barrier": (
        "mov.u32 at, board; mad.lo.u32 at, %tid.x, 4, at; st.shared.u32 [at], value; bar.sync 0;"
        "xor.b32 at, at, 128; ld.shared.u32 value, [at]; bar.sync 0;",
        lambda thread: thread ^ 32,
    ),
    "shuffle": ("shfl.sync.bfly.b32 value, value, 5, 31, -1;", lambda thread: thread ^ 5),
    "exit": ("setp.gt.u32 p, value, 40; @p exit;", lambda thread: thread * (thread <= 40)),
    "lock": (
        "L: atom.global.cas.b32 at, [lock], 0, 1; setp.ne.u32 p, at, 0; @p bra L;"
        "add.u32 value, value, 1; atom.global.exch.b32 at, [lock], 0;",
        lambda thread: thread + 1,
    ),
}


def doubling(innermost, constant=0, levels=60):
    """Each level calls the next in two places, and the path picks one."""
    head = """.func (.reg .u32 value) f{}(.reg .u32 given, .reg .u64 path)
        {{ .reg .pred p; .reg .u32 at; mov.u32 value, given; {} }}"""
    calls = "setp.eq.u64 p, path, {0}; @p call (value), f{0}, (value, 0); @!p call (value), f{0}, (value, path);"
    functions = [head.format(0, innermost), *(head.format(n + 1, calls.format(n)) for n in range(levels))]
    return kernel_text(
        f""".reg .u32 value; mov.u32 value, %tid.x; mad.wide.u32 output, value, 4, output;
        call (value), f{levels}, (value, {constant}); st.global.u32 [output], value;""",
        preamble="\n".join([".shared .align 256 .b32 board[64]; .global .u32 lock;", *functions]),
    )


def lowered(text):
    return Kernel(Program([text]), "test")


@pytest.mark.parametrize("case", INNERMOST)
def test_threads_work_together_deep_within_calls(each_tier, case):
    innermost, expected = INNERMOST[case]
    text = doubling(innermost, constant=7, levels=14)
    assert sprawls(lowered(text).function)
    assert struct.unpack("64I", each_tier.run(text, b"", 256, (64, 1, 1))) == tuple(map(expected, range(64)))


def test_kernels_that_differ_in_a_constant_or_their_height_are_compiled_once(monkeypatch):
    compiled, object_code = [], Machine.object_code
    monkeypatch.setattr(Machine, "object_code", lambda *args, **how: compiled.append(1) or object_code(*args, **how))
    first, second = (
        backend.build(lowered(doubling("bar.sync 0;", constant)), Target("cpu"), (32, height, 1))
        for constant, height in ((0x1111_2222_3333, 1), (0x4444_5555_6666, 8))
    )
    assert len(compiled) == 1 and first != second
    assert first.replace(struct.pack("Q", 0x1111_2222_3333), struct.pack("Q", 0x4444_5555_6666)) == second


@pytest.mark.parametrize("command", [["inspect", "--device", "gpu"], ["compile", "--emit", "spirv"]], ids=" ".join)
def test_spirv_refuses_what_it_would_have_to_inline(command, tmp_path):
    assert_refused(doubling("bar.sync 0;"), "once its calls are inlined", command, tmp_path)
