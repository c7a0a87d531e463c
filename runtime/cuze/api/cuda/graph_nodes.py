"""Graph nodes of each kind: adding them, and reading and changing their parameters."""

from __future__ import annotations

from cuze.api.cuda import launch_attributes
from cuze.api.cuda.graph import dependencies_from
from cuze.api.cuda.launch_config import shapes_of
from cuze.api.cuda.memcpy_box import box_copy, describe_copy
from cuze.api.cuda.stream_memory import operations_from
from cuze.binding.arguments import Out, Pointer, overwrite
from cuze.driver.code.launch import Launch, pack_parameters
from cuze.driver.code.memory_operations import MemoryOperations
from cuze.driver.code.module import Module, function_for
from cuze.driver.code.stand_in import StandIn, is_stand_in, stand_in_for
from cuze.driver.device.context import Context
from cuze.driver.errors import CudaError, require, unsupported
from cuze.driver.graphs.conditional import Condition, Conditional
from cuze.driver.graphs.executable import Executable
from cuze.driver.graphs.graph import Graph, Nested, Node
from cuze.driver.graphs.resources import Allocate, Free
from cuze.driver.memory.allocation import PINNED, allocation_starting_at
from cuze.driver.memory.location import ON_DEVICE, ON_HOST, ON_NODE, device_for, location_from
from cuze.driver.streams.event import Event, RecordEvent, WaitForEvent
from cuze.driver.streams.host_call import HostCall
from cuze.driver.streams.transfer import Copy, Fill
from cuze.driver.streams.work import Commands, Work
from cuze.generated import cu
from cuze.generated._native import ffi
from cuze.ze.base import address_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeVar

    Kind = TypeVar("Kind", bound=Work)


def _work_of(node: Node, kind: type[Kind]) -> Kind:
    if not isinstance(node.work, kind) or node.work.NODE_TYPE != kind.NODE_TYPE:
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    return node.work


def _launch_of(node: Node) -> Launch:
    if node.work.NODE_TYPE == Launch.NODE_TYPE and not isinstance(node.work, Launch):
        node.work = stand_in_for(node.work, Context.current())
    return _work_of(node, Launch)


def _kernel(params: Pointer, replaced: Work | None = None) -> Launch:
    """A node keeps its attributes when its parameters are set."""
    context = Context.from_handle(params.ctx) if getattr(params, "ctx", 0) and not params.func else None
    function = function_for(params.func or getattr(params, "kern", 0), context)
    parameters = pack_parameters(function, address_of(params.kernelParams), address_of(params.extra))
    attributes = replaced.attributes if isinstance(replaced, Launch) else None
    if is_stand_in(function):
        return StandIn(function, parameters, attributes)
    return Launch(function, *shapes_of(params), params.sharedMemBytes, parameters, attributes)


def _memset(params: Pointer) -> Fill:
    require(params.width and params.height)
    return Fill(params.dst, params.value, params.elementSize, params.width, params.height, params.pitch)


def _host(params: Pointer) -> HostCall:
    return HostCall(params.fn, params.userData, getattr(params, "syncMode", cu.CU_HOST_TASK_BLOCKING))


def _batch(params: Pointer) -> MemoryOperations:
    return operations_from(params.paramArray, params.count, params.flags)


def _allocate(graph: Graph, params: Pointer, after: Iterable[Node]) -> Allocate:
    location = location_from(params.poolProps.location, ON_DEVICE, ON_HOST, ON_NODE)
    require(params.bytesize and not params.poolProps.handleTypes)
    require(location[0] == ON_DEVICE, cu.CUDA_ERROR_NOT_SUPPORTED)
    work = Allocate(graph, device_for(location), params.bytesize, after)
    params.dptr = work.block.memory.address
    return work


def _child(params: Pointer) -> Nested:
    child = Graph.from_handle(params.graph)
    return Nested([child if params.ownership == cu.CU_GRAPH_CHILD_GRAPH_OWNERSHIP_MOVE else child.clone()])


def _conditional(params: Pointer) -> Conditional:
    memory = allocation_starting_at(params.handle, PINNED)
    if not (memory and isinstance(memory.owner, Condition)):
        raise CudaError(cu.CUDA_ERROR_INVALID_VALUE)
    work = Conditional(memory.owner, params.type, params.size)
    params.phGraph_out = work.handles
    return work


