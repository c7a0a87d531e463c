"""NVML finds the devices without touching CUDA, sees the process's own memory, and survives a fork."""

import os
import sys

import pytest

from support.tools import LIBRARIES, ROOT, assert_passes_silently, execute, run

PRELUDE = f"""import ctypes, os, struct, sys
from support.driver import Driver, kernel_text
nvml = ctypes.CDLL({str(LIBRARIES / "libnvidia-ml.so.1")!r})
buffer = ctypes.create_string_buffer(200)

def gpu(index=0):
    assert nvml.nvmlDeviceGetHandleByIndex_v2(index, ctypes.byref(handle := ctypes.c_void_p())) == 0
    return handle

def memory(index=0):
    assert nvml.nvmlDeviceGetMemoryInfo(gpu(index), answer := (ctypes.c_uint64 * 3)()) == 0
    return dict(zip(("total", "free", "used"), answer))

def in_child(work):
    if not (child := os.fork()):
        sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
        work()
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0
"""
SEARCH_PATH = {"PYTHONPATH": str(ROOT / "tests")}
SUCCESS, UNINITIALIZED, INVALID_ARGUMENT, NOT_SUPPORTED, NOT_FOUND, INSUFFICIENT_SIZE, NOT_LOADED = 0, 1, 2, 3, 6, 7, 9
VERSION_MISMATCH = 25


def client(script, **variables):
    return run(sys.executable, "-c", PRELUDE + script, **SEARCH_PATH, **variables)


def test_statuses():
    calls = [
        ("nvmlDeviceGetCount_v2(buffer)", UNINITIALIZED),
        ("nvmlDeviceGetName(None, None, 0)", UNINITIALIZED),
        ("nvmlShutdown()", UNINITIALIZED),
        ("nvmlSystemGetCudaDriverVersion(buffer)", SUCCESS),
        ("nvmlSystemGetCudaDriverVersion_v2(None)", INVALID_ARGUMENT),
        ("nvmlInit()", SUCCESS),
        ("nvmlInit_v2()", SUCCESS),
        ("nvmlShutdown()", SUCCESS),
        ("nvmlDeviceGetCount(None)", INVALID_ARGUMENT),
        ("nvmlDeviceGetHandleByIndex(1, buffer)", INVALID_ARGUMENT),
        ("nvmlDeviceGetHandleByUUID(b'GPU-0', buffer)", NOT_FOUND),
        ("nvmlDeviceGetHandleByUUID(None, buffer)", INVALID_ARGUMENT),
        ("nvmlDeviceGetHandleByPciBusId_v2(b'0000:77:00.0', buffer)", NOT_FOUND),
        ("nvmlDeviceGetHandleByPciBusId_v2(b'nonsense', buffer)", INVALID_ARGUMENT),
        ("nvmlDeviceGetIndex(buffer, buffer)", INVALID_ARGUMENT),
        ("nvmlDeviceGetUUID(gpu(), buffer, 40)", INSUFFICIENT_SIZE),
        ("nvmlDeviceGetUUID(gpu(), buffer, 41)", SUCCESS),
        ("nvmlDeviceGetCudaComputeCapability(gpu(), buffer, None)", INVALID_ARGUMENT),
        ("nvmlDeviceGetMemoryInfo_v2(gpu(), bytes(40))", VERSION_MISMATCH),
        ("nvmlDeviceGetClockInfo(gpu(), 2, buffer)", NOT_SUPPORTED),
        ("nvmlDeviceGetClockInfo(gpu(), 4, buffer)", INVALID_ARGUMENT),
        ("nvmlDeviceGetFanSpeed(gpu(), buffer)", NOT_SUPPORTED),
        ("nvmlShutdown()", SUCCESS),
        ("nvmlDeviceGetCount_v2(buffer)", UNINITIALIZED),
    ]
    done = client("".join(f"print(nvml.{call})\n" for call, _ in calls))
    assert_passes_silently(done)
    assert [(call, int(status)) for (call, _), status in zip(calls, done.stdout.split())] == calls


