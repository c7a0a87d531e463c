"""cuSOLVER, the dense and sparse solvers."""

from __future__ import annotations

import re

from codegen.record import Record, Soname, Statuses, undeclared_in


def _sparse_served_by(symbol: str) -> str:
    """One definition serves the forms for the host and the device, and `csrlsv` serves LU, QR and Cholesky."""
    family = re.sub(r"^cusolverSp[SDCZ]csr", "cusolverSpTcsr", re.sub(r"(Host|Device)$", "", symbol))
    return re.sub(r"csrlsv\w+", "csrlsv", family)


def _served_by(symbol: str) -> list[str]:
    """`T` stands for the letter that gives the type, so `cusolverDnTgetrf` serves `cusolverDnSgetrf`."""
    if symbol.startswith(("cusolverSp", "cusolverRf")):
        return [_sparse_served_by(symbol)]
    return [symbol, re.sub(r"^(cusolver(?:Dn|Sp))[SDCZ]", r"\1T", symbol)]


RECORD = Record(
    headers=["maths/cusolver/dense.h", "maths/cusolver/sparse.h", "maths/cusolver/refactor.h"],
    sonames=[
        Soname("libcusolver.so.12", version="libcusolver.so.12", release=(12, 0, 4)),
        Soname("libcusolver.so.11", version="libcusolver.so.11", release=(11, 7, 5)),
    ],
    aliases=["libcusolver.so"],
    statuses=Statuses(
        type="cusolverStatus_t",
        not_started="CUSOLVER_STATUS_NOT_INITIALIZED",
        not_supported="CUSOLVER_STATUS_NOT_SUPPORTED",
        invalid_argument="CUSOLVER_STATUS_INVALID_VALUE",
        internal_error="CUSOLVER_STATUS_INTERNAL_ERROR",
    ),
    prefix="cusolver[A-Z]",
    served_by=_served_by,
    read_exports=undeclared_in("maths/cusolver"),
    is_maths=True,
)
