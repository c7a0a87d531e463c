"""Debuggers and sanitizers run a program to its end, and report its bugs but nothing of cuze's."""

import re
from pathlib import Path

import pytest

from support.tools import assert_passes_silently, build, needed, run

SANITIZED = ("-g", "-Xcompiler", "-fsanitize=thread")
CASE = "variables_shared_memory_and_shuffles_work_before_and_after_a_reset"
TOOLS = {
    "gdb": ["gdb", "-nx", "-q", "-batch", "-return-child-result", "-ex", "run", "--args"],
    "strace": ["strace", "-o", "/dev/null"],
    "strace -f": ["strace", "-f", "-o", "/dev/null"],
    "valgrind": ["valgrind", "-q", "--error-exitcode=9", "--leak-check=full", "--errors-for-leak-kinds=definite"],
}


def under(tool, *command, **variables):
    name, *options = TOOLS[tool]
    return run(needed(name, name), *options, *command, **variables)


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.usefixtures("on_each_tier")
def test_a_program_runs_to_its_end_with_a_cold_and_a_warm_cache(tool, tmp_path):
    for _ in range(2):
        done = under(tool, build("basics.cu"), CASE, CUZE_CACHE_DIR=str(tmp_path))
        assert done.returncode == 0 and any(tmp_path.iterdir()) and "warning" not in done.stderr.lower()


def test_a_debugger_that_comes_late_finds_every_library():
    commands = ["-ex", "catch syscall exit_group", "-ex", "run", "-ex", "info sharedlibrary"]
    listing = run(needed("gdb", "gdb"), "-nx", "-batch", *commands, "--args", build("basics.cu"), CASE).stdout
    paths = re.findall(r"^0x\w+ +0x\w+ .*? (/.*)$", listing, re.M)
    assert paths and not [path for path in paths if path.startswith("/proc") or not Path(path).is_file()]


def test_valgrind_sees_the_programs_callbacks():
    done = under("valgrind", build("races.cu"), "bad_callback_overruns")
    assert done.returncode == 9 and done.stderr.count("Invalid read of size 4") == 1


@pytest.mark.parametrize(
    "words",
    [
        ["races.cu", "threads_use_streams_and_callbacks", "a_user_object_is_destroyed"],
        ["streams.cu"],
        ["threads.cu"],
    ],
    ids=lambda words: words[0],
)
def test_the_thread_sanitizer_reports_nothing_of_ours(words, tmp_path):
    assert_passes_silently(run(build(*SANITIZED, words[0]), *words[1:], CUZE_CACHE_DIR=str(tmp_path)))


@pytest.mark.parametrize("case", ["bad_threads_race", "bad_callback_races"])
def test_the_thread_sanitizer_reports_the_programs_race(case):
    done = run(build(*SANITIZED, "races.cu"), case)
    assert done.returncode == 66 and done.stderr.count("WARNING") == done.stderr.count("global 'counter'") == 1


def test_the_users_suppressions_apply_too(tmp_path):
    (tmp_path / "mine").write_text("race:count_second")
    options = f"suppressions={tmp_path}/mine"
    assert_passes_silently(run(build(*SANITIZED, "races.cu"), "bad_threads_race", TSAN_OPTIONS=options))


def test_the_leak_sanitizer_reports_only_the_programs_leak(tmp_path):
    program = build("-Xcompiler", "-fsanitize=address", "races.cu")
    done = run(program, "threads_use_streams_and_callbacks", "bad_program_leaks", CUZE_CACHE_DIR=str(tmp_path))
    assert "1234 byte(s) leaked in 1 allocation(s)" in done.stderr
