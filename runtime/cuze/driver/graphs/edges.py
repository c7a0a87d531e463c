"""The data of a graph's edges, as CUgraphEdgeData lays it out. All edges here wait for the whole of their node."""

from __future__ import annotations

from cuze.generated import cu


def _edge(from_port: int, kind: int) -> bytes:
    return bytes([from_port, cu.CU_GRAPH_KERNEL_NODE_PORT_DEFAULT, kind]).ljust(8, b"\0")


PLAIN_EDGE = _edge(cu.CU_GRAPH_KERNEL_NODE_PORT_DEFAULT, cu.CU_GRAPH_DEPENDENCY_TYPE_DEFAULT)
PROGRAMMATIC_EDGE = _edge(cu.CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC, cu.CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC)
LAUNCH_ORDER_EDGE = _edge(cu.CU_GRAPH_KERNEL_NODE_PORT_LAUNCH_ORDER, cu.CU_GRAPH_DEPENDENCY_TYPE_DEFAULT)
