"""A kernel is interpreted until it has earned native code, which then takes over unseen."""

import re

import pytest

from support.processes import LAUNCHER
from support.tools import python

INTERPRETED, NATIVE, SWITCHED = "to be interpreted", "as native code", "to native code"


def tiers_of(script, cache, **variables):
    done = python(LAUNCHER + script, CUZE_CACHE_DIR=str(cache), CUZE_LOG="info", **variables)
    assert done.returncode == 0, done.stderr
    return re.findall(f"{INTERPRETED}|{NATIVE}|{SWITCHED}", done.stderr)


def test_a_small_launch_never_loads_llvm(tmp_path):
    script = "kernel.launch(4); assert not any('llvm' in open(f'/proc/{each}/maps').read() for each in workers())"
    assert tiers_of(script, tmp_path) == [INTERPRETED]


def test_a_plainly_large_launch_goes_straight_to_native_code(tmp_path):
    assert tiers_of("kernel.launch(300_000)", tmp_path) == [NATIVE]


def test_a_kernel_that_is_launched_often_switches_and_stays_native(tmp_path):
    script = "while not kernel.has_switched(): kernel.launch(500)\nkernel.launch(500)"
    assert tiers_of(script, tmp_path) == [INTERPRETED, SWITCHED]
    assert tiers_of("kernel.launch(1)", tmp_path) == [NATIVE]


@pytest.mark.parametrize("check", ["0", "1"])
def test_native_code_takes_over_in_the_middle_of_a_launch(check, tmp_path):
    """The first block ends only after the switch."""
    script = """
kernel.start(64, waits=True)
while not kernel.has_switched(): time.sleep(0.01)
assert driver.status("cuStreamQuery", 0) == 600
kernel.finish()"""
    assert tiers_of(script, tmp_path, CUZE_THREADS="1", CUZE_CHECK=check) == [INTERPRETED, SWITCHED]


def test_a_program_that_always_ends_before_its_build_waits_for_it_at_last(tmp_path):
    script = """
kernel.start(1, waits=True)
while not workers(): pass
os.kill(workers()[0], signal.SIGKILL); kernel.close(); os._exit(0)"""
    tiers_of("kernel.launch(1)", tmp_path)
    assert [tiers_of(script, tmp_path) for _ in range(2)] == [[INTERPRETED]] * 2
    assert tiers_of("kernel.launch(1)", tmp_path) == [NATIVE]


@pytest.mark.parametrize(("tier", "blocks", "expected"), [("interpreter", 300_000, INTERPRETED), ("native", 1, NATIVE)])
def test_a_variable_forces_a_tier(tier, blocks, expected, tmp_path):
    tiers_of("kernel.launch(300_000)" if tier == "interpreter" else "kernel.launch(1)", tmp_path)
    assert tiers_of(f"kernel.launch({blocks}); assert not kernel.has_switched()", tmp_path, CUZE_TIER=tier) == [
        expected
    ]


def test_a_module_may_be_unloaded_while_its_code_is_built(tmp_path):
    script = """
kernel.start(1, waits=True)
while len(workers()) < 2: time.sleep(0.001)
kernel.finish(); kernel.unload()
while not kernel.has_switched(): time.sleep(0.01)
kernel.load(); kernel.launch(1)"""
    assert tiers_of(script, tmp_path) == [INTERPRETED, SWITCHED, NATIVE]
