"""The entry points of cuDNN's graph interface, in which everything is a descriptor with attributes."""

from __future__ import annotations

from typing import Any

from cuze.api.cudnn import plans
from cuze.api.cudnn.nodes import ATTRIBUTES, KINDS, Attribute, Node
from cuze.api.cudnn.state import Descriptor, Handle
from cuze.binding.arguments import Out, Pointer, give, typed
from cuze.binding.library import StatusError
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.generated._native import ffi
from cuze.math.errors import NotSupported
from cuze.math.tensor_graphs import Graph

_NULL = cudnn.CUDNN_STATUS_BAD_PARAM_NULL_POINTER
_WRONG_KIND = cudnn.CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE
# All others are enumerations.
_C_TYPES = {
    cudnn.CUDNN_TYPE_HANDLE: "uintptr_t",
    cudnn.CUDNN_TYPE_VOID_PTR: "uintptr_t",
    cudnn.CUDNN_TYPE_BACKEND_DESCRIPTOR: "uintptr_t",
    cudnn.CUDNN_TYPE_BOOLEAN: "uint8_t",
    cudnn.CUDNN_TYPE_CHAR: "uint8_t",
    cudnn.CUDNN_TYPE_INT64: "int64_t",
    cudnn.CUDNN_TYPE_FLOAT: "float",
    cudnn.CUDNN_TYPE_DOUBLE: "double",
}


class BackendDescriptor(Descriptor):
    INVALID = _NULL

    def __init__(self, kind: str) -> None:
        super().__init__()
        self.node = Node(kind)

    def final_node(self, status: int = cudnn.CUDNN_STATUS_BAD_PARAM) -> Node:
        expect(self.node.is_final, status)
        return self.node


def _descriptor(handle: int) -> BackendDescriptor:
    if found := BackendDescriptor.find(handle):
        return found
    raise StatusError(_NULL)


def _attribute(node: Node, number: int, type: int) -> Attribute:
    """One that is unknown might change the result, so it is never ignored."""
    if number not in ATTRIBUTES:
        raise NotSupported(f"attribute {number}")
    attribute = ATTRIBUTES[number]
    expect(attribute.kind == node.kind)
    is_real = (attribute.type, type) == ("DOUBLE", cudnn.CUDNN_TYPE_FLOAT)
    is_seed_tensor = (attribute.name, type) == ("SEED", cudnn.CUDNN_TYPE_BACKEND_DESCRIPTOR)
    is_usual = type == getattr(cudnn, f"CUDNN_TYPE_{attribute.type}")
    expect(is_usual or is_real or is_seed_tensor, cudnn.CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE)
    return attribute


def _elements(address: int, type: int) -> Pointer:
    expect(address, _NULL)
    return typed(address, _C_TYPES.get(type, "int"))


def cudnnBackendCreateDescriptor(kind: int, descriptor: Out[BackendDescriptor]) -> None:
    if kind not in KINDS:
        raise NotSupported(f"a descriptor of type {kind}")
    descriptor.value = BackendDescriptor(KINDS[kind])


def cudnnBackendDestroyDescriptor(descriptor: BackendDescriptor | None) -> None:
    if descriptor:
        descriptor.destroy()


def cudnnBackendInitialize(descriptor: BackendDescriptor) -> None:
    descriptor.node = Node(descriptor.node.kind)


def cudnnBackendFinalize(descriptor: BackendDescriptor) -> None:
    expect(not descriptor.node.is_final)
    descriptor.node = plans.final(descriptor.node.kind, descriptor.node.attributes)


def cudnnBackendSetAttribute(descriptor: BackendDescriptor, number: int, type: int, count: int, address: int) -> None:
    node = descriptor.node
    attribute = _attribute(node, number, type)
    expect(not node.is_final and count >= 0)
    values: list[Any] = ffi.unpack(_elements(address, type), count) if count else []
    if type == cudnn.CUDNN_TYPE_BACKEND_DESCRIPTOR:
        values = [_descriptor(handle).final_node() for handle in values]
    node.attributes[attribute.name] = values


def cudnnBackendGetAttribute(
    descriptor: BackendDescriptor, number: int, type: int, room: int, count: Out[int] | None, address: int
) -> None:
    """A descriptor is given as a copy, into one that the program has made."""
    node = descriptor.final_node(cudnn.CUDNN_STATUS_NOT_INITIALIZED)
    name = _attribute(node, number, type).name
    values: list[Any] = list(plans.text_of(node) + b"\0") if name == plans.TEXT else node.attributes.get(name, [])
    if room > 0 and address:
        values, places = values[:room], _elements(address, type)
        if type == cudnn.CUDNN_TYPE_BACKEND_DESCRIPTOR:
            for value, place in zip(values, map(_descriptor, ffi.unpack(places, len(values)))):
                expect(place.node.kind == value.kind, _WRONG_KIND)
                place.node = value
        else:
            places[0 : len(values)] = values
    give(count, len(values))


def cudnnBackendExecute(handle: Handle, plan: BackendDescriptor, pack: BackendDescriptor) -> None:
    expect((plan.node.kind, pack.node.kind) == ("EXECUTION_PLAN", "VARIANT_PACK"), _WRONG_KIND)
    graph: Graph = plan.final_node().meaning
    addresses: dict[int, int] = pack.final_node().meaning
    expect(all(map(addresses.get, graph.operands)), _NULL)
    handle.submit(graph.bound(addresses), graph.cost)
