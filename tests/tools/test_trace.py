"""`cuze run --trace`: the calls, the timeline and the summary."""

import json
import re
from collections import defaultdict
from itertools import pairwise

import pytest

from support.tools import CUZE, build, execute, python, run, through_loader


def test_arguments_are_decoded(tmp_path):
    script = """driver.result("cuDeviceGetAttribute", 10, 0)
driver.run(kernel_text(""), b"abc", 1, (2, 3, 1))
driver.library.cuMemcpy2D_v2(struct.pack("<16Q", 5, 0, 1, *[0] * 13))
driver.library.cuStreamQuery(ctypes.c_uint64(1 << 40))"""
    lines = python(script, cwd=tmp_path, CUZE_TRACE="1").stderr
    for expected in (
        r"cuDeviceGetAttribute\(pi=&32, attrib=CU_DEVICE_ATTRIBUTE_WARP_SIZE, dev=0\) = CUDA_SUCCESS \(\d+ us\)",
        r"cuMemAlloc_v2\(dptr=&0x\w+, bytesize=3\)",
        r"cuModuleGetFunction\(hfunc=&0x\w+ <test>, hmod=0x\w+, name=&'test'\)",
        r"cuLaunchKernel\(f=0x\w+ <test>, gridDimX=1, gridDimY=1, gridDimZ=1, blockDimX=2, blockDimY=3,",
        r"cuMemcpy2D_v2\(pCopy=&\{srcXInBytes=5, srcMemoryType=1\}\)",
        r"cuStreamQuery\(hStream=0x10000000000\) = CUDA_ERROR_INVALID_HANDLE",
        r"cuze: +1 +[\d.]+ +[\d.]+ +[\d.]+ +[\d.]+  test\n",
    ):
        assert re.search(expected, lines), expected
    assert len(list(tmp_path.glob("cuze-trace-*.json"))) == 1


@pytest.mark.parametrize("family", [None, "arc-a"])
def test_the_timeline_has_a_track_for_each_stream(family, tmp_path):
    variables = {"device": "gpu", "CUZE_CPU_PROFILE": family, **through_loader("current")} if family else {}
    done = run(build("streams.cu"), CUZE_TRACE="1", CUZE_TRACE_FILE=str(tmp_path / "t.json"), **variables)
    events, tracks = json.loads((tmp_path / "t.json").read_text())["traceEvents"], defaultdict(list)
    assert done.returncode == 0 and {"kernel", "memcpy", "event", "call"} <= {event.get("cat") for event in events}
    for event in events:
        if event["ph"] == "X" and event["cat"] != "call":
            tracks[event["pid"], event["tid"]].append((event["ts"], event["ts"] + event["dur"]))
    last_call = max(event["ts"] + event["dur"] for event in events if event.get("cat") == "call")
    assert len(tracks) > 2
    for spans in tracks.values():
        assert all(0 <= start <= end <= last_call + 3e6 for start, end in spans)
        assert all(first[1] <= second[0] + 0.01 for first, second in pairwise(sorted(spans)))


def test_a_timeline_that_cannot_be_written_does_not_stop_the_program():
    done = execute(CUZE, "run", "--trace-file", "/absent/t.json", build("basics.cu"))
    assert done.returncode == 0 and done.stderr.count("the timeline cannot be written") == 1
