"""Graphs, and the snapshots that are taken of them."""

from __future__ import annotations

from _heapq import heappop, heappush

from cuze.driver.code.launch import Launch
from cuze.driver.errors import require
from cuze.driver.graphs.arguments import LentArguments
from cuze.driver.handles import Handled
from cuze.driver.streams.stream import Stream
from cuze.driver.streams.work import Work
from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Kind = TypeVar("Kind", bound="Nested")

# A graph with such a node can be neither copied nor instantiated twice.
_UNIQUE_TYPES = (cu.CU_GRAPH_NODE_TYPE_MEM_ALLOC, cu.CU_GRAPH_NODE_TYPE_MEM_FREE, cu.CU_GRAPH_NODE_TYPE_CONDITIONAL)
#: For graphs and executable ones.
graph_ids = iter(range(1, 1 << 32))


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

    def __init__(self, graph: Graph, work: Work) -> None:
        super().__init__()
        self.graph, self._work = graph, work
        self.local_id = next(graph.node_ids)
        #: Each with its edge's data, in the order in which the edges were made.
        self.dependencies: dict[Node, bytes] = {}
        self.followers: dict[Node, bytes] = {}
        self._arguments: LentArguments | None = None

    @property
    def work(self) -> Work:
        if self._arguments and isinstance(self._work, Launch):
            self._work = self._arguments.applied_to(self._work)
        return self._work

    @work.setter
    def work(self, work: Work) -> None:
        require(work.NODE_TYPE == self._work.NODE_TYPE)
        self._work = work
        if self._arguments and isinstance(work, Launch) and self._arguments.fit(work):
            self._arguments.take_from(work)
        else:
            self._arguments = None

    def lend_arguments(self) -> LentArguments:
        assert isinstance(self._work, Launch)
        self._arguments = self._arguments or LentArguments(self._work)
        return self._arguments

    def depend_on(self, source: Node, edge: bytes) -> None:
        self.dependencies[source] = source.followers[self] = edge

    def stop_depending_on(self, source: Node) -> None:
        del self.dependencies[source], source.followers[self]

    def destroy(self) -> None:
        super().destroy()
        self.dependencies, self.followers = {}, {}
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

    def twin(self: Kind) -> Kind:
        twin = object.__new__(type(self))
        twin.__dict__.update(vars(self))
        return twin

    def describe(self) -> str:
        return "GRAPH"


def frozen(work: Work) -> Work:
    """Other work never changes; setting a node's parameters replaces it."""
    if not isinstance(work, Nested):
        return work
    snapshot = work.twin()
    snapshot.plans = [Plan(graph) for graph in work.graphs]
    return snapshot


class Graph(Handled):
    INVALID = cu.CUDA_ERROR_INVALID_VALUE

    def __init__(self) -> None:
        super().__init__()
        self.identity, self.node_ids = next(graph_ids), iter(range(1 << 32))
        self.nodes: dict[Node, None] = {}
        self.resources: dict[Resource, int] = {}
        #: In a clone, by the nodes of the original.
        self.twins: dict[Node, Node] = {}
        self.is_nested = self.is_unique = False
        self.instances = 0

    def add(self, work: Work, dependencies: dict[Node, bytes]) -> Node:
        require(all(source in self.nodes for source in dependencies))
        node = Node(self, work)
        self.nodes[node] = None
        self.is_unique |= work.NODE_TYPE in _UNIQUE_TYPES
        for source, edge in dependencies.items():
            node.depend_on(source, edge)
        return node

    def remove(self, node: Node) -> None:
        del self.nodes[node]
        for source in list(node.dependencies):
            node.stop_depending_on(source)
        for follower in list(node.followers):
            follower.stop_depending_on(node)
        node.destroy()

    def adopt(self, resource: Resource, count: int = 1) -> None:
        """Takes over references that the caller holds."""
        self.resources[resource] = self.resources.get(resource, 0) + count

    def edges(self) -> list[tuple[Node, Node, bytes]]:
        return [(source, node, data) for node in self.nodes for source, data in node.dependencies.items()]

    def clone(self) -> Graph:
        require(not self.is_unique, cu.CUDA_ERROR_NOT_SUPPORTED)
        clone = Graph()
        for node in self.nodes:
            work = Nested([node.work.graphs[0].clone()]) if isinstance(node.work, Nested) else node.work
            clone.twins[node] = clone.add(work, {})
        for source, node, edge in self.edges():
            clone.twins[node].depend_on(clone.twins[source], edge)
        for resource, count in self.resources.items():
            resource.retain(count)
            clone.adopt(resource, count)
        return clone

    def in_order(self) -> list[Node]:
        """Each node after its dependencies, and otherwise as they were added."""
        nodes = list(self.nodes)
        position = {node: index for index, node in enumerate(nodes)}
        waiting = {node: len(node.dependencies) for node in nodes}
        ready, order = [position[node] for node in nodes if not waiting[node]], []
        while ready:
            order.append(nodes[heappop(ready)])
            for follower in order[-1].followers:
                waiting[follower] -= 1
                if not waiting[follower]:
                    heappush(ready, position[follower])
        require(len(order) == len(self.nodes))
        return order

    def destroy(self) -> None:
        super().destroy()
        for node in self.nodes:
            node.destroy()
        self.nodes, self.twins = {}, {}
        while self.resources:
            resource, count = self.resources.popitem()
            resource.release(count)


class Plan:
    """A graph as it was at one moment. Its nodes run one after another, which CUDA always allows."""

    def __init__(self, graph: Graph) -> None:
        self.steps = {node: frozen(node.work) for node in graph.in_order()}
        self.dependencies = {node: tuple(node.dependencies) for node in graph.nodes}
        self.exits = [node for node in graph.nodes if not node.followers]
        self.disabled: set[Node] = set()
        self.own_resources = list(graph.resources)

    def with_nested(self) -> list[Plan]:
        inner = (plan for work in self.steps.values() if isinstance(work, Nested) for plan in work.plans)
        return [self, *(each for plan in inner for each in plan.with_nested())]

    def resources(self) -> list[Resource]:
        return [resource for plan in self.with_nested() for resource in plan.own_resources]

    def flattened(self) -> list[Work]:
        """The enabled work, with that of each child graph in its node's place."""
        works: list[Work] = []
        for node, work in self.steps.items():
            if type(work) is Nested:
                works += work.plans[0].flattened()
            elif node not in self.disabled:
                works.append(work)
        return works