def _work_from(graph: Graph, params: Pointer, replaced: Work | None = None, after: Iterable[Node] = ()) -> Work:
    """From the union that describes a node of any kind."""
    kind = params.type
    if kind in (cu.CU_GRAPH_NODE_TYPE_EXT_SEMAS_SIGNAL, cu.CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT):
        raise unsupported("an external semaphore")
    if kind in (cu.CU_GRAPH_NODE_TYPE_MEMCPY_BATCH, cu.CU_GRAPH_NODE_TYPE_FABRIC_CPY_BATCH):
        raise unsupported("a node for a batch of copies")
    makers: dict[int, Callable[[], Work]] = {
        cu.CU_GRAPH_NODE_TYPE_KERNEL: lambda: _kernel(params.kernel, replaced),
        cu.CU_GRAPH_NODE_TYPE_MEMCPY: lambda: box_copy(ffi.addressof(params.memcpy.copyParams)),
        cu.CU_GRAPH_NODE_TYPE_MEMSET: lambda: _memset(params.memset),
        cu.CU_GRAPH_NODE_TYPE_HOST: lambda: _host(params.host),
        cu.CU_GRAPH_NODE_TYPE_WAIT_EVENT: lambda: WaitForEvent(Event.from_handle(params.eventWait.event)),
        cu.CU_GRAPH_NODE_TYPE_EVENT_RECORD: lambda: RecordEvent(Event.from_handle(params.eventRecord.event)),
        cu.CU_GRAPH_NODE_TYPE_BATCH_MEM_OP: lambda: _batch(params.memOp),
        cu.CU_GRAPH_NODE_TYPE_GRAPH: lambda: _child(params.graph),
    }
    if not replaced:
        makers[cu.CU_GRAPH_NODE_TYPE_EMPTY] = Commands
        makers[cu.CU_GRAPH_NODE_TYPE_MEM_ALLOC] = lambda: _allocate(graph, params.alloc, after)
        makers[cu.CU_GRAPH_NODE_TYPE_MEM_FREE] = lambda: Free(graph, params.free.dptr)
        makers[cu.CU_GRAPH_NODE_TYPE_CONDITIONAL] = lambda: _conditional(params.conditional)
    require(kind in makers)
    return makers[kind]()


def _add(node: Out[Node], graph: Graph, after: Pointer | None, count: int, work: Work) -> None:
    node.value = graph.add(work, dependencies_from(after, None, count))


def cuGraphAddNode_v2(
    node: Out[Node], graph: Graph, after: Pointer | None, edges: Pointer | None, count: int, params: Pointer
) -> None:
    dependencies = dependencies_from(after, edges, count)
    node.value = graph.add(_work_from(graph, params, after=dependencies), dependencies)


def cuGraphAddNode_v3(
    node: Out[Node], graph: Graph, after: Pointer | None, edges: Pointer | None, count: int, params: Pointer
) -> None:
    cuGraphAddNode_v2(node, graph, after, edges, count, params)


def cuGraphAddNode(node: Out[Node], graph: Graph, after: Pointer | None, count: int, params: Pointer) -> None:
    cuGraphAddNode_v2(node, graph, after, None, count, params)


def cuGraphNodeSetParams(node: Node, params: Pointer) -> None:
    node.work = _work_from(node.graph, params, node.work)


def cuGraphExecNodeSetParams(executable: Executable, node: Node, params: Pointer) -> None:
    executable.replace(node, _work_from(node.graph, params, executable.work_of(node)))


def cuGraphAddEmptyNode(node: Out[Node], graph: Graph, after: Pointer | None, count: int) -> None:
    _add(node, graph, after, count, Commands())


def cuGraphAddKernelNode(node: Out[Node], graph: Graph, after: Pointer | None, count: int, params: Pointer) -> None:
    _add(node, graph, after, count, _kernel(params))


def cuGraphKernelNodeSetParams(node: Node, params: Pointer) -> None:
    node.work = _kernel(params, node.work)


def cuGraphExecKernelNodeSetParams(executable: Executable, node: Node, params: Pointer) -> None:
    executable.replace(node, _kernel(params, executable.work_of(node)))


