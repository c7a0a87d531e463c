"""Device malloc and free: lock-free lists of blocks, four sizes to each power of two."""

from __future__ import annotations

from cuze.compiler.ir.build import (
    atomic,
    fence,
    get,
    load,
    put,
    select,
    store,
    u32,
    u64,
    unary,
    update_atomically,
    variable,
    when,
)
from cuze.compiler.ir.core import GLOBAL, I32, I64, Value
from cuze.compiler.library.log import service
from cuze.generated import abi

# Blocks are aligned to the size of the header before each, and links count in that unit.
_UNIT = abi.HeapBlock.SIZE
_SIZE = abi.HeapBlock.size - abi.HeapBlock.SIZE
_NEXT = abi.HeapBlock.next - abi.HeapBlock.SIZE


def _heap() -> Value:
    return load(GLOBAL, service(abi.Service.heap_address), I64)


def _size_class(size: Value) -> tuple[Value, Value]:
    """The address of a size's free list, and the size of its blocks."""
    last = size.max(1) - 1
    shift = 61 - unary("clz", last | 64)
    steps = (last >> shift) + 1
    return _heap() + abi.HeapHeader.free_lists + ((shift - 4) * 4 + steps) * I64.size, steps << shift


def _with_link(head: Value, link: Value) -> Value:
    """A list's head carries a count of changes, so that a block that left and came back is noticed."""
    changes = (head >> 32) + 1
    return (changes << 32) | u64(link)


def _take(counter: Value, amount: Value, limit: Value) -> tuple[Value, Value]:
    before = update_atomically(GLOBAL, counter, I64, lambda old: select((old + amount).le(limit), old + amount, old))
    return before, (before + amount).le(limit)


def allocate(size: Value) -> list[Value]:
    heap, result = _heap(), variable(u64(0))
    limit = load(GLOBAL, heap + abi.HeapHeader.limit, I64)
    free_list, rounded = _size_class(size)

    def pop(head: Value) -> Value:
        following = load(GLOBAL, heap + u64(u32(head).max(1)) * _UNIT + _NEXT, I32, volatile=True)
        return select(u32(head).eq(0), head, _with_link(head, following))

    with when(size.le(limit)), when(_take(heap + abi.HeapHeader.used, size, limit)[1]):
        offset = variable(u64(u32(update_atomically(GLOBAL, free_list, I64, pop))) * _UNIT)
        with when(get(offset).eq(0)):
            carved, whole = heap + abi.HeapHeader.carved, rounded + _UNIT
            start, fits = _take(carved, whole, load(GLOBAL, heap + abi.HeapHeader.capacity, I64))
            put(offset, select(fits, start + _UNIT, 0))
        with when(get(offset).eq(0)):
            atomic("add", GLOBAL, heap + abi.HeapHeader.used, -size)
        with when(get(offset).ne(0)):
            put(result, heap + get(offset))
            store(GLOBAL, get(result) + _SIZE, size)
    return [get(result)]


def release(block: Value) -> list[Value]:
    def push(head: Value) -> Value:
        store(GLOBAL, block + _NEXT, u32(head), volatile=True)
        fence()
        return _with_link(head, (block - _heap()) // _UNIT)

    with when(block.ne(0)):
        size = load(GLOBAL, block + _SIZE, I64)
        update_atomically(GLOBAL, _size_class(size)[0], I64, push)
        atomic("add", GLOBAL, _heap() + abi.HeapHeader.used, -size)
    return []
