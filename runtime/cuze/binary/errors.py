"""Why a binary gives no PTX."""

from __future__ import annotations


class DamagedImage(Exception):
    pass


_REBUILD = "rebuild it with PTX, for example with nvcc -arch=sm_80 or -gencode arch=compute_80,code=compute_80"
# A lone cubin is most often made at run time. `cuze run` makes NVIDIA's compilers keep the PTX, but cannot reach
# one that is linked statically.
_FOR_A_CUBIN = (
    "if you built this cubin, add -lineinfo, which keeps the PTX. If the program compiled it, start the program with "
    "`cuze run`, and if it caches kernels, clear that cache; if it has NVIDIA's compiler linked in, set its option "
    "for line information (Warp: warp.config.lineinfo = True)"
)


class NoPtx(Exception):
    def __init__(self, architectures: list[int], is_cubin: bool = False) -> None:
        found = ", ".join(f"sm_{number}" for number in sorted(set(architectures)))
        held = f", only NVIDIA machine code for {found}" if found else ""
        super().__init__(f"this code has no PTX{held}; {_FOR_A_CUBIN if is_cubin else _REBUILD}")
