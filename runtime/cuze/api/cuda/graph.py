"""Graphs as a whole: their structure, instantiation, launch and update, and user objects."""

from __future__ import annotations

from cuze.binding.arguments import Out, Pointer, array_of, bytes_of, give, give_list, overwrite, repeated_in_c
from cuze.driver.errors import CudaError, require, unsupported
from cuze.driver.graphs.capture import GraphCapture
from cuze.driver.graphs.edges import PLAIN_EDGE
from cuze.driver.graphs.executable import Executable
from cuze.driver.graphs.graph import Graph, Nested, Node
from cuze.driver.graphs.resources import UserObject
from cuze.driver.graphs.update import Refusal
from cuze.driver.streams.capture import open_captures
from cuze.driver.streams.stream import Stream
from cuze.driver.threads import unlocked
from cuze.generated import cu
from cuze.generated._native import ffi

_MOST_REFERENCES = 0x7FFFFFFF
_CAN_BE_DISABLED = (cu.CU_GRAPH_NODE_TYPE_KERNEL, cu.CU_GRAPH_NODE_TYPE_MEMCPY, cu.CU_GRAPH_NODE_TYPE_MEMSET)


def dependencies_from(nodes: Pointer | None, data: Pointer | None, count: int) -> dict[Node, bytes]:
    handles = array_of(nodes, count)
    require(len(set(handles)) == count)
    return {
        Node.from_handle(handle): bytes_of(data + index) if data else PLAIN_EDGE for index, handle in enumerate(handles)
    }


def cuGraphCreate(graph: Out[Graph], flags: int) -> None:
    require(not flags)
    graph.value = Graph()


def cuGraphDestroy(graph: Graph) -> None:
    require(not graph.is_nested)
    being_captured = [capture.graph for capture in open_captures if isinstance(capture, GraphCapture)]
    require(graph not in being_captured, cu.CUDA_ERROR_ILLEGAL_STATE)
    graph.destroy()


def cuGraphClone(clone: Out[Graph], graph: Graph) -> None:
    clone.value = graph.clone()


def cuGraphNodeFindInClone(twin: Out[Node], node: Node, clone: Graph) -> None:
    require(clone.twins.get(node) in clone.nodes)
    twin.value = clone.twins[node]


def cuGraphNodeGetType(node: Node, kind: Out[int]) -> None:
    kind.value = node.work.NODE_TYPE


def cuGraphGetId(graph: Graph, identity: Out[int]) -> None:
    identity.value = graph.identity


def cuGraphExecGetId(executable: Executable, identity: Out[int]) -> None:
    identity.value = executable.identity


def cuGraphNodeGetContainingGraph(node: Node, graph: Out[Graph]) -> None:
    graph.value = node.graph


def cuGraphNodeGetLocalId(node: Node, identity: Out[int]) -> None:
    identity.value = node.local_id


def cuGraphNodeGetToolsId(node: Node, identity: Out[int]) -> None:
    identity.value = node.graph.identity << 32 | node.local_id


def cuGraphDestroyNode(node: Node) -> None:
    require(not node.graph.is_unique, cu.CUDA_ERROR_NOT_SUPPORTED)
    node.graph.remove(node)


def cuGraphGetNodes(graph: Graph, nodes: Pointer | None, count: Pointer) -> None:
    if nodes:
        give_list([node.handle for node in graph.nodes], nodes, count)
    else:
        count[0] = len(graph.nodes)


def cuGraphGetRootNodes(graph: Graph, nodes: Pointer | None, count: Pointer) -> None:
    give_list([node.handle for node in graph.nodes if not node.dependencies], nodes, count)


def _give_neighbours(
    edges: list[tuple[Node, bytes]], nodes: Pointer | None, data: Pointer | None, count: Pointer
) -> None:
    require(nodes or not data)
    require(data or not nodes or all(edge == PLAIN_EDGE for _, edge in edges), cu.CUDA_ERROR_LOSSY_QUERY)
    give_list([node.handle for node, _ in edges], nodes, count)
    for index in range(count[0] if data else 0):
        overwrite(data and data + index, edges[index][1])


