"""The lowering of each PTX instruction, written once for all back ends."""

from cuze.compiler.ptx.instructions import (
    atomics,
    bits,
    calls,
    comparison,
    control,
    conversion,
    floating,
    integer,
    matrix,
    movement,
    synchronization,
    texture,
    video,
    warp,
)
from cuze.compiler.ptx.instructions.registry import LOWERINGS, lower

__all__ = [
    "LOWERINGS",
    "atomics",
    "bits",
    "calls",
    "comparison",
    "control",
    "conversion",
    "floating",
    "integer",
    "lower",
    "matrix",
    "movement",
    "synchronization",
    "texture",
    "video",
    "warp",
]
