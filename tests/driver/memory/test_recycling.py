"""A freed block that is kept for later looks, to the program, like one that is gone."""

import ctypes

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cuze.driver.device.context import Context
from cuze.driver.memory.allocation import Allocation
from cuze.driver.memory.recycling import LARGEST_SPARE, MOST_SPARES
from cuze.generated import cu
from support.tools import assert_passes_silently, python

sizes = st.sampled_from([1, 512, 513, LARGEST_SPARE, LARGEST_SPARE + 1])
steps = st.lists(st.tuples(st.just("allocate"), sizes) | st.tuples(st.just("free"), st.integers(0, 50)), max_size=80)


def used_memory(driver):
    free, total = ctypes.c_size_t(), ctypes.c_size_t()
    driver.call("cuMemGetInfo_v2", ctypes.byref(free), ctypes.byref(total))
    return total.value - free.value


def attribute(driver, name, address):
    return driver.result("cuPointerGetAttribute", getattr(cu, f"CU_POINTER_ATTRIBUTE_{name}"), address)


def blocks_of(context):
    return [each for each in Context.from_handle(context).owned if isinstance(each, Allocation)]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps)
def test_any_order_of_allocating_and_freeing(in_process, steps):
    before, live, identities = used_memory(in_process), {}, set()
    for action, number in steps:
        if action == "allocate":
            address = in_process.result("cuMemAlloc_v2", number)
            assert all(address + number <= other or other + size <= address for other, size in live.items())
            assert attribute(in_process, "RANGE_SIZE", address) == number
            identity = attribute(in_process, "BUFFER_ID", address)
            assert identity not in identities
            live[address] = number
            identities.add(identity)
        elif live:
            address = list(live)[number % len(live)]
            del live[address]
            in_process.call("cuMemFree_v2", address)
            assert in_process.status("cuMemFree_v2", address) == cu.CUDA_ERROR_INVALID_VALUE
            assert in_process.status("cuMemsetD8_v2", address, 0, 1) == cu.CUDA_ERROR_INVALID_VALUE
        assert used_memory(in_process) - before == sum(live.values())
        assert len(blocks_of(in_process.context)) <= len(live) + MOST_SPARES
    for address in live:
        in_process.call("cuMemFree_v2", address)


def test_a_block_comes_back_without_its_attributes(in_process):
    address = in_process.result("cuMemAlloc_v2", 64)
    enabled = ctypes.byref(ctypes.c_int(1))
    in_process.call("cuPointerSetAttribute", enabled, cu.CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, address)
    in_process.call("cuMemFree_v2", address)
    assert len(blocks_of(in_process.context)) == 1
    assert in_process.result("cuMemAlloc_v2", 64) == address
    assert attribute(in_process, "SYNC_MEMOPS", address) == 0


def test_a_block_that_another_process_may_have_open_is_not_kept(in_process):
    address = in_process.result("cuMemAlloc_v2", 64)
    in_process.call("cuIpcGetMemHandle", ctypes.create_string_buffer(64), address)
    in_process.call("cuMemFree_v2", address)
    assert blocks_of(in_process.context) == []


def test_a_block_stays_in_its_context_and_ends_with_it(in_process):
    other = in_process.result("cuCtxCreate_v2", 0, 0)
    in_process.call("cuMemFree_v2", in_process.result("cuMemAlloc_v2", 64))
    (spare,) = blocks_of(other)
    in_process.call("cuCtxSetCurrent", in_process.context)
    assert attribute(in_process, "CONTEXT", in_process.result("cuMemAlloc_v2", 64)) == in_process.context
    in_process.call("cuCtxDestroy_v2", other)
    assert blocks_of(in_process.context) != [spare] and spare not in spare.context.owned


def test_kept_blocks_give_way_when_memory_runs_out():
    script = f"""
def allocate_all():
    blocks, size = [], 1 << 30
    while size >= 1 << 20:
        try:
            blocks.append((driver.result("cuMemAlloc_v2", size + 1), size))
        except DriverError:
            size //= 2
    return blocks

def free(blocks):
    for address, _ in blocks:
        driver.call("cuMemFree_v2", address)
    return sum(size for _, size in blocks)

at_first = free(allocate_all())
free([(driver.result("cuMemAlloc_v2", {LARGEST_SPARE}), 0) for _ in range({MOST_SPARES})])
assert free(allocate_all()) == at_first
"""
    assert_passes_silently(python(script))
