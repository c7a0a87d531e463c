"""Writes the checks of `cuze run --check`. The common cases are settled with the cuze_watch of include/cuze/check.h,
and whatever they leave in doubt goes to the driver."""

from __future__ import annotations

from cuze.compiler.cpu.assembly import ALL_LANES, Code, Term, number
from cuze.compiler.cpu.checked_accesses import READS, WRITES, check_access, check_warp_sync
from cuze.compiler.cpu.lanes import Lanes, Scalars, vector_of
from cuze.compiler.cpu.services import call_service
from cuze.compiler.cpu.warp import Warp
from cuze.compiler.cpu.watch import Watch, bits_of, either, store_operands
from cuze.compiler.ir.core import I64, Check
from cuze.compiler.ptx.checks import packed
from cuze.generated import abi


def _scalar_of(lanes: Lanes) -> Term | None:
    return lanes.leaders[0] if isinstance(lanes, Scalars) and lanes.pattern.is_uniform else None


class _Event:
    def __init__(self, warp: Warp, what: Check, mask: Term, address: Lanes, value: Lanes) -> None:
        self._code: Code = warp.code
        self._watch, self._index, self._lanes = Watch(warp.code), warp.index, bits_of(warp.code, mask)
        self._what, self._mask, self._address, self._value = what, mask, address, value

    def tell_driver(self) -> None:
        code, address, value = self._code, _scalar_of(self._address), _scalar_of(self._value)
        what, site = number("i32", packed(self._what)), number("i32", self._what.site)
        event = {"what": what, "site": site, "warp_index": self._index, "lanes": self._lanes}
        if address and value:
            call_service(code, "cuze_check_uniform", **event, address=address, value=value)
            return
        addresses = vector_of(code, self._address)
        if self._mask is not ALL_LANES:
            addresses = code.select(
                self._mask, addresses, code.splat(code.lane(addresses, code.first_lane(self._mask)))
            )
        values = [] if self._what.action in READS else [vector_of(code, self._value)]
        call_service(code, "cuze_check", **event, operands=store_operands(code, addresses, *values))

    def _own_arrival(self, field: int) -> Term:
        offset = self._code.binary("mul", self._code.cast("zext", self._index, "i64"), abi.Arrival.SIZE)
        return self._watch.slot(abi.Watch.arrivals + field, offset)

    def _differs(self, field: int, value: Term | int) -> Term:
        return self._code.binary("icmp ne", self._code.read(self._watch.slot(field)), value)

    def arrive(self, threads: Term) -> None:
        """A whole warp that comes where the first one did only counts that."""
        code, site, done = self._code, self._what.site, self._code.fresh("arrived")
        passed = code.binary("add", code.read(self._own_arrival(abi.Arrival.passed)), 1)
        doubts = [
            self._differs(abi.Watch.first_arrival + abi.Arrival.passed, passed),
            self._differs(abi.Watch.first_arrival + abi.Arrival.site, site),
            code.binary("icmp ne", self._lanes, -1),
            code.binary("icmp ne", threads, 0),
        ]
        with code.when(either(code, doubts), rarely=True, then=done):
            self.tell_driver()
        code.write(self._own_arrival(abi.Arrival.passed), passed)
        code.write(self._own_arrival(abi.Arrival.site), number("i64", site))
        code.jump(done)
        code.label(done)

    def follow(self, field: int, threads: Term) -> None:
        """The watch has in that field how many barriers the first warp at this point had passed."""
        code, passed = self._code, self._code.read(self._own_arrival(abi.Arrival.passed))
        with code.when(either(code, [self._differs(field, passed), code.binary("icmp ne", threads, 0)]), rarely=True):
            self.tell_driver()


def _is_plain_access(what: Check) -> bool:
    is_access = what.action in (*READS, *WRITES, abi.UPDATE)
    return is_access and what.size.bit_count() == 1 and what.size <= abi.WINDOW_ALIGNMENT


def write_check(warp: Warp, what: Check, mask: Term, address: Lanes, value: Lanes) -> None:
    """The mask is never empty, and is `ALL_LANES` itself if it is known to be full."""
    event, common = _Event(warp, what, mask, address, value), _scalar_of(value)
    if _is_plain_access(what):
        check_access(warp, what, mask, address, value)
    elif common and what.action == abi.WARP_SYNC:
        check_warp_sync(warp, what, mask, common)
    elif common and what.action in (abi.ARRIVE, abi.ARRIVE_ALIGNED):
        event.arrive(common)
    elif common and what.action == abi.DEPART:
        event.follow(abi.Watch.departures, common)
    elif common and what.action == abi.JOIN and what.site < abi.JOINS:
        event.follow(abi.Watch.joins + what.site * I64.size, common)
    else:
        event.tell_driver()
