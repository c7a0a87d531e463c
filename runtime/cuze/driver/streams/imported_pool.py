"""Another process's pool, through which this one opens that pool's allocations."""

from __future__ import annotations

from cuze.driver.errors import require
from cuze.driver.memory.allocation import closer_of
from cuze.driver.memory.location import Location
from cuze.driver.memory.sharing import open_ticket
from cuze.driver.streams.memory_pool import Pool, PooledAllocation, destroy_in_order
from cuze.driver.streams.stream import Stream


class _ImportedAllocation(PooledAllocation):
    owner: ImportedPool
    ticket: bytes

    def release(self) -> None:
        self.owner.forget(self)
        self.destroy()

    def release_after(self, stream: Stream) -> None:
        self.owner.forget(self)
        destroy_in_order(self, stream)


class ImportedPool(Pool):
    def __init__(self, location: Location, token: int) -> None:
        super().__init__(location)
        self.token = token
        self._opened: dict[tuple[bytes, int], _ImportedAllocation] = {}

    def open(self, ticket: bytes, size: int) -> int:
        """An allocation that is open already stays as it is, and is freed once."""
        if (ticket, size) not in self._opened:
            memory = open_ticket(self.device, ticket)
            opened = _ImportedAllocation(self.kind, self.device, None, memory.handle, size, closer_of(memory), self)
            opened.ticket = ticket
            self._opened[ticket, size] = opened
        return self._opened[ticket, size].address

    def forget(self, memory: _ImportedAllocation) -> None:
        require(self._opened.pop((memory.ticket, memory.size), None))

    def destroy(self) -> None:
        require(not self._opened)
        super().destroy()
