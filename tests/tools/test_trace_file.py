"""The timeline is whole JSON however the program ends."""

import json
import os
import resource
import subprocess
import time
from mmap import PAGESIZE

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cuze.tools.trace_file import TraceFile
from support.tools import build, execute, preloaded


def traced(path):
    return preloaded("cpu") | {"CUZE_TRACE": "1", "CUZE_TRACE_FILE": str(path)}


def events_in(path):
    return json.loads(path.read_text())["traceEvents"]


def kernels_and_launches(events):
    names = [event["name"] for event in events]
    return names.count("nothing()"), sum(name.startswith("cuLaunchKernel") for name in names)


@pytest.fixture(autouse=True)
def folder_for_core_dumps(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("way", ["return", "abort", "_exit", "SIGTERM", "SIGKILL", "segfault", "exec"])
def test_every_call_is_there_after_any_death(way, tmp_path):
    (tmp_path / "t.json").write_text("an earlier run's" * 100_000)
    done = execute(build("deaths.cu"), way, env=traced(tmp_path / "t.json"))
    events = events_in(tmp_path / "t.json")
    printed = [line[6:].partition("(")[0] for line in done.stderr.splitlines() if line.startswith("cuze: cu")]
    assert [event["name"] for event in events if event.get("cat") == "call"] == printed
    assert kernels_and_launches(events) == (1, 1) and "unfinished" not in str(events)


def test_the_call_in_which_the_program_died_is_there(tmp_path):
    path = tmp_path / "t.json"
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([build("deaths.cu"), "in_a_call"], env=traced(path), **pipes) as program:
        while program.poll() is None and not (path.exists() and b"cuStreamSynchronize" in path.read_bytes()):
            time.sleep(0.01)
    (waiting,) = (event for event in events_in(path) if event["name"] == "cuStreamSynchronize")
    assert waiting["args"] == {"result": "unfinished"}


def test_the_timeline_goes_on_after_exec(tmp_path):
    execute(build("deaths.cu"), "exec_self", env=traced(tmp_path / "t.json"))
    events = events_in(tmp_path / "t.json")
    times = [event["ts"] for event in events if event["name"] == "cuInit"]
    assert kernels_and_launches(events) == (2, 2) and times == sorted(times)


def test_two_processes_do_not_share_a_file(tmp_path):
    execute(build("deaths.cu"), "child", env=traced(tmp_path / "t.json"))
    assert [kernels_and_launches(events_in(path)) for path in tmp_path.glob("t*.json")] == [(1, 1), (1, 1)]


def test_a_pipe_gets_the_timeline_too():
    done = execute(build("deaths.cu"), "return", env=traced("/dev/stdout"))
    assert kernels_and_launches(json.loads(done.stdout)["traceEvents"]) == (1, 1)


def test_a_file_at_its_limit_stays_readable(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (33_000, 33_000))

    done = execute(build("streams.cu"), env=traced(tmp_path / "t.json"), preexec_fn=limit)
    assert done.returncode == 0 and "`ulimit -f`" in done.stderr and events_in(tmp_path / "t.json")


@given(st.lists(st.integers(0, PAGESIZE - 20), min_size=1, max_size=12))
def test_no_write_leaves_broken_json_if_it_stops_between_pages(tmp_path_factory, sizes):
    path, write = tmp_path_factory.mktemp("trace") / "t.json", os.pwrite

    def write_page_by_page(number, data, place):
        first = PAGESIZE - place % PAGESIZE
        for piece in (data[:first], data):
            write(number, piece, place)
            events_in(path)
        return len(data)

    events = ["first", *("x" * size for size in sizes)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "pwrite", write_page_by_page)
        file = TraceFile(str(path))
        for event in events:
            file.append(json.dumps(event).encode())
    assert events_in(path) == events


def test_a_deleted_working_folder_costs_only_the_timeline_and_the_cache(tmp_path):
    program = build("deaths.cu")
    tmp_path.rmdir()
    done = execute(program, "return", env=traced("t.json") | {"CUZE_CACHE_DIR": "cache"})
    assert "the timeline cannot be written" in done.stderr and "cuLaunchKernel" in done.stderr
