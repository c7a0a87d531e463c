from __future__ import annotations

import sys

from cuze.binding.arguments import InvalidArgument, Out, Pointer, give_text
from cuze.binding.library import StatusError
from cuze.generated import toy
from cuze.generated._native import ffi

_counters = {}
_remembered = []


class Counter:
    def __init__(self, value):
        self.value, self.handle = value, id(self)
        _counters[self.handle] = self

    @staticmethod
    def from_handle(handle):
        if handle not in _counters:
            raise StatusError(toy.TOY_INVALID_VALUE)
        return _counters[handle]


def toyShowNumbers(
    byte: int,
    half: int,
    word: int,
    wide: int,
    positive: int,
    flag: int,
    single: float,
    double: float,
    side: int,
    text: Pointer,
    size: int,
) -> None:
    give_text(text, size, repr((byte, half, word, wide, positive, flag, single, double, side)))


def toyShowStructs(small: Pointer, medium: Pointer, large: Pointer, after: int, text: Pointer, size: int) -> None:
    parts = ((small.x, small.y), (medium.x, medium.y), list(large.values), ffi.string(large.label).decode(), after)
    give_text(text, size, " ".join(map(repr, parts)))


def toyWeigh(
    a: float, b: float, c: float, d: float, e: float, f: float, g: float, h: float, i: float, j: float,
    extra: Pointer, total: Out[float],
) -> None:  # fmt: skip
    total.value = extra[0][0] + sum(place * value for place, value in enumerate((a, b, c, d, e, f, g, h, i, j), 1))


def toyDivide(divisor: int, quotient: Out[int]) -> None:
    quotient.value = 100 // divisor


def toyCreate(counter: Out[Counter], start: int) -> None:
    counter.value = Counter(start)


def toyRead(counter: Counter, value: Out[int]) -> None:
    value.value = counter.value


def toyDestroy(counter: Counter) -> None:
    del _counters[counter.handle]


def toyName(index: int) -> str:
    if index:
        raise InvalidArgument
    return f"toy {toy.TOY_VERSION}"


def toySize(bits: int) -> int:
    return 1 << bits


def toyMultiply(a: Pointer, b: Pointer) -> tuple[float, float]:
    product = complex(a.x, a.y) * complex(b.x, b.y)
    return product.real, product.imag


def toyHalve(value: float) -> float:
    return value / 2


def toyRemember(value: int) -> None:
    _remembered.append(value)


def toyRecall() -> int:
    return _remembered[-1]


def toyIsBesideCuda() -> bool:
    return "cuze.api.cuda.boundary" in sys.modules
