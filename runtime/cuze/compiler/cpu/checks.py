"""Writes the checks of `cuze run --check`. The common cases are settled in place, with the cuze_watch of
include/cuze/check.h; whatever they leave in doubt goes to the driver."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from cuze.compiler.cpu.assembly import ALL_LANES, Term, address_of, number, zero
from cuze.compiler.cpu.lanes import Lanes, Scalars, vector_of
from cuze.compiler.cpu.services import call_service
from cuze.compiler.cpu.warp import BLOCK_STATE, Warp
from cuze.compiler.ir.core import GENERIC, I32, I64, LOCAL, SHARED, Check
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.ptx.checks import packed
from cuze.generated import abi

_READS = (abi.READ, abi.VOLATILE_READ)
_WRITES = (abi.WRITE, abi.VOLATILE_WRITE)
_ARRIVALS = (abi.ARRIVE, abi.ARRIVE_ALIGNED)
_FARTHEST = 1 << 30


def _scalar_of(lanes: Lanes) -> Term | None:
    return lanes.leaders[0] if isinstance(lanes, Scalars) and lanes.pattern.is_uniform else None


def _offsets_of(address: Scalars) -> list[int]:
    """As signed numbers, which those of a constant are not."""
    size = 1 << address.pattern.bits
    return [(offset + size // 2) % size - size // 2 for offset in address.pattern.offsets]


def _with_tame_pattern(address: Lanes, size: int) -> Scalars | None:
    """If the alignment and the bounds of a group's lanes follow from those of its first."""
    if isinstance(address, Scalars) and all(not n % size and abs(n) < _FARTHEST for n in _offsets_of(address)):
        return address
    return None


