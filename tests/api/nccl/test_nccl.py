"""Our NCCL gives the right values, and a rank's mistake or end is an error for the others."""

import sys
from pathlib import Path

import pytest

from support.cases import assert_cases_pass_in
from support.tools import ROOT, python

PRELUDE = """
from api.nccl.ranks import *
first, second = ranks_on(2)
ours, theirs = first.upload(np.zeros(4, "f4")), second.upload(np.zeros(4, "f4"))
"""
LAUNCH_FAILED = 719


def test_the_cases_pass_in_silence():
    cases = Path(__file__).with_name("nccl_cases.py")
    assert assert_cases_pass_in(sys.executable, cases, CUZE_CPU_DEVICES="3", PYTHONPATH=str(ROOT / "tests")) == ""


@pytest.mark.parametrize(
    ("second_rank", "message"),
    [
        ('second.issue("ncclSend", theirs, 3, FLOAT, 0)', "rank 1 sent 12 bytes for ncclSend and ncclRecv, where this"),
        ('second.issue("ncclBcast", theirs, 4, FLOAT, 1)', "rank 1 sent 16 bytes for ncclBroadcast from 1, where this"),
        ('call("ncclCommDestroy", second.handle)', "rank 1 has ended or left"),
        ('second.issue("ncclSend", 64, 4, FLOAT, 0)', "rank 1 has ended or left"),
    ],
)
def test_a_rank_that_does_not_do_its_part_fails_the_others(second_rank, message):
    source = f"""
first.issue("ncclRecv", ours, 4, FLOAT, 1)
{second_rank}
print(first.wait(), number("ncclCommGetAsyncError", first.handle) != 0)
"""
    done = python(PRELUDE + source, CUZE_CPU_DEVICES="2")
    assert done.stdout == f"{LAUNCH_FAILED} True\n", done.stderr
    assert f"cuze: NCCL: {message}" in done.stderr


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ('status("ncclGroupEnd")', "without ncclGroupStart"),
        ('status("ncclCommInitRank", ctypes.byref(ctypes.c_uint64()), 2, UniqueId(), 0)', "on this machine"),
    ],
)
def test_misuse_is_named(source, message):
    done = python(f"from api.nccl.ranks import *\nprint({source})")
    assert done.stdout == "5\n"
    assert message in done.stderr


def test_a_program_can_exit_while_it_waits_for_a_rank():
    assert python(PRELUDE + 'first.issue("ncclRecv", ours, 4, FLOAT, 1)', CUZE_CPU_DEVICES="2").returncode == 0
