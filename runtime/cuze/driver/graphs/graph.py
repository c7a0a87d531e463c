"""Graphs, and the snapshots that are taken of them."""

from __future__ import annotations

from _heapq import heappop, heappush

from cuze.driver.errors import require
from cuze.driver.handles import Handled
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.work import Work
from cuze.generated import cu

PLAIN_EDGE = bytes(8)


class Resource(Handled):
    """Something that graphs, their snapshots and their launches keep alive."""

    INVALID = cu.CUDA_ERROR_INVALID_VALUE
    #: Whether `prepare_launch` does anything.
    acts_at_launch = False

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
        #: What a launch runs. The executable graph keeps this current.
        self.parts: list[Work] = []
        self._resources = list(graph.resources)

    def with_nested(self) -> list[Plan]:
        inner = (plan for work in self.steps.values() if isinstance(work, Nested) for plan in work.plans)
        return [self, *(each for plan in inner for each in plan.with_nested())]

    def resources(self) -> list[Resource]:
        return [resource for plan in self.with_nested() for resource in plan._resources]

    def flattened(self) -> list[Work]:
        """The enabled work, with that of each child graph in its node's place."""
        works: list[Work] = []
        for node, work in self.steps.items():
            if type(work) is Nested:
                works += work.plans[0].flattened()
            elif node not in self.disabled:
                works.append(work)
        return works

    def run(self, stream: Stream) -> None:
        for part in self.parts:
            part.perform(stream)
