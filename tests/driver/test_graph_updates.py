"""An update pairs nodes by their edges, in whatever order the nodes were made."""

import ctypes
import struct

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cuze.generated import cu


@st.composite
def graphs(draw):
    """Each node's dependencies, and another order in which to make the nodes. The last node is the only exit."""
    count = draw(st.integers(2, 8))
    sources = [draw(st.lists(st.sampled_from(range(node)), unique=True)) if node else [] for node in range(count - 1)]
    followed = {source for each in sources for source in each}
    sources.append(draw(st.permutations([node for node in range(count - 1) if node not in followed])))
    return sources, draw(st.permutations(range(count)))


def filling(driver, memory, node, value):
    return struct.pack("2Q2I2Q", memory + node, 0, value, 1, 1, 1), driver.context


def build(driver, memory, sources, order, first_value):
    """Each node sets a byte of its own."""
    graph = driver.result("cuGraphCreate", 0)
    nodes = {
        node: driver.result("cuGraphAddMemsetNode", graph, 0, 0, *filling(driver, memory, node, first_value + node))
        for node in order
    }
    for node, each in enumerate(sources):
        for source in each:
            driver.call("cuGraphAddDependencies", graph, *(struct.pack("Q", nodes[end]) for end in (source, node)), 1)
    return graph, nodes


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(graphs(), st.data())
def test_the_old_nodes_name_the_new_work(in_process, shape, data):
    sources, order = shape
    count, memory, report = len(sources), in_process.upload(bytes(len(sources))), ctypes.create_string_buffer(24)
    graph, nodes = build(in_process, memory, sources, range(count), first_value=10)
    executable = in_process.result("cuGraphInstantiateWithFlags", graph, 0)
    in_process.call("cuGraphExecUpdate_v2", executable, build(in_process, memory, sources, order, 50)[0], report)
    disabled = data.draw(st.sampled_from(range(count)))
    in_process.call("cuGraphNodeSetEnabled", executable, nodes[disabled], 0)
    in_process.call("cuGraphLaunch", executable, 0)
    assert list(in_process.download(memory, count)) == [0 if node == disabled else 50 + node for node in range(count)]

    cut = [*sources[:-1], sources[-1][1:]]
    status = in_process.status("cuGraphExecUpdate_v2", executable, build(in_process, memory, cut, order, 90)[0], report)
    assert (status, report.raw[0]) == (
        cu.CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE,
        cu.CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED,
    )
