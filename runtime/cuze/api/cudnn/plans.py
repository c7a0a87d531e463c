"""Makes the nodes of cuDNN's graph interface final, and turns plans into text and back.

One engine runs every graph, whatever index and knobs a program chooses. It needs no workspace.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from graphlib import CycleError
from typing import Any

from cuze.api.cudnn import operations
from cuze.api.cudnn.nodes import Node
from cuze.binding.arguments import InvalidArgument
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math.errors import NotSupported
from cuze.math.tensor_graphs import Graph, Step

TEXT = "JSON_REPRESENTATION"
# Programs keep plans in their caches, so the text has a name for its format.
_FORMAT = "cuze 1"


def _graph(node: Node) -> Graph:
    steps = [each.meaning for each in node.all("OPS")]
    expect(all(isinstance(step, Step) for step in steps), cudnn.CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE)
    written = {step.output.number: step.output for step in steps}
    expect(len(written) == len(steps) and not any(each.is_by_value for each in written.values()))
    for value in filter(None, (value for step in steps for value in step.inputs)):
        source = written.get(value.number)
        expect(source.tensor.extent()[1] >= value.tensor.extent()[1] if source else not value.is_virtual)
    node.attributes["ENGINE_GLOBAL_COUNT"] = [1]
    try:
        return Graph(steps)
    except CycleError:
        raise InvalidArgument from None


def _heuristics(node: Node) -> None:
    engine = final("ENGINE", {"OPERATION_GRAPH": [node.part("OPERATION_GRAPH", "OPERATIONGRAPH")], "GLOBAL_INDEX": [0]})
    node.attributes["RESULTS"] = [final("ENGINECFG", {"ENGINE": [engine]})]


def _engine(node: Node) -> Any:
    node.one("GLOBAL_INDEX")
    return node.part("OPERATION_GRAPH", "OPERATIONGRAPH").meaning


def _configuration(node: Node) -> Any:
    node.attributes.update(WORKSPACE_SIZE=[0], SHARED_MEMORY_USED=[0])
    return node.part("ENGINE", "ENGINE").meaning


def _plan(node: Node) -> Any:
    node.attributes["WORKSPACE_SIZE"] = [0]
    return node.part("ENGINE_CONFIG", "ENGINECFG").meaning


def _addresses(node: Node) -> dict[int, int]:
    numbers, addresses = node.all("UNIQUE_IDS"), node.all("DATA_POINTERS")
    expect(len(numbers) == len(addresses))
    return dict(zip(numbers, addresses))


_MEANINGS: dict[str, Callable[[Node], Any]] = operations.MEANINGS | {
    "OPERATIONGRAPH": _graph,
    "ENGINEHEUR": _heuristics,
    "ENGINE": _engine,
    "ENGINECFG": _configuration,
    "EXECUTION_PLAN": _plan,
    "VARIANT_PACK": _addresses,
}


def text_of(node: Node) -> bytes:
    def as_json(each: Node) -> dict[str, Any]:
        attributes = {name: values for name, values in each.attributes.items() if name != "HANDLE"}
        return {"format": _FORMAT, "kind": each.kind, "attributes": attributes}

    return json.dumps(node, default=as_json).encode()


def _from_text(kind: str, text: bytes) -> Node:
    def as_node(fields: dict[str, Any]) -> Any:
        return final(fields["kind"], fields["attributes"]) if fields.get("format") == _FORMAT else fields

    try:
        node = json.loads(text.rstrip(b"\0"), object_hook=as_node)
    except (ValueError, KeyError, TypeError):
        raise InvalidArgument from None
    if not (isinstance(node, Node) and node.kind == kind):
        raise NotSupported("a plan that another library has saved (clear the program's cache)")
    return node


def final(kind: str, attributes: dict[str, list[Any]]) -> Node:
    if TEXT in attributes:
        return _from_text(kind, bytes(attributes[TEXT]))
    node = Node(kind, dict(attributes), is_final=True)
    if kind in _MEANINGS:
        node.meaning = _MEANINGS[kind](node)
    return node
