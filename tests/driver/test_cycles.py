"""What a program destroys is freed at once. Full collections are rare, so a cycle would hold its memory for long."""

import collections
import ctypes
import gc

import pytest

from cuze.generated import cu
from support.driver import kernel_text
from support.scene import Scene

PTX = kernel_text("red.add.u32 [input], 1;").encode()


def allocation(scene):
    address = scene.driver.result("cuMemAlloc_v2", 3 << 20)
    scene.driver.call("cuMemsetD8_v2", address, 0, 64)
    scene.driver.call("cuMemFree_v2", address)


def ordered_allocation(scene):
    scene.driver.call("cuMemFreeAsync", scene.driver.result("cuMemAllocAsync", 64, scene.stream), scene.stream)


def stream_and_event(scene):
    call = scene.driver.call
    stream, event = scene.driver.result("cuStreamCreate", 0), scene.driver.result("cuEventCreate", 0)
    call(*scene.launch(stream))
    call("cuEventRecord", event, stream)
    call("cuStreamWaitEvent", scene.stream, event, 0)
    call("cuEventDestroy_v2", event)
    call("cuStreamDestroy_v2", stream)


def captured_graph(scene):
    driver = scene.driver
    driver.call("cuStreamBeginCapture_v2", scene.stream, cu.CU_STREAM_CAPTURE_MODE_RELAXED)
    for _ in range(3):
        driver.call(*scene.launch(scene.stream))
    driver.call("cuStreamEndCapture", scene.stream, ctypes.byref(graph := ctypes.c_uint64()))
    executable = driver.result("cuGraphInstantiateWithFlags", graph, 0)
    driver.call("cuGraphLaunch", executable, scene.stream)
    driver.call("cuGraphExecDestroy", executable)
    driver.call("cuGraphDestroy", graph)


def launch(scene, function):
    scene.driver.call("cuLaunchKernel", function, 1, 1, 1, 1, 1, 1, 0, 0, scene.parameters, 0)


def loaded_and_used(scene):
    loaded = scene.driver.result("cuModuleLoadData", PTX)
    launch(scene, scene.driver.result("cuModuleGetFunction", loaded, b"test"))
    return loaded


def module(scene):
    scene.driver.call("cuModuleUnload", loaded_and_used(scene))


def library(scene):
    loaded = scene.driver.result("cuLibraryLoadData", PTX, 0, 0, 0, 0, 0, 0)
    launch(scene, scene.driver.result("cuLibraryGetKernel", loaded, b"test"))
    scene.driver.call("cuLibraryUnload", loaded)


def context(scene):
    made = scene.driver.result("cuCtxCreate_v2", 0, 0)
    scene.driver.result("cuMemAlloc_v2", 64)
    scene.driver.result("cuStreamCreate", 0)
    loaded_and_used(scene)
    scene.driver.call("cuCtxDestroy_v2", made)


def nested_graphs(scene):
    driver = scene.driver
    graph, child = driver.result("cuGraphCreate", 0), driver.result("cuGraphCreate", 0)
    driver.result("cuGraphAddEmptyNode", child, 0, 0)
    driver.result("cuGraphAddChildGraphNode", graph, 0, 0, child)
    for each in (driver.result("cuGraphClone", graph), graph, child):
        driver.call("cuGraphDestroy", each)


LIVES = [allocation, ordered_allocation, stream_and_event, captured_graph, nested_graphs, module, library, context]


@pytest.mark.parametrize("life", LIVES)
def test_no_cycle_is_left(life, in_process):
    scene = Scene(in_process)
    life(scene)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        for _ in range(3):
            life(scene)
            in_process.call("cuCtxSynchronize")
        gc.collect()
        left = collections.Counter(type(each).__name__ for each in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not left
