"""Links PTX units into one program, and lays out and initialises its variables."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property

from cuze.compiler import limits
from cuze.compiler.errors import CompileError
from cuze.compiler.interface import ModuleInfo, Segment
from cuze.compiler.ptx import grid_groups
from cuze.compiler.ptx.initializers import Address, initial_values, plain_numbers
from cuze.compiler.ptx.linking import Linker
from cuze.compiler.ptx.tokens import NAME
from cuze.compiler.ptx.unit import Definition, ModuleVariable, Outline, Routine, Unit

# A function's address is only ever compared, so it is a number that no real pointer has.
_FIRST_FUNCTION = 0x1000
_MOST_CONSTANT_BYTES = 64 << 10
_EFFECTS = ("st.", "atom", "red.", "call", "cp.", "sust", "sured", "wmma.store", "tcgen05", "multimem")
_MOVED_NAME = re.compile(rf"mov\s*\.[bus](?:32|64)[^,;]+,\s*({NAME})\s*;")
#: How compilers start the names that they give to literals, which mean nothing from one build to another.
_ANONYMOUS = ("$", "_$", "__unnamed", "__const")


def align_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def _likeness(variable: ModuleVariable) -> tuple[object, ...]:
    each = variable.declaration
    return each.space, each.is_managed, each.size, "".join(each.initializer.split())


def _has_effects(kernel: Routine) -> bool:
    """Code for one architecture often stands in an #if with no #else."""
    return any(each.opcode.startswith(_EFFECTS) for each in kernel.statements())


def _launch_terms(kernel: Routine) -> tuple[object, ...]:
    parameters = [(each.size, each.align) for each in kernel.params]
    return parameters, kernel.tuning.get("maxntid"), kernel.tuning.get("reqntid")


