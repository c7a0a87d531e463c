"""cuFFT, the Fourier transforms."""

from __future__ import annotations

from codegen.record import Record, Soname, Statuses, undeclared_in

# The plan alone decides the precision, so functions that differ only in the types of their pointers are one.
_SAME_AS = {"Z2Z": "C2C", "D2Z": "R2C", "Z2D": "C2R", "Many64": "Many"}


def _served_by(symbol: str) -> list[str]:
    symbol = symbol.removeprefix("__").removesuffix("_12_7")  # as CUDA 12's header renames cufftXtSetJITCallback
    return [symbol, *(symbol.replace(ending, other) for ending, other in _SAME_AS.items())]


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
