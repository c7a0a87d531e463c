"""`cuze run --check` on programs with one bug each, against compute-sanitizer's verdicts."""

import re

import pytest

from support.tools import CUZE, PROGRAMS, ROOT, assert_passes_silently, build, execute

#: By the start of the names of a program and of its verdicts.
TARGETS = {"": "-arch=compute_80", "hopper_": "-gencode=arch=compute_90a,code=compute_90a"}


def verdicts(prefix):
    lines = (ROOT / f"tests/data/{prefix}verdicts.txt").read_text().splitlines()
    return {name: tools for name, *tools in map(str.split, lines)}


def planted(prefix):
    """Each case's line, if its bug is in a kernel, and the words of its report."""
    bugs, case = {}, None
    for number, line in enumerate((PROGRAMS / f"{prefix}bugs.cu").read_text().splitlines(), 1):
        case = found[1] if (found := re.match(r"(?:CASE|PLANT)\((\w+)", line)) else case
        if found := re.search(r"// bug( on the host)?([\w ]*): (.*)", line):
            bugs.update(dict.fromkeys(found[2].split() or [case], (None if found[1] else number, found[3])))
    return bugs


PREFIXES = {case: prefix for prefix in TARGETS for case in (*verdicts(prefix), *planted(prefix))}
VERDICTS = {case: tools for prefix in TARGETS for case, tools in verdicts(prefix).items()}
BUGS = {case: bug for prefix in TARGETS for case, bug in planted(prefix).items()}


def check(*cases, flags=("-lineinfo",)):
    prefix = PREFIXES[cases[0]]
    return execute(CUZE, "run", "--check", build(TARGETS[prefix], *flags, f"{prefix}bugs.cu"), *cases)


def test_all_that_compute_sanitizer_finds_is_expected_here():
    found = {name for name, tools in VERDICTS.items() if tools}
    assert len(found) >= 30 and found <= BUGS.keys()
    assert all(name.startswith("harmless") for name in VERDICTS.keys() - BUGS.keys())


@pytest.mark.parametrize("case", BUGS)
@pytest.mark.usefixtures("on_each_tier")
def test_a_bug_is_reported_with_its_line(case):
    (line, words), done = BUGS[case], check(case)
    assert words in done.stderr and done.stdout == ""
    assert done.returncode == (0 if words.startswith("leak") else 1)
    if line:
        assert re.search(
            r"in kernel \w+\(int\*, int\*, int\)\n +by thread \(\d+,\d+,0\) of block \(\d,0,0\)", done.stderr
        )
        assert f"bugs.cu:{line}\n" in done.stderr


@pytest.mark.parametrize("case", sorted(VERDICTS.keys() - BUGS.keys()))
def test_near_misses_are_not_reported(case):
    assert_passes_silently(check(case))


def test_unoptimised_code_has_the_same_bugs():
    for case in (
        "in_a_device_function",
        "shared_write_past_the_end",
        "race_read_after_write",
        "barrier_in_half_a_warp",
    ):
        line, words = BUGS[case]
        report = check(case, flags=["-G"]).stderr
        assert words in report and f"bugs.cu:{line}\n" in report


@pytest.mark.parametrize(
    ("case", "nearest"),
    [
        ("global_write_past_the_end", "is 0 bytes after the device allocation of 1024 bytes"),
        ("global_read_before_the_start", "is 4 bytes before the device allocation of 1024 bytes"),
        ("use_after_free", "is 0 bytes into the freed device allocation of 128 bytes"),
        ("heap_write_past_the_end", "is 0 bytes after the block from malloc of 16 bytes"),
        ("heap_double_free", "is 0 bytes into the freed block from malloc of 16 bytes"),
        ("shared_read_before_the_start", "offset -4; the block has 256 bytes of shared memory"),
        ("neighbour_past_the_end", "offset 4224; block (0,0,0) has 256 bytes of shared memory"),
        (
            "neighbour_read_too_soon",
            "with the write of offset 128 of block (0,0,0) by thread (32,0,0) of block (0,0,0)",
        ),
    ],
)
def test_a_report_names_the_nearest_allocation(case, nearest):
    assert nearest in check(case).stderr


@pytest.mark.parametrize(
    ("case", "words"),
    [
        ("too_many_bytes_expected", "lacks 16 bytes, and its count of pending arrivals is 0"),
        ("too_few_bytes_expected", "has got 512 bytes more than it expects"),
        ("an_arrival_missing", "lacks 0 bytes, and its count of pending arrivals is 1"),
        ("slow", ""),
    ],
)
def test_a_wait_that_cannot_end_stops_the_kernel(case, words):
    done = execute(CUZE, "run", "--check", build("-arch=compute_90", "-lineinfo", "deadlocks.cu"), case)
    assert words in done.stderr and ("check: deadlock" in done.stderr) == bool(words)
    assert done.stdout == ("719\n" if words else "0\n")


def test_repeats_are_folded():
    report = check("never_written", "never_written").stderr
    assert report.count("in kernel") == 1 and "64 times in all: uninitialised read of 4 bytes at" in report


def test_a_report_from_a_child_process_fails_the_run():
    program = build("-arch=compute_80", "-lineinfo", "bugs.cu")
    assert execute(CUZE, "run", "--check", "sh", "-c", f"{program} null_pointer; true").returncode == 1
    assert execute(CUZE, "run", "--check", "sh", "-c", "exit 7").returncode == 7


def test_other_devices_are_refused():
    done = execute(CUZE, "run", "--check", "--device", "cpu-spirv", "true")
    assert done.returncode == 2 and "use --device cpu" in done.stderr


def test_a_loop_in_a_graph_may_use_what_is_freed_after_its_launch():
    case = "a_free_comes_after_the_loop_that_was_launched_before_it"
    done = execute(CUZE, "run", "--check", build("streams.cu"), case)
    assert done.returncode == 0, done.stderr
