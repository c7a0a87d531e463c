"""Why a binary gives no PTX."""

from __future__ import annotations


class DamagedImage(Exception):
    pass


class NoPtx(Exception):
    def __init__(self, architectures: list[int]) -> None:
        found = ", ".join(f"sm_{number}" for number in sorted(set(architectures)))
        cached = "" if found else "; if a client such as CuPy cached it in a run without cuze, clear that cache"
        super().__init__(
            f"this code has no PTX{f', only NVIDIA machine code for {found}' if found else ''}; rebuild it with PTX, "
            "for example with nvcc -arch=sm_80 or -gencode arch=compute_80,code=compute_80 (for a cubin: -lineinfo)"
            + cached
        )
