"""Native code gives the interpreter's bits. The interpreter runs a kernel before any pass that is only for speed."""

import os
import struct
from unittest.mock import patch

import pytest

from conformance.edge_kernels import WrappingKernel
from conformance.mixed_kernels import MixedKernel
from conformance.tuned_kernels import TunedKernel
from cuze.compiler.cpu import backend
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.compiler.target import Target
from cuze.compiler.warp import pipeline, routes
from support.driver import kernel_text
from support.in_process import OnTier
from support.passes import PASSES
from support.processors import runnable

#: Raise it for a longer search. The seeds follow those that a GPU has recorded.
COUNT = int(os.environ.get("TIER_SEEDS", "120"))
SEEDS = range(1000, 1000 + COUNT)
# Their number has no factor in common with that of the shapes.
PROCESSORS = ("host", "x86-64-v3", "host", "znver3", "host", "x86-64-v2", "x86-64-v4")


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


@pytest.mark.parametrize("seed", SEEDS[: COUNT * 2 // 3])
def test_a_random_kernel_in_the_shapes_that_native_code_is_tuned_for(seed, tiers):
    kernel, (interpreter, native) = TunedKernel(seed), tiers
    with patch.object(native, "processor", runnable(PROCESSORS[seed % len(PROCESSORS)])):
        assert kernel.run(interpreter) == kernel.run(native), kernel.text()


def test_those_kernels_reach_every_pass_and_every_route(monkeypatch):
    passes = {each for each in PASSES if getattr(pipeline, each.__name__, None) is each}
    used, words = set(), set()

    def watched(a_pass):
        def run(*args, **options):
            result = a_pass(*args, **options)
            used.update([a_pass] * (result is not False))
            return result

        return run

    for a_pass in passes:
        monkeypatch.setattr(pipeline, a_pass.__name__, watched(a_pass))
    for seed in range(1000, 1060):
        made, target = TunedKernel(seed), Target("cpu", runnable("x86-64-v3"))
        _, plan = backend.plan_for(Kernel(Program([made.text()]), "test"), target, made.block)
        words.update(*(value.attr.route for value in plan.kernel.values() if value.op in ("load", "store", "atomic")))
    # The other random kernels, and those in tests/compiler/cpu, run along rows, sprawl, or have the rest.
    assert {each.__name__ for each in passes - used} <= {"repeat_for_rows", "switch_at_stops"}
    vocabulary = {word for name, word in vars(routes).items() if name.isupper() and word == name.lower()}
    assert vocabulary - words <= {"whole", "uniform", "private", "global", "local", "shared"}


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


def test_a_generic_pointer_to_local_memory_stays_a_threads_own_across_a_barrier(each_tier):
    text = kernel_text("""
        .local .align 4 .b32 own; .reg .u32 x, word; .reg .u64 place; .reg .pred is_odd;
        mov.u32 x, %tid.x; mad.wide.u32 output, x, 4, output; ld.global.u32 word, [input];
        and.b32 word, word, x; setp.ne.u32 is_odd, word, 0; cvta.local.u64 place, own;
        selp.u64 place, place, output, is_odd; st.u32 [place], x; bar.sync 0;
        ld.u32 word, [place]; add.u32 word, word, 1000; st.global.u32 [output], word;""")
    assert each_tier.run(text, struct.pack("I", 1), 4 * 96, (96, 1, 1)) == struct.pack("96I", *range(1000, 1096))


def test_in_a_scan_a_sum_gives_the_canonical_nan_and_a_moved_nan_keeps_its_bits(each_tier):
    steps = (
        f"""st.shared.f32 [place], own; bar.sync 0; setp.ge.u32 adds, x, {distance};
        @adds ld.shared.f32 other, [place+-{4 * distance}]; @adds add.f32 own, own, other; bar.sync 0;"""
        for distance in (1, 2)
    )
    text = kernel_text(f"""
        .shared .align 4 .f32 sums[64]; .reg .u32 x, place; .reg .f32 own, other; .reg .pred adds;
        mov.u32 x, %tid.x; mov.u32 place, sums; mad.lo.u32 place, x, 4, place;
        mad.wide.u32 input, x, 4, input; mad.wide.u32 output, x, 4, output; ld.global.f32 own, [input];
        {" ".join(steps)} st.global.f32 [output], own;""")
    odd_nan, canonical = struct.pack("I", 0xFFC01234), struct.pack("I", 0x7FFFFFFF)
    got = each_tier.run(text, odd_nan + struct.pack("f", 1) * 63, 4 * 64, (64, 1, 1))
    assert got == odd_nan + canonical * 3 + struct.pack("f", 4) * 60
