from hypothesis import given, settings
from hypothesis import strategies as st

from cuze.compiler.ir import patterns
from cuze.compiler.ir.core import I1, I16, I32, I64
from cuze.compiler.ir.operations import OPERATIONS

BINARY = ("add", "add", "sub", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor", "udiv", "urem", "smin")
COMPARISONS = ("eq", "ult", "slt")
TYPES = (I16, I32, I64)
ENDS = [end + step for end in (0, 2**15, 2**16, 2**31, 2**32, 2**63) for step in (-32, -16, -5, -1, 0)]
NUMBERS = st.sampled_from([1, 3, 4, 15, 16, 31, 32, 33, 256, *ENDS])
STEPS = st.tuples(st.sampled_from([*BINARY, *COMPARISONS, *["zext", "sext"] * 4]), *[st.integers(0, 99)] * 2)


def holds(pattern, lanes):
    """Each lane is at its offset from its group's first, and has the known low bits. An inexact pattern may be out
    by a wrap of 32 bits, and so is never uniform."""
    size = 2**pattern.bits if pattern.exact else 2**32
    return (len(set(lanes)) == 1 or not pattern.is_uniform) and all(
        (value - lanes[lane - lane % pattern.group] - pattern.offsets[lane]) % size == 0
        and (value - pattern.low[lane]) % 2**pattern.known == 0
        for lane, value in enumerate(lanes)
    )


def derived(op, type, source, *args):
    lanes = [OPERATIONS[op].evaluate(source, *each) % 2**type.bits for each in zip(*(lanes for _, lanes in args))]
    return patterns.derive(op, type, source, tuple(pattern for pattern, _ in args)), lanes


def first_values(type, unknown, known):
    """An index that may wrap comes last, where steps are likeliest to pick it."""
    lane = (patterns.make(type.bits, 32, type.bits, range(32)), list(range(32)))
    start = (patterns.uniform(type), [unknown % 2**type.bits] * 32)
    constants = [(patterns.constant(type, n % 2**type.bits), [n % 2**type.bits] * 32) for n in (known, 3, 4)]
    return [*constants, start, lane, derived("add", type, type, start, lane)]


@settings(max_examples=500)
@given(NUMBERS, NUMBERS, st.sampled_from(TYPES), st.lists(STEPS, max_size=12))
def test_a_derived_pattern_describes_the_values(unknown, known, source, steps):
    values = {type: first_values(type, unknown, known) for type in TYPES}
    for op, *picks in steps:
        a, b = (values[source][-1 - pick % len(values[source])] for pick in picks)
        if op in ("zext", "sext"):
            type = [each for each in TYPES if each is not source][picks[1] % 2]
            pattern, lanes = derived(op if type.bits > source.bits else "trunc", type, source, a)
        else:
            type = I1 if op in COMPARISONS else source
            pattern, lanes = derived(op, type, source, a, b)
        assert pattern is None or holds(pattern, lanes)
        if either := patterns.meet(a[0], b[0]):
            assert holds(either, a[1]) and holds(either, b[1])
        if pattern and type is not I1:
            values[type].append((pattern, lanes))
            source = type


def test_a_widened_index_less_its_lane_is_not_uniform():
    *_, index = first_values(I32, -16, 0)
    *_, lane, _ = first_values(I64, 0, 0)
    pattern, lanes = derived("sub", I64, I64, derived("zext", I64, I32, index), lane)
    assert len(set(lanes)) == 2 and not any(pattern.offsets) and not pattern.is_uniform
