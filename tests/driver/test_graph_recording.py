"""An executable graph is recorded once, and again only where it has changed."""

import ctypes
import struct

import pytest

from cuze.ze.commands import CommandList
from support.scene import Scene

NODES = 300


@pytest.fixture
def appended(monkeypatch):
    """The kernels that Python appends to any list."""
    kernels, launch = [], CommandList.launch
    monkeypatch.setattr(CommandList, "launch", lambda *arguments: (kernels.append(arguments), launch(*arguments)))
    return kernels


def test_only_the_list_of_a_changed_node_is_recorded_again(in_process, appended):
    scene, graph, nodes = Scene(in_process), in_process.result("cuGraphCreate", 0), []
    pointers = ctypes.create_string_buffer(scene.parameters)

    def node_with(blocks):
        return struct.pack("Q7I2Q", scene.function, blocks, 1, 1, 1, 1, 1, 0, ctypes.addressof(pointers), 0)

    for _ in range(NODES):
        before = nodes[-1:]
        after = struct.pack(f"{len(before)}Q", *before)
        nodes.append(in_process.result("cuGraphAddKernelNode", graph, after, len(before), node_with(1)))
    executable = in_process.result("cuGraphInstantiateWithFlags", graph, 0)
    for stream in (scene.stream, scene.stream, scene.other_stream):
        in_process.call("cuGraphLaunch", executable, stream)
    assert (len(appended), scene.count()) == (NODES, 3 * NODES)

    appended.clear()
    in_process.call("cuGraphExecKernelNodeSetParams", executable, nodes[200], node_with(11))
    in_process.call("cuGraphLaunch", executable, scene.stream)
    assert 0 < len(appended) < NODES / 2
    assert scene.count() == 4 * NODES + 10