class Program:
    """One that `is_alone` is a single unit, which is checked throughout and held to the rules for unlinked PTX.

    A `base` is the same module built for another target. Its variables and its functions' addresses are taken over,
    so that kernels of both can run side by side."""

    def __init__(
        self,
        texts: Sequence[str | Outline],
        is_checked: bool = False,
        is_alone: bool = False,
        base: Program | None = None,
    ) -> None:
        self.is_checked, self.is_alone, self._base = is_checked, is_alone, base
        self.units = [Unit(text) for text in texts]
        self._targets = list(dict.fromkeys(unit.header.target_name for unit in self.units))
        if any(name in unit.declared for unit in self.units for name in grid_groups.NAMES):
            self.units.append(Unit(grid_groups.PTX))
        if len(texts) == 1:
            self.units[0].define_sized_externs(("shared", "global", "const") if is_alone else ("shared",))
        self.linker = Linker(self.units)
        linked = dict.fromkeys(self.resolve(unit, name) for unit in self.units for name in unit.defined)
        self._routines = [each for each in linked if isinstance(each, Routine)]
        self.kernels = {routine.name: routine for routine in self._routines if routine.is_kernel}
        self._addresses_by_name: dict[str, int] = {}
        self._placed: dict[str, ModuleVariable] = {}
        self._number_functions(base)
        variables = [each for each in linked if isinstance(each, ModuleVariable)]
        #: Those that the host can ask for. Of two with one name, the one with linkage counts.
        self._named = {
            each.declaration.name: each
            for each in sorted(variables, key=lambda each: bool(each.linkage))
            if each.declaration.space in ("global", "const")
        }
        self._lay_out_memory(variables, base)
        self._lay_out_thread([each for each in variables if each.declaration.space in ("local", "reg")])

    def resolve(self, unit: Unit, name: str) -> Definition | None:
        return self.linker.resolve(unit, name)

    def check_stands_in(self, kernel: Routine) -> None:
        """Host code tunes its launches for the best target, so a kernel from another must be launched alike."""
        if not self._base:
            return
        counterpart = self._base.kernels.get(kernel.name)
        if counterpart and _launch_terms(counterpart) != _launch_terms(kernel):
            raise CompileError("its parameters or launch bounds are not the same in the module's PTX for each target")
        if counterpart and _has_effects(counterpart) and not _has_effects(kernel):
            raise CompileError("it is empty in the module's PTX for this target")
        self._base.check_stands_in(kernel)

    def _number_functions(self, base: Program | None) -> None:
        inherited: dict[str, int] = base._addresses_by_name if base else {}
        first = max(inherited.values(), default=_FIRST_FUNCTION - 16) + 16
        self.addresses = {
            routine: inherited.get(routine.name, first + 16 * index) for index, routine in enumerate(self._routines)
        }
        self._addresses_by_name = inherited | {routine.name: address for routine, address in self.addresses.items()}

    def _lay_out_memory(self, variables: list[ModuleVariable], base: Program | None) -> None:
        keyed = [(each.declaration.name, each) for each in variables if each.declaration.space in ("global", "const")]
        keyed += [
            (f"{routine.name} {index} {each.declaration.name}", each)
            for routine in self._routines
            for index, each in enumerate(routine.variables)
        ]
        inherited: dict[str, ModuleVariable] = base._placed if base else {}
        self._placed = dict(keyed) | inherited
        #: Those with memory of their own.
        self._variables = [each for key, each in keyed if not (base and self._inherits(each, inherited.get(key)))]
        self._sizes: list[int] = list(base._sizes) if base else [0, 0]
        #: Constants come first, so that one comparison tells whether an address is theirs.
        self.const_size: int = base.const_size if base else 0
        for variable in sorted(self._variables, key=lambda each: each.declaration.space != "const"):
            declaration = variable.declaration
            variable.offset = align_up(self._sizes[declaration.is_managed], declaration.align)
            self._sizes[declaration.is_managed] = variable.offset + declaration.size
            if declaration.space == "const" and not base:
                self.const_size = self._sizes[0]

    def _inherits(self, variable: ModuleVariable, counterpart: ModuleVariable | None) -> bool:
        """Whether a variable needs no memory, since the base has it or it cannot be used."""
        name = variable.declaration.name
        if counterpart and _likeness(counterpart) == _likeness(variable):
            variable.offset, variable.problem = counterpart.offset, variable.problem or counterpart.problem
        elif variable.declaration.is_managed or (counterpart and not name.startswith(_ANONYMOUS)):
            variable.problem = f"variable {name} is not the same in the module's PTX for each target"
        else:
            return False
        return True

    def _lay_out_thread(self, variables: list[ModuleVariable]) -> None:
        """.local and .reg variables outside functions lie at the bottom of each thread's stack."""
        self.thread_size = 0
        self.thread_alignment = max((each.declaration.align for each in variables), default=1)
        self.has_registers = any(each.declaration.space == "reg" for each in variables)
        for variable in variables:
            variable.offset = align_up(self.thread_size, variable.declaration.align)
            self.thread_size = align_up(variable.offset + variable.declaration.size, 8)

    def address_of(self, routine: Routine) -> int:
        if routine not in self.addresses:
            raise CompileError(f"function {routine.name} has no address, since no PTX defines it", "unresolved")
        return self.addresses[routine]

    @cached_property
    def addressed_functions(self) -> list[Routine]:
        """Functions that are named anywhere but in a call or a declaration, and so may be called through a pointer."""
        found: set[Definition | None] = set()
        for unit in self.units:
            names = [name for routine in unit.routines for name in _MOVED_NAME.findall(routine.text)]
            for each in (*unit.defined.values(), *(each for routine in unit.routines for each in routine.variables)):
                if isinstance(each, ModuleVariable):
                    names += re.findall(NAME, each.declaration.initializer)
            found.update(self.resolve(unit, name) for name in set(names))
        return [routine for routine in self._routines if routine in found and not routine.is_kernel]

    def _initial_address(self, variable: ModuleVariable, address: Address) -> tuple[int | None, int]:
        """The segment that an address is relative to, if any, and its offset."""
        target = variable.nearby.get(address.name) or self.resolve(variable.unit, address.name)
        if isinstance(target, Routine):
            if address.is_generic or address.offset:
                raise CompileError(f"only the plain address of the function {target.name} can be an initial value")
            return None, self.address_of(target)
        if not target or target.linkage == "extern":
            raise CompileError(f"its initialiser uses the undefined {address.name}", "unresolved")
        if target.declaration.space not in ("global", "const"):
            raise CompileError(f"{address.name} is not .global or .const, so its address cannot be an initial value")
        if target.problem:
            raise CompileError(target.problem)
        is_offset = target.declaration.space == "const" and not address.is_generic
        return None if is_offset else int(target.declaration.is_managed), target.offset + address.offset

    def _initial_bytes(self, variable: ModuleVariable, segment: Segment, earlier: int) -> bytes:
        """`earlier` is how many the module has so far."""
        if plain := plain_numbers(variable.declaration):
            return plain
        content, width = bytearray(), variable.declaration.element_size
        for index, value in initial_values(variable.declaration):
            limits.INITIAL_BYTES.check(earlier + index * width)
            if isinstance(value, Address):
                base, offset = self._initial_address(variable, value)
                taken, shift = (width, 0) if value.shift is None else (1, value.shift)
                if base is not None:
                    segment["addresses"].append((variable.offset + index * width, taken, base, offset, shift))
                value = (offset >> shift) % 256**taken
            content += bytes(index * width - len(content)) + value.to_bytes(width, "little")
        return bytes(content)

    def _segments(self) -> list[Segment]:
        segments: list[Segment] = [{"size": size, "contents": [], "addresses": []} for size in self._sizes]
        total = 0
        for variable in self._variables:
            declaration, segment = variable.declaration, segments[variable.declaration.is_managed]
            if declaration.initializer and not declaration.is_opaque:
                try:
                    content = self._initial_bytes(variable, segment, total)
                except CompileError as error:
                    named = CompileError(f"variable {declaration.name}: {error}", error.kind)
                    raise variable.unit.located(named, variable.position) from None
                total += len(content)
                segment["contents"].append((variable.offset, content))
        return segments

    def describe(self) -> ModuleInfo:
        """Raises what is wrong with the module as a whole."""
        if self.is_alone:
            self.linker.check_alone()
            if self.const_size > _MOST_CONSTANT_BYTES:
                raise CompileError(f"its .const variables take {self.const_size} bytes, over CUDA's limit; use .global")
        return {
            "kernels": {name: self.address_of(routine) for name, routine in self.kernels.items()},
            "variables": {
                name: (int(each.declaration.is_managed), each.offset, each.declaration.size)
                for name, each in self._named.items()
            },
            "segments": self._segments(),
            "const_size": self.const_size,
            "targets": self._targets,
        }