def cuGraphKernelNodeGetParams(node: Node, params: Pointer) -> None:
    work = _launch_of(node)
    overwrite(params)
    function = work.function
    params[0] = (function.handle, *work.grid, *work.block, work.shared, node.lend_arguments().pointers)
    if hasattr(params, "ctx"):
        library = Module.from_handle(function.module.handle).library
        params.kern = library.kernel(function.name).handle if library else 0
        params.ctx = function.context.handle


def cuGraphAddMemcpyNode(
    node: Out[Node], graph: Graph, after: Pointer | None, count: int, params: Pointer, context: Context | None
) -> None:
    _add(node, graph, after, count, box_copy(params))


def cuGraphMemcpyNodeSetParams(node: Node, params: Pointer) -> None:
    node.work = box_copy(params)


def cuGraphExecMemcpyNodeSetParams(
    executable: Executable, node: Node, params: Pointer, context: Context | None
) -> None:
    executable.replace(node, box_copy(params))


def cuGraphMemcpyNodeGetParams(node: Node, params: Pointer) -> None:
    overwrite(params, describe_copy(_work_of(node, Copy)))


def cuGraphAddMemsetNode(
    node: Out[Node], graph: Graph, after: Pointer | None, count: int, params: Pointer, context: Context | None
) -> None:
    _add(node, graph, after, count, _memset(params))


def cuGraphMemsetNodeSetParams(node: Node, params: Pointer) -> None:
    node.work = _memset(params)


def cuGraphExecMemsetNodeSetParams(
    executable: Executable, node: Node, params: Pointer, context: Context | None
) -> None:
    executable.replace(node, _memset(params))


def cuGraphMemsetNodeGetParams(node: Node, params: Pointer) -> None:
    work = _work_of(node, Fill)
    params[0] = (work.address, work.pitch, work.value, work.element, work.width, work.height)


def cuGraphAddHostNode(node: Out[Node], graph: Graph, after: Pointer | None, count: int, params: Pointer) -> None:
    _add(node, graph, after, count, _host(params))


def cuGraphHostNodeSetParams(node: Node, params: Pointer) -> None:
    node.work = _host(params)


def cuGraphExecHostNodeSetParams(executable: Executable, node: Node, params: Pointer) -> None:
    executable.replace(node, _host(params))


def cuGraphHostNodeGetParams(node: Node, params: Pointer) -> None:
    work = _work_of(node, HostCall)
    params.fn, params.userData = work.function, work.data


def cuGraphAddEventRecordNode(node: Out[Node], graph: Graph, after: Pointer | None, count: int, event: Event) -> None:
    _add(node, graph, after, count, RecordEvent(event))


def cuGraphEventRecordNodeSetEvent(node: Node, event: Event) -> None:
    node.work = RecordEvent(event)


def cuGraphExecEventRecordNodeSetEvent(executable: Executable, node: Node, event: Event) -> None:
    executable.replace(node, RecordEvent(event))


def cuGraphEventRecordNodeGetEvent(node: Node, event: Out[Event]) -> None:
    event.value = _work_of(node, RecordEvent).event


def cuGraphAddEventWaitNode(node: Out[Node], graph: Graph, after: Pointer | None, count: int, event: Event) -> None:
    _add(node, graph, after, count, WaitForEvent(event))


def cuGraphEventWaitNodeSetEvent(node: Node, event: Event) -> None:
    node.work = WaitForEvent(event)


def cuGraphExecEventWaitNodeSetEvent(executable: Executable, node: Node, event: Event) -> None:
    executable.replace(node, WaitForEvent(event))


def cuGraphEventWaitNodeGetEvent(node: Node, event: Out[Event]) -> None:
    event.value = _work_of(node, WaitForEvent).event


def cuGraphAddBatchMemOpNode(node: Out[Node], graph: Graph, after: Pointer | None, count: int, params: Pointer) -> None:
    _add(node, graph, after, count, _batch(params))


def cuGraphBatchMemOpNodeSetParams(node: Node, params: Pointer) -> None:
    node.work = _batch(params)


def cuGraphExecBatchMemOpNodeSetParams(executable: Executable, node: Node, params: Pointer) -> None:
    executable.replace(node, _batch(params))


def cuGraphBatchMemOpNodeGetParams(node: Node, params: Pointer) -> None:
    work = _work_of(node, MemoryOperations)
    params[0] = (Context.current().handle, len(work.operations), work.description, 0)


