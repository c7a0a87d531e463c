"""Kernels for clusters, their shared memory, and mbarriers that count bytes."""

import struct
from typing import NamedTuple

from conformance.values import operand_values

THREADS, RESULTS = 64, 4
_PROLOGUE = f"""
.reg .u32 thread, rank, size, next, own, far, bar, far_bar, w, a0, a1; .reg .u64 at, generic, state, x0, x1, r<{RESULTS}>; .reg .pred first, p;
.shared .align 16 .b8 tile[{16 * THREADS}]; .shared .align 8 .b64 counter;
ld.param.u64 input, [p0]; ld.param.u64 output, [p1];
mov.u32 thread, %tid.x; setp.eq.u32 first, thread, 0; mov.u32 rank, %cluster_ctarank; mov.u32 size, %cluster_nctarank;
add.u32 next, rank, 1; rem.u32 next, next, size;
mov.u32 own, tile; mad.lo.u32 own, thread, 16, own; mapa.shared::cluster.u32 far, own, next;
mov.u32 bar, counter; mapa.shared::cluster.u32 far_bar, bar, next;
mov.u32 w, %ctaid.z; mov.u32 a0, %nctaid.y; mov.u32 a1, %ctaid.y; mad.lo.u32 w, w, a0, a1;
mov.u32 a0, %nctaid.x; mov.u32 a1, %ctaid.x; mad.lo.u32 w, w, a0, a1; mad.lo.u32 w, w, {THREADS}, thread;
mad.wide.u32 output, w, {8 * RESULTS}, output; and.b32 w, w, 255; mad.wide.u32 at, w, 16, input; ld.global.v2.b64 {{x0, x1}}, [at];
cvt.u32.u64 a0, x0; cvt.u32.u64 a1, x1; {" ".join(f"mov.b64 r{index}, 0;" for index in range(RESULTS))}
st.shared.v2.b64 [own], {{x0, x0}};
"""
SYNC = "barrier.cluster.arrive; barrier.cluster.wait;"
_REDUCTIONS = "add.u32 add.s32 add.u64 min.u32 min.s32 max.u32 max.s32 inc.u32 dec.u32 and.b32 or.b32 xor.b32"
# Not f16x2: in another block's memory, NVIDIA's driver 580 adds its bits as an integer.
_ATOMICS = "add.u32 add.u64 add.f32 add.f64 min.s32 max.u64 inc.u32 exch.b64 xor.b32"
OWN_CELL = "ld.shared.v2.b64 {r1, r2}, [own];"


def _wait(parity, label="again"):
    return f"{label}: mbarrier.try_wait.parity.acquire.cluster.shared::cta.b64 p, [bar], {parity}; @!p bra {label};"


def _note(result):
    """Appends whether the first phase is complete."""
    return f"mbarrier.test_wait.parity.shared.b64 p, [bar], 0; selp.u64 at, 2, 1, p; mad.lo.u64 {result}, {result}, 10, at;"


class ClusterKernel(NamedTuple):
    """Each thread has inputs x0 and x1, their low words a0 and a1, and 16 bytes at `own` that start as x0 twice.
    `far` is that place in the next block, `bar` an mbarrier, and `far_bar` the next block's."""

    body: str
    kind: str = "b64"
    cluster: tuple = (2, 1, 1)
    grid: tuple = (4, 1, 1)

    def text(self):
        stores = " ".join(f"st.global.b64 [output+{8 * index}], r{index};" for index in range(RESULTS))
        return f""".version 8.7
.target sm_90
.address_size 64
.visible .entry test(.param .u64 p0, .param .u64 p1, .param .u64 p2) .reqnctapercluster {", ".join(map(str, self.cluster))}
{{
.reg .u64 input, output; {_PROLOGUE}
{self.body}
{SYNC} {stores}
}}
"""

    def run(self, driver):
        pairs = zip(operand_values(self.kind, 0), operand_values(self.kind, 1))
        data = b"".join(struct.pack("2Q", *pair) for pair in pairs)
        size = 8 * RESULTS * THREADS * self.grid[0] * self.grid[1] * self.grid[2]
        return driver.run(self.text(), data, size, (THREADS, 1, 1), self.grid)


