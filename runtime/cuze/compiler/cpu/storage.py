"""Where a value waits: in a block's parameter, or in a slot of which each warp has a copy."""

from __future__ import annotations

from cuze.compiler.cpu.assembly import Code, Term, address_of, poison, zero
from cuze.compiler.cpu.lanes import Lanes, Scalars, Wrap, in_pattern, vector_of
from cuze.compiler.ir.patterns import WARP, Pattern


class Parameter:
    """One or more variables of the code."""

    def __init__(self, code: Code, element: str, pattern: Pattern | None) -> None:
        self._code, self._pattern = code, pattern
        self._parts = [code.variable(element) for _ in pattern.leaders] if pattern else [code.variable(element, WARP)]
        if pattern and not pattern.exact:
            self._happened, self._amount = code.variable("i1"), code.variable(element, WARP)

    def assign(self, lanes: Lanes) -> None:
        code = self._code
        if self._pattern is None:
            code.write(self._parts[0], vector_of(code, lanes))
            return
        scalars = in_pattern(code, lanes, self._pattern)
        code.write_all(self._parts, scalars.leaders)
        if self._pattern.exact:
            return
        wrap = scalars.wrap
        code.write(self._happened, wrap.happened if wrap else zero("i1"))
        code.write(self._amount, wrap.keep(code, self._amount.element) if wrap else poison(self._amount.element, WARP))

    def value(self) -> Lanes:
        code = self._code
        terms = list(map(code.read, self._parts))
        if self._pattern is None:
            return terms[0]
        if self._pattern.exact:
            return Scalars(self._pattern, terms)
        return Scalars(self._pattern, terms, Wrap.of_kept(code, code.read(self._happened), code.read(self._amount)))


class Slot:
    """Arrays on the stack, with an entry for each warp. A mask lies there as its bits."""

    def __init__(self, code: Code, element: str, pattern: Pattern | None, warps: int) -> None:
        self._code, self._pattern, self._is_mask = code, pattern, element == "i1" and not pattern
        if pattern:
            self._parts = [code.array(element, 0, warps) for _ in pattern.leaders]
        else:
            self._parts = [code.array("i32", 0, warps) if self._is_mask else code.array(element, WARP, warps)]
        if pattern and not pattern.exact:
            self._happened, self._amount = code.array("i1", 0, warps), code.array(element, WARP, warps)

    def _entry(self, array: Term, warp: Term) -> Term:
        return array._replace(name=self._code.offset(address_of(array), warp, array.type).name)

    def save(self, warp: Term, lanes: Lanes) -> None:
        code, entries = self._code, [self._entry(part, warp) for part in self._parts]
        if self._pattern is None:
            vector = vector_of(code, lanes)
            code.write(entries[0], code.mask_bits(vector) if self._is_mask else vector)
            return
        scalars = in_pattern(code, lanes, self._pattern)
        code.write_all(entries, scalars.leaders)
        if not self._pattern.exact:
            code.write(self._entry(self._happened, warp), scalars.wrap.happened if scalars.wrap else zero("i1"))
        if scalars.wrap:
            with code.when(scalars.wrap.happened, rarely=True):
                code.write(self._entry(self._amount, warp), scalars.wrap.amount())

    def restore(self, warp: Term) -> Lanes:
        code = self._code
        terms = [code.read(self._entry(part, warp)) for part in self._parts]
        if self._pattern is None:
            return code.mask_from(terms[0]) if self._is_mask else terms[0]
        if self._pattern.exact:
            return Scalars(self._pattern, terms)
        wrap = Wrap(code.read(self._entry(self._happened, warp)), lambda: code.read(self._entry(self._amount, warp)))
        return Scalars(self._pattern, terms, Wrap.of_kept(code, wrap.happened, wrap.keep(code, self._amount.element)))
