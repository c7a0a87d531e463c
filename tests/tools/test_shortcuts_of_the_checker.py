"""Native code reports what the interpreter does, which checks each lane of each access when it happens."""

import os
import re
from functools import cache

import pytest

from support.driver import kernel_text
from support.tools import python
from tools.access_kernels import AccessKernel

#: Raise it for a longer search.
SEEDS = range(int(os.environ.get("CHECK_SEEDS", "60")))
CHECKED = {"CUZE_CHECK": "1", "CUZE_THREADS": "1"}


def plain(report):
    """Addresses differ between runs, and so does what lies near a wild one."""
    report = re.sub(r"(out-of-bounds [\w ]+), in host memory|.*unless an index.*\n|.*leak:.*\n", r"\1", report)
    return re.sub(r"0x[0-9a-f]{9,}|(?<= is )(\d{6,} bytes .*|in no allocation)", "_", report)


@cache
def reports(tier):
    script = f"from tools.access_kernels import run_seeds; run_seeds(driver, {SEEDS})"
    done = python(script, CUZE_TIER=tier, **CHECKED)
    assert done.returncode == 0, done.stderr[-2000:]
    return dict(part.split("\n", 1) for part in plain(done.stderr).split("== ")[1:])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_kernel(seed):
    assert reports("native")[f"seed {seed}"] == reports("interpreter")[f"seed {seed}"], AccessKernel(seed).text()


def test_causes_are_counted_alike():
    assert reports("native")["counts"] == reports("interpreter")["counts"] != ""


@pytest.mark.parametrize(
    "words", ["race:", "out-of-bounds", "misaligned", "uninitialised", "use after free", "barrier", "of block (3,0,0)"]
)
def test_the_kernels_have_faults_of_each_kind(words):
    assert any(words in report for report in reports("native").values())


def test_kernels_that_are_written_to_be_right_are_not_reported():
    careful = [reports("native")[f"seed {seed}"] for seed in SEEDS if not AccessKernel(seed).daring]
    finished = [report for report in careful if "statuses (0, 0)" in report]
    assert len(finished) > len(SEEDS) // 10 and set(finished) == {"statuses (0, 0)\n"}


def report_of(body, tier):
    text = kernel_text(f"""
        .shared .align 4 .b8 tile[1024]; .reg .u32 thread, own, block, turn, v; .reg .pred p;
        mov.u32 thread, %tid.x; mov.u32 block, %ctaid.x; mov.u32 own, tile; mad.lo.u32 own, thread, 4, own;
        {body}""")
    done = python("driver.run(sys.argv[1], b'', 1024, (64, 1, 1), (3, 1, 1))", text, CUZE_TIER=tier, **CHECKED)
    return plain(done.stderr)


def repeated(statement, count):
    return f"mov.u32 turn, 0; again: {statement} add.u32 turn, turn, 1; setp.lt.u32 p, turn, {count}; @p bra again;"


LAST_WRITES = "setp.eq.u32 p, thread, 63; @p st.shared.u32 [tile], thread;"
RACES = {
    "beyond the room for entries": "ld.shared.u32 v, [own];\n"
    + repeated("ld.shared.u32 v, [own+256];", 100_000)
    + LAST_WRITES,
    "beyond the room for values": repeated("st.shared.u32 [own], turn;", 10_000) + LAST_WRITES,
    "once equal values differ": "mul.lo.u32 v, thread, block; st.shared.u32 [tile], v;",
    "before a trap": "st.shared.u32 [tile], thread; trap;",
    "before a stray access": "st.shared.u32 [tile], thread;\nld.shared.u32 v, [own+1000];",
    "of a read with atomic operations": "atom.shared.add.u32 v, [tile], 1;\nld.shared.u32 v, [own];",
    "once a warp no longer meets": """st.shared.u32 [own], thread; setp.lt.u32 p, block, 2; @p bar.warp.sync -1;
        xor.b32 own, own, 4; ld.shared.u32 v, [own];""",
    "with an access before a named barrier": """setp.lt.u32 p, thread, 32; @p st.shared.u32 [own+128], thread;
        @p bar.sync 1, 32; @!p ld.shared.u32 v, [own];""",
}


@pytest.mark.parametrize("case", RACES)
def test_a_race_is_found(case):
    report = report_of(RACES[case], "native")
    assert "check: race" in report and report == report_of(RACES[case], "interpreter")


def test_an_index_that_wraps_within_a_warp_is_out_of_bounds():
    """Without the wrap, all lanes would lie where the first block has opened a window."""
    body = """.reg .u64 base, wide; mul.lo.u32 v, block, 8; add.u32 v, v, 0x7fffffc0; add.u32 v, v, thread;
        sub.u64 base, output, 0x7fffffc0; mad.wide.s32 wide, v, 1, base; ld.global.u8 v, [wide];"""
    report = report_of(body, "native")
    assert "out-of-bounds read" in report and "by thread (56,0,0) of block (1,0,0)" in report


_WRITTEN_AND_LOST = """
from tools.access_kernels import launcher
memory, unwritten = (driver.result("cuMemAlloc_v2", 8192) for _ in range(2))
driver.call("cuMemsetD8_v2", memory, 0, 4096)
launch = launcher(driver, sys.argv[1], "test", (256, 1, 1), memory, 0, 0)
launch()
print("lost", file=sys.stderr, flush=True)
driver.call("cuMemcpyDtoD_v2", memory + 2000, unwritten, 4)
launch()
"""


def test_a_wholly_written_page_can_become_unwritten():
    text = kernel_text("""
        .reg .u32 thread, v; .reg .u64 wide; mov.u32 thread, %tid.x; mov.u32 v, %ctaid.x;
        mad.lo.u32 v, v, 256, thread; mad.wide.u32 wide, v, 4, input; ld.global.u32 v, [wide];""")
    before, after = python(_WRITTEN_AND_LOST, text, CUZE_TIER="native", **CHECKED).stderr.split("lost\n")
    assert before == "" and "uninitialised read" in after and "by thread (244,0,0) of block (1,0,0)" in after
