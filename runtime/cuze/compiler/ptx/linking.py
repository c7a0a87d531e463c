"""Resolves names across the units of a program, and finds those that nothing defines."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.unit import Definition, ModuleVariable, Routine, Unit
from cuze.compiler.ptx.validation import References, validate

#: Functions of NVIDIA's driver and device runtime. A kernel that calls one which cuze lacks fails alone.
_PROVIDED = re.compile(r"vf?printf|malloc|free|__assertfail|__profile|(?:__)?(?:cuda|cnp)[A-Z_]\w+")
_STRENGTHS = {"weak": 1, "common": 2, "visible": 3}


def _claim(linkage: str, definition: Definition) -> tuple[int, int, bool]:
    """Of the definitions of one name, the first with the greatest claim stands."""
    if linkage == "common" and isinstance(definition, ModuleVariable):
        return _STRENGTHS[linkage], definition.declaration.size, bool(definition.declaration.initializer)
    return _STRENGTHS[linkage], 0, False


def _is_dynamic_shared(definition: Definition) -> bool:
    return isinstance(definition, ModuleVariable) and definition.declaration.space == "shared"


def _undefined(name: str, definition: Definition, remedy: str) -> CompileError:
    kind = "function" if isinstance(definition, Routine) else "variable"
    error = CompileError(f"{kind} {name} is declared, but not defined; {remedy}", "unresolved")
    return definition.unit.located(error, definition.unit.introduced[name])


class Linker:
    def __init__(self, units: Sequence[Unit]) -> None:
        self._units = units
        self._exported: dict[str, Definition] = {}
        self._claims: dict[str, tuple[int, int, bool]] = {}
        for unit in units:
            for name, definition in unit.defined.items():
                if linkage := unit.linkage_of(name):
                    self._export(name, definition, linkage)

    def _export(self, name: str, definition: Definition, linkage: str) -> None:
        claim, earlier = _claim(linkage, definition), self._claims.get(name)
        if linkage == "visible" and claim == earlier:
            raise CompileError(f"{name} is defined in two units; make one of them .extern or .weak", "unresolved")
        if not earlier or claim > earlier:
            self._exported[name], self._claims[name] = definition, claim

    def resolve(self, unit: Unit, name: str) -> Definition | None:
        name = unit.own_name(name)
        if name in unit.defined and not unit.linkage_of(name):
            return unit.defined[name]
        return self._exported.get(name) or unit.declared.get(name)

    def undefined(self) -> Iterator[tuple[str, Definition]]:
        """Declarations that nothing answers."""
        for unit in self._units:
            for name, declared in unit.declared.items():
                is_provided = (
                    _PROVIDED.fullmatch(name) if isinstance(declared, Routine) else _is_dynamic_shared(declared)
                )
                if not is_provided and self.resolve(unit, name) is declared:
                    yield name, declared

    def check_alone(self) -> None:
        """The rules for PTX that is loaded without linking."""
        used = validate(self._units[0])
        for name, declared in self.undefined():
            if name in used or declared.linkage != "extern" or isinstance(declared, ModuleVariable):
                raise _undefined(name, declared, "link the PTX that defines it, with cuLinkAddData or nvcc -rdc")

    def check_linked(self) -> None:
        """A linker drops what no kernel can reach, and does not mind what that lacks."""
        undefined = {declared: name for name, declared in self.undefined()}
        pending: list[Definition] = [each for unit in self._units for each in unit.routines if each.is_kernel]
        seen, references = set(pending), References()
        while undefined and pending:
            user = pending.pop()
            if user in undefined:
                raise _undefined(undefined[user], user, "add the input that defines it to the link")
            found = {each for name in references.of(user) if (each := self.resolve(user.unit, name))}
            pending += found - seen
            seen |= found
