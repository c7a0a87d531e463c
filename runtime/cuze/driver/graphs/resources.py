"""What graphs own beside their nodes: memory, conditions and user objects, with the nodes that use them."""

from __future__ import annotations

import _thread

from cuze.driver.device.context import Context
from cuze.driver.device.device import Device
from cuze.driver.errors import CudaError, require
from cuze.driver.graphs.graph import Graph, Nested, Resource
from cuze.driver.memory.allocation import DEVICE, PINNED, Allocation, allocation_starting_at
from cuze.driver.streams.memory_pool import StreamOrderedAllocation
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.work import Work
from cuze.generated import cu
from cuze.generated._native import ffi


class UserObject(Resource):
    def __init__(self, data: int, destructor: int, references: int) -> None:
        super().__init__(references)
        self._data, self._destructor = data, destructor

    def destroy(self) -> None:
        super().destroy()
        _thread.start_new_thread(ffi.cast("void (*)(uintptr_t)", self._destructor), (self._data,))


class GraphAllocation(StreamOrderedAllocation):
    """Its address is fixed when its node is made, and stays backed for as long as a graph can use it."""

    owner: GraphMemory

    @property
    def is_freeable(self) -> bool:
        return self.owner.is_allocated

    def release(self) -> None:
        self.owner.set_allocated(False)

    def release_after(self, stream: Stream) -> None:
        self.owner.set_allocated(False, stream)


class GraphMemory(Resource):
    #: For each device, the bytes that graphs hold now, and the most since that was last reset.
    usage: dict[Device, list[int]] = {}

    def __init__(self, device: Device, size: int) -> None:
        self.memory = GraphAllocation.create(DEVICE, device, None, size, self)
        super().__init__()
        self.is_allocated = self.has_free_node = False
        self._count(size)

    def _count(self, change: int) -> None:
        usage = self.usage.setdefault(self.memory.device, [0, 0])
        current, highest = usage
        usage[:] = current + change, max(highest, current + change)

    def set_allocated(self, allocated: bool, stream: Stream | None = None) -> None:
        require(allocated != self.is_allocated)
        self.is_allocated = allocated
        self.memory.set_usable(allocated)
        if allocated:
            self.retain()
        elif stream:
            stream.after_work(self.release)
        else:
            self.release()

    def destroy(self) -> None:
        super().destroy()
        self._count(-self.memory.size)
        self.memory.destroy()


class Allocate(Work):
    NODE_TYPE = cu.CU_GRAPH_NODE_TYPE_MEM_ALLOC

    def __init__(self, graph: Graph, device: Device, size: int) -> None:
        self.block = GraphMemory(device, size)
        graph.adopt(self.block)
        graph.adopt(_Relaunch(self.block))

    def run(self, stream: Stream) -> None:
        self.block.set_allocated(True)

    def describe(self) -> str:
        return f"MEM_ALLOC\n{self.block.memory.size} bytes"


class _Relaunch(Resource):
    """Before its graph allocates a block again, that must have been freed."""

    acts_at_launch = True

    def __init__(self, block: GraphMemory) -> None:
        super().__init__()
        self._block = block

    def prepare_launch(self, stream: Stream, flags: int) -> None:
        if self._block.is_allocated:
            require(flags & cu.CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH)
            self._block.set_allocated(False, stream)


class Free(Work):
    NODE_TYPE = cu.CU_GRAPH_NODE_TYPE_MEM_FREE

    def __init__(self, graph: Graph, address: int) -> None:
        memory = allocation_starting_at(address, DEVICE)
        if not isinstance(memory, GraphAllocation) or memory.owner.has_free_node:
            raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
        self.block = memory.owner
        self.block.has_free_node = self.block in graph.resources
        self.block.retain()
        graph.adopt(self.block)

    def run(self, stream: Stream) -> None:
        self.block.set_allocated(False, stream)

    def describe(self) -> str:
        return "MEM_FREE"


class Condition(Resource):
    """A word that kernels set and the host reads. Its address is the handle that programs see."""

    acts_at_launch = True

    def __init__(self, context: Context, default: int | None) -> None:
        self.memory = Allocation.create(PINNED, context.device, None, 4, self)
        super().__init__()
        self.default, self.is_used = default, False
        self._word = ffi.cast("uint32_t *", self.memory.address)
        self._word[0] = default or 0

    def prepare_launch(self, stream: Stream, flags: int) -> None:
        if self.default is not None:
            with stream.turn() as commands:
                commands.fill(self.memory.address, self.default.to_bytes(4, "little"), 4)

    def read(self, stream: Stream) -> int:
        stream.wait()
        stream.context.report()
        return int(self._word[0])

    def destroy(self) -> None:
        super().destroy()
        self.memory.destroy()


class Conditional(Nested):
    """The launching thread waits for the condition, and then submits the chosen body."""

    NODE_TYPE = cu.CU_GRAPH_NODE_TYPE_CONDITIONAL

    def __init__(self, condition: Condition, kind: int, size: int) -> None:
        most = {cu.CU_GRAPH_COND_TYPE_IF: 2, cu.CU_GRAPH_COND_TYPE_WHILE: 1, cu.CU_GRAPH_COND_TYPE_SWITCH: 1 << 16}
        require(0 < size <= most.get(kind, 0) and not condition.is_used)
        super().__init__([Graph() for _ in range(size)])
        self.condition, self.kind, condition.is_used = condition, kind, True
        self.handles = ffi.new("uintptr_t[]", [graph.handle for graph in self.graphs])

    def run(self, stream: Stream) -> None:
        if self.kind == cu.CU_GRAPH_COND_TYPE_WHILE:
            while self.condition.read(stream):
                self.plans[0].run(stream)
            return
        chosen = self.condition.read(stream)
        if self.kind == cu.CU_GRAPH_COND_TYPE_IF:
            chosen = 0 if chosen else 1  # the second body, if there is one, is the `else`
        if chosen < len(self.plans):
            self.plans[chosen].run(stream)

    def describe(self) -> str:
        return "CONDITIONAL"
