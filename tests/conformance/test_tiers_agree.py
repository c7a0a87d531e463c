"""Native code gives the interpreter's bits. The interpreter runs a kernel before any pass that is only for speed."""

import os
import struct

import pytest

from conformance.edge_kernels import WrappingKernel
from conformance.mixed_kernels import MixedKernel
from support.driver import kernel_text
from support.in_process import OnTier

#: Raise it for a longer search. The seeds follow those that a GPU has recorded.
COUNT = int(os.environ.get("TIER_SEEDS", "120"))
SEEDS = range(1000, 1000 + COUNT)


@pytest.fixture(scope="module")
def tiers():
    drivers = [OnTier("interpreter"), OnTier("native")]
    yield drivers
    for each in drivers:
        each.close()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_kernel(seed, tiers):
    kernel = (MixedKernel if seed % 4 else WrappingKernel)(seed)
    interpreted, native = (kernel.run(each) for each in tiers)
    assert interpreted == native, kernel.text()


@pytest.mark.parametrize("type", ["u8", "u32", "v2.u32"])
@pytest.mark.parametrize("block", [(32, 1, 1), (16, 2, 1), (29, 1, 1)])
@pytest.mark.parametrize("place", ["0", "x", "shifted", "loaded"])
def test_the_lowest_lane_wins_a_place(type, block, place, each_tier):
    """As on an H200, for elements of up to 4 bytes."""
    size, threads, width = {"u8": 1, "u32": 4, "v2.u32": 8}[type], block[0] * block[1], block[0]
    text = kernel_text(f"""
        .reg .u32 lane, x, shifted, loaded; mov.u32 lane, %laneid; mov.u32 x, %tid.x; shr.u32 shifted, lane, 3;
        mad.wide.u32 input, lane, 1, input; ld.global.u8 loaded, [input];
        mad.wide.u32 output, {place}, {size}, output; add.u32 lane, lane, 1;
        st.global.{type} [output], {"{lane, 0}" if size == 8 else "lane"};""")
    loaded = bytes(lane % 5 for lane in range(32))
    places = {"0": [0] * 32, "x": [n % width for n in range(32)], "shifted": [n // 8 for n in range(32)]}
    indices = list(places.get(place, loaded))[:threads]
    expected = [indices.index(at) + 1 if at in indices else 0 for at in range(32)]
    assert each_tier.run(text, loaded, 32 * size, block) == struct.pack(f"32{'-B--I---Q'[size]}", *expected)
