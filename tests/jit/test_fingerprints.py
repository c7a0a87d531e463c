"""A kernel's cached code outlives an edit of its module if, and only if, the kernel does not depend on the edit."""

import pytest

from cuze.compiler.cpu import backend as native
from cuze.compiler.interpreted import backend
from cuze.compiler.ptx.fingerprint import Fingerprints
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.compiler.target import Target
from support.driver import kernel_text
from support.tools import python

MODULE = """.version 8.7 .target sm_80 .address_size 64
.const .u32 limits[2] = {1, 2};
.global .u32 before; .global .u32 counter = 5; .global .u32 after;
.shared .align 4 .b32 board[8];
.func unused() { ret; }
.func (.reg .u32 r) inner() { mov.u32 r, 11; }
.func (.reg .u32 r) outer() { call (r), inner; }
.func (.reg .u32 r) pointed_at() { mov.u32 r, 22; }
.global .u64 table[1] = {pointed_at};
.entry other() { .reg .u32 r; mov.u32 r, 33; }
.entry direct() { .reg .u32 r; call (r), outer; $L__BB1_1: st.global.u32 [counter], r; st.shared.u32 [board], r; }
.entry indirect() {
    .reg .u32 r; .reg .u64 f; ld.global.u64 f, [table];
    type: .callprototype (.reg .u32 _) _ (); call (r), f, type; st.global.u32 [counter], r;
}
.entry address() { .reg .u64 f; mov.u64 f, inner; st.global.u64 [table], f; }
.entry spaces(.param .u64 p) {
    .reg .u64 a; .reg .u32 r; .reg .pred q; ld.param.u64 a, [p]; isspacep.const q, a; selp.u32 r, 1, 2, q; st.u32 [a], r;
}"""
ALL = "direct indirect address spaces"
EDITS = {
    "another kernel": ("r, 33;", "r, 34;\n\n", ""),
    "an unused function": ("{ ret; }", "{ trap; }", ""),
    "a comment": (".entry other", "// more\n.entry other", ""),
    "an initial value": ("counter = 5", "counter = 6", ""),
    "the number in nvcc's labels": ("$L__BB1_", "$L__BB2_", ""),
    "a callee's callee": ("r, 11;", "r, 12;", "direct indirect address"),
    "a function behind a pointer": ("r, 22;", "r, 23;", "indirect"),
    "a function that moves others": (".func unused", ".func first() {} .func unused", "indirect address"),
    "a variable that moves others": (".u32 before", ".u32 before[4]", "direct indirect address"),
    "the size of shared memory": ("board[8]", "board[9]", "direct"),
    "the size of constant memory": ("limits[2]", "limits[4]", ALL),
    "a thread's own variables": (".func unused", ".local .u32 own; .func unused", ALL),
    "the target": ("sm_80", "sm_75", ALL),
}


def results_of(program, name):
    kernel = Kernel(program, name)
    return kernel.describe(), backend.build(kernel)


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_changes_only_the_kernels_that_it_reaches(edit):
    old, new, changed = EDITS[edit]
    before, after = Program([MODULE]), Program([MODULE.replace(old, new)])
    kept = [name for name in ALL.split() if Fingerprints(before).of(name) == Fingerprints(after).of(name)]
    assert kept == [name for name in ALL.split() if name not in changed.split()]
    assert [results_of(before, name) for name in kept] == [results_of(after, name) for name in kept]


def test_kernels_share_the_native_code_of_a_library_function():
    kept, call = {}, ".reg .u32 r<4>; mma.sync.aligned.m8n8k32.row.col.s32.s4.s4.s32 {r0, r1}, {r2}, {r3}, {r0, r1};"
    for more in ("", "st.u32 [output], r0;"):
        kernel = Kernel(Program([kernel_text(call + more, preamble=f".global .u8 v[{len(more) + 1}];")]), "test")
        native.build(kernel, Target("cpu"), (32 + len(more), 1, 1), lambda key, make: kept.setdefault(key, make()))
    assert len(kept) == 1


def test_a_neighbour_of_an_edited_kernel_is_loaded_from_the_cache(tmp_path):
    script = """neighbour = f".entry other() {{ .reg .u32 r; mov.u32 r, {sys.argv[1]}; }}"
print(driver.run(kernel_text("st.u8 [output], 65;", preamble=neighbour), b"", 1, (1, 1, 1)))"""
    python(script, "1", CUZE_CACHE_DIR=str(tmp_path), CUZE_TIER="native")
    done = python(script, "2", CUZE_CACHE_DIR=str(tmp_path), CUZE_LOG="info")
    assert done.stdout == "b'A'\n" and "as native code" in done.stderr
