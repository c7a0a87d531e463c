"""cuBLASLt, the products with descriptors and epilogues."""

from __future__ import annotations

import re

from codegen.libraries import cublas
from codegen.record import Record, Soname, undeclared_in


def _served_by(symbol: str) -> list[str]:
    """`Descriptor` stands for any kind of one."""
    return [symbol, re.sub(r"^cublasLt\w*(Desc|Layout|Preference)(?=[A-Z])", "cublasLtDescriptor", symbol)]


RECORD = Record(
    headers=["maths/cublaslt/cublaslt.h"],
    sonames=[
        Soname("libcublasLt.so.13", version="libcublasLt.so.13", release=(13, 1, 0)),
        Soname("libcublasLt.so.12", version="libcublasLt.so.12", release=(12, 9, 1)),
    ],
    aliases=["libcublasLt.so"],
    statuses=cublas.RECORD.statuses,
    prefix="cublasLt[A-Z]",
    served_by=_served_by,
    read_exports=undeclared_in("maths/cublaslt"),
    is_maths=True,
)