def _registers():
    def packed(result, names):
        return " ".join(
            f"mov.u32 w, %{name}; cvt.u64.u32 at, w; mad.lo.u64 {result}, {result}, 256, at;" for name in names
        )

    vectors = [
        [f"{name}.{axis}" for axis in "xyz"] for name in ("clusterid", "nclusterid", "cluster_ctaid", "cluster_nctaid")
    ]
    body = (
        packed("r0", vectors[0] + vectors[1])
        + packed("r1", vectors[2] + vectors[3])
        + packed("r2", ["cluster_ctarank", "cluster_nctarank"])
    )
    for cluster, grid in [
        ((1, 1, 1), (2, 2, 1)),
        ((3, 1, 1), (6, 2, 1)),
        ((2, 2, 2), (4, 2, 4)),
        ((1, 4, 2), (2, 8, 2)),
        ((1, 1, 5), (1, 1, 10)),
    ]:
        yield f"registers {cluster}", ClusterKernel(body, cluster=cluster, grid=grid)


def _addresses():
    generic = "cvt.u64.u32 at, own; cvta.shared.u64 generic, at;"
    spaces = " ".join(
        f"isspacep.{space} p, generic; selp.u64 at, 2, 1, p; mad.lo.u64 r1, r1, 10, at;"
        for space in ("shared", "shared::cta", "shared::cluster", "global", "local")
    )
    bodies = {
        "ranks": "getctarank.shared::cluster.u32 w, own; cvt.u64.u32 r0, w; getctarank.shared::cluster.u32 w, far; cvt.u64.u32 r1, w;"
        " getctarank.shared::cluster.u32 w, tile+16; cvt.u64.u32 r2, w; sub.u32 w, far, own; cvt.u64.u32 r3, w;",
        "own generic": f"{generic} getctarank.u64 w, generic; cvt.u64.u32 r0, w; {spaces}",
        "far generic": f"{generic} mapa.u64 generic, generic, next; getctarank.u64 w, generic; cvt.u64.u32 r0, w; {spaces} {SYNC} ld.b64 r2, [generic];"
        " cvta.to.shared::cluster.u64 at, generic; ld.shared::cluster.b64 r3, [at];",
        "from far to generic": f"{SYNC} cvt.u64.u32 at, far; cvta.shared::cluster.u64 generic, at; ld.b64 r0, [generic]; {spaces}",
        "back to own": "mapa.shared::cluster.u32 w, far, rank; setp.eq.u32 p, w, own; selp.u64 r0, 2, 1, p; ld.shared.b64 r1, [w];",
        "of a variable": f"{SYNC} mapa.shared::cluster.u64 at, tile+32, next; ld.shared::cluster.b64 r0, [at];",
        "handed over": f"st.shared.u32 [own+8], own; {SYNC} ld.shared::cluster.u32 w, [far+8]; ld.shared::cluster.b64 r0, [w];",
        "a block for each lane": f"{SYNC} rem.u32 w, thread, size; mapa.shared::cluster.u32 w, own, w; ld.shared::cluster.v2.b64 {{r0, r1}}, [w];",
    }
    for name, body in bodies.items():
        yield f"address {name}", ClusterKernel(body, cluster=(4, 1, 1))
        yield f"alone address {name}", ClusterKernel(body, cluster=(1, 1, 1))


def _updates():
    counted = f"@first mbarrier.init.shared.b64 [bar], {THREADS}; fence.mbarrier_init.release.cluster; {SYNC}"
    expect = "mbarrier.arrive.expect_tx.shared.b64 _, [bar], {};"
    completing = "shared::cluster.mbarrier::complete_tx::bytes"
    for update in _REDUCTIONS.split():
        kind, value = update[-3:], "x1" if "64" in update else "a1"
        reduction = f"red.async.relaxed.cluster.{completing}.{update} [far], {value}, [far_bar];"
        yield (
            f"red.async.{update}",
            ClusterKernel(f"{counted} {reduction} {expect.format(int(kind[1:]) // 8)} {_wait(0)} {OWN_CELL}", kind),
        )
    stores = {
        "b32": "a1",
        "u64": "x1",
        "v2.b32": "{a1, thread}",
        "v2.b64": "{x1, 7}",
        "v4.u32": "{a1, rank, thread, a0}",
    }
    for type, value in stores.items():
        size = int(type[-2:]) // 8 * (int(type[1]) if type[0] == "v" else 1)
        store = f"st.async.weak.{completing}.{type} [far], {value}, [far_bar];"
        yield f"st.async.{type}", ClusterKernel(f"{counted} {expect.format(size)} {store} {_wait(0)} {OWN_CELL}")
    generic = "cvt.u64.u32 at, far; cvta.shared::cluster.u64 generic, at; cvt.u64.u32 at, far_bar; cvta.shared::cluster.u64 at, at;"
    store = f"{generic} st.async.mbarrier::complete_tx::bytes.b64 [generic], x1, [at];"
    yield "st.async generic", ClusterKernel(f"{counted} {expect.format(8)} {store} {_wait(0)} {OWN_CELL}")
    for update in _ATOMICS.split():
        kind, bits = update.rpartition(".")[2], 64 if "64" in update else 32
        atomic = f"{{ .reg .b{bits} old, new; mov.b{bits} new, {'x1' if bits == 64 else 'a1'}; atom.cluster.shared::cluster.{update} old, [far], new; cvt.u64.u{bits} r0, old; }}"
        yield f"atom.{update}", ClusterKernel(f"{SYNC} {atomic} {SYNC} {OWN_CELL}", kind)
    yield (
        "one counter",
        ClusterKernel(
            f"{SYNC} mapa.shared::cluster.u32 w, tile, 0; red.shared::cluster.add.u32 [w], a1; {SYNC} {OWN_CELL}",
            "u32",
            (8, 1, 1),
            (8, 1, 1),
        ),
    )
    yield (
        "remote arrivals",
        ClusterKernel(
            f"{counted} st.shared::cluster.b64 [far], x1; mbarrier.arrive.release.cluster.shared::cluster.b64 _, [far_bar]; {_wait(0)} {OWN_CELL}"
        ),
    )


