"""Types, values, blocks and functions."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Protocol


class Type:
    __slots__ = ("bits", "is_float", "mask", "name", "size")

    def __init__(self, name: str, bits: int, is_float: bool = False) -> None:
        self.name, self.bits, self.is_float = name, bits, is_float
        self.size, self.mask = bits // 8, (1 << bits) - 1

    def signed(self, bits: int) -> int:
        return bits - (bits >> (self.bits - 1) << self.bits)

    def __repr__(self) -> str:
        return self.name


VOID = Type("void", 0)
#: The type of an operation with several results, which `extract` picks from.
TUPLE = Type("tuple", 0)
I1, I8, I16, I32, I64 = (Type(f"i{bits}", bits) for bits in (1, 8, 16, 32, 64))
F32, F64 = (Type(f"f{bits}", bits, True) for bits in (32, 64))
INTEGERS = {each.bits: each for each in (I1, I8, I16, I32, I64)}

# Global and generic addresses have 64 bits. The others are 32-bit offsets into their space's window.
GLOBAL, GENERIC, SHARED, LOCAL, PARAM, CONST = "global", "generic", "shared", "local", "param", "const"
UPDATES = frozenset(
    ("add", "and", "or", "xor", "exch", "cas", "smin", "smax", "umin", "umax", "inc", "dec", "fadd", "fadd_global")
)


class Access(NamedTuple):
    """How a load, a store or an atomic operation touches memory."""

    space: str
    element: Type
    width: int = 1
    #: Whether other threads may change the location meanwhile.
    volatile: bool = False
    #: For atomics, one of UPDATES.
    update: str = ""
    #: For a volatile load: it only bypasses the cache, and PTX does not promise that it sees any change.
    is_weak: bool = False
    #: In warp IR, the way in which the lanes' data is moved; see `warp/routes.py`.
    route: tuple[str, ...] = ()


class Check(NamedTuple):
    """What the checker is told, beside an address and a value for each thread."""

    action: int
    site: int
    space: str = GLOBAL
    size: int = 0


class Emitter(Protocol):
    def emit(self, op: str, type: Type, args: Sequence[Value], attr: Any = None) -> Value: ...


class Value:
    """An operation and its result. Operators add to the function that is being built."""

    __slots__ = ("args", "attr", "op", "replacement", "type")
    builder: ClassVar[Emitter]

    def __init__(self, op: str, type: Type, args: Sequence[Value] = (), attr: Any = None) -> None:
        self.op = op
        self.type = type
        self.args = args
        self.attr = attr
        self.replacement: Value | None = None

    def resolved(self) -> Value:
        value = self
        while value.replacement is not None:
            value = value.replacement
        return value

    @property
    def constant(self) -> int | None:
        """The bits of a constant, or None."""
        return self.attr if self.op == "const" else None

    def like(self, other: Operand) -> Value:
        return other if isinstance(other, Value) else const(self.type, other)

    def _binary(self, op: str, other: Operand, type: Type | None = None) -> Value:
        return Value.builder.emit(op, type or self.type, (self, self.like(other)))

    def _arithmetic(self, op: str, other: Operand) -> Value:
        return self._binary("f" + op if self.type.is_float else op, other)

    def _shift(self, op: str, amount: Operand) -> Value:
        return self._binary(op, self.like(amount).resize(self.type))

    def __add__(self, other: Operand) -> Value:
        return self._arithmetic("add", other)

    def __sub__(self, other: Operand) -> Value:
        return self._arithmetic("sub", other)

    def __rsub__(self, other: Operand) -> Value:
        return self.like(other) - self

    def __mul__(self, other: Operand) -> Value:
        return self._arithmetic("mul", other)

    def __truediv__(self, other: Operand) -> Value:
        return self._binary("fdiv", other)

    def __floordiv__(self, other: Operand) -> Value:
        return self._binary("udiv", other)

    def __mod__(self, other: Operand) -> Value:
        return self._binary("urem", other)

    def __and__(self, other: Operand) -> Value:
        return self._binary("and", other)

    def __or__(self, other: Operand) -> Value:
        return self._binary("or", other)

    def __xor__(self, other: Operand) -> Value:
        return self._binary("xor", other)

    def __lshift__(self, amount: Operand) -> Value:
        return self._shift("shl", amount)

    def __rshift__(self, amount: Operand) -> Value:
        return self._shift("lshr", amount)

    def ashr(self, amount: Operand) -> Value:
        return self._shift("ashr", amount)

    def __invert__(self) -> Value:
        return self ^ -1

    def __neg__(self) -> Value:
        return Value.builder.emit("fneg", self.type, (self,)) if self.type.is_float else 0 - self

    def __abs__(self) -> Value:
        return Value.builder.emit("fabs", self.type, (self,)) if self.type.is_float else self._binary("smax", -self)

    def eq(self, other: Operand) -> Value:
        return self._binary("feq" if self.type.is_float else "eq", other, I1)

    def ne(self, other: Operand) -> Value:
        return ~self.eq(other)

    def lt(self, other: Operand, signed: bool = False) -> Value:
        return self._binary("flt" if self.type.is_float else "slt" if signed else "ult", other, I1)

    def le(self, other: Operand, signed: bool = False) -> Value:
        return self._binary("fle", other, I1) if self.type.is_float else ~self.like(other).lt(self, signed)

    def gt(self, other: Operand, signed: bool = False) -> Value:
        return self.like(other).lt(self, signed)

    def ge(self, other: Operand, signed: bool = False) -> Value:
        return self.like(other).le(self, signed)

    def min(self, other: Operand, signed: bool = False) -> Value:
        return self._binary("smin" if signed else "umin", other)

    def max(self, other: Operand, signed: bool = False) -> Value:
        return self._binary("smax" if signed else "umax", other)

    def resize(self, type: Type, signed: bool = False) -> Value:
        if type is self.type:
            return self
        op = "trunc" if type.bits < self.type.bits else "sext" if signed else "zext"
        return Value.builder.emit(op, type, (self,))

    def bitcast(self, type: Type) -> Value:
        return self if type is self.type else Value.builder.emit("bitcast", type, (self,))

    def bits(self) -> Value:
        return self.bitcast(INTEGERS[self.type.bits])


Operand = Value | int | float
_constants: dict[tuple[Type, int], Value] = {}


def const_bits(type: Type, bits: int) -> Value:
    key = (type, bits & type.mask)
    value = _constants.get(key)
    if value is None:
        value = _constants[key] = Value("const", type, (), key[1])
    return value


def const(type: Type, number: int | float) -> Value:
    if not type.is_float:
        return const_bits(type, int(number))
    try:
        packed = struct.pack("<f" if type is F32 else "<d", number)
    except OverflowError:
        packed = struct.pack("<f", number * float("inf"))
    return const_bits(type, int.from_bytes(packed, "little"))


class Variable:
    """A mutable name for values, until `promote_variables` turns it into SSA form. It starts as zero."""

    __slots__ = ("pattern", "type")

    def __init__(self, type: Type, pattern: object = None) -> None:
        self.type = type
        #: In warp IR, the pattern that its parameters declare.
        self.pattern = pattern


class Edge:
    __slots__ = ("args", "target")

    def __init__(self, target: Block, args: list[Value]) -> None:
        self.target, self.args = target, args


class Block:
    """Ends by following its one edge, by `condition` choosing the first of two, or by leaving the function."""

    __slots__ = ("assigned", "condition", "edges", "params", "reads", "results", "values")

    def __init__(self) -> None:
        self.params: list[Value] = []
        self.values: list[Value] = []
        self.edges: list[Edge] = []
        self.condition: Value | None = None
        #: What a block without edges returns; None if the thread exits there.
        self.results: list[Value] | None = None
        #: Each variable's value at the end of the block, and stand-ins for those read on entry.
        self.assigned: dict[Variable, Value] = {}
        self.reads: dict[Variable, Value] = {}

    def add_param(self, type: Type, pattern: object = None) -> Value:
        self.params.append(Value("param", type, (), pattern))
        return self.params[-1]

    def final_operands(self) -> list[Value]:
        """The values that the block's ending uses."""
        operands = [arg for edge in self.edges for arg in edge.args] + (self.results or [])
        return [*operands, self.condition] if self.condition else operands

    def take_ending(self, other: Block) -> None:
        self.edges, self.condition, self.results = other.edges, other.condition, other.results

    def jump(self, target: Block, args: Sequence[Value] = ()) -> None:
        self.edges, self.condition, self.results = [Edge(target, list(args))], None, None


