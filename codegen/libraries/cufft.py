"""cuFFT, the Fourier transforms."""

from __future__ import annotations

import re

from codegen.record import Record, Soname, Statuses, undeclared_in


def _served_by(symbol: str) -> list[str]:
    """A T stands for the kind of transform, as in cufftExecT, and a 64-bit form shares the other's definition."""
    return [symbol, re.sub("[RCDZ]2[RCDZ]$", "T", symbol), symbol.removesuffix("64")]


RECORD = Record(
    headers=["maths/cufft/cufft.h", "maths/cufft/xt.h"],
    sonames=[
        Soname("libcufft.so.12", version="libcufft.so.12", release=(12, 0, 0)),
        Soname("libcufft.so.11", version="libcufft.so.11", release=(11, 4, 1)),
    ],
    aliases=["libcufft.so"],
    statuses=Statuses(
        type="cufftResult",
        not_started="CUFFT_SETUP_FAILED",
        not_supported="CUFFT_NOT_SUPPORTED",
        invalid_argument="CUFFT_INVALID_VALUE",
        internal_error="CUFFT_INTERNAL_ERROR",
    ),
    prefix="cufft[A-Z]",
    served_by=_served_by,
    read_exports=undeclared_in("maths/cufft"),
    is_maths=True,
)
