"""Tests a warp's access against a range, all lanes at once, and logs it if it is in shared memory."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import blake2b

from cuze.compiler.cpu.assembly import Code, Term, number, zero
from cuze.compiler.cpu.lanes import Lanes, Scalars, vector_of
from cuze.compiler.cpu.services import call_service
from cuze.compiler.cpu.warp import BLOCK_STATE, WARP_STATE, Warp
from cuze.compiler.cpu.watch import Watch, bits_of, either, store_operands
from cuze.compiler.ir.core import GENERIC, I32, I64, LOCAL, SHARED, Check
from cuze.compiler.ir.patterns import LIKELY, WARP, make, uniform
from cuze.compiler.ptx.checks import packed
from cuze.generated import abi

READS = (abi.READ, abi.VOLATILE_READ)
WRITES = (abi.WRITE, abi.VOLATILE_WRITE)
# Lanes that are farther apart could wrap round to a distance that looks small.
_FARTHEST = 1 << 30


def _in_groups(address: Lanes, size: int, bits: int) -> Scalars | None:
    """With only distances in its pattern, if the alignment of a group follows from that of its first lane."""
    if isinstance(address, Term):
        return None
    pattern = make(bits, address.pattern.group, 0, address.pattern.offsets)
    is_tame = all(offset % size == 0 and abs(offset) < _FARTHEST for offset in pattern.offsets)
    return Scalars(pattern, address.leaders, address.wrap) if is_tame else None


def _narrowed(code: Code, address: Lanes, size: int) -> Lanes:
    """An offset into shared or local memory was made wider. That it wrapped then does not matter in 32 bits."""
    if isinstance(address, Scalars) and address.pattern.doubt == LIKELY:
        address = vector_of(code, address)
    if groups := _in_groups(address, size, I32.bits):
        return Scalars(groups.pattern, [code.cast("trunc", leader, "i32") for leader in groups.leaders])
    return code.cast("trunc", address if isinstance(address, Term) else address.by_pattern(code), "i32")


def _entry_size(group: int) -> int:
    return abi.LogEntry.SIZE + max(WARP // group * I32.size, I64.size)


def _define_form(code: Code, what: Check, logged: Lanes | None) -> Term:
    group, offsets = (logged.pattern.group, logged.pattern.offsets) if isinstance(logged, Scalars) else (1, ())
    fields = {"what": packed(what), "site": what.site, "group": group, "entry_size": _entry_size(group)}
    words = [*(fields[name] for name in abi.Form.FIELDS), *offsets]
    data = b"".join(word.to_bytes(I32.size, "little", signed=True) for word in words)
    name, escaped = f"form.{len(code.module.definitions)}", "\\" + data.hex("\\")
    code.module.definitions[name] = f'@{name} = private constant [{len(data)} x i8] c"{escaped}", align 8'
    return Term("ptr", 0, f"@{name}")


@dataclass
class _Access:
    code: Code
    what: Check
    form: Term
    site: Term
    warp_index: Term
    lanes: Term
    address: Lanes
    #: What is written, where that can matter.
    values: Sequence[Term]

    @property
    def _watch(self) -> Watch:
        return Watch(self.code)

    def _zero_if_idle(self, vector: Term) -> Term:
        return self.code.select(self.code.mask_from(self.lanes), vector, zero(vector.element, WARP))

    def _distances(self, start: Term, length: Term) -> Term:
        """The bits of all lanes' distances from both ends of a range. A pattern's idle lanes count too."""
        code, size, address = self.code, self.what.size, self.address
        if isinstance(address, Term):
            before = code.binary("sub", address, code.splat(start))
            after = code.binary("sub", code.splat(code.binary("sub", length, size)), before)
            both = self._zero_if_idle(code.binary("or", before, after))
            return code.call(f"llvm.vector.reduce.or.{both.suffix}", both.element, 0, both)
        distances = []
        for first, leader in zip(address.pattern.leaders, address.leaders):
            offsets, before = (
                address.pattern.offsets[first:][: address.pattern.group],
                code.binary("sub", leader, start),
            )
            low, high = code.binary("add", before, min(offsets)), code.binary("add", before, max(offsets) + size)
            distances += [low, high, code.binary("sub", length, high)]
        return either(code, distances)

    def _strays(self, start: Term, length: Term) -> Term:
        """Whether a lane is outside a range with aligned ends, or is misaligned."""
        sign = 1 << int(start.element[1:]) - 1
        telling = self.code.binary("and", self._distances(start, length), sign | self.what.size - 1)
        return self.code.binary("icmp ne", telling, 0)

    def _strays_from_first(self, size: Term) -> Term:
        return self._strays(number("i32", 0), self.code.binary("and", size, -self.what.size))

    def _take_room(self, field: int, end: int, size: int) -> tuple[Term, Term]:
        """Also says whether that lies beyond the end."""
        code, cursor = self.code, self._watch.slot(field, element="ptr")
        room = code.read(cursor)
        code.write(cursor, code.offset(room, size))
        return room, code.binary("icmp uge", room, self._watch.constant(end, "ptr"))

    def _put(self, room: Term, offset: int, value: Term) -> None:
        self.code.effect(f"store {value}, {self.code.offset(room, offset)}, align 4")

    def _log(self, *doubts: Term) -> None:
        """No bit of an entry is left to chance, so that the same accesses make the same log."""
        code, address = self.code, self.address
        if isinstance(address, Term):
            group, words = 1, [self._zero_if_idle(address)]
        else:
            group, words = address.pattern.group, address.leaders
        entry, is_full = self._take_room(abi.Watch.log, abi.Watch.log_end, _entry_size(group))
        warp_above = code.binary("shl", code.cast("zext", self.warp_index, "i64"), I32.bits)
        self._put(entry, abi.LogEntry.form, self.form)
        self._put(entry, abi.LogEntry.lanes, code.binary("or", code.cast("zext", self.lanes, "i64"), warp_above))
        for index, word in enumerate([code.cast("zext", words[0], "i64")] if group == WARP else words):
            self._put(entry, abi.LogEntry.SIZE + index * I32.size, word)
        with code.when(either(code, [is_full, *doubts]), rarely=True):
            call_service(code, "cuze_check_entry", entry=entry)

    def _ask_driver(self) -> None:
        code, addresses = self.code, vector_of(self.code, self.address)
        wide = code.cast("sext", addresses, "i64") if self.what.space == LOCAL else addresses
        warp = {"warp_index": self.warp_index, "lanes": self.lanes}
        call_service(
            code, "cuze_check_access", form=self.form, **warp, operands=store_operands(code, wide, *self.values)
        )

    def in_shared(self) -> None:
        doubts = [self._strays_from_first(self._watch.constant(abi.Watch.shared_size, "i32"))]
        for digests in self.values:
            room, is_full = self._take_room(abi.Watch.digests, abi.Watch.digests_end, WARP * I32.size)
            self._put(room, 0, digests)
            doubts.append(is_full)
        if self.what.action == abi.UPDATE:
            self.code.write(self._watch.slot(abi.Watch.has_updates), number("i64", 1))
        self._log(*doubts)

    def in_local(self) -> None:
        with self.code.when(self._strays_from_first(self._watch.of_block(abi.Block.local_stride, "i32")), rarely=True):
            self._ask_driver()

    def in_window(self) -> None:
        code, address = self.code, self.address
        window = code.binary("mul", code.binary("urem", self.site, abi.WINDOWS), abi.Window.SIZE)
        start = code.read(self._watch.slot(abi.Watch.windows + abi.Window.start, window))
        length = code.read(self._watch.slot(abi.Watch.windows + abi.Window.length, window))
        wraps = [address.wrap.happened] if isinstance(address, Scalars) and address.wrap else []
        with code.when(either(code, [self._strays(start, length), *wraps]), rarely=True):
            self._ask_driver()

    def of_members(self) -> None:
        """For a meeting of the warp, whose member mask stands in place of an address."""
        assert isinstance(self.address, Scalars)
        self._log(self.code.binary("icmp ne", self.code.binary("and", self.address.leaders[0], self.lanes), -1))

    def through_helper(self, test: Callable[[_Access], None]) -> None:
        """Each branch makes LLVM's register allocation slower, so like accesses of a long function share one."""
        address = self.address
        if isinstance(address, Scalars) and address.wrap:
            address = vector_of(self.code, address)
        pattern, words = (address.pattern, address.leaders) if isinstance(address, Scalars) else (None, [address])
        likeness = repr((packed(self.what), pattern and (pattern.group, pattern.offsets)))

        def body(code: Code, form: Term, site: Term, warp_index: Term, lanes: Term, *rest: Term) -> None:
            own = Scalars(pattern, list(rest[: len(words)])) if pattern else rest[0]
            test(_Access(code, self.what, form, site, warp_index, lanes, own, rest[len(words) :]))

        name = f"check.{blake2b(likeness.encode(), digest_size=12).hexdigest()}"
        args = [self.form, self.site, self.warp_index, self.lanes, *words, *self.values]
        self.code.call_helper(name, "void", 0, args, body, state=[BLOCK_STATE, WARP_STATE])


