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


@pytest.mark.parametrize(
    ("step", "limit", "extra", "expected"),
    [
        ("1", "extra", 3_000_000, NATIVE),
        ("1", "extra", 1000, INTERPRETED),
        ("1", "3000000", 0, NATIVE),
        ("4096", "extra", 3_000_000, INTERPRETED),
        ("stride", "extra", 3_000_000, INTERPRETED),
        ("stride", "extra", 300_000_000, NATIVE),
    ],
)
def test_a_launch_is_also_large_if_its_loops_will_be_long(step, limit, extra, expected, tmp_path):
    body = f""".reg .u64 n, stride; .reg .pred p; mov.u64 n, 0; mul.wide.u32 stride, %ntid.x, %nctaid.x;
again: st.u8 [output], n; add.u64 n, n, {step}; setp.lt.u64 p, n, {limit}; @p bra again;"""
    script = f'driver.run(kernel_text({body!r}), b"", 1, (32, 1, 1), (2, 1, 1), {extra})'
    assert tiers_of(script, tmp_path)[0] == expected


def test_the_lengths_of_nested_loops_multiply(tmp_path):
    body = """.reg .u64 m, n; .reg .pred p; mov.u64 m, 0;
outer: mov.u64 n, 0;
inner: st.u8 [output], n; add.u64 n, n, 1; setp.lt.u64 p, n, extra; @p bra inner;
add.u64 m, m, 1; setp.lt.u64 p, m, 2000; @p bra outer;"""
    assert tiers_of(f'driver.run(kernel_text({body!r}), b"", 1, (32, 1, 1), extra=2000)', tmp_path) == [NATIVE]


@pytest.mark.parametrize(("first", "additions"), [("", 1), ("red.global.add.u32 [output], 1;", 2)])
def test_a_long_block_starts_again_in_native_code_unless_it_has_left_a_trace(first, additions, tmp_path):
    """It reads the clock when it starts, and the host does so before the code has arrived."""
    body = f""".reg .u32 shut; .reg .u64 began; .reg .pred p; mov.u64 began, %globaltimer; {first}
again: ld.volatile.global.u32 shut, [input]; setp.ne.u32 p, shut, 0; @p bra again;
setp.eq.u32 p, %tid.x, 0; @p st.global.u64 [extra], began; red.global.add.u32 [output], 1;"""
    script = f"""
kernel.load(kernel_text({body!r})); began = driver.upload(bytes(8))
kernel.start(1, waits=True, extra=began)
while len(workers()) < 2: time.sleep(0.001)
before = time.monotonic_ns()
kernel.wait_for_switch()
time.sleep(0.2); kernel.finish({additions} * THREADS)
assert (int.from_bytes(driver.download(began, 8), "little") > before) == {not first}"""
    assert tiers_of(script, tmp_path) == [INTERPRETED, SWITCHED]


def test_a_kernel_that_is_launched_often_switches_and_stays_native(tmp_path):
    script = "while not kernel.has_switched(): kernel.launch(500)\nkernel.launch(500)"
    assert tiers_of(script, tmp_path) == [INTERPRETED, SWITCHED]
    assert tiers_of("kernel.launch(1)", tmp_path) == [NATIVE]


@pytest.mark.parametrize("check", ["0", "1"])
def test_native_code_takes_over_in_the_middle_of_a_launch(check, tmp_path):
    """The first block ends only after the switch."""
    script = """
kernel.start(64, waits=True)
kernel.wait_for_switch()
assert driver.status("cuStreamQuery", 0) == 600
kernel.finish()"""
    assert tiers_of(script, tmp_path, CUZE_THREADS="1", CUZE_CHECK=check) == [INTERPRETED, SWITCHED]


def test_a_run_waits_for_the_build_that_an_earlier_one_left_unfinished(tmp_path):
    script = """
kernel.start(1, waits=True)
while not workers(): pass
os.kill(workers()[0], signal.SIGKILL); kernel.close(); os._exit(0)"""
    tiers_of("kernel.launch(1)", tmp_path)
    assert tiers_of(script, tmp_path) == [INTERPRETED]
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
kernel.wait_for_switch()
kernel.load(); kernel.launch(1)"""
    assert tiers_of(script, tmp_path) == [INTERPRETED, SWITCHED, NATIVE]