def test_it_describes_every_device_as_nvidia_smi_does():
    script = """
def text(function, *handle):
    assert function(*handle, buffer, 200) == 0
    return buffer.value.decode()

def number(function, *handle):
    assert function(*handle, ctypes.byref(answer := ctypes.c_int(-1))) == 0
    return answer.value

assert nvml.nvmlInit_v2() == 0 and number(nvml.nvmlSystemGetCudaDriverVersion_v2) == 13050
driver_version = text(nvml.nvmlSystemGetDriverVersion)
assert text(nvml.nvmlSystemGetNVMLVersion) == "13." + driver_version
for index in range(number(nvml.nvmlDeviceGetCount_v2)):
    handle, found, major = gpu(index), ctypes.c_void_p(), ctypes.c_int()
    uuid, minor = text(nvml.nvmlDeviceGetUUID, handle), number(nvml.nvmlDeviceGetCudaComputeCapability, handle, ctypes.byref(major))
    assert nvml.nvmlDeviceGetPciInfo_v3(handle, buffer) == 0
    legacy, domain, bus, slot, bus_id = (each.rstrip(b"\\0") if isinstance(each, bytes) else each for each in struct.unpack_from("16s3I8x32s", buffer))
    assert legacy == bus_id[4:] == b"%04X:%02X:%02X.0" % (domain, bus, slot)
    assert nvml.nvmlDeviceGetHandleByPciBusId_v2(legacy, ctypes.byref(found)) == 0 and found.value == handle.value
    assert nvml.nvmlDeviceGetHandleByUUID(uuid.upper().encode(), ctypes.byref(found := ctypes.c_void_p())) == 0
    assert number(nvml.nvmlDeviceGetComputeMode, handle) == 0
    name, total = text(nvml.nvmlDeviceGetName, handle), memory(index)["total"] >> 20
    print(number(nvml.nvmlDeviceGetIndex, found), name, uuid, bus_id.decode(), f"{major.value}.{minor}", total, driver_version, sep=", ")
"""
    variables = {"CUZE_CPU_DEVICES": "2", "CUZE_COMPUTE_CAPABILITY": "8.6", "CUDA_VISIBLE_DEVICES": ""}
    query = "--query-gpu=index,name,uuid,pci.bus_id,compute_cap,memory.total,driver_version"
    done = client(script, **variables)
    assert_passes_silently(done)
    assert done.stdout == run("nvidia-smi", query, "--format=csv,noheader,nounits", **variables).stdout
    assert done.stdout.count(", 8.6, ") == 2


def test_the_gauges_see_a_busy_processor():
    script = """
import time
assert nvml.nvmlInit_v2() == 0
rates, megahertz = (ctypes.c_uint * 2)(), ctypes.c_uint()
assert nvml.nvmlDeviceGetMaxClockInfo(gpu(), 1, ctypes.byref(megahertz)) == 0 and megahertz.value == 1000
deadline = time.monotonic() + 60
while not rates[0] and time.monotonic() < deadline:
    assert nvml.nvmlDeviceGetUtilizationRates(gpu(), rates) == 0
assert 0 < rates[0] <= 100
"""
    assert_passes_silently(client(script))


def test_used_memory_follows_allocations_on_the_device_that_has_them():
    script = """
def by_cuda():
    driver.call("cuMemGetInfo_v2", ctypes.byref(free := ctypes.c_uint64()), ctypes.byref(total := ctypes.c_uint64()))
    return {"total": total.value, "free": free.value, "used": total.value - free.value}

assert nvml.nvmlInit_v2() == 0
idle = memory(1)
assert idle["used"] == 0 and idle["free"] == idle["total"]
driver = Driver()
before = memory(1)
address = driver.result("cuMemAlloc_v2", 12345)
assert memory(1) == by_cuda() and memory(1)["used"] == before["used"] + 12345 and memory(0) == idle
second = (ctypes.c_uint64 * 5)(40 | 2 << 24, 1, 1, 1, 1)
assert nvml.nvmlDeviceGetMemoryInfo_v2(gpu(1), second) == 0
assert second[1:] == [idle["total"], 0, by_cuda()["free"], by_cuda()["used"]]
driver.call("cuMemFree_v2", address)
assert memory(1) == before
"""
    assert_passes_silently(client(script, CUZE_CPU_DEVICES="2", CUDA_VISIBLE_DEVICES="1"))


