"""Valid inputs for each reader, made from our own programs and instruction forms."""

import re

from conformance import forms, harness
from support.driver import kernel_text
from support.tools import build

_MODULE = """.file 1 "a\\303\\251.cu"
.const .align 4 .u16 grid[2][3] = {{1}, {4, 5}};
.visible .global .u32 list[] = {3, 0x9 << 1}; .global .u64 pointer = generic(list)+4; .global .u8 low[2] = {0xFF(list), 1};
.global .attribute(.managed) .f64 half = .5e0; .extern .shared .align 16 .b8 dynamic[];
.extern .func (.param .b32 status) vprintf(.param .b64 format, .param .b64 values);
.weak .func (.param .b64 y) twice(.param .align 8 .b8 x[16]) { .reg .u64 r; ld.param.u64 r, [x+8]; st.param.u64 [y], r; ret; }
.func (.reg .u32 y) down(.reg .u32 x) .noreturn { .reg .pred p; setp.eq.u32 p, x, 0; @!p call (y), down, (x); }
.func (.reg .u32 y) other(.reg .u32 x); .alias other, down;
.section .debug_str { name: .b8 1, 0 }"""
_BODIES = (
    ".loc 1 2 3\n.reg .u32 i<3>; T: .branchtargets A, B; brx.idx i1, T; A: bar.sync 0; .loc 1 4 5, function_name name, inlined_at 1 2 3\nB: call (i0), down, (i2);",
    "{ .param .align 8 .b8 a[16]; .param .b64 r; st.param.v2.u64 [a], {input, 1}; mov.u64 extra, twice; P: .callprototype (.param .b64 _) _ (.param .align 8 .b8 _[16]); call (r), extra, (a), P; }",
    "{ .param .b64 a; .param .b64 b; .param .b32 r; st.param.b64 [a], input; call.uni (r), vprintf, (a, b); }",
    ".local .align 8 .b8 own[32]; .shared .u32 s[8]; .reg .v2 .u32 v; .reg .pred p; L: cvta.local.u64 extra, own; ld.volatile.v2.u32 v, [extra+8]; atom.shared.add.u32 v.x, [s+4], %tid.x; setp.lt.u32 p, v.y, WARP_SZ; @p bra L; cp.async.ca.shared.global [dynamic], [input], 16, 4; alloca.u64 extra, 16, 8;",
    ".reg .f32 f<4>; .reg .u32 x; tex.2d.v4.f32.f32 {f0, f1, f2, f3}, [input, {f0, 0f3F800000}]; suld.b.1d.b32.trap {x}, [input, {x}]; mbarrier.arrive.shared.b64 extra, [dynamic];",
)


MODIFIERS = sorted({word for name in forms.all_forms() for word in re.findall(rb"\.\w+", name.encode())})
MODIFIERS += [f".{kind}{bits}".encode() for kind in "bsuf" for bits in (8, 16, 32, 64)] * 6 + [
    b"",
    b".b128",
    b".pred",
] * 8


def _ptx():
    one_of_each = {tuple(form.text.replace(".", " ").split()[:2]): form for form in forms.all_forms().values()}
    return [
        *(kernel_text(body, preamble=_MODULE).encode() for body in _BODIES),
        *(harness.kernel_for([form]).encode() for form in one_of_each.values()),
    ]


def _built(*variants):
    return [build(*flags.split(), "linked_part.cu").read_bytes() for flags in variants]


SEEDS = {
    "fatbin": lambda: _built(
        *(f"-fatbin -rdc=true -lineinfo -arch=sm_80 --compress-mode={mode}" for mode in ("none", "speed", "size")),
        "-fatbin -rdc=true -lineinfo -gencode arch=compute_80,code=sm_80",
    ),
    "elf": lambda: _built(
        "-cubin -rdc=true -lineinfo -arch=sm_80", "-c", "-dc", "-shared -Xcompiler=-fPIC -cudart=none -Xlinker=-s"
    ),
    "ptx": _ptx,
}
