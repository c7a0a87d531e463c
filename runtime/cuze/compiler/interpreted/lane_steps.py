"""Lists the steps that work lane by lane. The build generates a C function for each, in this order."""

from __future__ import annotations

from collections.abc import Iterator

from cuze.compiler.ir.operations import OPERATIONS

#: A name, and the bits of the first operand and of the result. Floats and integers of one width are stored alike.
LaneStep = tuple[str, int, int]

#: Steps that only move elements, as interpret/moves.h has them. Those of 1 and 8 bits are one.
MOVES = ("move", "publish", "read_lane", "parameter", "load", "store")

_INTEGERS, _FLOATS = (1, 8, 16, 32, 64), (32, 64)
_WIDTHS = {"i": _INTEGERS, "j": _INTEGERS, "a": _INTEGERS, "f": _FLOATS, "g": _FLOATS, "p": (1,), "w": (32,)}
_ONLY = {"from_half": (16, 32), "to_half": (32, 16)}


def _exists(op: str, source: int, result: int) -> bool:
    if op in ("zext", "sext", "trunc"):
        return source > result if op == "trunc" else source < result
    return _ONLY.get(op, (source, result)) == (source, result)


def lane_steps() -> Iterator[LaneStep]:
    """A bitcast needs none."""
    yield from ((name, bits, bits) for name in MOVES for bits in _INTEGERS[1:])
    for op, operation in OPERATIONS.items():
        if operation.meaning and op != "bitcast":
            first, last = operation.signature[0], operation.signature[-1]
            for source in _WIDTHS[first]:
                results = (source,) if first == last else _WIDTHS[last]
                yield from ((op, source, result) for result in results if _exists(op, source, result))