class Function:
    def __init__(self, name: str, params: Sequence[Type] = (), results: Sequence[Type] = ()) -> None:
        self.name = name
        self.entry = Block()
        self.params = [self.entry.add_param(type) for type in params]
        self.result_types = list(results)
        #: Library code: it stays a call, and never waits for another thread.
        self.is_library = False
        #: Library code that all lanes of a warp call together.
        self.is_warp_wide = False
        #: Whether it is in warp IR, which says what a whole warp does; see docs/ir.md.
        self.is_linearized = False

    def blocks(self) -> list[Block]:
        """The reachable blocks in reverse postorder."""
        seen, order, path = {self.entry}, [], [self.entry]
        while path:
            edges = path[-1].edges
            if edges and ((target := edges[-1].target) not in seen or (target := edges[0].target) not in seen):
                seen.add(target)
                path.append(target)
            else:
                order.append(path.pop())
        order.reverse()
        return order

    def dismantle(self) -> None:
        """Loops are cycles, which the garbage collector takes many times longer to free."""
        for block in self.blocks():
            block.values, block.edges, block.condition = [], [], None

    def values(self) -> list[Value]:
        return [value for block in self.blocks() for value in block.values]

    def used_values(self) -> set[Value]:
        blocks = self.blocks()
        operands = {arg for block in blocks for value in block.values for arg in value.args}
        return operands.union(*(block.final_operands() for block in blocks))

    def callees(self) -> list[Function]:
        return [value.attr for block in self.blocks() for value in block.values if value.op == "call"]

    def with_callees(self) -> list[Function]:
        """This function and all that it may call, callees first."""
        seen, order = {self}, []
        stack = [(self, iter(self.callees()))]
        while stack:
            callee = next((each for each in stack[-1][1] if each not in seen), None)
            if callee is None:
                order.append(stack.pop()[0])
            else:
                seen.add(callee)
                stack.append((callee, iter(callee.callees())))
        return order

    def __repr__(self) -> str:
        return self.name
