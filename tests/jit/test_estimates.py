"""Which first launches look long enough to wait for native code."""

import struct

import pytest

from cuze.compiler.interpreted import backend
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.jit.tiers import FirstLaunch

START = """.version 8.0 .target sm_80 .address_size 64
.entry test(.param .u64 place, .param .u32 count) {
.reg .u64 at; .reg .u32 n, end, step; .reg .pred p; ld.param.u64 at, [place]; ld.param.u32 end, [count];"""
ONE = "add.u32 n, n, 1;"
BY_GRID = "mul.lo.u32 step, %ntid.x, %nctaid.x;"
WORK = "st.u32 [at], n;" * 40


def loop(turn, name="again"):
    return f"mov.u32 n, 0; {name}: st.u32 [at], n; {turn} setp.lt.u32 p, n, end; @p bra {name};"


def is_large(body, count, grid=(2, 1, 1)):
    kernel = Kernel(Program([f"{START}{body}}}"]), "test")
    info = kernel.describe()
    launch = FirstLaunch(grid, (32, 1, 1), struct.pack("QI", 0, count), is_cooperative=False)
    return launch.is_large(info, backend.build(kernel)["loops"])


@pytest.mark.parametrize(
    ("body", "small", "large"),
    [
        (loop(ONE), 500_000, 2_000_000),
        (loop("sub.u32 n, n, -8;"), 4_000_000, 16_000_000),
        (BY_GRID + loop("add.u32 n, step, n;"), 30_000_000, 200_000_000),
        (BY_GRID + loop("add.u32 n, n, step;" * 2), 30_000_000, 200_000_000),
        ("shr.u32 end, end, 8;" + loop(ONE), 100_000_000, 500_000_000),
        ("div.u32 end, end, 100;" + loop(ONE), 50_000_000, 200_000_000),
        ("".join(loop(ONE, f"again{number}") for number in range(8)), 500_000, 2_000_000),
        (loop(WORK + ONE), 50_000, 150_000),
        (loop(f"ld.u32 step, [at]; setp.eq.u32 p, step, 0; @p bra skip; {WORK} skip: {ONE}"), 150_000, 500_000),
    ],
    ids=["plain", "subtracted", "by grid", "unrolled", "shifted", "divided", "side by side", "long", "skipped"],
)
def test_a_loop_counts_to_its_argument(body, small, large):
    assert not is_large(body, small) and is_large(body, large)


@pytest.mark.parametrize(("grid", "expected"), [((8, 1, 1), True), ((2, 2, 2), False)])
def test_only_a_flat_grid_is_taken_to_share_out_many_tiles(grid, expected):
    tile = ".reg .u32 k; mov.u32 k, 0; inner: st.u32 [at], k; add.u32 k, k, 1; setp.lt.u32 p, k, 4096; @p bra inner;"
    body = "ld.u32 end, [at];" + BY_GRID + loop(tile + "add.u32 n, n, step;")
    assert is_large(body, 0, grid) == expected


@pytest.mark.parametrize(("branches", "expected"), [(2500, True), (6000, False)])
def test_a_launch_does_not_wait_for_the_long_build_of_very_many_branches(branches, expected):
    body = "".join(f"setp.eq.u32 p, %tid.x, {n}; @p bra past{n}; st.u8 [at+{n}], 1; past{n}:" for n in range(branches))
    assert is_large(body, 0, grid=(40_000, 1, 1)) == expected
