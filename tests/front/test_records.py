"""C repeats the common calls from the records, and leaves all that is unusual to Python."""

import ctypes
import struct
from concurrent.futures import ThreadPoolExecutor

import pytest

from cuze.driver.handles import Handled
from cuze.generated import cu
from support.scene import COMMON_CALLS, SIZE, Scene

IN_C = (0, "C")
INVALID_VALUE = (cu.CUDA_ERROR_INVALID_VALUE, "Python")
INVALID_HANDLE = (cu.CUDA_ERROR_INVALID_HANDLE, "Python")


def rehearsed(driver, **options):
    """Python has seen each common call."""
    scene = Scene(driver, **options)
    for call in COMMON_CALLS.values():
        driver.call(*call(scene))
        driver.call("cuCtxSynchronize")
    driver.call("cuMemsetD8_v2", scene.device, 0, SIZE)
    driver.call("cuCtxSynchronize")
    return scene


@pytest.fixture
def scene(in_process):
    return rehearsed(in_process)


@pytest.mark.parametrize("name", COMMON_CALLS)
def test_a_common_call_needs_no_python_whatever_came_between(in_process, scene, name):
    in_process.call("cuMemFree_v2", in_process.result("cuMemAlloc_v2", 8))
    in_process.call("cuStreamDestroy_v2", in_process.result("cuStreamCreate", 0))
    assert in_process.status("cuMemFree_v2", 8) == cu.CUDA_ERROR_INVALID_VALUE
    assert in_process.status_and_side(*COMMON_CALLS[name](scene)) == IN_C
    if name.startswith(("launch", "graph")):
        assert scene.count() == 1


def test_launches_need_no_python_in_any_stream_or_thread(in_process, scene):
    def launch(turn):
        stream = scene.stream if turn % 2 else scene.other_stream
        return in_process.status(*scene.launch(stream, grid=(turn + 1, 1, 1), shared=turn))

    in_process.library.in_python.clear()
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(launch, range(100))) == {0}
    assert in_process.library.in_python == []
    assert scene.count() == sum(range(101))


WRONG_CALLS = {
    "empty grid": (lambda s: s.launch(grid=(1, 0, 1)), INVALID_VALUE),
    "tall grid": (lambda s: s.launch(grid=(1, 1 << 16, 1)), INVALID_VALUE),
    "large block": (lambda s: s.launch(block=(1025, 1, 1)), INVALID_VALUE),
    "too much shared memory": (lambda s: s.launch(shared=(48 << 10) + 1), INVALID_VALUE),
    "no parameters": (lambda s: (*s.launch()[:-2], 0, 0), INVALID_VALUE),
    "parameters in both forms": (lambda s: (*s.launch()[:-1], s.extra), INVALID_VALUE),
    "an event for a stream": (lambda s: s.launch(stream=s.event), INVALID_HANDLE),
    "fill past the end": (lambda s: ("cuMemsetD8Async", s.device + 1, 1, SIZE, s.stream), INVALID_VALUE),
    "fill whose size wraps": (lambda s: ("cuMemsetD32_v2", s.device, 1, (1 << 62) + 1), INVALID_VALUE),
    "misaligned fill": (lambda s: ("cuMemsetD32_v2", s.device + 2, 1, 1), INVALID_VALUE),
    "fill of pageable memory": (lambda s: ("cuMemsetD8Async", s.pageable, 1, 1, s.stream), INVALID_VALUE),
    "copy past the end": (lambda s: ("cuMemcpyDtoH_v2", s.pageable, s.device + 1, SIZE), INVALID_VALUE),
    "copy past pinned memory": (lambda s: ("cuMemcpyDtoH_v2", s.pinned + 1, s.device, SIZE), INVALID_VALUE),
    "copy to null": (lambda s: ("cuMemcpyDtoH_v2", 0, s.device, 4), INVALID_VALUE),
    "pageable memory as the device's": (lambda s: ("cuMemcpyHtoD_v2", s.pageable, s.pinned, 4), INVALID_VALUE),
    "unknown flags": (lambda s: ("cuEventRecordWithFlags", s.timed_event, s.stream, 2), INVALID_VALUE),
    "unknown attribute": (lambda s: ("cuDeviceGetAttribute", s.pageable, 9999, 0), INVALID_VALUE),
    "nowhere to put the answer": (lambda s: ("cuCtxGetDevice", 0), INVALID_VALUE),
}


@pytest.mark.parametrize("name", WRONG_CALLS)
def test_a_wrong_call_gets_pythons_error(in_process, scene, name):
    call, outcome = WRONG_CALLS[name]
    assert in_process.status_and_side(*call(scene)) == outcome
    assert scene.count() == 0


