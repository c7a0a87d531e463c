"""A bad copy or map gives one line with its cause, and never hangs."""

import pytest

from copies.cases import IMAGES, MATRIX, MULTICAST
from copies.instructions import bulk_load, bulk_store, in_block, tensor_load, tensor_store
from copies.map_calls import Encoding
from copies.stage import SHARED_SIZE, Copy
from cuze.driver.device import service
from cuze.generated import abi
from support.tools import python

LOAD = tensor_load(2)
MESSAGES = [
    (Copy(bulk_load(), size=24), "kernel test gave a bulk copy a size that is not a multiple of 16"),
    (Copy(bulk_store(), size=24), "a kernel gave a bulk copy a size that is not a multiple of 16"),
    (Copy(bulk_load(), size=16, far=8), "a global address that is not a multiple of 16"),
    (Copy(bulk_store(), size=16, near=8), "a shared address that is not a multiple of 16"),
    (Copy(bulk_load(), size=16, bar=4), "an mbarrier whose address is not a multiple of 8"),
    (Copy(bulk_load(), size=16, near=SHARED_SIZE), "beyond the block's shared memory"),
    (Copy(bulk_load(extras=MULTICAST), size=16, mask=4, blocks=2), "a block that is not in its cluster"),
    (Copy(bulk_load(extras=MULTICAST), size=16, mask=2), "was not launched in clusters"),
    (Copy(in_block(1) + bulk_store(), size=16, blocks=2), "not its own block's"),
    (Copy("st.bulk.shared::cta [near], size, 0;", size=12, target="sm_100"), "not a multiple of 8"),
    (Copy(LOAD, garbage=b"garbage"), "something that is not a tensor map"),
    (Copy(LOAD, MATRIX, map_shift=32), "own address is not a multiple of 64"),
    (Copy(LOAD, IMAGES), "another rank or mode"),
    (Copy(LOAD, MATRIX._replace(extents=(8, 1 << 32))), "more than 2^31 elements"),
    (Copy(LOAD, MATRIX, near=64), "not a multiple of 128"),
    (Copy(LOAD, MATRIX, (1, 0)), "first coordinate"),
    (Copy(tensor_store(2), MATRIX, (0, -1)), "negative coordinate"),
    (Copy(tensor_store(2, operation="inc"), MATRIX), "element type does not suit the operation"),
    (Copy(tensor_load(4, "im2col"), IMAGES, (0, -2, 0, 0)), "outside the map's corners"),
    (Encoding(MATRIX._replace(strides=(200,))), "bad tensor map: each of globalStrides must be a multiple of 16"),
    (Encoding(MATRIX._replace(swizzle=1)), "must not be wider than the swizzle"),
]


@pytest.mark.parametrize(("case", "message"), MESSAGES, ids=[message for _, message in MESSAGES])
def test_a_mistake_names_its_cause(theatre, capfd, monkeypatch, case, message):
    monkeypatch.setattr("cuze.messages._said", set())
    theatre.answer(case)
    (line,) = capfd.readouterr().err.splitlines()
    assert message in line


def test_each_reason_has_its_words():
    reasons = {value for name, value in vars(abi).items() if name.startswith("REASON_")}
    assert set(service._REASONS) == reasons - {abi.REASON_NONE}


@pytest.mark.parametrize("device", ["cpu", "cpu-spirv"])
def test_threads_that_wait_for_a_faulty_copy_end(device):
    body = """.shared .align 16 .b8 tile[64]; .shared .align 8 .b64 bar; .reg .pred p; .reg .u32 thread;
mov.u32 thread, %tid.x; setp.eq.u32 p, thread, 70; @p mbarrier.init.shared.b64 [bar], 1; bar.sync 0;
@p mbarrier.arrive.expect_tx.shared.b64 _, [bar], 32;
@p cp.async.bulk.shared::cta.global.mbarrier::complete_tx::bytes [tile], [input+8], 32, [bar];
wait: mbarrier.try_wait.parity.shared.b64 p, [bar], 0; @!p bra wait;"""
    done = python(f"driver.run(kernel_text({body!r}, 'sm_90'), bytes(64), 4, (96, 1, 1), (3, 1, 1))", device=device)
    assert "returned 716" in done.stderr and "global address that is not a multiple of 16" in done.stderr
