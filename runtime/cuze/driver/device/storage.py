"""What each copy of cudart keeps in a context."""

from __future__ import annotations

from cuze.driver.records import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Storage:
    """For each key, a value and what to call when the context ends."""

    def __init__(self, record: Record) -> None:
        self._entries: dict[int, tuple[int, Callable[[], None]]] = {}
        self._copies = record.fields.stored

    def __bool__(self) -> bool:
        return bool(self._entries)

    def get(self, key: int) -> int | None:
        return self._entries[key][0] if key in self._entries else None

    def put(self, key: int, value: int, destructor: Callable[[], None]) -> None:
        self.forget(key)
        self._entries[key] = (value, destructor)
        vacant = [copy for copy in self._copies if not copy.key]
        if vacant:
            vacant[0].value = value
            vacant[0].key = key

    def forget(self, key: int) -> None:
        self._entries.pop(key, None)
        for copy in self._copies:
            if copy.key == key:
                copy.key = 0

    def pop_destructor(self) -> Callable[[], None]:
        """Forgets the newest entry."""
        key = next(reversed(self._entries))
        _, destructor = self._entries[key]
        self.forget(key)
        return destructor
