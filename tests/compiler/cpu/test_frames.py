"""A kernel with a large stack frame keeps the values that it computes before it first needs that frame."""

import struct

import pytest

from support.driver import kernel_text
from support.processors import runnable
from support.tools import assert_passes_silently, python

# Each takes 256 bytes. From 32 KB on, the frame's pages are probed in a loop, which needs a register.
VECTORS = 150
WORDS = range(1, VECTORS + 33)


def crowded_kernel(scalars):
    """Each scalar may end the kernel, and then stays in a register. So the frame is first needed after them."""
    tests = (f"ld.global.u64 s{n}, [input+{8 * n}]; setp.eq.u64 done, s{n}, 0; @done exit;" for n in range(scalars))
    return kernel_text(f"""
        .reg .u64 s<{scalars}>, v<{VECTORS}>, sum; .reg .pred done;
        {" ".join(tests)}
        {" ".join(f"st.volatile.global.u64 [output+{8 * (32 + n)}], s{n};" for n in range(scalars))}
        mad.wide.u32 input, %tid.x, 8, input; mad.wide.u32 output, %tid.x, 8, output;
        {" ".join(f"ld.global.u64 v{n}, [input+{8 * n}];" for n in range(VECTORS))}
        membar.cta; mov.u64 sum, 0;
        {" ".join(f"add.u64 sum, sum, v{n};" for n in range(VECTORS))}
        st.global.u64 [output], sum; bar.sync 0;""")


def check_crowded_kernels(driver):
    for scalars in (4, 5, 6):
        expected = [sum(WORDS[lane : lane + VECTORS]) for lane in range(32)] + list(WORDS[:scalars])
        data = struct.pack(f"{len(WORDS)}Q", *WORDS)
        output = driver.run(crowded_kernel(scalars), data, 8 * len(expected), (32, 1, 1))
        assert list(struct.unpack(f"{len(expected)}Q", output)) == expected


@pytest.mark.parametrize("name", ["host", "haswell", "znver3"])
def test_probing_a_large_frame_spoils_no_register(name):
    script = "from compiler.cpu.test_frames import *; check_crowded_kernels(driver)"
    assert_passes_silently(python(script, CUZE_TIER="native", CUZE_CPU_LEVEL=runnable(name)))