def _counts():
    """One thread steps an mbarrier, and notes after each step whether its first phase is complete."""
    arrive, expect, complete = (
        "arrive.shared.b64 state, [bar]",
        "expect_tx.shared.b64 [bar],",
        "complete_tx.shared.b64 [bar],",
    )
    sequences = {
        "bytes last": [1, f"{expect} 48", arrive, f"{complete} 32", f"{complete} 16"],
        "bytes first": [1, f"{complete} 48", f"{expect} 48", arrive],
        "bytes before they are expected": [2, f"{complete} 16", arrive, "arrive.expect_tx.shared.b64 state, [bar], 16"],
        "arrival with bytes": [
            1,
            "arrive.expect_tx.release.cta.shared::cta.b64 _, [bar], 1048575",
            f"{complete} 1048574",
            f"{complete} 1",
        ],
        "no bytes": [1, f"{expect} 0", "arrive.expect_tx.shared.b64 _, [bar], 0"],
        "several at once": [
            5,
            f"{arrive}, 3",
            "arrive.noComplete.shared.b64 state, [bar], 1",
            arrive,
            f"{arrive}, 4",
            arrive,
        ],
        "a drop": [3, "arrive_drop.shared.b64 state, [bar]", f"{arrive}, 2", arrive, arrive],
        "a drop with bytes": [2, "arrive_drop.expect_tx.shared.b64 state, [bar], 8", arrive, f"{complete} 8", arrive],
    }
    for name, (count, *steps) in sequences.items():
        body = " ".join(f"mbarrier.{step}; {_note('r0')}" for step in steps)
        yield (
            f"alone mbarrier {name}",
            ClusterKernel(
                f"@!first bra end; mbarrier.init.shared.b64 [bar], {count}; {body} end:",
                cluster=(1, 1, 1),
                grid=(1, 1, 1),
            ),
        )


def _barriers():
    far = "ld.shared::cluster.b64 r0, [far];"
    bodies = {
        "split": f"barrier.cluster.arrive.release.aligned; bar.sync 0; barrier.cluster.wait.acquire.aligned; {far}",
        "without a warp": f"setp.ge.u32 p, thread, 32; @p exit; {SYNC} {far}",
        "without some lanes": f"and.b32 w, a1, 1; setp.ne.and.u32 p, w, 0, !first; @p exit; {SYNC} {far}",
        "from two branches": f"and.b32 w, a1, 1; setp.eq.u32 p, w, 0; @p bra other; {SYNC} {far} bra end; other: {SYNC} ld.shared::cluster.b32 r0, [far]; end:",
        "in a loop": f"mov.u32 w, 0; round: {SYNC} {far} {SYNC} add.u64 r0, r0, x1; st.shared.b64 [own], r0; add.u32 w, w, 1; setp.lt.u32 p, w, 9; @p bra round;",
    }
    for name, body in bodies.items():
        yield f"barrier {name}", ClusterKernel(body, cluster=(3, 1, 1), grid=(6, 1, 1))
        yield f"alone barrier {name}", ClusterKernel(body, cluster=(1, 1, 1))
    fences = "fence.proxy.async; fence.proxy.async.shared::cluster; fence.proxy.tensormap::generic.release.gpu; fence.acquire.sync_restrict::shared::cluster.cluster;"
    yield (
        "alone fences",
        ClusterKernel(f"{fences} griddepcontrol.launch_dependents; griddepcontrol.wait; {OWN_CELL}", cluster=(1, 1, 1)),
    )


def all_cases():
    """By name. Those that start with `alone` have clusters of one block."""
    return dict(case for family in (_registers, _addresses, _updates, _counts, _barriers) for case in family())
