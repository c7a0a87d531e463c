"""The state of an mbarrier. Its bits are opaque to programs, and ours differ from NVIDIA's."""

from __future__ import annotations

from cuze.compiler.ir.build import select, u32, u64
from cuze.compiler.ir.core import I64, Value

# From the lowest bit: the arrivals still pending, those expected in each phase, the phase, and the bytes still to
# come. Those are last, since bytes may come before they are expected, which makes their count negative.
_COUNT = (1 << 20) - 1
_EXPECTED, _PHASE, _BYTES = 20, 40, 41


def initial(count: Value) -> Value:
    return u64(count) * (1 + (1 << _EXPECTED))


def pending(state: Value) -> Value:
    return u32(state & _COUNT)


def pending_bytes(state: Value) -> Value:
    return u32(state.ashr(_BYTES))


def parity(state: Value) -> Value:
    return u32(state >> _PHASE) & 1


def with_bytes(state: Value, count: Value) -> Value:
    """Expects so many more. A negative count is of bytes that have come."""
    return state + (count.resize(I64, signed=True) << _BYTES)


def with_arrivals(state: Value, count: Value, are_last: bool) -> Value:
    """The last arrivals of their threads are not expected in later phases."""
    return state - (initial(count) if are_last else u64(count))


def settled(state: Value) -> Value:
    """Begins the next phase, if nothing is missing from this one."""
    is_complete = (state & (_COUNT | -1 << _BYTES)).eq(0)
    return select(is_complete, (state ^ 1 << _PHASE) | state >> _EXPECTED & _COUNT, state)