def test_only_the_first_start_runs_a_process():
    script = """from resource import getrusage, RUSAGE_CHILDREN
assert nvml.nvmlInit_v2() == 0
used_by_children = getrusage(RUSAGE_CHILDREN)
assert nvml.nvmlShutdown() == nvml.nvmlInit_v2() == 0 and memory()["total"]
assert used_by_children.ru_nvcsw > 0 and getrusage(RUSAGE_CHILDREN) == used_by_children
assert "libcuze_cpu" not in open("/proc/self/maps").read()
"""
    assert_passes_silently(client(script))


@pytest.mark.parametrize("place", ["work()", "in_child(work)"])
def test_a_program_can_choose_a_device_after_asking(place):
    script = f"""
def work():
    os.environ["CUDA_VISIBLE_DEVICES"] = "2"
    del os.environ["CUZE_COMPUTE_CAPABILITY"]
    driver = Driver()
    assert (driver.result("cuDeviceGetCount"), driver.result("cuDeviceGetAttribute", 75, 0)) == (1, 8)
    assert driver.run(kernel_text("st.u8 [output], 65;"), b"", 1, (1, 1, 1)) == b"A"
    driver.result("cuMemAlloc_v2", 64)
    assert [memory(index)["used"] for index in range(3)] == [0, 0, 64]

assert nvml.nvmlInit_v2() == 0
{place}
"""
    assert_passes_silently(client(script, CUZE_CPU_DEVICES="3", CUZE_COMPUTE_CAPABILITY="7.5"))


@pytest.mark.parametrize("in_parent", ["", "nvml.nvmlInit_v2()"])
def test_it_works_in_the_descendants_of_a_program_that_used_cuda(in_parent, tmp_path):
    script = f"""
def has_worker():
    return "cuze-worker" in os.popen(f"ls -l /proc/{{os.getpid()}}/fd").read()

def work():
    assert nvml.nvmlInit_v2() == 0 and memory()["used"] == 64
    assert driver.library.cuInit(0) == driver.library.cuCtxSynchronize() == 3 and not has_worker()

driver = Driver()
driver.run(kernel_text(""), b"", 1, (1, 1, 1))
driver.result("cuMemAlloc_v2", 64)
{in_parent}
in_child(lambda: (work(), in_child(work)))
assert has_worker() and driver.run(kernel_text("st.u8 [output], 65;"), b"", 1, (1, 1, 1)) == b"A"
"""
    assert_passes_silently(client(script, CUZE_CACHE_DIR=str(tmp_path)))


@pytest.mark.parametrize("variables", [{}, {"LD_LIBRARY_PATH": str(LIBRARIES)}])
def test_it_needs_no_cuze_run(variables, tmp_path):
    prelude = PRELUDE.replace(f"{LIBRARIES}/", "") if variables else PRELUDE
    script = prelude + "assert nvml.nvmlInit_v2() == 0 and memory()['total']"
    assert_passes_silently(execute(sys.executable, "-c", script, env=SEARCH_PATH | variables, cwd=tmp_path))


def test_it_works_in_a_program_that_ignores_its_children():
    script = "import signal; signal.signal(signal.SIGCHLD, signal.SIG_IGN); assert nvml.nvmlInit_v2() == 0"
    assert_passes_silently(client(script))


def test_it_is_not_traced(tmp_path):
    assert_passes_silently(client("assert nvml.nvmlInit_v2() == 0 and memory()", cwd=tmp_path, CUZE_TRACE="1"))
    assert not os.listdir(tmp_path)


@pytest.mark.parametrize(
    ("variables", "without_gpus", "message"),
    [
        ({"CUZE_THREADS": "many"}, SUCCESS, "cuze: CUZE_THREADS=many is not understood"),
        ({"CUZE_HOME": "/absent"}, NOT_LOADED, "cuze: cannot start: libnvidia-ml.so.1 is away from its package"),
    ],
)
def test_a_failed_start_says_why(variables, without_gpus, message):
    script = """nvml.nvmlErrorString.restype = ctypes.c_char_p
print(nvml.nvmlErrorString(nvml.nvmlInit_v2()), nvml.nvmlInitWithFlags(1), nvml.nvmlErrorString(12345))"""
    done = client(script, **variables)
    assert done.stdout == f"b'Driver Not Loaded' {without_gpus} b'Unknown Error'\n" and done.stderr.startswith(message)


