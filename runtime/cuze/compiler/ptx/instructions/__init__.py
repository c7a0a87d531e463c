"""The lowering of each PTX instruction, written once for all back ends."""

from cuze.compiler.ptx.instructions import (
    addresses,
    atomics,
    bits,
    calls,
    comparison,
    control,
    conversion,
    copies,
    floating,
    integer,
    matrix,
    mbarriers,
    movement,
    synchronization,
    texture,
    video,
    warp,
)
from cuze.compiler.ptx.instructions.registry import LOWERINGS, lower

__all__ = [
    "LOWERINGS",
    "addresses",
    "atomics",
    "bits",
    "calls",
    "comparison",
    "control",
    "conversion",
    "copies",
    "floating",
    "integer",
    "lower",
    "matrix",
    "mbarriers",
    "movement",
    "synchronization",
    "texture",
    "video",
    "warp",
]
