"""Ten times the streams, events or nodes take about ten times the work, counted in lines that Python runs."""

import ctypes
import gc
import struct
import sys

import pytest

from cuze.generated import cu
from support.scene import Scene

FEW = 30
RELAXED = cu.CU_STREAM_CAPTURE_MODE_RELAXED


def streams(scene, count, flags=0):
    return [scene.driver.result("cuStreamCreate", flags) for _ in range(count)]


def chain(scene, count):
    graph, nodes = scene.driver.result("cuGraphCreate", 0), []
    for _ in range(count):
        before = nodes[-1:]
        after = struct.pack(f"{len(before)}Q", *before)
        nodes.append(scene.driver.result("cuGraphAddEmptyNode", graph, after, len(before)))
    return graph, nodes


def launch_between_legacy_launches(scene, count):
    for stream in streams(scene, count) + streams(scene, count, cu.CU_STREAM_NON_BLOCKING):
        scene.driver.call(*scene.launch(stream))
        scene.driver.call(*scene.launch(0))


def query_and_destroy_busy_streams(scene, count):
    call, flag = scene.driver.call, ctypes.c_uint32.from_address(scene.pinned)
    flag.value = 0
    call("cuStreamWaitValue32_v2", 0, scene.pinned, 1, cu.CU_STREAM_WAIT_VALUE_EQ)
    try:
        for stream in streams(scene, count):
            call(*scene.launch(stream))
            assert scene.driver.status("cuStreamQuery", 0) == cu.CUDA_ERROR_NOT_READY
            call("cuStreamDestroy_v2", stream)
    finally:
        flag.value = 1


def record_and_destroy_events(scene, count):
    events = [scene.driver.result("cuEventCreate", 0) for _ in range(count)]
    for name, *arguments in (("cuEventRecord", scene.stream), ("cuEventSynchronize",), ("cuEventDestroy_v2",)):
        for event in events:
            scene.driver.call(name, event, *arguments)


def capture_forks_beside_legacy_launches(scene, count):
    call, (origin, *forks) = scene.driver.call, streams(scene, count + 1, cu.CU_STREAM_NON_BLOCKING)
    call("cuStreamBeginCapture_v2", origin, RELAXED)
    call("cuEventRecord", scene.event, origin)
    for fork in forks:
        call("cuStreamWaitEvent", fork, scene.event, 0)
        call(*scene.launch(fork))
        call("cuEventRecord", scene.timed_event, fork)
        call("cuStreamWaitEvent", origin, scene.timed_event, 0)
        call(*scene.launch(0))
    call("cuStreamEndCapture", origin, scene.pageable)


def walk_and_take_apart_a_graph(scene, count):
    call, (graph, nodes) = scene.driver.call, chain(scene, count)
    clone = scene.driver.result("cuGraphClone", graph)
    for node in nodes:
        call("cuGraphNodeFindInClone", scene.pageable, node, clone)
        call("cuGraphNodeGetDependentNodes", node, 0, scene.pageable)
        call("cuGraphGetNodes", graph, 0, scene.pageable)
        call("cuGraphDestroyNode", node)


def replace_child_graphs(scene, count):
    driver, (graph, _), (child, _) = scene.driver, chain(scene, 0), chain(scene, 2)
    nodes = [driver.result("cuGraphAddChildGraphNode", graph, 0, 0, child) for _ in range(count)]
    executable = driver.result("cuGraphInstantiateWithFlags", graph, 0)
    for node in nodes:
        driver.call("cuGraphExecChildGraphNodeSetParams", executable, node, child)
    driver.call("cuGraphExecUpdate_v2", executable, graph, scene.pageable)
    driver.call("cuGraphLaunch", executable, scene.stream)


def lines_run_by(pattern, scene, count):
    lines = 0

    def trace(*_):
        nonlocal lines
        lines += 1
        return trace

    gc.collect()
    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        pattern(scene, count)
    finally:
        sys.settrace(previous)
    scene.driver.call("cuCtxSynchronize")
    return lines


@pytest.mark.parametrize(
    "pattern",
    [
        launch_between_legacy_launches,
        query_and_destroy_busy_streams,
        record_and_destroy_events,
        capture_forks_beside_legacy_launches,
        walk_and_take_apart_a_graph,
        replace_child_graphs,
    ],
)
def test_the_work_grows_in_line(pattern, in_process):
    scene = Scene(in_process)
    _, few, many = (lines_run_by(pattern, scene, count) for count in (FEW, FEW, 10 * FEW))
    # Whether a stream is done by the time that it is looked at varies, and with it the count.
    assert many < 15 * few
