"""The shorter ways for operands that a whole warp shares give what a loop over the threads gives."""

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.driver import kernel_text

THREADS = 64
EDGES = [0, 1, 2, 3, 49, 2**16 + 1, 2**31 - 1, 2**31, 2**31 + 1, 2**32 - 2, 2**32 - 1]
words = st.sampled_from(EDGES) | st.integers(0, 2**16) | st.integers(0, 2**32 - 1)


@pytest.mark.parametrize("type", ["u32", "s32"])
@given(divisor=words, near=st.lists(words, min_size=8, max_size=8))
def test_division_by_one_divisor_is_exact_around_its_multiples(each_tier, type, divisor, near):
    text = kernel_text(f"""
        .reg .u32 a, b, q, r;
        ld.global.u32 b, [input+{4 * THREADS}];
        mad.wide.u32 input, %tid.x, 4, input; ld.global.u32 a, [input];
        div.{type} q, a, b; rem.{type} r, a, b;
        mad.wide.u32 output, %tid.x, 8, output; st.global.v2.u32 [output], {{q, r}};""")

    def meant(word):
        return word - (word >> 31 << 32) if type == "s32" else word

    def divided(a, b):
        quotient = abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1)
        return quotient % 2**32, (a - quotient * b) % 2**32

    multiples = [meant(word) - meant(word) % (meant(divisor) or 1) for word in near + EDGES]
    dividends = [(each + step) % 2**32 for each in multiples for step in (-1, 0, 1)]
    dividends = (dividends + EDGES[::-1])[:THREADS]
    expected = [divided(meant(a), meant(divisor)) if divisor else (2**32 - 1,) * 2 for a in dividends]
    got = each_tier.run(
        text, numpy.array([*dividends, divisor], "u4").tobytes(), 8 * THREADS, (THREADS, 1, 1), (1, 1, 1)
    )
    assert got == numpy.array(expected, "u4").tobytes()


@pytest.mark.parametrize("space", ["global", "shared"])
@pytest.mark.parametrize("bits", [32, 64])
@given(active=words, start=st.integers(0, 2**64 - 1), amount=st.integers(0, 2**64 - 1))
def test_lanes_that_add_one_amount_to_one_counter_take_turns(each_tier, space, bits, active, start, amount):
    text = kernel_text(f"""
        .reg .u32 bit; .reg .u{bits} x, amount; .reg .u64 counter; .reg .pred on; .shared .u64 cell;
        mov.u64 counter, {"cell" if space == "shared" else "input"};
        ld.global.u{bits} x, [input]; ld.global.u{bits} amount, [input+8]; ld.global.u32 bit, [input+16];
        st.{space}.u{bits} [counter], x; bar.sync 0;
        bfe.u32 bit, bit, %tid.x, 1; setp.ne.u32 on, bit, 0;
        @on atom.{space}.add.u{bits} x, [counter], amount;
        bar.sync 0; ld.{space}.u{bits} amount, [counter];
        mad.wide.u32 output, %tid.x, {bits // 4}, output; st.global.v2.u{bits} [output], {{x, amount}};""")
    turns = [(active % (1 << lane)).bit_count() * (active >> lane & 1) for lane in range(32)]
    expected = [[(start + count * amount) % 2**bits for count in (turn, active.bit_count())] for turn in turns]
    got = each_tier.run(text, numpy.array([start, amount, active], "u8").tobytes(), 8 * bits, (32, 1, 1), (1, 1, 1))
    assert got == numpy.array(expected, f"u{bits // 8}").tobytes()


@pytest.mark.parametrize("first", [0, 2**31 - 20, 2**32 - THREADS])
@pytest.mark.parametrize("order", [1, -1])
def test_an_unsigned_index_from_one_base_reaches_its_whole_range(each_tier, first, order):
    text = kernel_text(f"""
        .reg .u32 index, x; .reg .u64 place;
        mad.wide.u32 place, %tid.x, 4, input; ld.global.u32 index, [place];
        sub.u64 input, input, {4 * first}; sub.u64 output, output, {4 * first};
        mad.wide.u32 place, index, 4, input; ld.global.u32 x, [place+{4 * THREADS}];
        mad.wide.u32 place, index, 4, output; st.global.u32 [place], x;""")
    indices, table = list(range(first, first + THREADS))[::order], numpy.arange(1, THREADS + 1, dtype="u4").tobytes()
    data = numpy.array(indices, "u4").tobytes() + table
    assert each_tier.run(text, data, 4 * THREADS, (THREADS, 1, 1), (1, 1, 1)) == table


@pytest.mark.parametrize("space", ["global", "shared"])
@pytest.mark.parametrize("type", ["u32", "u64"])
@pytest.mark.parametrize("is_read", [True, False])
@given(active=words, amount=words, bins=st.lists(st.integers(0, 7), min_size=32, max_size=32))
def test_lanes_that_add_one_amount_to_bins_of_their_own_take_turns(
    each_tier, space, type, is_read, active, amount, bins
):
    size = int(type[1:]) // 8
    text = kernel_text(f"""
        .reg .u32 bit, bin; .reg .{type} x, amount; .reg .u64 own, place; .reg .pred on; .shared .u64 cells[32];
        mov.u64 place, {"cells" if space == "shared" else "output"};
        mad.wide.u32 own, %tid.x, {size}, place; mov.{type} x, 0; st.{space}.{type} [own], x; bar.sync 0;
        ld.global.{type} amount, [input]; ld.global.u32 bit, [input+8];
        bfe.u32 bit, bit, %tid.x, 1; setp.ne.u32 on, bit, 0;
        mad.wide.u32 input, %tid.x, 8, input; ld.global.u32 bin, [input+16]; mad.wide.u32 place, bin, {size}, place;
        @on {f"atom.{space}.add.{type} x," if is_read else f"red.{space}.add.{type}"} [place], amount;
        membar.gl; bar.sync 0; ld.{space}.{type} amount, [own];
        mad.wide.u32 output, %tid.x, {size}, output;
        st.global.{type} [output], amount; st.global.{type} [output+{32 * size}], x;""")
    sums, old = [0] * 32, [0] * 32
    for lane, bin in enumerate(bins):
        if active >> lane & 1:
            old[lane], sums[bin] = sums[bin] * is_read, (sums[bin] + amount) % 256**size
    got = each_tier.run(text, numpy.array([amount, active, *bins], "u8").tobytes(), 64 * size, (32, 1, 1))
    assert got == numpy.array(sums + old, f"u{size}").tobytes()