@pytest.mark.parametrize(
    ("destroy", "part", "call", "outcome"),
    [
        ("cuStreamDestroy_v2", "stream", "launch", INVALID_HANDLE),
        ("cuModuleUnload", "module", "launch", INVALID_HANDLE),
        ("cuModuleUnload", "module", "graph", INVALID_HANDLE),
        ("cuGraphExecDestroy", "graph", "graph", INVALID_VALUE),
        ("cuEventDestroy_v2", "event", "record", INVALID_HANDLE),
        ("cuEventDestroy_v2", "event", "event query", INVALID_HANDLE),
        ("cuMemFree_v2", "device", "fill", INVALID_VALUE),
    ],
)
def test_a_record_ends_with_its_object(in_process, scene, destroy, part, call, outcome):
    in_process.call(destroy, getattr(scene, part))
    assert in_process.status_and_side(*COMMON_CALLS[call](scene)) == outcome


WAITS = ["event synchronise", "stream synchronise", "context synchronise", "copy back"]


@pytest.mark.parametrize("wait", WAITS)
def test_a_fault_in_a_repeated_launch_is_reported_and_sticks(in_process, wait, capfd):
    scene = rehearsed(in_process, body=".reg .u32 n; .reg .pred p; ld.u32 n, [input]; setp.eq.u32 p, n, 77; @p trap;")
    in_process.call("cuMemsetD32Async", scene.device, 77, 1, scene.stream)
    assert in_process.status_and_side(*scene.launch()) == IN_C
    assert in_process.status("cuEventRecord", scene.event, scene.stream) == 0
    assert in_process.status(*COMMON_CALLS[wait](scene)) == cu.CUDA_ERROR_LAUNCH_FAILED
    assert in_process.status(*scene.launch()) == cu.CUDA_ERROR_LAUNCH_FAILED
    assert "kernel test ran a trap instruction" in capfd.readouterr().err


@pytest.mark.parametrize("wait", WAITS)
def test_output_of_a_repeated_launch_appears_at_the_next_wait(in_process, wait, capfd):
    preamble = """.extern .func (.param .b32 r) vprintf(.param .b64 f, .param .b64 a);
    .global .b8 text[3] = {104, 105, 0};"""
    body = """.reg .u64 at; cvta.global.u64 at, text; .param .b64 f; .param .b64 a; .param .b32 r;
    st.param.b64 [f], at; st.param.b64 [a], 0; call (r), vprintf, (f, a);"""
    scene = rehearsed(in_process, body=body, preamble=preamble)
    capfd.readouterr()
    assert in_process.status_and_side(*scene.launch()) == IN_C
    in_process.call("cuEventRecord", scene.event, scene.stream)
    in_process.call(*COMMON_CALLS[wait](scene))
    assert capfd.readouterr().out == "hi"


def test_a_stream_ordered_free_is_carried_out_by_a_wait_that_c_began(in_process, scene):
    def free_memory():
        return in_process.result("cuMemGetInfo_v2", 0)

    before = free_memory()
    in_process.call("cuMemFreeAsync", in_process.result("cuMemAllocAsync", 1 << 20, scene.stream), scene.stream)
    assert free_memory() < before
    in_process.call("cuCtxSynchronize")
    assert free_memory() == before


@pytest.mark.parametrize("kind", ["device", "pinned", "managed"])
def test_c_and_python_agree_on_a_pointers_attributes(in_process, scene, kind):
    scene.managed = in_process.result("cuMemAllocManaged", SIZE, cu.CU_MEM_ATTACH_GLOBAL)
    names = ["CONTEXT", "MEMORY_TYPE", "DEVICE_POINTER", "HOST_POINTER", "IS_MANAGED", "DEVICE_ORDINAL", "RANGE_SIZE"]
    attributes = struct.pack("7i", *(getattr(cu, f"CU_POINTER_ATTRIBUTE_{name}") for name in names))
    answers = {}
    for count in (7, 6):
        values = (ctypes.c_int64 * 7)(*[-1] * 7)
        places = struct.pack("7Q", *(ctypes.addressof(values) + 8 * index for index in range(7)))
        outcome = in_process.status_and_side(
            "cuPointerGetAttributes", count, attributes, places, getattr(scene, kind) + 5
        )
        answers[outcome] = values[:6]
    assert answers[IN_C] == answers[0, "Python"]


def test_a_record_that_lost_its_place_to_another_gets_it_back(in_process, scene):
    table_span = 16 << 16
    while (spacer := Handled()).handle != scene.stream + table_span - 16:
        spacer.destroy()
    in_process.result("cuEventCreate", 0)
    assert [in_process.status_and_side(*scene.launch()) for _ in range(2)] == [(0, "Python"), IN_C]
    assert scene.count() == 2
