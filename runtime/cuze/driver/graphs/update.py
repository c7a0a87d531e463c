"""Gives a snapshot the work of another graph, under CUDA's rules for what may change."""

from __future__ import annotations

from cuze.driver.code.launch import Launch
from cuze.driver.graphs.graph import Nested, Node, Plan
from cuze.driver.streams.transfer import Copy, Fill
from cuze.driver.streams.work import Work
from cuze.generated import cu

_TOPOLOGY = cu.CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED


class Refusal(Exception):
    """`node` is the one to blame in the new graph, and `source` its dependency that does not match."""

    def __init__(self, outcome: int, node: Node | None = None, source: Node | None = None) -> None:
        self.outcome, self.node, self.source = outcome, node, source


def _paired_nodes(old: Plan, new: Plan) -> dict[Node, Node]:
    """Exits pair up in the order in which they were made, and a pair's dependencies in the order of their edges."""
    if len(old.steps) != len(new.steps):
        raise Refusal(_TOPOLOGY)
    if len(new.exits) > len(old.exits):
        raise Refusal(_TOPOLOGY, new.exits[-len(old.exits) - 1])
    pending = list(zip(reversed(old.exits), reversed(new.exits)))
    pairs, taken = dict(pending), set(new.exits)
    for before, after in pending:
        if len(old.dependencies[before]) != len(new.dependencies[after]):
            raise Refusal(_TOPOLOGY, after)
        for old_source, new_source in zip(old.dependencies[before], new.dependencies[after]):
            if old_source not in pairs and new_source not in taken:
                pairs[old_source] = new_source
                taken.add(new_source)
                pending.append((old_source, new_source))
            elif pairs.get(old_source) is not new_source:
                raise Refusal(_TOPOLOGY, after, new_source)
    return pairs


def _has_one_row(work: Copy) -> bool:
    return work.height <= 1 and work.depth <= 1


def _rows_of(work: Fill) -> tuple[int, ...]:
    return (work.height, work.width, work.pitch, work.element) if work.height > 1 else ()


class Update:
    """Checks all changes, and then makes them. The snapshot keeps its nodes, by which the program names its steps."""

    def __init__(self, instance_flags: int) -> None:
        self._fixed_attributes = [cu.CU_LAUNCH_ATTRIBUTE_COOPERATIVE]
        if instance_flags & cu.CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY:
            self._fixed_attributes.append(cu.CU_LAUNCH_ATTRIBUTE_PRIORITY)
        self._steps: list[tuple[Plan, Node, Work]] = []
        self._plans: list[tuple[Plan, Plan]] = []

    def _fixed_attributes_of(self, launch: Launch) -> list[int]:
        return [int.from_bytes(launch.attributes.get(each, b""), "little") for each in self._fixed_attributes]

    def _objection(self, old: Work, new: Work) -> int:
        if old.NODE_TYPE != new.NODE_TYPE:
            return cu.CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED
        if isinstance(old, Launch) and isinstance(new, Launch):
            if old.function.context is not new.function.context:
                return cu.CU_GRAPH_EXEC_UPDATE_ERROR_UNSUPPORTED_FUNCTION_CHANGE
            if self._fixed_attributes_of(old) != self._fixed_attributes_of(new):
                return cu.CU_GRAPH_EXEC_UPDATE_ERROR_ATTRIBUTES_CHANGED
        if isinstance(old, Copy) and isinstance(new, Copy) and _has_one_row(old) != _has_one_row(new):
            return cu.CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED
        if isinstance(old, Fill) and isinstance(new, Fill) and _rows_of(old) != _rows_of(new):
            return cu.CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED
        if isinstance(old, Nested) and isinstance(new, Nested) and len(old.plans) != len(new.plans):
            return cu.CU_GRAPH_EXEC_UPDATE_ERROR_PARAMETERS_CHANGED
        return cu.CU_GRAPH_EXEC_UPDATE_SUCCESS

    def add_step(self, plan: Plan, node: Node, work: Work, blamed: Node) -> None:
        old = plan.steps[node]
        if outcome := self._objection(old, work):
            raise Refusal(outcome, blamed)
        if isinstance(old, Nested) and isinstance(work, Nested):
            for old_body, new_body in zip(old.plans, work.plans):
                self.add_plan(old_body, new_body)
            work.plans = old.plans
        self._steps.append((plan, node, work))

    def add_plan(self, old: Plan, new: Plan) -> None:
        for before, after in _paired_nodes(old, new).items():
            self.add_step(old, before, new.steps[after], after)
        self._plans.append((old, new))

    def apply(self) -> bool:
        """Says whether the snapshot now needs other resources."""
        for plan, node, work in self._steps:
            plan.steps[node] = work
        changes = [(old, new) for old, new in self._plans if old.own_resources != new.own_resources]
        for old, new in changes:
            old.own_resources = new.own_resources
        return bool(changes)
