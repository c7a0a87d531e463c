"""Whatever the order of allocating and freeing, live memory keeps its contents and the figures add up."""

import ctypes
import struct

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cuze.driver.streams.memory_pool import STEP
from cuze.generated import cu

MB = 1 << 20
sizes = st.sampled_from([1, 512, 513, 2048, 4096, 70_000, MB, MB + 1, 5 * MB, 20 * MB])
with_driver = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=50)
choices = st.integers(0, 100)


class Marked:
    """Live allocations, each with a number of its own in its first and last byte."""

    def __init__(self, driver):
        self.driver, self.live, self._count = driver, {}, 0

    def add(self, address, size, stream=0):
        assert address % 512 == 0
        assert all(address + size <= other or other + length <= address for other, (length, _) in self.live.items())
        self._count += 1
        self.live[address] = (size, self._count % 255 + 1)
        for place in (address, address + size - 1):
            self.driver.call("cuMemsetD8Async", place, self.live[address][1], 1, stream)

    def take(self, choice):
        address = list(self.live)[choice % len(self.live)]
        size, mark = self.live.pop(address)
        assert self.driver.download(address, 1) + self.driver.download(address + size - 1, 1) == bytes([mark, mark])
        return address


@with_driver
@given(st.lists(st.tuples(st.sampled_from(["device", "pinned", "free", "free"]), sizes, choices), max_size=120))
def test_plain_allocations(in_process, steps):
    marked, frees = Marked(in_process), {}
    calls = {"device": ("cuMemAlloc_v2", "cuMemFree_v2"), "pinned": ("cuMemAllocHost_v2", "cuMemFreeHost")}
    for action, size, choice in steps + [("free", 0, 0)] * len(steps):
        if action in calls:
            address = in_process.result(calls[action][0], size)
            frees[address] = calls[action][1]
            marked.add(address, size)
        elif marked.live:
            address = marked.take(choice)
            in_process.call(frees[address], address)


def figure(driver, pool, name):
    value = ctypes.c_uint64()
    driver.call("cuMemPoolGetAttribute", pool, getattr(cu, f"CU_MEMPOOL_ATTR_{name}"), ctypes.byref(value))
    return value.value


def free_on_device(driver):
    return driver.result("cuMemGetInfo_v2", 0)


@with_driver
@given(
    st.sampled_from([0, 40 * MB, 1 << 40]),
    st.lists(st.tuples(st.sampled_from(["allocate", "allocate", "free", "wait", "trim"]), sizes, choices), max_size=60),
)
def test_a_pool(in_process, threshold, steps):
    driver, marked, at_first = in_process, Marked(in_process), free_on_device(in_process)
    properties = struct.pack("4i72x", cu.CU_MEM_ALLOCATION_TYPE_PINNED, 0, cu.CU_MEM_LOCATION_TYPE_DEVICE, 0)
    pool, streams = driver.result("cuMemPoolCreate", properties), [driver.result("cuStreamCreate", 0) for _ in "ab"]
    driver.call("cuMemPoolSetAttribute", pool, cu.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, struct.pack("Q", threshold))
    for action, size, choice in steps + [("free", 0, 0)] * len(steps):
        stream, before = streams[choice % 2], figure(driver, pool, "RESERVED_MEM_CURRENT")
        if action == "allocate":
            marked.add(driver.result("cuMemAllocFromPoolAsync", size, pool, stream), size, stream)
        elif action == "free" and marked.live:
            driver.call("cuMemFreeAsync", marked.take(choice), stream)
        elif action == "trim":
            driver.call("cuMemPoolTrimTo", pool, size)
            assert figure(driver, pool, "RESERVED_MEM_CURRENT") >= min(before, size)
        used = sum(size for size, _ in marked.live.values())
        if action == "wait":
            driver.call("cuCtxSynchronize")
            assert figure(driver, pool, "RESERVED_MEM_CURRENT") <= max(threshold, used + STEP + MB)
        assert used == figure(driver, pool, "USED_MEM_CURRENT") <= figure(driver, pool, "USED_MEM_HIGH")
        assert used <= figure(driver, pool, "RESERVED_MEM_CURRENT") == at_first - free_on_device(driver)
    driver.call("cuMemPoolDestroy", pool)
    driver.call("cuCtxSynchronize")
    assert free_on_device(driver) == at_first


def graph_of(driver, sizes, kept):
    """It writes to a block of each size in turn and frees it, and then allocates a block that it keeps."""
    stream, graph = driver.result("cuStreamCreate", 0), ctypes.c_uint64()
    driver.call("cuStreamBeginCapture_v2", stream, cu.CU_STREAM_CAPTURE_MODE_RELAXED)
    for size in sizes:
        address = driver.result("cuMemAllocAsync", size, stream)
        for place in (address, address + size - 1):
            driver.call("cuMemsetD8Async", place, 0, 1, stream)
        driver.call("cuMemFreeAsync", address, stream)
    address = driver.result("cuMemAllocAsync", kept, stream)
    driver.call("cuStreamEndCapture", stream, ctypes.byref(graph))
    executable = driver.result("cuGraphInstantiateWithFlags", graph.value, 0)
    driver.call("cuGraphDestroy", graph.value)
    return executable, stream, address, kept


@with_driver
@given(
    st.lists(st.tuples(st.lists(sizes, max_size=4), sizes), min_size=1, max_size=4),
    st.lists(st.tuples(st.sampled_from(["launch", "launch", "free", "trim"]), choices), max_size=30),
)
def test_graphs_that_share_memory(in_process, shapes, steps):
    driver, marked, at_first = in_process, Marked(in_process), free_on_device(in_process)
    graphs = [graph_of(driver, *shape) for shape in shapes]
    for action, choice in steps + [("free", 0)] * len(graphs):
        executable, stream, address, size = graphs[choice % len(graphs)]
        if action == "launch" and address not in marked.live:
            driver.call("cuGraphLaunch", executable, stream)
            marked.add(address, size, stream)
        elif action == "free" and marked.live:
            driver.call("cuMemFreeAsync", marked.take(choice), 0)
        elif action == "trim":
            driver.call("cuDeviceGraphMemTrim", 0)
    for executable, *_ in graphs:
        driver.call("cuGraphExecDestroy", executable)
    driver.call("cuCtxSynchronize")
    driver.call("cuDeviceGraphMemTrim", 0)
    assert free_on_device(driver) == at_first


def test_what_a_pool_keeps_gives_way_when_memory_runs_out(in_process):
    pool, most = in_process.result("cuDeviceGetDefaultMemPool", 0), free_on_device(in_process) * 2 // 3
    in_process.call("cuMemPoolSetAttribute", pool, cu.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, struct.pack("Q", 1 << 60))
    in_process.call("cuMemFreeAsync", in_process.result("cuMemAllocAsync", most, 0), 0)
    in_process.call("cuCtxSynchronize")
    assert figure(in_process, pool, "RESERVED_MEM_CURRENT") >= most
    in_process.call("cuMemFree_v2", in_process.result("cuMemAlloc_v2", most))
    assert figure(in_process, pool, "RESERVED_MEM_CURRENT") == 0
    in_process.call("cuMemPoolSetAttribute", pool, cu.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, bytes(8))
