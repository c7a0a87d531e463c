"""Legal PTX that nvcc does not write, and damaged PTX."""

import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.kernels import RandomKernel
from cuze.compiler import pipeline
from cuze.compiler.errors import CompileError
from cuze.compiler.ir.verifier import verify
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.compiler.target import Target
from support.driver import DriverError, kernel_text

STORE = "st.global.u64 [output], r;"


@pytest.mark.parametrize(
    ("preamble", "body", "expected"),
    [
        ("", ".reg .u32 a, b; mov.u32 a, 7; st.v2.u32 [output], {a, 0}; exit;", 7),
        ("", "mov.u64 r, 18446744073709551615;", 2**64 - 1),
        ("", "mov.u64 r, (0x10 + 010) * 0b11 - (1 << 2);", 68),
        ("", "mov.u64 r, 1; { .reg .u64 r; mov.u64 r, 2; L: } { bra L; mov.u64 r, 3; L: }", 1),
        ("", ".reg .v2 .u32 v; mov.u32 v.x, 1; mov.u32 v.y, 2; mov.b64 r, v;", 2**33 + 1),
        ("", "/* a; } */ ld.param::entry.u64 r, [p2]; // }\n.loc 1 2 3\n", 0),
        ("", ".reg .u32 i; mov.u32 i, 1; T: .branchtargets A, B; brx.idx i, T; A: exit; B: mov.u64 r, 5;", 5),
        (".common .global .u64 zero[4];", "ldu.global.u64 r, [zero+24];", 0),
        (".const .u16 grid[2][3] = {{1}, {4, 5}};", "ld.const.u16 r, [grid+8];", 5),
        (".global .u32 a[] = {3, 9}; .global .u64 p = generic(a)+4;", "ld.u64 r, [p]; ld.u32 r, [r];", 9),
        (".global .f64 half = .5e0;", "ld.global.u64 r, [half];", 0x3FE << 52),
        (".func stop() { exit; }", f"mov.u64 r, 4; {STORE} call stop; mov.u64 r, 6;", 4),
        (".func (.reg .u64 y) twice(.reg .u64 x) { add.u64 y, x, x; ret; }", "call (r), twice, (21);", 42),
        (".func newer() { tcgen05.fence::before_thread_sync; }", "mov.u64 r, 8;", 8),
    ],
)
def test_rare_syntax(driver, preamble, body, expected):
    text = kernel_text(f".reg .u64 r; {body} {STORE}", preamble=preamble)
    assert driver.run(text, b"", 8, (1, 1, 1)) == struct.pack("Q", expected)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text + "\0\0\0",
        lambda text: text.replace("\n", " "),
        lambda text: text.replace(".version 8.7", ".version 9.5"),
        lambda text: text.replace(".u64 p1", ".u64 .ptr .global .align 1 p1"),
    ],
)
def test_how_the_text_is_saved_does_not_matter(driver, change):
    assert driver.run(change(kernel_text("st.u8 [output], 1;")), b"", 1, (1, 1, 1)) == b"\1"


def test_a_kernel_that_cannot_be_translated_leaves_its_neighbours_alone(driver, capfd):
    text = kernel_text("st.u8 [output], 1;", preamble=".entry newer() { tcgen05.fence::before_thread_sync; }")
    with pytest.raises(DriverError, match="218"):
        driver.result("cuModuleGetFunction", driver.result("cuModuleLoadData", text.encode()), b"newer")
    assert "kernel newer: PTX line 4" in capfd.readouterr().err
    assert driver.run(text, b"", 1, (1, 1, 1)) == b"\1"


@given(st.integers(0, 20), st.data())
def test_damaged_ptx_gives_a_compile_error_or_sound_ir(seed, data):
    text = RandomKernel(seed).text()
    start = data.draw(st.integers(0, len(text)))
    text = text[:start] + data.draw(st.text(".,;{}[]%@!|0x", max_size=2)) + text[start + data.draw(st.integers(0, 9)) :]
    try:
        program = Program([text], is_alone=data.draw(st.booleans()))
        program.describe()
        kernels = [Kernel(program, name) for name in program.kernels]
    except CompileError as error:
        assert str(error) and error.kind != "internal"
        return
    for kernel in kernels:
        for function in pipeline.optimize(kernel, Target("cpu"), (32, 1, 1)):
            verify(function)