PROCESSES = """
def processes(index=0, call="nvmlDeviceGetComputeRunningProcesses_v3", layout="IQII"):
    count, entries = ctypes.c_uint(1000), ctypes.create_string_buffer(1000 * struct.calcsize(layout))
    assert getattr(nvml, call)(gpu(index), ctypes.byref(count), entries) == 0
    return {pid: rest for pid, *rest in list(struct.iter_unpack(layout, entries))[: count.value]}

assert nvml.nvmlInit_v2() == 0
me, NO_INSTANCE = os.getpid(), 0xFFFFFFFF
"""


def test_this_process_is_listed_while_it_has_a_context():
    script = f"""
assert me not in processes()
driver = Driver()
driver.result("cuMemAlloc_v2", 12345)
assert processes()[me] == [12345, NO_INSTANCE, NO_INSTANCE] and me not in processes(1)
assert processes(0, "nvmlDeviceGetComputeRunningProcesses", "IQ")[me] == [12345]
for kind in ("Graphics", "MPSCompute"):
    assert processes(0, f"nvmlDeviceGet{{kind}}RunningProcesses_v3") == {{}}
count = ctypes.c_uint(0)
assert nvml.nvmlDeviceGetComputeRunningProcesses_v3(gpu(), ctypes.byref(count), None) == {INSUFFICIENT_SIZE}
assert count.value >= 1
assert nvml.nvmlDeviceGetComputeRunningProcesses_v3(gpu(), ctypes.byref(count), None) == {INVALID_ARGUMENT}
entries = ctypes.create_string_buffer(32 * 1000)
details = ctypes.create_string_buffer(struct.pack("3IQ", 24 | 1 << 24, 0, 1000, ctypes.addressof(entries)))
assert nvml.nvmlDeviceGetRunningProcessDetailList(gpu(), details) == 0
assert (me, 12345, NO_INSTANCE, NO_INSTANCE, 0) in struct.iter_unpack("IQIIQ", entries)
assert nvml.nvmlDeviceGetRunningProcessDetailList(gpu(), bytes(24)) == {VERSION_MISMATCH}
assert nvml.nvmlSystemGetProcessName(me, buffer, 200) == 0 and buffer.value.decode() == sys.executable
assert nvml.nvmlSystemGetProcessName(me, buffer, 4) == 0 and buffer.value.decode() == sys.executable[:3]
assert nvml.nvmlSystemGetProcessName(1 << 30, buffer, 200) == {NOT_FOUND}

def child_is_not_listed():
    assert os.getpid() not in processes() and processes()[me][0] == 12345
in_child(child_is_not_listed)
driver.call("cuDevicePrimaryCtxRelease_v2", 0)
assert me not in processes()
"""
    assert_passes_silently(client(PROCESSES + script, CUZE_CPU_DEVICES="2"))


def test_another_process_is_listed_until_it_is_killed():
    script = """
import subprocess
holder = "from support.driver import *; Driver().result('cuMemAlloc_v2', 5 << 20); print(flush=True); input()"
pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
other = subprocess.Popen([sys.executable, "-c", holder], env=os.environ | {"CUDA_VISIBLE_DEVICES": "1"}, **pipes)
other.stdout.readline()
assert processes(1)[other.pid][0] == 5 << 20 and other.pid not in processes(0)
query = ["nvidia-smi", "--query-compute-apps=pid,used_memory,gpu_bus_id", "--format=csv,noheader"]
assert f"{other.pid}, 5 MiB, 00000000:02:00.0" in subprocess.check_output(query, text=True).splitlines()
assert f" {other.pid}  C  {sys.executable}  5MiB" in subprocess.check_output("nvidia-smi", text=True)
other.kill()
other.wait()
assert other.pid not in processes(1)
"""
    assert_passes_silently(client(PROCESSES + script, CUZE_CPU_DEVICES="2"))
