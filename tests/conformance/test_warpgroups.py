"""Whole products through `wgmma`: several warpgroups, chains of instructions, and what it refuses."""

import numpy as np
import pytest

from conformance.matrix_case import registers
from support.driver import DriverError, kernel_text
from support.in_process import OnTier

ROWS, COLUMNS, DEPTH = 128, 16, 64
SUMS = registers("d", COLUMNS // 2)
WAIT = "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;"
_A_BYTES, _BYTES = 2 * ROWS * DEPTH, 2 * (ROWS + COLUMNS) * DEPTH


def in_cores(matrix):
    """Without a swizzle: 128 bytes from one step along K to the next, and 1024 from one tile to the next."""
    return matrix.astype(np.float16).reshape(-1, 8, DEPTH // 8, 8).transpose(0, 2, 1, 3).tobytes()


def product_kernel(between, directives=""):
    """Each block has matrices of its own, and each of two warpgroups 64 rows."""
    step = f"wgmma.mma_async.sync.aligned.m64n{COLUMNS}k16.f32.f16.f16 {SUMS}, a, b, keeps, 1, 1, 0, 0;"
    steps = between.join([f"{step} add.u64 a, a, 16; add.u64 b, b, 16; mov.pred keeps, 1;"] * (DEPTH // 16))
    copies = (f"ld.global.b32 r, [input+{at}]; st.shared.b32 [place+{at}], r;" for at in range(0, _BYTES, 1024))
    stores = (f"st.global.b32 [output+{4 * index}], d{index};" for index in range(COLUMNS // 2))
    text = kernel_text(
        f""".shared .align 128 .b8 tile[{_BYTES}];
        .reg .b32 thread, place, start, r, d<{COLUMNS // 2}>; .reg .b64 a, b; .reg .pred keeps;
        mov.u32 thread, %tid.x; mov.u32 r, %tid.y; mov.u32 place, %ntid.x; mad.lo.u32 thread, r, place, thread;
        mov.u32 r, %ctaid.x; mad.wide.u32 input, r, {_BYTES}, input; mad.wide.u32 input, thread, 4, input;
        mad.lo.u32 r, r, 256, thread; mad.wide.u32 output, r, {2 * COLUMNS}, output;
        mov.u32 start, tile; mad.lo.u32 place, thread, 4, start; {"".join(copies)} fence.proxy.async; bar.sync 0;
        bfe.u32 start, start, 4, 14; cvt.u64.u32 b, start; or.b64 b, b, {64 << 32 | 8 << 16};
        shr.u32 r, thread, 7; mad.wide.u32 a, r, {_A_BYTES // 32}, b; add.u64 b, b, {_A_BYTES // 16};
        mov.pred keeps, 0; wgmma.fence.sync.aligned; {steps} {WAIT} {"".join(stores)}""",
        "sm_90a",
    )
    return text.replace("p2)", f"p2) {directives}")


def check_product(driver, ptx, block, scale_of_first=1):
    rng = np.random.default_rng(0)
    a, b = rng.integers(-9, 10, (2, ROWS, DEPTH)), rng.integers(-9, 10, (2, COLUMNS, DEPTH))
    data = b"".join(in_cores(matrix) for pair in zip(a, b) for matrix in pair)
    output = np.frombuffer(driver.run(ptx, data, 2 * ROWS * COLUMNS * 4, block, (2, 1, 1)), np.float32)
    # By block, warp, row, lane in the row, tile, half of the rows, and column.
    sums = output.reshape(2, 8, 8, 4, COLUMNS // 8, 2, 2).transpose(0, 1, 5, 2, 4, 3, 6)
    a[..., :16] *= scale_of_first
    assert np.array_equal(sums.reshape(2, ROWS, COLUMNS), a @ b.transpose(0, 2, 1))


@pytest.mark.parametrize("block", [(256, 1, 1), (16, 16, 1)])
@pytest.mark.parametrize("between", ["", f"{WAIT} wgmma.fence.sync.aligned;"], ids=["chained", "apart"])
def test_two_warpgroups_multiply(each_tier, between, block):
    check_product(each_tier, product_kernel(between), block)


def test_a_descriptor_points_into_the_own_block_of_a_cluster(each_tier):
    check_product(each_tier, product_kernel("", ".reqnctapercluster 2"), (256, 1, 1))


def test_sums_may_change_between_instructions(each_tier):
    doubled = "".join(f"add.f32 d{index}, d{index}, d{index};" for index in range(COLUMNS // 2))
    ptx = product_kernel("/* between */").replace("/* between */", f"{WAIT} {doubled} wgmma.fence.sync.aligned;", 1)
    check_product(each_tier, ptx, (256, 1, 1), scale_of_first=2)


@pytest.mark.parametrize(
    "form, operands, message",
    [
        ("m64n8k16.f16.bf16.bf16", "1, 1, 1, 0, 0", "the types do not go together"),
        ("m64n8k8.f32.f16.f16", "1, 1, 1, 0, 0", "unsupported shape .m64n8k8"),
        ("m32n8k16.f32.f16.f16", "1, 1, 1, 0, 0", "unsupported shape .m32n8k16"),
        ("m64n16k16.f32.f16.f16", "1, 1, 1, 0, 0", "a vector of 8 elements"),
        ("m64n8k64.s32.s4.s4", "1", "only mma has this product"),
        ("m64n8k16.f32.f16.f16", "1, 2, 1, 0, 0", "operand 5 must be 1 or -1"),
        ("m64n8k16.f32.f16.f16", "1, 1, 1, 0", "an operand is missing"),
        ("m64n8k8.f32.tf32.tf32", "1, 1, 1, 0, 1", "too many operands"),
        ("sp.m64n8k64.s32.s8.s8", "d0, 1, 1", "operand 5 must be 0"),
    ],
)
def test_a_wrong_form_is_named(form, operands, message, capfd):
    body = f".reg .b32 d<4>; wgmma.mma_async.sync.aligned.{form} {registers('d', 4)}, input, input, {operands};"
    driver = OnTier("interpreter")
    with pytest.raises(DriverError, match="218"):
        driver.run(kernel_text(body, "sm_90a"), b"", 1, (128, 1, 1))
    driver.close()
    assert message in capfd.readouterr().err
