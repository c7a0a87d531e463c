"""Builds IR: a builder that operators add to, and functions for the operations that have no operator."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from cuze.compiler.ir.core import (
    I1,
    I16,
    I32,
    I64,
    INTEGERS,
    PARAM,
    TUPLE,
    VOID,
    Access,
    Block,
    Check,
    Edge,
    Function,
    Operand,
    Type,
    Value,
    Variable,
    const,
    const_bits,
)
from cuze.compiler.ir.fold import fold
from cuze.compiler.ir.operations import PURE
from cuze.generated import abi

TRUE, FALSE = const(I1, 1), const(I1, 0)
_builders: list[Builder] = []


class Builder:
    """While entered, receives all operations, at the end of `block`."""

    def __init__(self, block: Block) -> None:
        self.block = block
        #: Pure operations that are known to dominate the end of the block.
        self.known: dict[tuple[Any, ...], Value] = {}

    def __enter__(self) -> Builder:
        _builders.append(self)
        Value.builder = self
        return self

    def __exit__(self, *exception: object) -> None:
        _builders.pop()
        if _builders:
            Value.builder = _builders[-1]

    def emit(self, op: str, type: Type, args: Sequence[Value], attr: Any = None, made: Value | None = None) -> Value:
        """`made` is that operation, if it exists already outside any block."""
        if op not in PURE and not (op == "load" and attr.space == PARAM):
            value = made or Value(op, type, args, attr)
            self.block.values.append(value)
            return value
        key = (op, type, attr, *args)
        known = self.known.get(key) or fold(op, type, args, attr)
        if known is None:
            known = self.known[key] = made or Value(op, type, args, attr)
            self.block.values.append(known)
        return known

    def move_to(self, block: Block) -> None:
        self.block = block
        self.known = {}


def builder() -> Builder:
    return _builders[-1]


def emit(op: str, type: Type, *args: Value, attr: Any = None) -> Value:
    return Value.builder.emit(op, type, args, attr)


def u32(number: Operand) -> Value:
    return number.resize(I32) if isinstance(number, Value) else const(I32, number)


def u64(number: Operand) -> Value:
    return number.resize(I64) if isinstance(number, Value) else const(I64, number)


def select(condition: Value, a: Operand, b: Operand) -> Value:
    """Two plain numbers give a 32-bit integer."""
    model = a if isinstance(a, Value) else b if isinstance(b, Value) else u32(0)
    return emit("select", model.type, condition, model.like(a), model.like(b))


def choose(index: Value, options: Sequence[Value]) -> Value:
    result = options[-1]
    for number in range(len(options) - 2, -1, -1):
        result = select(index.eq(number), options[number], result)
    return result


def unary(op: str, value: Value, attr: Any = None) -> Value:
    return emit(op, value.type, value, attr=attr)


def fma(a: Value, b: Operand, c: Operand, rounding: str | None = None) -> Value:
    return emit("fma", a.type, a, a.like(b), a.like(c), attr=rounding)


def is_nan(value: Value) -> Value:
    return ~value.eq(value)


def sign_of(value: Value) -> Value:
    return value.bits().lt(0, signed=True)


def split(value: Value, count: int) -> list[Value]:
    """Equal parts of a value's bits, lowest first."""
    part = INTEGERS[value.type.bits // count]
    return [(value.bits() >> index * part.bits).resize(part) for index in range(count)]


def join(parts: Sequence[Value]) -> Value:
    whole = const_bits(INTEGERS[parts[0].type.bits * len(parts)], 0)
    for index, part in enumerate(parts):
        whole |= part.bits().resize(whole.type) << index * part.type.bits
    return whole


def multiply_high(a: Value, b: Value, signed: bool = False) -> Value:
    bits = a.type.bits
    if bits < 64:
        wide = INTEGERS[2 * bits]
        return (a.resize(wide, signed) * b.resize(wide, signed) >> bits).resize(a.type)
    (a0, a1), (b0, b1) = ((each & 0xFFFFFFFF, each >> 32) for each in (a, b))
    middle = a1 * b0 + (a0 * b0 >> 32)
    high = a1 * b1 + (middle >> 32) + ((middle & 0xFFFFFFFF) + a0 * b1 >> 32)
    return high - (a.ashr(63) & b) - (b.ashr(63) & a) if signed else high


def special(name: str) -> Value:
    return emit("special", I32, attr=name)


def window(space: str) -> Value:
    return emit("window", I64, attr=space)


def header(offset: int, type: Type = I64) -> Value:
    """A field of the launch header."""
    return load(PARAM, u32(offset), type)


def block_extent(axis: int) -> Value:
    return u32(header(abi.LaunchHeader.block + I16.size * axis, I16))


def block_size() -> Value:
    x, y, z = map(block_extent, range(3))
    return x * y * z


def load(space: str, address: Value, type: Type, volatile: bool = False) -> Value:
    return emit("load", type, address, attr=Access(space, type, 1, volatile))


def load_many(access: Access, address: Value) -> list[Value]:
    if access.width == 1:
        return [emit("load", access.element, address, attr=access)]
    loaded = emit("load", TUPLE, address, attr=access)
    return [emit("extract", access.element, loaded, attr=index) for index in range(access.width)]


def store(space: str, address: Value, *values: Value, volatile: bool = False) -> None:
    emit("store", VOID, address, *values, attr=Access(space, values[0].type, len(values), volatile))


def atomic(update: str, space: str, address: Value, value: Value, *expected: Value) -> Value:
    return emit("atomic", value.type, address, value, *expected, attr=Access(space, value.type, 1, True, update))


def update_atomically(space: str, address: Value, type: Type, update: Callable[[Value], Value]) -> Value:
    """Applies any function to an integer in memory, and returns its earlier value."""
    seen = variable(load(space, address, type, volatile=True))
    with loop() as retry:
        expected = get(seen)
        found = atomic("cas", space, address, update(expected), expected)
        put(seen, found)
        retry.leave_if(found.eq(expected))
    return get(seen)


def fence(scope: str = "device") -> None:
    emit("fence", VOID, attr=scope)


def plain_barrier(kind: str = "sync") -> Value:
    """One without a number, a count or a vote."""
    return emit("barrier", I32, u32(0), u32(0), FALSE, attr=kind)


def check(what: Check, address: Value, value: Value) -> None:
    emit("check", VOID, address, value, attr=what)


def call(function: Function, *args: Value) -> list[Value]:
    results = emit("call", TUPLE, *args, attr=function)
    return [emit("extract", type, results, attr=index) for index, type in enumerate(function.result_types)]


def publish(value: Value, members: Operand = -1) -> Value:
    return emit("publish", value.type, value, u32(members))


def read_lane(published: Value, lane: Operand) -> Value:
    return emit("read_lane", published.type, published, u32(lane))


def ballot(predicate: Value, members: Operand = -1) -> Value:
    return emit("ballot", I32, publish(predicate, members)) & members


def lowest_bit(word: Value) -> Value:
    """The number of the lowest bit that is set."""
    return unary("popcount", ~word & word - 1)


def variable(initial: Value) -> Variable:
    created = Variable(initial.type)
    put(created, initial)
    return created


def get(name: Variable) -> Value:
    block = builder().block
    value = block.assigned.get(name) or block.reads.get(name)
    if value is None:
        value = block.reads[name] = Value("read", name.type)
    return value


def put(name: Variable, value: Value) -> None:
    builder().block.assigned[name] = value


def jump(target: Block) -> None:
    """Ends the block. What is built next is unreachable until the builder moves."""
    builder().block.jump(target)
    builder().move_to(Block())


def branch(condition: Value, taken: Block) -> None:
    """Goes to `taken` if the condition holds, and builds on where it does not."""
    block, rest = builder().block, Block()
    block.condition, block.edges = condition, [Edge(taken, []), Edge(rest, [])]
    builder().move_to(rest)


def fall_into(target: Block) -> None:
    builder().block.jump(target)
    builder().move_to(target)


def leave(results: Sequence[Value] | None) -> None:
    """Returns the results, or with None exits the thread."""
    builder().block.results = None if results is None else list(results)
    builder().move_to(Block())


@contextmanager
def when(condition: Value) -> Iterator[None]:
    after = Block()
    branch(~condition, after)
    yield
    fall_into(after)


@contextmanager
def aside(condition: Value) -> Iterator[None]:
    """The body ends with a jump or leaves the function. What follows is built where the condition does not hold."""
    inside = Block()
    branch(condition, inside)
    rest = builder().block
    builder().move_to(inside)
    yield
    builder().move_to(rest)


@contextmanager
def seldom(condition: Value) -> Iterator[None]:
    """As `when`, for a uniform condition in warp IR that seldom holds."""
    after = Block()
    with aside(emit("rarely", I1, condition)):
        yield
        jump(after)
    fall_into(after)


class Loop:
    def __init__(self) -> None:
        self.start, self.after = Block(), Block()

    def leave_if(self, condition: Value) -> None:
        branch(condition, self.after)


@contextmanager
def loop() -> Iterator[Loop]:
    repeated = Loop()
    fall_into(repeated.start)
    yield repeated
    jump(repeated.start)
    builder().move_to(repeated.after)


@contextmanager
def count(end: Value, step: int = 1) -> Iterator[Value]:
    counter = variable(end.like(0))
    with loop() as repeated:
        index = get(counter)
        repeated.leave_if(index.ge(end))
        yield index
        put(counter, index + step)
