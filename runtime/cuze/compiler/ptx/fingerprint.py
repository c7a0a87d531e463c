"""Sums up all that a kernel's code depends on, without lowering it. Other kernels of its module play no part."""

from __future__ import annotations

import re
import string
from _blake2 import blake2b
from typing import NamedTuple

from cuze.compiler.ptx.program import Program
from cuze.compiler.ptx.unit import Definition, ModuleVariable, Routine

_SEPARATORS = str.maketrans(dict.fromkeys(set(string.punctuation) - set("_$%"), " "))
_CALL = re.compile(r"call(?<![\w$%.]call)\b[^;]*")
# nvcc puts a function's number into these names, and that changes when another function is added.
_NUMBERED = re.compile(r"\$L__BB\d+_|__local_depot\d+\b")


class _Summary(NamedTuple):
    digest: bytes
    #: What its text names, and whether anywhere but in a call.
    uses: list[tuple[str, Definition, bool]]
    calls_by_pointer: bool


def _words(text: str) -> set[str]:
    return set(text.translate(_SEPARATORS).split())


def _without_numbers(text: str) -> str:
    for stem in ("$L__BB", "__local_depot"):
        if found := _NUMBERED.match(text, max(text.find(stem), 0)):
            text = text.replace(found[0], f"{stem}\0")
    return text


def _digest(*parts: object) -> bytes:
    return bytes(blake2b(repr(parts).encode(errors="replace"), digest_size=20).digest())


def _facts_of(variable: ModuleVariable) -> tuple[object, ...]:
    """Initial values are not part of any code."""
    each = variable.declaration
    layout = (each.space, each.type.name, each.align, each.vector, each.shape, each.linkage, each.is_managed)
    return (*layout, variable.offset, variable.problem)


class Fingerprints:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._names = {name for unit in program.units for name in unit.introduced}
        self._summaries: dict[Routine, _Summary] = {}

    def _named_in(self, routine: Routine, text: str) -> dict[str, Definition]:
        unit, words = routine.unit, _words(text)
        candidates = words if unit.has_ranges else words & self._names
        return {name: found for name in sorted(candidates) if (found := self._program.resolve(unit, name))}

    def _module_facts(self, text: str) -> list[object]:
        """Of the whole module, where an instruction asks for them."""
        program = self._program
        facts: list[object] = [program.const_size] if "isspacep" in text else []
        if "global_stride" in text:
            facts.append(program.is_alone)
        if "GetParameterBuffer" in text:
            facts += [[(each.size, each.align) for each in kernel.params] for kernel in program.kernels.values()]
        return facts

    def _summarize(self, routine: Routine) -> _Summary:
        text = routine.text
        calls = [self._named_in(routine, call) for call in _CALL.findall(text)]
        elsewhere = self._named_in(routine, _CALL.sub("", text))
        named = elsewhere | {name: each for call in calls for name, each in call.items()}
        names_tables = any(isinstance(each, ModuleVariable) for call in calls for each in call.values())
        facts = [routine.unit.header, *map(_facts_of, routine.variables), *self._module_facts(text)]
        return _Summary(
            _digest(routine.header[0].strip(), _without_numbers(text), facts),
            [(name, each, name in elsewhere) for name, each in named.items()],
            calls_by_pointer=names_tables or ".callprototype" in text or not all(calls),
        )

    def of(self, name: str) -> bytes:
        program = self._program
        parts: list[object] = [program.thread_size, program.thread_alignment, program.has_registers]
        reached: list[Definition] = [program.kernels[name]]
        numbers = {reached[0]: 0}
        for definition in reached:
            if isinstance(definition, ModuleVariable):
                parts.append(_facts_of(definition))
                continue
            if definition not in self._summaries:
                self._summaries[definition] = self._summarize(definition)
            digest, uses, calls_by_pointer = self._summaries[definition]
            if calls_by_pointer:
                uses = uses + [(each.name, each, True) for each in program.addressed_functions]
            parts.append(digest)
            for word, used, is_addressed in uses:
                if numbers.setdefault(used, len(reached)) == len(reached):
                    reached.append(used)
                address = program.addresses.get(used) if is_addressed and isinstance(used, Routine) else None
                parts.append((word, numbers[used], address))
        return _digest(*parts)
