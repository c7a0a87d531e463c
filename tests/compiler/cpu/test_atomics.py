"""Atomic operations that native code gathers or leaves out give what they would give one by one."""

import numpy
import pytest

from support.driver import kernel_text

CELLS = 3 * 4096
#: For each turn and thread. Cells that are 4096 apart share an entry in the table of held sums.
PLACES = {
    "one counter": lambda rng, turn, thread: 0 * thread + 5,
    "a counter for each turn": lambda rng, turn, thread: turn % 40,
    "bins": lambda rng, turn, thread: rng.integers(0, 100, turn.shape),
    "rivals": lambda rng, turn, thread: rng.integers(0, 9, turn.shape) + 4096 * (rng.random(turn.shape) < 0.1),
    "everywhere": lambda rng, turn, thread: rng.integers(0, CELLS, turn.shape),
    "rows": lambda rng, turn, thread: thread + turn % 3 * 32,
    "shifted rows": lambda rng, turn, thread: thread + turn % 5,
    "rows and counters": lambda rng, turn, thread: numpy.where(turn % 7 < 5, turn % 2, thread),
}
#: The exponent fields of the addends, beside the largest. Sums of the tiny ones fall below the normal range.
SIZES = {"usual": (0.48, 0.52), "tiny": (0, 0.005), "huge": (0.99, 1.001)}


def additions(type, turns, ending=""):
    """A record has a cell, which is negative for an idle lane, and an addend."""
    return kernel_text(f"""
        .reg .u32 turn; .reg .s64 cell; .reg .u64 place; .reg .pred on; .reg .{type} x;
        mad.wide.u32 input, %tid.x, 16, input; mov.u32 turn, 0;
        AGAIN: ld.global.s64 cell, [input]; ld.global.{type} x, [input+8]; setp.ge.s64 on, cell, 0;
        mad.lo.s64 place, cell, {int(type[1:]) // 8}, output; @on red.global.add.{type} [place], x;
        add.u64 input, input, 512; add.u32 turn, turn, 1; setp.lt.u32 on, turn, {turns}; @on bra AGAIN; {ending}""")


def cells_for(rng, places, turns, share):
    cells = PLACES[places](rng, *numpy.indices((turns, 32)))
    return numpy.where(rng.random(cells.shape) < share, cells, -1).ravel()


def records(cells, addends):
    return numpy.column_stack([cells.astype("u8"), addends.view(f"u{addends.itemsize}")]).tobytes()


def flushed(number):
    return numpy.copysign(numpy.float32(0), number) if abs(number) < numpy.finfo("f4").tiny else number


def added(total, addend):
    """As in a GPU's global memory."""
    if total.itemsize == 8:
        return addend if numpy.isnan(addend) else total if numpy.isnan(total) else total + addend
    result = flushed(total + flushed(addend))
    return numpy.uint32(0x7FFFFFFF).view("f4") if numpy.isnan(result) else result


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("share", [1, 0.9])
@pytest.mark.parametrize("sizes", SIZES)
@pytest.mark.parametrize("places", PLACES)
@pytest.mark.parametrize("size", [4, 8])
def test_a_warp_adds_floats_in_the_order_of_its_turns_and_lanes(each_tier, size, places, sizes, share):
    rng, turns, limits = numpy.random.default_rng(size), 200, numpy.finfo(f"f{size}")
    cells, largest = cells_for(rng, places, turns, share), (1 << limits.nexp) - 1
    exponents = (rng.uniform(*SIZES[sizes], cells.size) * (largest + 0.5)).clip(0, largest).astype("u8")
    signs, fractions = (rng.integers(0, end, cells.size, "u8") for end in (2, 1 << limits.nmant))
    addends = ((signs << limits.nexp | exponents) << limits.nmant | fractions).astype(f"u{size}").view(f"f{size}")
    expected = numpy.zeros(CELLS, f"f{size}")
    for cell, addend in zip(cells[cells >= 0], addends[cells >= 0]):
        expected[cell] = added(expected[cell], addend)
    text = additions(f"f{8 * size}", turns)
    assert each_tier.run(text, records(cells, addends), expected.nbytes, (32, 1, 1)) == expected.tobytes()


@pytest.mark.parametrize("places", PLACES)
@pytest.mark.parametrize("type", ["f32", "f64", "u32"])
def test_blocks_on_all_cores_add_one_at_a_time(each_tier, type, places):
    """Equal addends give the same in any order, but a tenth rounds otherwise if some are added up first."""
    rng, turns, blocks, element = numpy.random.default_rng(0), 100, 200, f"{type[0]}{int(type[1:]) // 8}"
    cells = cells_for(rng, places, turns, 1)
    addends = numpy.full(cells.size, 3 if type == "u32" else 0.1, element)
    expected = numpy.zeros(CELLS, element)
    numpy.add.at(expected, numpy.tile(cells, blocks), addends[0])
    output = each_tier.run(additions(type, turns), records(cells, addends), expected.nbytes, (32, 1, 1), (blocks, 1, 1))
    assert output == expected.tobytes()


def test_a_thread_reads_the_floats_that_it_has_added(each_tier):
    ending = "ld.global.f32 x, [place]; st.global.f32 [output], x;"
    cells, addends = numpy.full(32 * 9, 7), numpy.ones(32 * 9, "f4")
    output = each_tier.run(additions("f32", 9, ending), records(cells, addends), 32, (32, 1, 1))
    assert numpy.frombuffer(output, "f4").tolist() == [288, 0, 0, 0, 0, 0, 0, 288]


@pytest.mark.parametrize("cells", [1, 5])
@pytest.mark.parametrize(
    ("update", "combine"),
    [("max.u32", numpy.maximum), ("min.s32", numpy.minimum), ("or.b32", numpy.bitwise_or)],
)
def test_updates_that_mostly_change_nothing_give_the_old_values(each_tier, update, combine, cells):
    text = kernel_text(f"""
        .reg .u32 x, cell; .reg .u64 place;
        mad.wide.u32 place, %tid.x, 4, input; ld.global.u32 x, [place]; rem.u32 cell, %tid.x, {cells};
        mad.wide.u32 place, cell, 4, output; atom.global.{update} x, [place], x;
        mad.wide.u32 place, %tid.x, 4, output; st.global.u32 [place+{4 * cells}], x;""")
    values = numpy.random.default_rng(1).integers(0, 1 << 32, 32).astype("i4" if "s32" in update else "u4")
    expected = numpy.zeros(cells + 32, values.dtype)
    for lane, value in enumerate(values):
        expected[cells + lane] = expected[lane % cells]
        expected[lane % cells] = combine(expected[lane % cells], value)
    assert each_tier.run(text, values.tobytes(), expected.nbytes, (32, 1, 1)) == expected.tobytes()
