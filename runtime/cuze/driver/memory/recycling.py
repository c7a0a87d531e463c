"""Device memory that a program asks for itself. Small blocks are kept when freed, since loops ask for them again."""

from __future__ import annotations

from cuze.driver.device.context import Context
from cuze.driver.memory.allocation import DEVICE, Allocation, watchers
from cuze.ze.memory import when_out_of_memory

LARGEST_SPARE, MOST_SPARES, MOST_SPARE_BYTES = 2 << 20, 16, 8 << 20
#: Oldest first. No call finds them and they count as free, but their contexts still own them.
_spares: list[_Recyclable] = []
_spare_bytes = 0


class _Recyclable(Allocation):
    def release(self) -> None:
        """Another thread may have freed it while this one waited."""
        global _spare_bytes
        if watchers or self.is_exported or self.size > LARGEST_SPARE:
            self.destroy()
        elif self.withdraw():
            _spares.append(self)
            _spare_bytes += self.size
            while len(_spares) > MOST_SPARES or _spare_bytes > MOST_SPARE_BYTES:
                _spares[0].destroy()

    def destroy(self) -> None:
        global _spare_bytes
        if self in _spares:
            _spares.remove(self)
            _spare_bytes -= self.size
        super().destroy()


def device_memory(context: Context, size: int) -> Allocation:
    global _spare_bytes
    device = context.device
    for spare in _spares:
        if spare.size == size and spare.context is context and size <= device.total_memory - device.used_memory:
            spare.publish()
            _spares.remove(spare)
            _spare_bytes -= size
            spare.forget_settings()
            return spare
    return _Recyclable.create(DEVICE, device, context, size)


def _drop_spares() -> bool:
    had_any = bool(_spares)
    while _spares:
        _spares[0].destroy()
    return had_any


when_out_of_memory.append(_drop_spares)