def cuGraphAddChildGraphNode(node: Out[Node], graph: Graph, after: Pointer | None, count: int, child: Graph) -> None:
    _add(node, graph, after, count, Nested([child.clone()]))


def cuGraphChildGraphNodeGetGraph(node: Node, child: Out[Graph]) -> None:
    child.value = _work_of(node, Nested).graphs[0]


def cuGraphExecChildGraphNodeSetParams(executable: Executable, node: Node, child: Graph) -> None:
    clone = child.clone()
    executable.replace(node, Nested([clone]))
    clone.destroy()


def cuGraphAddMemAllocNode(node: Out[Node], graph: Graph, after: Pointer | None, count: int, params: Pointer) -> None:
    dependencies = dependencies_from(after, None, count)
    node.value = graph.add(_allocate(graph, params, dependencies), dependencies)


def cuGraphMemAllocNodeGetParams(node: Node, params: Pointer) -> None:
    work = _work_of(node, Allocate)
    memory = work.block.memory
    overwrite(params)
    params.poolProps = (cu.CU_MEM_ALLOCATION_TYPE_PINNED, 0, (cu.CU_MEM_LOCATION_TYPE_DEVICE, memory.device.ordinal))
    params.bytesize, params.dptr = work.size, memory.address


def cuGraphAddMemFreeNode(node: Out[Node], graph: Graph, after: Pointer | None, count: int, address: int) -> None:
    _add(node, graph, after, count, Free(graph, address))


def cuGraphMemFreeNodeGetParams(node: Node, address: Out[int]) -> None:
    address.value = _work_of(node, Free).block.memory.address


def cuGraphConditionalHandleCreate(handle: Out[int], graph: Graph, context: Context, default: int, flags: int) -> None:
    require(flags <= cu.CU_GRAPH_COND_ASSIGN_DEFAULT)
    condition = Condition(context, default if flags else None)
    graph.adopt(condition)
    handle.value = condition.memory.address


def cuGraphNodeGetParams(node: Node, params: Pointer) -> None:
    overwrite(params)
    work = node.work
    params.type = work.NODE_TYPE
    if Launch.NODE_TYPE == work.NODE_TYPE:
        cuGraphKernelNodeGetParams(node, ffi.addressof(params, "kernel"))
    elif isinstance(work, Copy):
        cuGraphMemcpyNodeGetParams(node, ffi.addressof(params, "memcpy", "copyParams"))
    elif isinstance(work, Fill):
        cuGraphMemsetNodeGetParams(node, ffi.addressof(params, "memset"))
    elif isinstance(work, HostCall):
        params.host = (work.function, work.data, work.sync_mode)
    elif isinstance(work, MemoryOperations):
        cuGraphBatchMemOpNodeGetParams(node, ffi.addressof(params, "memOp"))
    elif isinstance(work, RecordEvent):
        params.eventRecord.event = work.event.handle
    elif isinstance(work, WaitForEvent):
        params.eventWait.event = work.event.handle
    elif isinstance(work, Allocate):
        cuGraphMemAllocNodeGetParams(node, ffi.addressof(params, "alloc"))
    elif isinstance(work, Free):
        params.free.dptr = work.block.memory.address
    elif isinstance(work, Conditional):
        params.conditional = (work.condition.memory.address, work.kind, len(work.graphs), work.handles)
    elif isinstance(work, Nested):
        params.graph = (work.graphs[0].handle, cu.CU_GRAPH_CHILD_GRAPH_OWNERSHIP_INVALID)


def cuGraphKernelNodeGetAttribute(node: Node, attribute: int, value: Pointer) -> None:
    require(attribute in launch_attributes.READABLE_OF_NODES)
    launch_attributes.give_back(_launch_of(node).attributes, attribute, value)


def cuGraphKernelNodeSetAttribute(node: Node, attribute: int, value: Pointer) -> None:
    require(attribute in launch_attributes.OF_NODES)
    launch = _launch_of(node)
    stored = launch_attributes.stored(attribute, value, launch.function.device)
    node.work = launch.with_attributes(launch.attributes | {attribute: stored})


def cuGraphKernelNodeCopyAttributes(to: Node, source: Node) -> None:
    to.work = _launch_of(to).with_attributes(_launch_of(source).attributes)
