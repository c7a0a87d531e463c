"""The device runtime's functions for grid groups, which Numba calls and NVIDIA ships as machine code only."""

NAMES = ("cudaCGGetIntrinsicHandle", "cudaCGSynchronize", "cudaCGSynchronizeGrid")

# The blocks of a grid add up to 2^31 at each barrier, so the counter's top bit flips when the last one arrives.
PTX = """.version 7.0
.target sm_70
.weak .func (.param .b64 handle) cudaCGGetIntrinsicHandle(.param .b32 scope) {
    .reg .b32 low, high;
    mov.b32 low, %envreg2; mov.b32 high, %envreg1;
    st.param.v2.b32 [handle], {low, high};
}
""" + "".join(
    f""".weak .func (.param .b32 status) {name}(.param .b64 handle, .param .b32 flags) {{
    .reg .b64 workspace; .reg .b32 index, share, before, now; .reg .pred holds;
    ld.param.b64 workspace, [handle]; setp.eq.b64 holds, workspace, 0; @holds trap;
    barrier.sync 0;
    or.b32 index, %tid.x, %tid.y; or.b32 index, index, %tid.z; setp.ne.b32 holds, index, 0; @holds bra done;
    mul.lo.u32 share, %nctaid.x, %nctaid.y; mul.lo.u32 share, share, %nctaid.z; sub.u32 share, 0x80000001, share;
    or.b32 index, %ctaid.x, %ctaid.y; or.b32 index, index, %ctaid.z; setp.eq.b32 holds, index, 0;
    selp.b32 share, share, 1, holds;
    atom.release.gpu.global.add.u32 before, [workspace+8], share;
poll:
    ld.acquire.gpu.global.b32 now, [workspace+8]; xor.b32 now, now, before; setp.ge.s32 holds, now, 0; @holds bra poll;
done:
    barrier.sync 0;
    st.param.b32 [status], 0;
}}
"""
    for name in NAMES[1:]
)