def cuGraphGetEdges_v2(
    graph: Graph, sources: Pointer | None, targets: Pointer | None, data: Pointer | None, count: Pointer
) -> None:
    require(bool(sources) == bool(targets))
    capacity, edges = count[0], graph.edges()
    _give_neighbours([(source, edge) for source, _, edge in edges], sources, data, count)
    count[0] = capacity
    give_list([target.handle for _, target, _ in edges], targets, count)


def cuGraphGetEdges(graph: Graph, sources: Pointer | None, targets: Pointer | None, count: Pointer) -> None:
    cuGraphGetEdges_v2(graph, sources, targets, None, count)


def cuGraphNodeGetDependencies_v2(node: Node, nodes: Pointer | None, data: Pointer | None, count: Pointer) -> None:
    _give_neighbours(list(node.dependencies.items()), nodes, data, count)


def cuGraphNodeGetDependencies(node: Node, nodes: Pointer | None, count: Pointer) -> None:
    cuGraphNodeGetDependencies_v2(node, nodes, None, count)


def cuGraphNodeGetDependentNodes_v2(node: Node, nodes: Pointer | None, data: Pointer | None, count: Pointer) -> None:
    _give_neighbours(list(node.followers.items()), nodes, data, count)


def cuGraphNodeGetDependentNodes(node: Node, nodes: Pointer | None, count: Pointer) -> None:
    cuGraphNodeGetDependentNodes_v2(node, nodes, None, count)


def _pairs(graph: Graph, sources: Pointer | None, targets: Pointer | None, count: int) -> list[tuple[Node, Node]]:
    pairs = [
        (Node.from_handle(a), Node.from_handle(b)) for a, b in zip(array_of(sources, count), array_of(targets, count))
    ]
    require(len(set(pairs)) == count and all(a is not b and a.graph is b.graph is graph for a, b in pairs))
    return pairs


def cuGraphAddDependencies_v2(
    graph: Graph, sources: Pointer | None, targets: Pointer | None, data: Pointer | None, count: int
) -> None:
    pairs = _pairs(graph, sources, targets, count)
    require(not any(source in target.dependencies for source, target in pairs))
    for index, (source, target) in enumerate(pairs):
        target.depend_on(source, bytes_of(data + index) if data else PLAIN_EDGE)


def cuGraphAddDependencies(graph: Graph, sources: Pointer | None, targets: Pointer | None, count: int) -> None:
    cuGraphAddDependencies_v2(graph, sources, targets, None, count)


def cuGraphRemoveDependencies_v2(
    graph: Graph, sources: Pointer | None, targets: Pointer | None, data: int, count: int
) -> None:
    pairs = _pairs(graph, sources, targets, count)
    require(all(source in target.dependencies for source, target in pairs))
    for source, target in pairs:
        target.stop_depending_on(source)


def cuGraphRemoveDependencies(graph: Graph, sources: Pointer | None, targets: Pointer | None, count: int) -> None:
    cuGraphRemoveDependencies_v2(graph, sources, targets, 0, count)


def _instantiate(graph: Graph, flags: int) -> Executable:
    require(flags < 16)
    require(not graph.is_nested, cu.CUDA_ERROR_NOT_SUPPORTED)
    if flags & cu.CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH:
        raise unsupported("launching a graph from device code")
    return Executable(graph, flags & ~cu.CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD)


def cuGraphInstantiateWithFlags(executable: Out[Executable], graph: Graph, flags: int) -> None:
    require(not flags & cu.CUDA_GRAPH_INSTANTIATE_FLAG_UPLOAD)
    executable.value = _instantiate(graph, flags)


def cuGraphInstantiate(executable: Out[Executable], graph: Graph, culprit: int, log: int, log_size: int) -> None:
    executable.value = _instantiate(graph, 0)


def cuGraphInstantiateWithParams(executable: Out[Executable], graph: Graph, options: Pointer) -> None:
    options.hErrNode_out, options.result_out = 0, cu.CUDA_GRAPH_INSTANTIATE_ERROR
    executable.value = _instantiate(graph, options.flags)
    options.result_out = cu.CUDA_GRAPH_INSTANTIATE_SUCCESS


