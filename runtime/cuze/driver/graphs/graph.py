"""Graphs, and the executable snapshots that are made of them."""

from __future__ import annotations

from _heapq import heappop, heappush

from cuze.driver.errors import require
from cuze.driver.handles import Handled
from cuze.driver.streams.stream import Stream, Work
from cuze.generated import cu

PLAIN_EDGE = bytes(8)


class Resource(Handled):
    """Something that graphs, their snapshots and their launches keep alive."""

    INVALID = cu.CUDA_ERROR_INVALID_VALUE

    def __init__(self, references: int = 1) -> None:
        super().__init__()
        self.references = references

    def retain(self, count: int = 1) -> None:
        self.references += count

    def release(self, count: int = 1) -> None:
        self.references -= count
        if not self.references:
            self.destroy()

    def prepare_launch(self, stream: Stream, flags: int) -> None:
        """Runs before each launch of a graph that holds it."""


class Node(Handled):
    INVALID = cu.CUDA_ERROR_INVALID_VALUE

    def __init__(self, graph: Graph, work: Work, origin: Node | None = None) -> None:
        super().__init__()
        self.graph, self.work, self.origin = graph, work, origin
        self.dependencies: dict[Node, bytes] = {}
        self.attributes: dict[int, bytes] = {}

    def destroy(self) -> None:
        super().destroy()
        if isinstance(self.work, Nested):
            for graph in self.work.graphs:
                graph.destroy()


class Nested(Work):
    """Work that is made of graphs, which its node owns. In a snapshot, `plans` stand for them."""

    NODE_TYPE = cu.CU_GRAPH_NODE_TYPE_GRAPH

    def __init__(self, graphs: list[Graph]) -> None:
        self.graphs = graphs
        self.plans: list[Plan] = []
        for graph in graphs:
            graph.is_nested = True

    def run(self, stream: Stream) -> None:
        self.plans[0].run(stream)

    def describe(self) -> str:
        return "GRAPH"


def frozen(work: Work) -> Work:
    """Other work never changes; setting a node's parameters replaces it."""
    if not isinstance(work, Nested):
        return work
    snapshot = object.__new__(type(work))
    snapshot.__dict__.update(vars(work), plans=[Plan(graph) for graph in work.graphs])
    return snapshot


class Graph(Handled):
    INVALID = cu.CUDA_ERROR_INVALID_VALUE

    def __init__(self) -> None:
        super().__init__()
        self.nodes: list[Node] = []
        self.resources: dict[Resource, int] = {}
        self.is_nested = False
        self.instances = 0

    def add(self, work: Work, dependencies: dict[Node, bytes]) -> Node:
        require(all(node.graph is self and node.is_alive for node in dependencies))
        self.nodes.append(Node(self, work))
        self.nodes[-1].dependencies = dependencies
        return self.nodes[-1]

    def remove(self, node: Node) -> None:
        self.nodes.remove(node)
        for other in self.nodes:
            other.dependencies.pop(node, None)
        node.destroy()

    def adopt(self, resource: Resource, count: int = 1) -> None:
        """Takes over references that the caller holds."""
        self.resources[resource] = self.resources.get(resource, 0) + count

    def edges(self) -> list[tuple[Node, Node, bytes]]:
        return [(source, node, data) for node in self.nodes for source, data in node.dependencies.items()]

    @property
    def is_unique(self) -> bool:
        """Whether it owns memory or conditions, and so can be neither copied nor instantiated twice."""
        kinds = (cu.CU_GRAPH_NODE_TYPE_MEM_ALLOC, cu.CU_GRAPH_NODE_TYPE_MEM_FREE, cu.CU_GRAPH_NODE_TYPE_CONDITIONAL)
        return any(node.work.NODE_TYPE in kinds for node in self.nodes)

    def clone(self) -> Graph:
        require(not self.is_unique, cu.CUDA_ERROR_NOT_SUPPORTED)
        clone, twins = Graph(), {}
        for node in self.nodes:
            work = Nested([node.work.graphs[0].clone()]) if isinstance(node.work, Nested) else node.work
            twins[node] = Node(clone, work, origin=node)
        for node, twin in twins.items():
            twin.dependencies = {twins[source]: data for source, data in node.dependencies.items()}
            twin.attributes = dict(node.attributes)
        clone.nodes = list(twins.values())
        for resource, count in self.resources.items():
            resource.retain(count)
            clone.adopt(resource, count)
        return clone

    def in_order(self) -> list[Node]:
        """Each node after its dependencies, and otherwise as they were added."""
        position = {node: index for index, node in enumerate(self.nodes)}
        waiting = [len(node.dependencies) for node in self.nodes]
        followers: dict[Node, list[int]] = {node: [] for node in self.nodes}
        for source, node, _ in self.edges():
            followers[source].append(position[node])
        ready, order = [index for index, count in enumerate(waiting) if not count], []
        while ready:
            order.append(self.nodes[heappop(ready)])
            for index in followers[order[-1]]:
                waiting[index] -= 1
                if not waiting[index]:
                    heappush(ready, index)
        require(len(order) == len(self.nodes))
        return order

    def destroy(self) -> None:
        super().destroy()
        for node in self.nodes:
            node.destroy()
        while self.resources:
            resource, count = self.resources.popitem()
            resource.release(count)


