"""Links PTX units into one program, and lays out and initialises its variables."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.interface import ModuleInfo, Segment
from cuze.compiler.ir.core import const
from cuze.compiler.ptx import grid_groups
from cuze.compiler.ptx.syntax import Declaration, FloatBits, Group, Operand, Symbol, parse_operands
from cuze.compiler.ptx.types import PtxType
from cuze.compiler.ptx.unit import Definition, ModuleVariable, Routine, Unit

# A function's address is only ever compared, so it is a number that no real pointer has.
_FIRST_FUNCTION = 0x1000
_BYTE_MASKS = [0xFF << shift for shift in range(0, 64, 8)]
_PLAIN_NUMBERS = re.compile(r"\s*\{(?:\s*(?:0|[1-9]\d{0,19})\s*,)*\s*(?:0|[1-9]\d{0,19})\s*\}\s*")


def align_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def literal_bits(literal: FloatBits | int | float, type: PtxType) -> int:
    if isinstance(literal, FloatBits) and (literal.width == type.bits or not type.ir.is_float):
        return literal.bits
    number = literal.as_float() if isinstance(literal, FloatBits) else literal
    if isinstance(number, float) and not type.ir.is_float:
        raise CompileError(f"{number} is not a .{type.name} constant")
    return int(const(type.ir, number).attr)


def _elements(operand: Operand, shape: Sequence[int], start: int = 0) -> Iterator[tuple[int, Operand]]:
    """Each initial value with its index. Inner lists may be short."""
    if not (isinstance(operand, Group) and operand.kind == "{"):
        yield start, operand
        return
    for index, item in enumerate(operand.items):
        nested = isinstance(item, Group) and item.kind == "{"
        yield from _elements(item, shape[1:], start + index * (math.prod(shape[1:]) if nested else 1))


def is_managed(variable: ModuleVariable) -> bool:
    return "managed" in variable.declaration.qualifiers


class Program:
    def __init__(self, texts: Sequence[str], is_checked: bool = False) -> None:
        self.is_checked = is_checked
        self.units = [Unit(text) for text in texts]
        if any(name in unit.declared for unit in self.units for name in grid_groups.NAMES):
            self.units.append(Unit(grid_groups.PTX))
        self._exported: dict[str, Definition] = {}
        for overridable in (False, True):
            for unit in self.units:
                for name, is_weak in unit.exported.items():
                    if is_weak == overridable and name in unit.defined:
                        self._export(name, unit.defined[name], is_weak)
        linked = dict.fromkeys(self.resolve(unit, name) for unit in self.units for name in unit.defined)
        self._routines = [each for each in linked if isinstance(each, Routine)]
        self._addresses = {routine: _FIRST_FUNCTION + 16 * index for index, routine in enumerate(self._routines)}
        self.kernels = {routine.name: routine for routine in self._routines if routine.is_kernel}
        self._variables = [
            each
            for each in linked
            if isinstance(each, ModuleVariable) and each.declaration.space in ("global", "const")
        ]
        self._sizes = [0, 0]
        #: Constants come first, so that one comparison tells whether an address is theirs.
        self.const_size = 0
        for variable in sorted(self._variables, key=lambda each: each.declaration.space != "const"):
            self._place(variable)

    def _export(self, name: str, definition: Definition, is_weak: bool) -> None:
        if self._exported.setdefault(name, definition) is not definition and not is_weak:
            raise CompileError(f"{name} is defined in two units", "unresolved")

    def resolve(self, unit: Unit, name: str) -> Definition | None:
        if name in unit.defined and name not in unit.exported:
            return unit.defined[name]
        return self._exported.get(name) or unit.declared.get(name)

    def _place(self, variable: ModuleVariable) -> None:
        declaration = variable.declaration
        if declaration.shape[:1] == (0,) and declaration.initializer:
            listed = parse_operands(declaration.initializer)[0]
            declaration.shape = (len(listed.items) if isinstance(listed, Group) else 1, *declaration.shape[1:])
        variable.offset = align_up(self._sizes[is_managed(variable)], declaration.align)
        self._sizes[is_managed(variable)] = variable.offset + max(declaration.size, 1)
        if declaration.space == "const":
            self.const_size = self._sizes[0]

    def address_of(self, routine: Routine) -> int:
        return self._addresses.get(routine, _FIRST_FUNCTION - 16)

    @cached_property
    def addressed_functions(self) -> list[Routine]:
        """Functions that are named anywhere but in a call or a declaration, and so may be called through a pointer."""
        found: set[Definition | None] = set()
        for unit in self.units:
            names = re.findall(r"\bmov\.[bu]64\s+[^,;]+,\s*([A-Za-z_$][\w$]*)\s*;", unit.text)
            for each in unit.defined.values():
                if isinstance(each, ModuleVariable):
                    names += re.findall(r"[A-Za-z_$][\w$]*", each.declaration.initializer)
            found.update(self.resolve(unit, name) for name in set(names))
        return [routine for routine in self._routines if routine in found and not routine.is_kernel]

    def _initial_address(self, unit: Unit, operand: Operand, generic: bool = False) -> tuple[int | None, int]:
        """The segment that an address is relative to, if any, and its offset."""
        if isinstance(operand, Group) and operand.kind in ("generic", "+") and operand.items:
            segment, offset = self._initial_address(unit, operand.items[0], operand.kind == "generic")
            return segment, offset + sum(item for item in operand.items[1:] if isinstance(item, int))
        target = self.resolve(unit, operand.name) if isinstance(operand, Symbol) else None
        if isinstance(target, Routine):
            return None, self.address_of(target)
        if not isinstance(operand, Symbol) or target is None or "extern" in target.declaration.qualifiers:
            raise CompileError(f"its initialiser uses the undefined {getattr(operand, 'name', operand)}", "unresolved")
        is_offset = target.declaration.space == "const" and not generic
        return None if is_offset else int(is_managed(target)), target.offset + operand.offset

    def _initial_bytes(self, variable: ModuleVariable, segment: Segment, earlier: int) -> bytes:
        """`earlier` is how many the module has so far."""
        declaration: Declaration = variable.declaration
        width = declaration.type.bits // 8
        if declaration.type.kind != "f" and _PLAIN_NUMBERS.fullmatch(declaration.initializer):
            numbers = map(int, declaration.initializer.strip()[1:-1].split(","))
            return b"".join((number % 256**width).to_bytes(width, "little") for number in numbers)
        content = bytearray()
        shape = (*declaration.shape, declaration.vector)
        for index, item in _elements(parse_operands(declaration.initializer)[0], shape):
            limits.INITIAL_BYTES.check(earlier + index * width)
            if index * width < len(content):
                raise CompileError("an inner list has more initial values than elements")
            shift = 0
            if isinstance(item, Group) and item.kind == "mask" and isinstance(item.items[0], int):
                if item.items[0] not in _BYTE_MASKS:
                    raise CompileError("a mask must select one byte, as 0xFF00 does")
                shift, item = item.items[0].bit_length() - 8, item.items[-1]
            if isinstance(item, Symbol | Group):
                base, bits = self._initial_address(variable.unit, item)
                if base is not None:
                    segment["addresses"].append((variable.offset + index * width, width, base, bits, shift))
            else:
                bits = literal_bits(item, declaration.type)
            content += bytes(index * width - len(content)) + ((bits >> shift) % 256**width).to_bytes(width, "little")
        return bytes(content)

    def describe(self) -> ModuleInfo:
        segments: list[Segment] = [{"size": size, "contents": [], "addresses": []} for size in self._sizes]
        total = 0
        for variable in self._variables:
            declaration, segment = variable.declaration, segments[is_managed(variable)]
            if declaration.initializer:
                try:
                    content = self._initial_bytes(variable, segment, total)
                except CompileError as error:
                    raise CompileError(f"variable {declaration.name}: {error}", error.kind) from None
                if len(content) > declaration.size:
                    raise CompileError(f"variable {declaration.name} has more initial values than elements")
                total += len(content)
                segment["contents"].append((variable.offset, content))
        return {
            "kernels": {name: self.address_of(routine) for name, routine in self.kernels.items()},
            "variables": {
                each.declaration.name: (int(is_managed(each)), each.offset, each.declaration.size)
                for each in self._variables
            },
            "segments": segments,
            "const_size": self.const_size,
        }
