"""One instruction as a lowering sees it: its modifiers, and its operands as values."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import fence, get, header, load_many, put, select, store, u32, u64, window
from cuze.compiler.ir.core import (
    CONST,
    GENERIC,
    GLOBAL,
    INTEGERS,
    LOCAL,
    PARAM,
    SHARED,
    Access,
    Value,
    Variable,
    const_bits,
)
from cuze.compiler.ptx.body import Body, Named
from cuze.compiler.ptx.constants import literal_bits
from cuze.compiler.ptx.grammar import modifiers_in
from cuze.compiler.ptx.names import Parameter, Place, Register
from cuze.compiler.ptx.resources import NeedsCluster
from cuze.compiler.ptx.special_registers import read_special
from cuze.compiler.ptx.syntax import COMPONENTS, Group, Operand, Statement, Symbol, parse_operands
from cuze.compiler.ptx.types import B64, FLOAT, TYPES, PtxType
from cuze.compiler.ptx.unit import Routine
from cuze.generated import abi

_FIRST_WITH_SUBNORMALS = 20
_COMPOUND_NAMES = ("st.async.", "red.async.", "st.bulk")
_SPACES = {name: name.partition(":")[0] for name in ("global", "shared", "shared::cta", "local", "const", "param")}
_SPACES.update({"shared::cluster": SHARED, "param::entry": PARAM, "param::func": PARAM})


@lru_cache(maxsize=1 << 12)
def _parts_of(opcode: str) -> tuple[str, Sequence[PtxType], Sequence[str]]:
    name, *suffixes = opcode.split(".")
    if opcode.startswith(_COMPOUND_NAMES):
        name += f".{suffixes.pop(0)}"
    return name, [TYPES[suffix] for suffix in suffixes if suffix in TYPES], modifiers_in(suffixes)


class Instruction:
    """Lowerings take modifiers as they act on them; one that is left over makes the instruction unsupported."""

    def __init__(self, body: Body, statement: Statement) -> None:
        self.body, self.statement, self.checks = body, statement, body.checks
        self.name, self.types, modifiers = _parts_of(statement.opcode)
        self.modifiers = list(modifiers)
        self.operands = parse_operands(statement.operands, is_call=self.name == "call")
        #: While set, results are written only where it holds.
        self.guard: Value | None = None
        self._last_used = -1

    @property
    def type(self) -> PtxType:
        if not self.types:
            raise CompileError("a type is missing")
        return self.types[-1]

    def flag(self, name: str) -> bool:
        present = name in self.modifiers
        if present:
            self.modifiers.remove(name)
        return present or (
            name == "ftz" and FLOAT in self.types and self.body.context.header.target < _FIRST_WITH_SUBNORMALS
        )

    def option(self, *names: str) -> str | None:
        found = next((modifier for modifier in self.modifiers if modifier in names), None)
        if found:
            self.modifiers.remove(found)
        return found

    def one_of(self, *names: str) -> str:
        found = self.option(*names)
        if not found:
            raise CompileError(f"unsupported form: expected one of .{', .'.join(names)}")
        return found

    def ignore(self, *prefixes: str) -> None:
        """Takes hints, which cannot change a result."""
        self.modifiers = [modifier for modifier in self.modifiers if not modifier.startswith(prefixes)]

    def ignore_operands(self) -> None:
        self._last_used = len(self.operands)

    def space(self) -> str:
        name = self.option(*_SPACES)
        if name == "shared::cluster" and not self.body.context.knows_cluster:
            raise NeedsCluster
        return _SPACES.get(name or "", GENERIC)

    def check_all_used(self) -> None:
        if self.modifiers:
            raise CompileError(f"unsupported modifier .{self.modifiers[0]}")
        if self._last_used + 1 < len(self.operands):
            raise CompileError("too many operands")

    def operand(self, index: int) -> Operand:
        if index >= len(self.operands):
            raise CompileError("an operand is missing")
        self._last_used = max(self._last_used, index)
        return self.operands[index]

    def has_operand(self, index: int) -> bool:
        return index < len(self.operands)

    def symbol(self, operand: Operand) -> Symbol:
        if not isinstance(operand, Symbol):
            raise CompileError("expected a name")
        return operand

    def find(self, operand: Operand) -> Named | None:
        return self.body.find(self.statement.scope, operand.name) if isinstance(operand, Symbol) else None

    def number(self, index: int) -> int:
        operand = self.operand(index)
        if not isinstance(operand, int):
            raise CompileError("expected a constant")
        return operand

    def _variable(self, symbol: Symbol, named: Named | None) -> Variable:
        if not isinstance(named, Register):
            raise CompileError(f"{symbol.name} is not a declared register")
        if not symbol.selector:
            if len(named.parts) != 1:
                raise CompileError(f"{symbol.name} is not a single value")
            return named.parts[0]
        if COMPONENTS.get(symbol.selector, 8) >= len(named.parts) or len(named.parts) == 1:
            raise CompileError(f"{symbol.name} has no component .{symbol.selector}")
        return named.parts[COMPONENTS[symbol.selector]]

    def _fit(self, value: Value, type: PtxType) -> Value:
        """Only loads, stores and conversions may use a register that is wider than their type."""
        if value.type.bits != type.bits and (value.type.bits < type.bits or self.name not in ("st", "cvt", "sust")):
            raise CompileError(f"a {value.type.bits}-bit register cannot be a .{type.name} operand")
        if value.type.bits != type.bits:
            if value.type.is_float and self.name == "st":  # NVIDIA's GPUs do not cut its bits, as the manual has it
                raise CompileError("unsupported form: a floating-point register that is wider than the store")
            value = value.bits().resize(INTEGERS[type.bits])
        return value.bitcast(type.ir)

    def value(self, operand: Operand, type: PtxType) -> Value:
        if not isinstance(operand, Symbol | Group):
            return const_bits(type.ir, bool(operand) if type.kind == "p" else literal_bits(operand, type))
        if isinstance(operand, Group):
            if operand.kind == "index":
                return self._element(operand)[1].resize(INTEGERS[type.ir.bits]).bitcast(type.ir)
            if operand.kind != "{" or len(operand.items) != 1:
                raise CompileError("expected a single value")
            return self.value(operand.items[0], type)
        named = self.find(operand)
        if isinstance(named, Register):
            result = self._fit(get(self._variable(operand, named)), type)
        elif isinstance(named, Parameter) or (named and operand.selector):
            raise CompileError(f"{operand.name} has neither an address nor components here")
        elif isinstance(named, Place):
            result = named.address().resize(INTEGERS[type.ir.bits]).bitcast(type.ir)
        elif isinstance(named, Routine):
            result = const_bits(type.ir, self.body.program.address_of(named))
        else:
            result = read_special(self.body, operand).resize(INTEGERS[type.ir.bits]).bitcast(type.ir)
        if operand.prefix == "-" or (operand.prefix and type.kind != "p"):
            raise CompileError(f"`{operand.prefix}` does not apply to {operand.name} here")
        if operand.prefix:
            return ~result
        return (result.bits() + operand.offset).bitcast(type.ir) if operand.offset else result

    def read(self, index: int, type: PtxType | None = None) -> Value:
        return self.value(self.operand(index), type or self.type)

    def sources(self, count: int) -> list[Value]:
        return [self.read(index + 1) for index in range(count)]

    def items(self, operand: Operand, count: int | None = None) -> Sequence[Operand]:
        """The elements of a vector operand, or a scalar on its own."""
        named = self.find(operand)
        items: Sequence[Operand] = [operand]
        if isinstance(operand, Group) and operand.kind == "{":
            items = operand.items
        elif isinstance(operand, Symbol) and isinstance(named, Register) and named.parts[1:] and not operand.selector:
            items = [operand._replace(selector=letter) for letter in "xyzw"[: len(named.parts)]]
        if not items or count not in (None, len(items)):
            raise CompileError(f"expected a vector of {count or 'some'} elements")
        return items

    def vector(self, index: int, type: PtxType, count: int | None = None) -> list[Value]:
        return [self.value(item, type) for item in self.items(self.operand(index), count)]

    def assign(self, operand: Operand, value: Value, signed: bool = False) -> None:
        if isinstance(operand, Group) and operand.kind == "{" and len(operand.items) == 1:
            operand = operand.items[0]
        symbol = self.symbol(operand)
        if symbol.name == "_":
            return
        if symbol.offset or symbol.prefix:
            raise CompileError("a result needs a register")
        variable = self._variable(symbol, self.find(symbol))
        if variable.type.bits != value.type.bits:
            if variable.type.bits < value.type.bits or self.name not in ("ld", "ldu", "cvt", "suld"):
                raise CompileError(f"a {value.type.bits}-bit result does not fit {symbol.name}")
            value = value.bits().resize(INTEGERS[variable.type.bits], signed)
        self.set(variable, value.bitcast(variable.type))

    def set(self, variable: Variable, value: Value) -> None:
        put(variable, select(self.guard, value, get(variable)) if self.guard else value)

    def write_vector(self, values: Sequence[Value], signed: bool = False, operand: Operand | None = None) -> None:
        for item, value in zip(self.items(operand or self.operand(0), len(values)), values):
            self.assign(item, value, signed)

    def destinations(self) -> tuple[Operand, Operand]:
        """The two halves of `d|p`; the second is the sink if there is none."""
        operand = self.operand(0)
        if isinstance(operand, Group) and operand.kind == "|":
            return operand.items[0], operand.items[1]
        return operand, Symbol("_")

    def bracketed(self, index: int) -> tuple[Operand, ...]:
        operand = self.operand(index)
        if isinstance(operand, Group) and operand.kind == "index":
            return (operand,)
        if not isinstance(operand, Group) or operand.kind != "[" or not operand.items:
            raise CompileError("expected an address in brackets")
        return operand.items

    def parameter(self, index: int) -> tuple[Parameter, int] | None:
        """The call parameter that an address operand names, and the offset in it."""
        base = self._single_address(index)
        name, element = base.items if isinstance(base, Group) and base.kind == "index" else (base, 0)
        named = self.find(name)
        if not isinstance(named, Parameter):
            return None
        if not isinstance(element, int):
            raise CompileError("a call's argument or result can be indexed only by a constant")
        return named, self.symbol(name).offset + element * named.element_size

    def _single_address(self, index: int) -> Operand:
        address, *more = self.bracketed(index)
        if more:
            raise CompileError("expected one address in the brackets")
        return address

    def _element(self, operand: Group) -> tuple[str, Value]:
        array, index = operand.items
        place = self.find(array)
        if not isinstance(place, Place):
            raise CompileError("only a variable can be indexed")
        start = place.address()
        if isinstance(index, int):
            return place.space, start + index * place.element_size
        symbol = self.symbol(index)
        number = get(self._variable(symbol, self.find(symbol))).bits() + symbol.offset
        return place.space, start + number.resize(start.type, signed=True) * place.element_size

    def pointer(self, base: Operand) -> tuple[str | None, Value]:
        """An address, and its space if it names a variable."""
        named = self.find(base)
        if isinstance(base, Group) and base.kind == "index":
            return self._element(base)
        if isinstance(base, Symbol) and isinstance(named, Place):
            return named.space, named.address() + base.offset
        if isinstance(base, Symbol) and isinstance(named, Register):
            return None, get(self._variable(base, named)).bits() + base.offset
        return None, self.value(base, B64)

    def address(self, index: int, space: str) -> tuple[str, Value]:
        """The IR's space and address for an operand. Constants live among the module's global variables."""
        actual, address = self.pointer(self._single_address(index))
        if actual and space not in (GENERIC, actual) and (space, actual) != (PARAM, LOCAL):
            raise CompileError(f"the variable is in .{actual}, not .{space}")
        space = actual or (LOCAL if space == PARAM and not self.body.context.is_kernel else space)
        if space == CONST:
            return GLOBAL, header(abi.LaunchHeader.variables) + u64(address)
        return space, u64(address) if space in (GLOBAL, GENERIC) else u32(address)

    def shared_address(self, index: int, space: str) -> Value:
        """Of an operand that can only be in shared memory, though its address may be generic."""
        space, address = self.address(index, space)
        if space not in (SHARED, GENERIC):
            raise CompileError(f"expected an address in shared memory, not in .{space}")
        return address if space == SHARED else u32(address - window(SHARED))

    def load(self, access: Access, address: Value) -> list[Value]:
        self.checks.read(access, address)
        return load_many(access, address)

    def store(self, space: str, address: Value, *values: Value, volatile: bool = False) -> None:
        self.checks.write(Access(space, values[0].type, len(values), volatile), address, *values)
        store(space, address, *values, volatile=volatile)

    def fence(self, scope: str) -> None:
        self.checks.note(abi.FENCE)
        fence(scope)
