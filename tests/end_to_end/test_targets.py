"""Which of a program's targets runs at each compute capability, and what the device's limits then are."""

import pytest

from cuze import capabilities
from support.tools import TOOLKIT, build, python, run

ONLY_PLAIN_PTX = ("arch=compute_90a,code=sm_90a", "arch=compute_90,code=compute_90")
ONLY_NEWEST_PTX = ("arch=compute_90a,code=sm_90a", "arch=compute_120,code=compute_120")
BOTH_OF_HOPPER = ("arch=compute_90a,code=compute_90a", "arch=compute_90,code=compute_90")
BOTH_OF_BLACKWELL = ("arch=compute_100a,code=compute_100a", "arch=compute_100,code=compute_100")
AMPERE = ("arch=compute_80,code=compute_80",)


@pytest.mark.parametrize(
    ("targets", "capability", "case", "output", "message"),
    [
        (BOTH_OF_HOPPER, "9.0", "hopper", "status 0, value 90", ""),
        (BOTH_OF_HOPPER, "8.0", "hopper", "status 0, value 90", ""),
        (BOTH_OF_HOPPER, "10.0", "hopper", "status 0, value 0", ""),
        (ONLY_PLAIN_PTX, "9.0", "hopper", "status 209, value 0", "build it with PTX for compute_90a\n"),
        (ONLY_PLAIN_PTX, "9.0", "empty", "status 0, value 0", ""),
        (ONLY_NEWEST_PTX, "9.0", "hopper", "status 209, value 0", "or try CUZE_COMPUTE_CAPABILITY=12.0"),
        (BOTH_OF_BLACKWELL, "10.0", "blackwell", "status 218, value 0", "unsupported instruction tcgen05"),
        (BOTH_OF_HOPPER, "8.0", "shared", "status 0, value 7", ""),
        (BOTH_OF_HOPPER, "12.0", "shared", "status 1, value 0", "compute capability 12.0 allows 101376"),
        (AMPERE, "9.0", "shared", "status 0, value 7", ""),
        (AMPERE, "8.0", "shared", "status 1, value 0", "CUZE_COMPUTE_CAPABILITY=9.0 has more"),
    ],
)
def test_a_kernel_runs_as_its_authors_meant_or_says_why_not(targets, capability, case, output, message):
    program = build(*(f"-gencode={target}" for target in targets), "targets.cu")
    done = run(program, case, CUZE_COMPUTE_CAPABILITY=capability)
    assert done.stdout == f"{output}\n"
    assert message in done.stderr and bool(done.stderr) == bool(message)


_ATTRIBUTES = """
from cuze.generated import cu
for name in sys.argv[1:]:
    print(driver.result("cuDeviceGetAttribute", getattr(cu, f"CU_DEVICE_ATTRIBUTE_{name}"), 0))
"""
_NAMES = (
    *("COMPUTE_CAPABILITY_MAJOR", "COMPUTE_CAPABILITY_MINOR", "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN"),
    *("MAX_SHARED_MEMORY_PER_MULTIPROCESSOR", "RESERVED_SHARED_MEMORY_PER_BLOCK", "MAX_THREADS_PER_MULTIPROCESSOR"),
    *("MAX_BLOCKS_PER_MULTIPROCESSOR", "CLUSTER_LAUNCH", "MULTIPROCESSOR_COUNT"),
)


@pytest.mark.parametrize(
    ("capability", "expected"),
    [
        ("", "8 0 166912 167936 1024 2048 32 0 3"),
        ("6.1", "6 1 49152 98304 0 2048 32 0 3"),
        ("7.5", "7 5 65536 65536 0 1024 16 0 3"),
        ("8.9", "8 9 101376 102400 1024 1536 24 0 3"),
        ("10.3", "10 3 232448 233472 1024 2048 32 1 9"),
        ("12.1", "12 1 101376 102400 1024 1536 24 1 9"),
    ],
)
def test_the_limits_follow_the_capability(capability, expected):
    done = python(_ATTRIBUTES, *_NAMES, CUZE_COMPUTE_CAPABILITY=capability, CUZE_THREADS="3")
    assert done.stdout.split() == expected.split()


def test_every_target_of_nvcc_is_a_capability():
    listed = run(TOOLKIT / "bin/nvcc", "--list-gpu-arch").stdout.split()
    assert len(listed) >= 12 and {int(name.removeprefix("compute_")) for name in listed} <= capabilities.LIMITS.keys()
