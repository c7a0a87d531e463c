from hypothesis import given, settings
from hypothesis import strategies as st

from cuze.compiler.ir import patterns
from cuze.compiler.ir.core import I32
from cuze.compiler.ir.operations import OPERATIONS

OPS = ("add", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor", "udiv", "smin")
WORDS = st.sampled_from([0, 1, 3, 4, 15, 16, 31, 32, 33, 256, 2**31 - 32, 2**31, 2**32 - 32, 2**32 - 1])


def holds(pattern, lanes):
    """Each lane is at its offset from its group's first, which has the known low bits."""
    return all(
        (value - lanes[lane - lane % pattern.group] - pattern.offsets[lane]) % 2**32 == 0
        and (value - pattern.low[lane]) % 2**pattern.known == 0
        for lane, value in enumerate(lanes)
    )


@settings(max_examples=400)
@given(WORDS, WORDS, st.lists(st.tuples(st.sampled_from(OPS), st.integers(0, 99), st.integers(0, 99)), max_size=12))
def test_a_derived_pattern_describes_the_values(unknown, known, steps):
    values = [(patterns.LANE, list(range(32))), (patterns.uniform(I32), [unknown] * 32)]
    values += [(patterns.constant(I32, number), [number] * 32) for number in (known, 4, 5)]
    for op, *picks in steps:
        (a, a_lanes), (b, b_lanes) = (values[-1 - pick % len(values)] for pick in picks)
        lanes = [OPERATIONS[op].evaluate(I32, x, y) % 2**32 for x, y in zip(a_lanes, b_lanes)]
        if pattern := patterns.derive(op, I32, I32, (a, b)):
            assert holds(pattern, lanes)
            values.append((pattern, lanes))
        if either := patterns.meet(a, b):
            assert holds(either, a_lanes) and holds(either, b_lanes)
