"""Memory reaches other processes, and a call that lacks a descriptor for it says so."""

import pytest

from support.tools import assert_passes_silently, python

PRELUDE = """
import os, resource, subprocess

def in_other_process(script, *files):
    prelude = "from support.driver import *; driver = Driver()\\n"
    subprocess.run([sys.executable, "-c", prelude + script], pass_fds=files, check=True)

def filled(name, *arguments):
    data = ctypes.create_string_buffer(64)
    driver.call(name, data, *arguments)
    return data.raw

def properties(handle_types, location=1):
    return struct.pack("4i72x", 1, handle_types, location, 0)

def exported(name, thing):
    return struct.unpack_from("i", filled(name, thing, 1, 0))[0]

word, GRANULE = ctypes.byref(ctypes.c_uint64()), 2 << 20
"""
OPEN = """
class Handle(ctypes.Structure):
    _fields_ = [("bytes", ctypes.c_ubyte * 64)]
"""


@pytest.mark.parametrize("size", [4, 2048, 2049, 70_000, 3 << 20])
def test_an_allocation_is_shared_and_its_neighbours_stay_as_they_are(size):
    script = f"""
before, shared, after = (driver.upload(bytes([value]) * {size}) for value in (1, 2, 3))
in_other_process('''{OPEN}
address = driver.result("cuIpcOpenMemHandle_v2", Handle.from_buffer_copy(%r), 1)
assert driver.download(address, {size}) == bytes([2]) * {size}
driver.call("cuMemsetD8_v2", address, 9, {size})
driver.call("cuIpcCloseMemHandle", address)
''' % filled("cuIpcGetMemHandle", shared))
assert [set(driver.download(each, {size})) for each in (before, shared, after)] == [{{1}}, {{9}}, {{3}}]
"""
    assert_passes_silently(python(PRELUDE + script))


@pytest.mark.parametrize("location", [1, 3], ids=["device", "host node"])
def test_a_pool_shares_what_it_allocates_before_and_after_its_export(location):
    script = f"""
resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))
pool, grant = driver.result("cuMemPoolCreate", properties(1, {location})), struct.pack("3i", 1, 0, 3)
driver.call("cuMemPoolSetAccess", pool, grant, 1)
blocks = [driver.result("cuMemAllocFromPoolAsync", 5 << 20, pool, 0)]
file = exported("cuMemPoolExportToShareableHandle", pool)
blocks += [driver.result("cuMemAllocFromPoolAsync", 1 + 100 * index, pool, 0) for index in range(100)]
for index, block in enumerate(blocks):
    driver.call("cuMemsetD8_v2", block, index, 1)
driver.call("cuCtxSynchronize")
in_other_process('''
pool = driver.result("cuMemPoolImportFromShareableHandle", %d, 1, 0)
driver.call("cuMemPoolSetAccess", pool, %r, 1)
for index, data in enumerate(%r):
    address = driver.result("cuMemPoolImportPointer", pool, data)
    assert driver.download(address, 1)[0] == index
    driver.call("cuMemsetD8_v2", address, index + 100, 1)
    driver.call("cuMemFreeAsync", address, 0)
driver.call("cuMemPoolDestroy", pool)
''' % (file, grant, [filled("cuMemPoolExportPointer", block) for block in blocks]), file)
assert [driver.download(block, 1)[0] for block in blocks] == list(range(100, 201))
"""
    assert_passes_silently(python(PRELUDE + script))


def test_running_out_of_descriptors_is_explained():
    script = """
resource.setrlimit(resource.RLIMIT_NOFILE, (40, 100))
assert {driver.status("cuMemCreate", word, GRANULE, properties(1), 0) for _ in range(40)} == {0, 2}
resource.setrlimit(resource.RLIMIT_NOFILE, (100, 100))
driver.call("cuMemCreate", word, GRANULE, properties(1), 0)
"""
    done = python(PRELUDE + script)
    assert done.returncode == 0 and done.stderr.count("raise `ulimit -n`") == 1


def test_plain_memory_needs_no_file():
    script = """
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
import signal; signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
assert driver.download(driver.upload(b"abc"), 3) == b"abc"
"""
    assert_passes_silently(python(PRELUDE + script))


def test_memory_outlives_its_descriptor_and_only_new_mappings_of_it_fail():
    script = """
small, old = driver.upload(b"abc"), driver.result("cuMemCreate", GRANULE, properties(0), 0)
start = driver.result("cuMemAddressReserve", 2 * GRANULE, 0, 0, 0)
os.closerange(3, 100)
files = [os.memfd_create("the program's") for _ in range(20)]
assert driver.status("cuMemMap", start, GRANULE, 0, old, 0) == 304
driver.call("cuMemRelease", old)
driver.call("cuMemMap", start, GRANULE, 0, driver.result("cuMemCreate", GRANULE, properties(0), 0), 0)
assert driver.download(small, 3) == b"abc" and [os.fstat(file).st_size for file in files] == [0] * 20
"""
    done = python(PRELUDE + script)
    assert done.returncode == 0 and "the program has closed the descriptor" in done.stderr
