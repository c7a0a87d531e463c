"""Without AVX-512, a table answers the comparison of an index with a bound, as a loop over the threads would."""

import operator

import numpy
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cuze.compiler.cpu.scalar_masks import scalar_masks
from cuze.compiler.ir.parser import parse_functions
from cuze.compiler.warp.known import Patterns
from support.driver import kernel_text
from support.in_process import OnTier
from support.processors import runnable

THREADS = 64
RELATIONS = ["eq", "ne", "lt", "le", "gt", "ge"]


@pytest.fixture(scope="module")
def native():
    driver = OnTier("native", runnable("x86-64-v3"))
    yield driver
    driver.close()


def comparisons(type, step, alignment):
    """Each relation, both ways round, guards one store. The input holds the first index, and the bound."""
    bits, pairs = type[1:], ("index, bound", "bound, index")
    tests = [f"setp.{relation}.{type} on, {pair};" for relation in RELATIONS for pair in pairs]
    stores = (f"{test} @on st.global.u32 [output+{4 * THREADS * row}], 1;" for row, test in enumerate(tests))
    return kernel_text(f"""
        .reg .{type} first, bound, index; .reg .pred on;
        ld.global.{type} first, [input]; ld.global.{type} bound, [input+8]; and.b{bits} first, first, {-alignment};
        cvt.u{bits}.u32 index, %tid.x; mad.lo.s{bits} index, index, {step}, first;
        mad.wide.u32 output, %tid.x, 4, output; {" ".join(stores)}""")


def check(driver, type, step, alignment, first, bound):
    size = 1 << int(type[1:])

    def meant(word):
        return (word + size // 2) % size - size // 2 if type[0] == "s" else word % size

    indices, limit = [meant((first & -alignment) + step * thread) for thread in range(THREADS)], meant(bound)
    orders = [(index, limit) for index in indices], [(limit, index) for index in indices]
    expected = [[getattr(operator, name)(*pair) for pair in pairs] for name in RELATIONS for pairs in orders]
    data = numpy.array([first % size, bound % size], "u8").tobytes()
    got = driver.run(comparisons(type, step, alignment), data, 4 * THREADS * len(expected), (THREADS, 1, 1))
    assert got == numpy.array(expected, "u4").tobytes()


ends, distances = st.sampled_from([0, 1, 2]), st.integers(-400, 400) | st.integers(-40, 40)


@pytest.mark.parametrize("type", ["u32", "s32", "u64", "s64"])
@pytest.mark.parametrize(("step", "alignment"), [(1, 1), (1, 32), (-1, 1), (-1, 32), (3, 1), (8, 256), (-5, 2)])
@settings(max_examples=60)
@given(first=st.tuples(ends, distances), bound=st.tuples(ends, distances))
def test_lanes_on_both_sides_of_a_bound_and_of_the_ends_of_their_range(native, type, step, alignment, first, bound):
    near = [0, 1 << int(type[1:]) - 1, 1 << 20]
    check(native, type, step, alignment, *(near[end] + distance for end, distance in (first, bound)))


def test_only_masks_from_an_index_and_a_bound_are_scalars():
    (function,) = parse_functions("""function f linearized
        start():
            %bound: i32 = load.param.i32 64:i32, 1:i1
            %lane: i32 = special.lane
            %far: i32 = mul %lane, 100:i32
            %square: i32 = mul %lane, %lane
            %inside: i1 = slt %lane, %bound
            %far_inside: i1 = slt %far, %bound
            %is_square: i1 = eq %square, %bound
            %both: i1 = and %inside, %is_square
            %uniform: i1 = eq %bound, 0:i32
            return""")
    inside, _, _, both, _ = function.entry.values[-5:]
    assert scalar_masks(function, Patterns()) == {inside, both}
