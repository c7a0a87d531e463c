"""cuSOLVER, the dense and sparse solvers."""

from __future__ import annotations

import re
from collections.abc import Callable

from codegen.record import Record, Soname, Statuses, undeclared_in

# In this order, they turn a dense function's name into that of its family.
_DENSE_FAMILIES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (r"^cusolverDn(Potr[fs]|Getr[fs]|Geqrf|Syevdx?|Gesvd)", lambda found: f"cusolverDnX{found[1].lower()}"),
    (r"^cusolverDn(?!Create|Destroy)(?:[SDCZ][A-Z]?|X)(?=[a-z])", "cusolverDnT"),
    (r"^cusolverDnTun", "cusolverDnTor"),
    (r"^cusolverDnThe", "cusolverDnTsy"),
    (r"^cusolverDnTsygv", "cusolverDnTsyev"),
    (r"^cusolverDnTsyevBatched", "cusolverDnTsyevd"),
    (r"gels", "gesv"),
    (r"(?i:T?syevj|T?gesvdj)(?=Info|Set|Get)", "Jacobi"),
]


def _sparse_served_by(symbol: str) -> str:
    """One definition serves the forms for the host and the device, and `csrlsv` serves LU, QR and Cholesky."""
    family = re.sub(r"^cusolverSp[SDCZ]csr", "cusolverSpTcsr", re.sub(r"(Host|Device)$", "", symbol))
    return re.sub(r"csrlsv\w+", "csrlsv", family)


def _dense_served_by(symbol: str) -> list[str]:
    """`cusolverDnTsyevd` also serves Cheevd, Xsyevd and Dsygvd, and `cusolverDnT_bufferSize` most size queries."""
    family = symbol
    for pattern, replacement in _DENSE_FAMILIES:
        family = re.sub(pattern, replacement, family)
    return [symbol, family, re.sub(r"^cusolverDnT\w+_bufferSize", "cusolverDnT_bufferSize", family)]


def _served_by(symbol: str) -> list[str]:
    """`T` stands for the letter that gives the type, so `cusolverDnTgetrf` serves `cusolverDnSgetrf`."""
    return [_sparse_served_by(symbol)] if symbol.startswith(("cusolverSp", "cusolverRf")) else _dense_served_by(symbol)


RECORD = Record(
    headers=[f"maths/cusolver/{name}.h" for name in ("dense_generic", "dense_mixed", "sparse", "refactor")],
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
