"""Any threads of any blocks may copy at the same time."""

import random
import struct

from hypothesis import given, settings
from hypothesis import strategies as st

from support.driver import kernel_text

THREADS, ROW = 70, 96
# A thread with a size loads so many bytes of its row, and stores them.
_OWN_ROWS = f""".shared .align 16 .b8 tile[{THREADS * ROW}]; .shared .align 8 .b64 bars[{THREADS}];
.reg .u32 thread, size, near, bar; .reg .u64 far; .reg .pred p;
mov.u32 thread, %tid.x; mad.wide.u32 far, thread, 4, input; ld.global.u32 size, [far+{THREADS * ROW}];
setp.eq.u32 p, size, 0; @p bra done;
mov.u32 near, tile; mad.lo.u32 near, thread, {ROW}, near; mov.u32 bar, bars; mad.lo.u32 bar, thread, 8, bar;
mbarrier.init.shared.b64 [bar], 1; mbarrier.arrive.expect_tx.shared.b64 _, [bar], size;
mad.wide.u32 far, thread, {ROW}, input;
cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [near], [far], size, [bar];
mbarrier.test_wait.parity.shared.b64 p, [bar], 0; mad.wide.u32 far, thread, {ROW}, output;
@p cp.async.bulk.global.shared::cta.bulk_group [far], [near], size;
cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;
done:"""
# All threads add their block's ones to the same counters, and so does an ordinary reduction.
_SUMS = """.shared .align 16 .b32 ones[64]; .reg .u32 thread, near; .reg .u64 far;
mov.u32 thread, %tid.x; mov.u32 near, ones; mad.lo.u32 near, thread, 4, near; st.shared.u32 [near], 1; bar.sync 0;
cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [output], [ones], 256;
mad.wide.u32 far, thread, 4, output; red.global.add.u32 [far], 1;"""


@settings(max_examples=15)
@given(st.lists(st.sampled_from((0, 0, 16, 48, ROW)), min_size=THREADS, max_size=THREADS))
def test_each_thread_that_asks_gets_its_own_copy(each_tier, sizes):
    rows = [random.Random(thread).randbytes(ROW) for thread in range(THREADS)]
    data = b"".join(rows) + struct.pack(f"{THREADS}I", *sizes)
    output = each_tier.run(kernel_text(_OWN_ROWS, "sm_90"), data, THREADS * ROW, (THREADS, 1, 1))
    assert output == b"".join(row[:size].ljust(ROW, b"\0") for row, size in zip(rows, sizes))


def test_reductions_into_global_memory_lose_nothing(each_tier):
    output = each_tier.run(kernel_text(_SUMS, "sm_90"), b"", 256, (64, 1, 1), (2000, 1, 1))
    assert struct.unpack("64I", output) == (2000 * 65,) * 64