class _Writer:
    def __init__(self, warp: Warp, what: Check, mask: Term) -> None:
        self.code, self.index, self.what, self.mask = warp.code, warp.index, what, mask
        self.lanes = number("i32", -1) if mask is ALL_LANES else self.code.mask_bits(mask)

    def _fixed(self, element: str, place: Term) -> Term:
        return self.code.pure(element, 0, f"load {element}, {place}, !invariant.load !0")

    def _in_watch(self, offset: int) -> Term:
        return self.code.offset(self._fixed("ptr", self.code.offset(BLOCK_STATE, abi.Block.watch)), offset)

    def _load(self, place: Term, element: str = "i64") -> Term:
        return self.code.compute(element, 0, f"load {element}, {place}")

    def _store(self, value: Term, place: Term) -> None:
        self.code.effect(f"store {value}, {place}, align 8")

    def _either(self, terms: Sequence[Term]) -> Term:
        return reduce(lambda a, b: self.code.binary("or", a, b), terms)

    def _form(self, address: Scalars | None) -> tuple[Term, int]:
        """A cuze_form, and the size of its entries in the log."""
        group, offsets = (address.pattern.group, _offsets_of(address)) if address else (1, [])
        size = abi.LogEntry.SIZE + max(WARP // group * I32.size, I64.size)
        fields = {"what": packed(self.what), "site": self.what.site, "group": group, "entry_size": size}
        words = [*(fields[name] for name in abi.Form.FIELDS), *offsets]
        text = b"".join((word % (1 << 32)).to_bytes(I32.size, "little") for word in words).hex("\\")
        definitions = self.code.module.definitions
        name = f"form.{len(definitions)}"
        definitions[name] = f'@{name} = private constant [{len(words) * I32.size} x i8] c"\\{text}", align 8'
        return Term("ptr", 0, f"@{name}"), size

    def _strays(self, address: Scalars | Term, start: Term, length: Term) -> Term:
        """Whether a lane is misaligned or outside a range, both of whose ends are aligned. A negative distance from an
        end has its top bit set. A pattern is tested in its idle lanes too."""
        code, size, element = self.code, self.what.size, start.element
        if isinstance(address, Term):
            distance = code.binary("sub", address, code.splat(start))
            room = code.binary("sub", code.splat(code.binary("sub", length, size)), distance)
            both = code.select(self.mask, code.binary("or", distance, room), zero(element, WARP))
            bits = code.call(f"llvm.vector.reduce.or.{both.suffix}", element, 0, both)
        else:
            offsets, group, distances = _offsets_of(address), address.pattern.group, []
            for first, leader in zip(address.pattern.leaders, address.leaders):
                own, distance = offsets[first : first + group], code.binary("sub", leader, start)
                low, high = code.binary("add", distance, min(own)), code.binary("add", distance, max(own) + size)
                distances += [low, high, code.binary("sub", length, high)]
            bits = self._either(distances)
        top_bit = 1 << int(element[1:]) - 1
        return code.binary("icmp ne", code.binary("and", bits, top_bit | size - 1), 0)

    def _narrowed(self, address: Lanes) -> Scalars | Term:
        """An offset into shared or local memory was made wider, and its pattern is exact in 32 bits."""
        code, tame = self.code, _with_tame_pattern(address, self.what.size)
        if tame:
            return Scalars(tame.pattern, [code.cast("trunc", leader, "i32") for leader in tame.leaders])
        return code.cast("trunc", address if isinstance(address, Term) else address.by_pattern(code), "i32")

    def _strays_from_own(self, address: Scalars | Term, size: Term) -> Term:
        return self._strays(address, number("i32", 0), self.code.binary("and", size, -self.what.size))

    def _advance(self, field: int, end: int, size: int) -> tuple[Term, Term]:
        """Takes room in the log. Returns it, and whether it lies beyond the end."""
        code, cursor = self.code, self._in_watch(field)
        room = self._load(cursor, "ptr")
        self._store(code.offset(room, size), cursor)
        return room, code.binary("icmp uge", room, self._fixed("ptr", self._in_watch(end)))

    def _pair(self, low: Term, high: Term) -> Term:
        code = self.code
        return code.binary("or", code.cast("zext", low, "i64"), code.binary("shl", code.cast("zext", high, "i64"), 32))

    def _log(self, address: Scalars | Term, doubts: Sequence[Term]) -> None:
        """Idle lanes get zeros, so that the same accesses make the same log."""
        code = self.code
        form, size = self._form(address if isinstance(address, Scalars) else None)
        entry, is_full = self._advance(abi.Watch.log, abi.Watch.log_end, size)
        self._store(form, code.offset(entry, abi.LogEntry.form))
        self._store(self._pair(self.lanes, self.index), code.offset(entry, abi.LogEntry.lanes))
        if isinstance(address, Term):
            words = [code.select(self.mask, address, zero("i32", WARP))]
        else:
            words = address.leaders if address.leaders[1:] else [code.cast("zext", address.leaders[0], "i64")]
        for index, word in enumerate(words):
            code.effect(f"store {word}, {code.offset(entry, abi.LogEntry.SIZE + index * I32.size)}, align 4")
        with code.when(self._either([is_full, *doubts]), rarely=True):
            call_service(code, "cuze_check_entry", entry=entry)

    def shared_access(self, address: Lanes, value: Lanes) -> None:
        code, narrow = self.code, self._narrowed(address)
        doubts = [self._strays_from_own(narrow, self._fixed("i32", self._in_watch(abi.Watch.shared_size)))]
        if self.what.action in _WRITES:
            wide = vector_of(code, value)
            room, is_full = self._advance(abi.Watch.digests, abi.Watch.digests_end, WARP * I32.size)
            self._store(code.cast("trunc", code.binary("xor", wide, code.binary("lshr", wide, 32)), "i32"), room)
            doubts.append(is_full)
        elif self.what.action == abi.UPDATE:
            self._store(number("i64", 1), self._in_watch(abi.Watch.has_updates))
        self._log(narrow, doubts)

    def _leaves_window(self, address: Lanes) -> Term:
        code, tame = self.code, _with_tame_pattern(address, self.what.size)
        window = abi.Watch.windows + self.what.site % abi.WINDOWS * abi.Window.SIZE
        start, length = (self._load(self._in_watch(window + at)) for at in (abi.Window.start, abi.Window.length))
        strays = self._strays(tame or vector_of(code, address), start, length)
        return code.binary("or", strays, tame.wrap.happened) if tame and tame.wrap else strays

    def other_access(self, address: Lanes, value: Lanes) -> None:
        code, what = self.code, self.what
        if what.space == LOCAL:
            stride = self._fixed("i32", code.offset(BLOCK_STATE, abi.Block.local_stride))
            is_doubtful = self._strays_from_own(self._narrowed(address), stride)
        else:
            is_doubtful = self._leaves_window(address)
        with code.when(is_doubtful, rarely=True):
            has_values = what.space == GENERIC and what.action not in _READS
            operands = self._operands(vector_of(code, address), value if has_values else None)
            form, _ = self._form(None)
            call_service(
                code, "cuze_check_access", form=form, warp_index=self.index, lanes=self.lanes, operands=operands
            )

    def _operands(self, addresses: Term, value: Lanes | None) -> Term:
        code, operands = self.code, self.code.scratch("i64", 2 * WARP)
        code.write(operands, code.concatenate([addresses, vector_of(code, value)]) if value else addresses)
        return address_of(operands)

    def call(self, address: Lanes, value: Lanes) -> None:
        """Leaves all to the driver."""
        code, one_address, one_value = self.code, _scalar_of(address), _scalar_of(value)
        what, site = number("i32", packed(self.what)), number("i32", self.what.site)
        event = {"what": what, "site": site, "warp_index": self.index, "lanes": self.lanes}
        if one_address and one_value:
            call_service(code, "cuze_check_uniform", **event, address=one_address, value=one_value)
            return
        addresses = vector_of(code, address)
        if self.mask is not ALL_LANES:
            first = code.lane(addresses, code.first_lane(self.mask))
            addresses = code.select(self.mask, addresses, code.splat(first))
        operands = self._operands(addresses, None if self.what.action in _READS else value)
        call_service(code, "cuze_check", **event, operands=operands)

    def warp_sync(self, members: Scalars) -> None:
        code, mask = self.code, self.code.cast("trunc", members.leaders[0], "i32")
        lacks_lanes = code.binary("icmp ne", code.binary("and", mask, self.lanes), -1)
        self._log(Scalars(members.pattern, [mask]), [lacks_lanes])

    def _arrival(self, field: int) -> Term:
        """A field of the warp's own cuze_arrival."""
        offset = self.code.binary("mul", self.code.cast("zext", self.index, "i64"), abi.Arrival.SIZE)
        return self.code.offset(self._in_watch(abi.Watch.arrivals + field), offset)

    def _differs(self, offset: int, value: Term | int) -> Term:
        return self.code.binary("icmp ne", self._load(self._in_watch(offset)), value)

    def arrive(self, barrier: Lanes, count: Scalars) -> None:
        """A whole warp that comes where the first did only counts that."""
        code, site, done = self.code, self.what.site, self.code.fresh("arrived")
        passed = code.binary("add", self._load(self._arrival(abi.Arrival.passed)), 1)
        doubts = [
            self._differs(abi.Watch.first_arrival + abi.Arrival.passed, passed),
            self._differs(abi.Watch.first_arrival + abi.Arrival.site, site),
            code.binary("icmp ne", self.lanes, -1),
            code.binary("icmp ne", count.leaders[0], 0),
        ]
        with code.when(self._either(doubts), rarely=True, then=done):
            self.call(barrier, count)
        self._store(passed, self._arrival(abi.Arrival.passed))
        self._store(number("i64", site), self._arrival(abi.Arrival.site))
        code.jump(done)
        code.label(done)

    def call_unless_following(self, first: int, barrier: Lanes, count: Scalars) -> None:
        """`first` is where the watch says how many barriers the first warp at this point had passed."""
        code, passed = self.code, self._load(self._arrival(abi.Arrival.passed))
        doubts = [self._differs(first, passed), code.binary("icmp ne", count.leaders[0], 0)]
        with code.when(self._either(doubts), rarely=True):
            self.call(barrier, count)


def write_check(warp: Warp, what: Check, mask: Term, address: Lanes, value: Lanes) -> None:
    """The mask is never empty, and is `ALL_LANES` itself if it is known to be full."""
    writer, action = _Writer(warp, what, mask), what.action
    is_access = action in (*_READS, *_WRITES, abi.UPDATE)
    if is_access and what.size.bit_count() == 1 and what.size <= abi.WINDOW_ALIGNMENT:
        (writer.shared_access if what.space == SHARED else writer.other_access)(address, value)
    elif not (isinstance(value, Scalars) and value.pattern.is_uniform):
        writer.call(address, value)
    elif action == abi.WARP_SYNC:
        writer.warp_sync(value)
    elif action in _ARRIVALS:
        writer.arrive(address, value)
    elif action == abi.DEPART:
        writer.call_unless_following(abi.Watch.departures, address, value)
    elif action == abi.JOIN and what.site < abi.JOINS:
        writer.call_unless_following(abi.Watch.joins + what.site * I64.size, address, value)
    else:
        writer.call(address, value)