def _write(
    warp: Warp, what: Check, mask: Term, address: Lanes, values: Sequence[Term], test: Callable[[_Access], None]
) -> None:
    code, is_logged = warp.code, what.space == SHARED or what.action == abi.WARP_SYNC
    form = _define_form(code, what, address if is_logged else None)
    access = _Access(code, what, form, number("i64", what.site), warp.index, bits_of(code, mask), address, values)
    if warp.is_long:
        access.through_helper(test)
    else:
        test(access)


def _digests(code: Code, values: Term) -> Term:
    """As `digest_of` in the driver."""
    return code.cast("trunc", code.binary("xor", values, code.binary("lshr", values, I32.bits)), "i32")


def check_access(warp: Warp, what: Check, mask: Term, address: Lanes, value: Lanes) -> None:
    """Its size is a power of two, and no more than a window's alignment."""
    code = warp.code
    if what.space == SHARED:
        values = [_digests(code, vector_of(code, value))] if what.action in WRITES else []
        _write(warp, what, mask, _narrowed(code, address, what.size), values, _Access.in_shared)
    elif what.space == LOCAL:
        _write(warp, what, mask, _narrowed(code, address, what.size), [], _Access.in_local)
    else:
        values = [vector_of(code, value)] if what.space == GENERIC and what.action not in READS else []
        wide = _in_groups(address, what.size, I64.bits) or vector_of(code, address)
        _write(warp, what, mask, wide, values, _Access.in_window)


def check_warp_sync(warp: Warp, what: Check, mask: Term, members: Term) -> None:
    word = Scalars(uniform(I32), [warp.code.cast("trunc", members, "i32")])
    _write(warp, what, mask, word, [], _Access.of_members)
