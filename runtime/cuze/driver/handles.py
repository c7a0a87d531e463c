"""Handles are numbers that are looked up, never addresses that are trusted."""

from __future__ import annotations

from cuze.driver.errors import CudaError
from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Kind = TypeVar("Kind", bound="Handled")

# No program's pointer looks like these, and none is used twice.
_FIRST = 0x0CDE_0000_0000_0000 >> 12
_numbers = iter(range(_FIRST, 1 << 62, 16))
#: By handle.
live_objects: dict[int, Handled] = {}


class Handled:
    #: The status for a handle that is not one of this class.
    INVALID = cu.CUDA_ERROR_INVALID_HANDLE

    def __init__(self) -> None:
        self.handle = next(_numbers)
        live_objects[self.handle] = self

    @classmethod
    def find(cls: type[Kind], handle: int) -> Kind | None:
        found = live_objects.get(handle)
        return found if isinstance(found, cls) else None

    @classmethod
    def from_handle(cls: type[Kind], handle: int) -> Kind:
        found = live_objects.get(handle)
        if not isinstance(found, cls):
            raise CudaError(cls.INVALID)
        return found

    @property
    def is_alive(self) -> bool:
        return self.handle in live_objects

    def destroy(self) -> None:
        live_objects.pop(self.handle, None)


def was_issued(handle: int) -> bool:
    return _FIRST <= handle < next(_numbers) and handle % 16 == 0
