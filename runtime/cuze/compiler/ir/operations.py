"""The table of operations: each one's operands, properties and, on integer constants, meaning."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from cuze.compiler.ir.core import LOCAL, PARAM, SHARED, Access, Check, Function, Type

#: Takes the first operand's type, then each operand's bits.
Evaluate = Callable[..., int]


@dataclass(frozen=True)
class Operation:
    #: A letter for each operand, then ":" and one for the result. Equal letters are equal types: i and j are
    #: integers, f and g floats, a and b anything, p is i1, w is i32, q is i64, "-" nothing. With "*" the
    #: attribute decides.
    signature: str
    evaluate: Evaluate | None = None
    commutative: bool = False
    #: "pure" depends on its operands alone; "reads" also on memory or other lanes; "writes" must not be dropped.
    effect: str = "pure"
    #: The attribute's class, or all that it may be.
    attribute: type | tuple[str | None, ...] = (None,)


# None is to the nearest, with ties to even.
_ROUNDINGS = (None, "rz", "rm", "rp")
_SPECIALS = (
    *("lane", "warp", "processor", "dynamic_shared", "local_stride"),
    "thread.x",  # in the flattened block
    *(f"{name}.{axis}" for name in ("tid", "ntid", "ctaid", "nctaid") for axis in "xyz"),
)


def _signed_quotient(type: Type, a: int, b: int) -> int:
    a, b = type.signed(a), type.signed(b)
    return abs(a) // (abs(b) or 1) * (1 if (a < 0) == (b < 0) else -1)


def _integer(evaluate: Evaluate, commutative: bool = False) -> Operation:
    return Operation("ii:i", evaluate, commutative)


OPERATIONS = {
    "add": _integer(lambda t, a, b: a + b, True),
    "sub": _integer(lambda t, a, b: a - b),
    "mul": _integer(lambda t, a, b: a * b, True),
    # A divisor is never zero, and a signed quotient never overflows.
    "udiv": _integer(lambda t, a, b: a // (b or 1)),
    "urem": _integer(lambda t, a, b: a % (b or 1)),
    "sdiv": _integer(_signed_quotient),
    "and": _integer(lambda t, a, b: a & b, True),
    "or": _integer(lambda t, a, b: a | b, True),
    "xor": _integer(lambda t, a, b: a ^ b, True),
    # Shift amounts count modulo the width.
    "shl": _integer(lambda t, a, b: a << b % t.bits),
    "lshr": _integer(lambda t, a, b: a >> b % t.bits),
    "ashr": _integer(lambda t, a, b: t.signed(a) >> b % t.bits),
    "umin": _integer(lambda t, a, b: min(a, b), True),
    "umax": _integer(lambda t, a, b: max(a, b), True),
    "smin": _integer(lambda t, a, b: min(a, b, key=t.signed), True),
    "smax": _integer(lambda t, a, b: max(a, b, key=t.signed), True),
    "popcount": Operation("i:i", lambda t, a: a.bit_count()),
    "clz": Operation("i:i", lambda t, a: t.bits - a.bit_length()),
    "eq": Operation("ii:p", lambda t, a, b: a == b, True),
    "ult": Operation("ii:p", lambda t, a, b: a < b),
    "slt": Operation("ii:p", lambda t, a, b: t.signed(a) < t.signed(b)),
    "select": Operation("paa:a", lambda t, p, a, b: a if p else b),
    "zext": Operation("i:j", lambda t, a: a),
    "sext": Operation("i:j", lambda t, a: t.signed(a)),
    "trunc": Operation("i:j", lambda t, a: a),
    "bitcast": Operation("a:b", lambda t, a: a),
    # IEEE 754 arithmetic. A NaN result may be any NaN.
    "fadd": Operation("ff:f", attribute=_ROUNDINGS),
    "fsub": Operation("ff:f", attribute=_ROUNDINGS),
    "fmul": Operation("ff:f", attribute=_ROUNDINGS),
    "fdiv": Operation("ff:f", attribute=_ROUNDINGS),
    "fma": Operation("fff:f", attribute=_ROUNDINGS),
    "sqrt": Operation("f:f", attribute=_ROUNDINGS),
    "fmin": Operation("ff:f"),  # a NaN loses to a number, and -0 is less than +0
    "fmax": Operation("ff:f"),
    "fneg": Operation("f:f", lambda t, a: a ^ 1 << t.bits - 1),
    "fabs": Operation("f:f", lambda t, a: a & t.mask >> 1),
    "round": Operation("f:f", attribute=_ROUNDINGS),  # to an integer, in the attribute's direction
    "feq": Operation("ff:p"),
    "flt": Operation("ff:p"),
    "fle": Operation("ff:p"),
    "fconvert": Operation("f:g"),
    "sitofp": Operation("i:f"),
    "uitofp": Operation("i:f"),
    "fptosi": Operation("f:i"),  # towards zero; any value if out of range
    "fptoui": Operation("f:i"),
    "from_half": Operation("i:f"),
    "to_half": Operation("f:i"),
    "canonical": Operation("f:f"),  # replaces any NaN by the one with all bits but the sign set
    "prefer_nan": Operation("ff:f"),  # the first operand, unless the second is a NaN, which is then made quiet
    "flush": Operation("f:f"),  # replaces a subnormal number by a zero of its sign
    "extract": Operation("*:*", attribute=int),
    "special": Operation(":w", attribute=_SPECIALS),
    "literal": Operation(":q", attribute=int),  # that entry of a table of constants, which is filled after compiling
    "window": Operation(":q", attribute=(SHARED, LOCAL, PARAM)),  # the generic address of offset 0 in that space
    "clock": Operation(":q", effect="reads"),
    "load": Operation("*:*", effect="reads", attribute=Access),
    "store": Operation("*:-", effect="writes", attribute=Access),
    "late_store": Operation("qq:-", effect="writes", attribute=int),  # of so many global bytes, when the grid ends
    "atomic": Operation("*:*", effect="writes", attribute=Access),  # address, value, and for cas the expected value
    "fence": Operation(":-", effect="writes", attribute=("block", "device")),
    # Waits for the warp's lanes in the mask, and makes their values readable; an absent lane's is zero.
    "publish": Operation("iw:i", effect="writes"),
    "read_lane": Operation("iw:i", effect="reads"),
    "ballot": Operation("p:w", effect="reads"),
    "active_mask": Operation(":w", effect="reads"),
    # Number, thread count or 0 for all, vote. Gives the number of true votes.
    "barrier": Operation("wwp:w", effect="writes", attribute=("sync", "arrive")),
    # Lets other threads run. One marked "round" is part of a barrier.
    "spin": Operation(":-", effect="writes", attribute=(None, "round")),
    "abort": Operation(":-", effect="writes"),  # the grid may stop here, since it has faulted
    "check": Operation("qq:-", effect="writes", attribute=Check),
    "call": Operation("*:*", effect="writes", attribute=Function),
}

PURE = frozenset(name for name, operation in OPERATIONS.items() if operation.effect == "pure")
#: Operations that are kept even when nothing uses their result.
ESSENTIAL = frozenset(name for name, operation in OPERATIONS.items() if operation.effect == "writes")
ROUNDED = frozenset(("fadd", "fsub", "fmul", "fdiv", "fma", "sqrt"))