def cuGraphExecGetFlags(executable: Executable, flags: Out[int]) -> None:
    flags.value = executable.flags


def cuGraphUpload(executable: Executable, stream: Stream) -> None:
    if not stream.capture:
        executable.upload(stream)


@repeated_in_c("cuze_direct_graph_launch")
def cuGraphLaunch(executable: Executable, stream: Stream) -> None:
    if stream.capture:
        raise stream.capture.invalidate(cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED)
    executable.launch(stream)


def cuGraphExecDestroy(executable: Executable) -> None:
    executable.destroy()


def cuGraphExecUpdate_v2(executable: Executable, graph: Graph, report: Pointer) -> None:
    overwrite(report)
    try:
        executable.update(graph)
    except Refusal as refusal:
        report.result = refusal.outcome
        report.errorNode = refusal.node.handle if refusal.node else 0
        report.errorFromNode = refusal.source.handle if refusal.source else 0
        raise CudaError(cu.CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE) from None


def cuGraphExecUpdate(executable: Executable, graph: Graph, culprit: Out[int] | None, outcome: Out[int]) -> None:
    report = ffi.new("CUgraphExecUpdateResultInfo *")
    try:
        cuGraphExecUpdate_v2(executable, graph, report)
    finally:
        outcome.value = report.result
        give(culprit, report.errorNode)


def cuGraphNodeSetEnabled(executable: Executable, node: Node, enabled: int) -> None:
    require(node.work.NODE_TYPE in _CAN_BE_DISABLED)
    executable.set_enabled(node, bool(enabled))


def cuGraphNodeGetEnabled(executable: Executable, node: Node, enabled: Out[bool]) -> None:
    require(node.work.NODE_TYPE in _CAN_BE_DISABLED)
    enabled.value = executable.is_enabled(node)


def _dot_lines(graph: Graph) -> list[str]:
    lines = [f"subgraph cluster_{graph.identity} {{"]
    for node in graph.nodes:
        label = f"{node.local_id}\n{node.work.describe()}".replace("\n", "\\n")
        lines.append(f'"node_{node.handle:x}" [shape="rectangle" label="{label}"];')
    lines += [f'"node_{source.handle:x}" -> "node_{node.handle:x}";' for source, node, _ in graph.edges()]
    nested = (inner for node in graph.nodes if isinstance(node.work, Nested) for inner in node.work.graphs)
    return [*lines, "}", *(line for inner in nested for line in _dot_lines(inner))]


def _write_file(path: str, text: str) -> None:
    with open(path, "w") as file:
        file.write(text)


def cuGraphDebugDotPrint(graph: Graph, path: str, flags: int) -> None:
    try:
        unlocked(_write_file, path, "\n".join(["digraph dot {", *_dot_lines(graph), "}\n"]))
    except OSError:
        raise CudaError(cu.CUDA_ERROR_OPERATING_SYSTEM) from None


def cuUserObjectCreate(result: Out[UserObject], data: int, destructor: int, references: int, flags: int) -> None:
    require(destructor and 0 < references <= _MOST_REFERENCES and flags == cu.CU_USER_OBJECT_NO_DESTRUCTOR_SYNC)
    result.value = UserObject(data, destructor, references)


def cuUserObjectRetain(held: UserObject, count: int) -> None:
    require(0 < count <= _MOST_REFERENCES)
    held.retain(count)


def cuUserObjectRelease(held: UserObject, count: int) -> None:
    require(0 < count <= held.references)
    held.release(count)


def cuGraphRetainUserObject(graph: Graph, held: UserObject, count: int, flags: int) -> None:
    require(0 < count <= _MOST_REFERENCES and flags <= cu.CU_GRAPH_USER_OBJECT_MOVE)
    held.retain(0 if flags else count)
    graph.adopt(held, count)


def cuGraphReleaseUserObject(graph: Graph, held: UserObject, count: int) -> None:
    require(0 < count <= graph.resources.get(held, 0))
    graph.resources[held] -= count
    if not graph.resources[held]:
        del graph.resources[held]
    held.release(count)
