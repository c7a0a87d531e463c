"""Kernels in clusters give what an H100 gave."""

import struct

import pytest

from conformance import cluster_kernels, harness
from support.tools import python

CASES = cluster_kernels.all_cases()


def words(data):
    return [hex(word) for (word,) in struct.iter_unpack("Q", data)]


@pytest.mark.parametrize("name", CASES)
def test_cluster_kernel(each_tier, name):
    assert words(CASES[name].run(each_tier)) == words(harness.recording("clusters")[name])


_REPLAY = """
from conformance import cluster_kernels, harness
cases = {name: case for name, case in cluster_kernels.all_cases().items() if name.startswith(sys.argv[1])}
print(len(cases), [name for name, case in cases.items() if case.run(driver) != harness.recording("clusters")[name]])
"""


def test_clusters_of_one_block_run_on_spirv():
    assert python(_REPLAY, "alone", device="cpu-spirv").stdout == "22 []\n"


def test_larger_clusters_fail_by_name_on_spirv():
    done = python(_REPLAY, "barrier", device="cpu-spirv")
    assert (
        "returned 801" in done.stderr
        and "kernel test: clusters of more than one block need CUZE_DEVICE=cpu" in done.stderr
    )


def test_the_checker_finds_nothing_wrong_with_them():
    done = python(_REPLAY, "", CUZE_CHECK="1", CUZE_TIER="interpreter")
    assert (done.stdout, done.stderr.partition("cuze: check: leak")[0]) == (f"{len(CASES)} []\n", "")
