"""Instrumentation for `cuze run --check`: says what an instruction is about to do; see include/cuze/check.h."""

from __future__ import annotations

from cuze.compiler.ir.build import check, u64
from cuze.compiler.ir.core import GENERIC, GLOBAL, I64, LOCAL, PARAM, SHARED, Access, Check, Operand, Value
from cuze.compiler.ptx.locations import Locations
from cuze.compiler.ptx.syntax import Statement
from cuze.compiler.ptx.unit import Routine
from cuze.generated import abi

_SPACES = {GLOBAL: abi.GLOBAL, GENERIC: abi.GENERIC, SHARED: abi.SHARED, LOCAL: abi.LOCAL}


def packed(what: Check) -> int:
    """The word in which the checker takes an action, its space and its size."""
    return what.action | _SPACES[what.space] << abi.CHECK_SPACE_SHIFT | what.size << abi.CHECK_SIZE_SHIFT


class Checks:
    """Does nothing without a routine to check."""

    def __init__(self, routine: Routine | None, sites: list[tuple[str, ...]]) -> None:
        self.are_on = routine is not None
        self._sites = sites
        self._locations = routine and Locations(routine)
        #: What is being lowered.
        self.statement: Statement | None = None
        self._numbers: dict[Statement, int] = {}

    def site(self) -> int:
        """The number of what is being lowered."""
        assert self._locations and self.statement
        site = self._numbers.setdefault(self.statement, len(self._sites))
        if site == len(self._sites):
            self._sites.append(self._locations.at(self.statement.line))
        return site

    def note(self, action: int, address: Operand = 0, value: Operand = 0, space: str = GLOBAL, size: int = 0) -> None:
        if not (self.are_on and self.statement):
            return
        wide = address.resize(I64, signed=True) if isinstance(address, Value) else u64(address)
        check(Check(action, self.site(), space, size), wide, u64(value))

    def read(self, access: Access, address: Value) -> None:
        if access.space != PARAM:
            action = abi.VOLATILE_READ if access.volatile else abi.READ
            self.note(action, address, 0, access.space, access.element.size * access.width)

    def write(self, access: Access, address: Value, *values: Value) -> None:
        """Threads may write the same value to one place of shared memory, so a digest of it goes along."""
        if self.are_on:
            digest = u64(0)
            for value in values if access.space in (SHARED, GENERIC) else ():
                digest = digest * 0x10001 + u64(value.bits())
            action = abi.VOLATILE_WRITE if access.volatile else abi.WRITE
            self.note(action, address, digest, access.space, access.element.size * access.width)

    def in_flight(
        self, action: int, space: str, address: Value, size: Operand, tracker: int, mbarrier: Operand = 0
    ) -> None:
        """An asynchronous operation starts on a range. With the tracker `abi.MBARRIER`, this comes before that
        mbarrier is told of the bytes."""
        if self.are_on:
            self.note(action, address, u64(size) | u64(mbarrier) << 32, space, tracker)


NO_CHECKS = Checks(None, [])
