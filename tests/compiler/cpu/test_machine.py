"""A processor with AVX but without AVX2 gets SSE4 code, since LLVM loops for ever on some of its wide shuffles."""

import llvmlite.binding as llvm
import numpy
import pytest

from cuze.compiler.cpu.machine import Machine
from support.driver import kernel_text
from support.in_process import OnTier
from support.processors import runnable

WIDE_SUM = """define void @twice(ptr %place) {
    %loaded = load <8 x float>, ptr %place
    %sum = fadd <8 x float> %loaded, %loaded
    store <8 x float> %sum, ptr %place
    ret void
}"""


@pytest.mark.parametrize(("processor", "is_wide"), [("sandybridge", False), ("haswell", True)])
def test_wide_registers_need_avx2(processor, is_wide):
    assert ("%ymm" in Machine(runnable(processor)).assembly(WIDE_SUM, briefly=False)) == is_wide


def test_a_host_without_avx2_uses_nothing_that_needs_avx(monkeypatch):
    features = llvm.get_host_cpu_features()
    features.update({name: name in ("64bit", "sse2", "sse4.2", "avx", "f16c") for name in features})
    monkeypatch.setattr(llvm, "get_host_cpu_features", lambda: features)
    monkeypatch.setattr(llvm, "get_host_cpu_name", lambda: "ivybridge")
    machine = Machine("host")
    assert "%ymm" not in machine.assembly(WIDE_SUM, briefly=False)
    assert "f16c" not in machine.features


def test_every_other_word_of_four_rows_becomes_a_quad():
    loads = (f"ld.global.b32 x{row}, [input+{256 * row}];" for row in range(4))
    text = kernel_text(f"""
        .reg .b32 x<4>; mad.wide.u32 input, %tid.x, 8, input; mad.wide.u32 output, %tid.x, 16, output;
        {" ".join(loads)} st.global.v4.b32 [output], {{x0, x1, x2, x3}};""")
    rows, driver = numpy.arange(256, dtype="u4").reshape(4, 64), OnTier("native", runnable("sandybridge"))
    try:
        assert driver.run(text, rows.tobytes(), 512, (32, 1, 1)) == rows[:, ::2].T.tobytes()
    finally:
        driver.close()