class Plan:
    """A graph as it was at one moment. Its nodes run one after another, which CUDA always allows."""

    def __init__(self, graph: Graph) -> None:
        self.steps = {node: frozen(node.work) for node in graph.in_order()}
        position = {node: index for index, node in enumerate(self.steps)}
        self.topology = [sorted(position[source] for source in node.dependencies) for node in self.steps]
        self.disabled: set[Node] = set()
        self._resources = list(graph.resources)

    def with_nested(self) -> list[Plan]:
        inner = (plan for work in self.steps.values() if isinstance(work, Nested) for plan in work.plans)
        return [self, *(each for plan in inner for each in plan.with_nested())]

    def resources(self) -> list[Resource]:
        return [resource for plan in self.with_nested() for resource in plan._resources]

    def run(self, stream: Stream) -> None:
        for node, work in list(self.steps.items()):
            if node not in self.disabled:
                stream.perform(work)


class Executable(Handled):
    INVALID = cu.CUDA_ERROR_INVALID_VALUE

    def __init__(self, graph: Graph, flags: int) -> None:
        require(not (graph.is_unique and graph.instances), cu.CUDA_ERROR_NOT_SUPPORTED)
        self.plan, self.graph, self.flags = Plan(graph), graph, flags
        super().__init__()
        graph.instances += 1
        self._held: list[Resource] = []
        self._hold(self.plan.resources())
        self._last: Stream | None = None

    def _hold(self, resources: list[Resource]) -> None:
        for resource in resources:
            resource.retain()
        previous, self._held = self._held, resources
        for resource in previous:
            resource.release()

    def plan_with(self, node: Node) -> Plan:
        found = [plan for plan in self.plan.with_nested() if node in plan.steps]
        require(found)
        return found[0]

    def replace(self, node: Node, work: Work) -> None:
        plan, work = self.plan_with(node), frozen(work)
        require(_difference(plan.steps[node], work) == cu.CU_GRAPH_EXEC_UPDATE_SUCCESS)
        plan.steps[node] = work

    def update(self, graph: Graph) -> tuple[int, Node | None]:
        """Takes the parameters of a graph of the same shape. Returns the outcome, and the node to blame."""
        plan = Plan(graph)
        outcome = _compare(self.plan, plan)
        if outcome[0] == cu.CU_GRAPH_EXEC_UPDATE_SUCCESS:
            self.plan.steps = dict(zip(self.plan.steps, plan.steps.values()))
            self._hold(plan.resources())
        return outcome

    def launch(self, stream: Stream) -> None:
        """Launches of one executable follow each other, whatever their streams."""
        stream.begin()
        if self._last and self._last is not stream and self._last.has_work:
            stream.wait_for(self._last.end()[0])
        self._last = stream
        for resource in self._held:
            resource.prepare_launch(stream, self.flags)
        self.plan.run(stream)
        for resource in self._held:
            resource.retain()
            stream.retain(resource.release)

    def destroy(self) -> None:
        super().destroy()
        self.graph.instances -= 1
        self._hold([])


def _difference(old: Work, new: Work) -> int:
    if old.NODE_TYPE != new.NODE_TYPE:
        return cu.CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED
    pairs = zip(old.plans, new.plans) if isinstance(old, Nested) and isinstance(new, Nested) else ()
    return max((_compare(*pair)[0] for pair in pairs), default=cu.CU_GRAPH_EXEC_UPDATE_SUCCESS)


def _compare(old: Plan, new: Plan) -> tuple[int, Node | None]:
    if old.topology != new.topology:
        return cu.CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED, None
    for before, (node, after) in zip(old.steps.values(), new.steps.items()):
        if outcome := _difference(before, after):
            return outcome, node
    return cu.CU_GRAPH_EXEC_UPDATE_SUCCESS, None
