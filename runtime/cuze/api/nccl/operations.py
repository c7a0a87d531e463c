"""The collective calls, and those between two ranks."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from cuze.api.nccl.communicator import Communicator
from cuze.api.nccl.groups import Operation, add_operation
from cuze.api.nccl.pipes import Message
from cuze.api.nccl.reductions import Reduction, element_of
from cuze.binding.maths import expect
from cuze.math.computation import Compute
from cuze.math.elements import Array, Element
from cuze.math.memory import Memory
from cuze.math.operands import Data, Tensor

_BETWEEN_TWO = "ncclSend and ncclRecv"


def _vector(data: Data, element: Element, count: int) -> Tensor:
    expect(data or not count)
    return data.of(element).vector(count)


def _read(memory: Memory, tensor: Tensor) -> Array:
    """Programs send whole buffers, with their padding."""
    return memory.read(tensor, in_part=True)


def _parts(values: Array, ranks: Communicator) -> dict[int, Array]:
    return dict(enumerate(np.array_split(values, ranks.size)))


def _for_all(values: Array, ranks: Communicator) -> dict[int, Array]:
    return dict.fromkeys(range(ranks.size), values)


def _collective(ranks: Communicator, stream: int, compute: Compute, roots: Sequence[int] = ()) -> None:
    expect(all(0 <= root < ranks.size for root in roots))
    add_operation(Operation(ranks, ranks.stream_for(stream), collective=compute))


def _reduce_own_part(ranks: Communicator, call: str, reduction: Reduction, memory: Memory, source: Tensor) -> Array:
    """Each rank combines a part of the elements, so that all get the same bits."""
    parts = _parts(reduction.contribution(memory, _read(memory, source)), ranks)
    result = np.empty_like(parts[ranks.rank])
    rows = np.empty((ranks.size, len(result)), reduction.element)
    ranks.trade(f"{call} ({reduction.description})", parts, dict(enumerate(rows)))
    reduction.combine(rows, result)
    return result


def ncclAllReduce(
    source: Data, target: Data, count: int, type: int, operator: int, ranks: Communicator, stream: int, *, name: str
) -> None:
    reduction = Reduction(ranks, operator, type)
    given, taken = _vector(source, reduction.element, count), _vector(target, reduction.element, count)

    def compute(memory: Memory) -> None:
        part = _reduce_own_part(ranks, name, reduction, memory, given)
        ranks.trade(name, _for_all(part, ranks), _parts(memory.write(taken), ranks))

    _collective(ranks, stream, compute)


def ncclReduce(
    source: Data, target: Data, count: int, type: int, operator: int, root: int, ranks: Communicator, stream: int
) -> None:
    reduction, call = Reduction(ranks, operator, type), f"ncclReduce to {root}"
    given = _vector(source, reduction.element, count)
    taken = _vector(target, reduction.element, count) if ranks.rank == root else None

    def compute(memory: Memory) -> None:
        part = _reduce_own_part(ranks, call, reduction, memory, given)
        ranks.trade(call, {root: part}, _parts(memory.write(taken), ranks) if taken else {})

    _collective(ranks, stream, compute, [root])


def ncclReduceScatter(
    source: Data, target: Data, count: int, type: int, operator: int, ranks: Communicator, stream: int, *, name: str
) -> None:
    reduction = Reduction(ranks, operator, type)
    given, taken = _vector(source, reduction.element, count * ranks.size), _vector(target, reduction.element, count)

    def compute(memory: Memory) -> None:
        memory.write(taken)[...] = _reduce_own_part(ranks, name, reduction, memory, given)

    _collective(ranks, stream, compute)


def ncclBroadcast(
    source: Data, target: Data, count: int, type: int, root: int, ranks: Communicator, stream: int
) -> None:
    given = _vector(source, element_of(type), count) if ranks.rank == root else None
    taken = _vector(target, element_of(type), count)

    def compute(memory: Memory) -> None:
        copies = _for_all(_read(memory, given), ranks) if given else {}
        ranks.trade(f"ncclBroadcast from {root}", copies, {root: memory.write(taken)})

    _collective(ranks, stream, compute, [root])


def ncclBcast(data: Data, count: int, type: int, root: int, ranks: Communicator, stream: int) -> None:
    ncclBroadcast(data, data, count, type, root, ranks, stream)


def ncclAllGather(
    source: Data, target: Data, count: int, type: int, ranks: Communicator, stream: int, *, name: str
) -> None:
    given, taken = _vector(source, element_of(type), count), _vector(target, element_of(type), count * ranks.size)

    def compute(memory: Memory) -> None:
        ranks.trade(name, _for_all(_read(memory, given), ranks), _parts(memory.write(taken), ranks))

    _collective(ranks, stream, compute)


def ncclAlltoAll(
    source: Data, target: Data, count: int, type: int, ranks: Communicator, stream: int, *, name: str
) -> None:
    given, taken = (_vector(each, element_of(type), count * ranks.size) for each in (source, target))

    def compute(memory: Memory) -> None:
        ranks.trade(name, _parts(_read(memory, given).copy(), ranks), _parts(memory.write(taken), ranks))

    _collective(ranks, stream, compute)


def ncclGather(source: Data, target: Data, count: int, type: int, root: int, ranks: Communicator, stream: int) -> None:
    given = _vector(source, element_of(type), count)
    taken = _vector(target, element_of(type), count * ranks.size) if ranks.rank == root else None

    def compute(memory: Memory) -> None:
        parts = _parts(memory.write(taken), ranks) if taken else {}
        ranks.trade(f"ncclGather to {root}", {root: _read(memory, given)}, parts)

    _collective(ranks, stream, compute, [root])


def ncclScatter(source: Data, target: Data, count: int, type: int, root: int, ranks: Communicator, stream: int) -> None:
    given = _vector(source, element_of(type), count * ranks.size) if ranks.rank == root else None
    taken = _vector(target, element_of(type), count)

    def compute(memory: Memory) -> None:
        parts = _parts(_read(memory, given), ranks) if given else {}
        ranks.trade(f"ncclScatter from {root}", parts, {root: memory.write(taken)})

    _collective(ranks, stream, compute, [root])


def ncclSend(source: Data, count: int, type: int, peer: int, ranks: Communicator, stream: int) -> None:
    expect(0 <= peer < ranks.size)
    given = _vector(source, element_of(type), count)

    def send(memory: Memory) -> Message:
        return Message(ranks.meeting.outgoing[peer], _BETWEEN_TWO, _read(memory, given))

    add_operation(Operation(ranks, ranks.stream_for(stream), send=send))


def ncclRecv(target: Data, count: int, type: int, peer: int, ranks: Communicator, stream: int) -> None:
    expect(0 <= peer < ranks.size)
    taken = _vector(target, element_of(type), count)

    def receive(memory: Memory) -> Message:
        return Message(ranks.meeting.incoming[peer], _BETWEEN_TWO, memory.write(taken))

    add_operation(Operation(ranks, ranks.stream_for(stream), receive=receive))
