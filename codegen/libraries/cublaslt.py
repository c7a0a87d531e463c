"""cuBLASLt, the products with descriptors and epilogues."""

from __future__ import annotations

from codegen.record import Record, Soname, Statuses, undeclared_in

RECORD = Record(
    headers=["maths/cublaslt/cublaslt.h"],
    sonames=[
        Soname("libcublasLt.so.13", version="libcublasLt.so.13", release=(13, 1, 0)),
        Soname("libcublasLt.so.12", version="libcublasLt.so.12", release=(12, 9, 1)),
    ],
    aliases=["libcublasLt.so"],
    statuses=Statuses(
        type="cublasStatus_t",
        not_started="CUBLAS_STATUS_NOT_INITIALIZED",
        not_supported="CUBLAS_STATUS_NOT_SUPPORTED",
        invalid_argument="CUBLAS_STATUS_INVALID_VALUE",
        internal_error="CUBLAS_STATUS_INTERNAL_ERROR",
    ),
    prefix="cublasLt[A-Z]",
    read_exports=undeclared_in("maths/cublaslt"),
    is_maths=True,
)
