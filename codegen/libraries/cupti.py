"""CUPTI, the profilers' interface. NVIDIA's cannot even give its version without private parts of their driver."""

from __future__ import annotations

from codegen.record import Record, Soname, Statuses, undeclared_in

RECORD = Record(
    headers=["maths/cupti/cupti.h"],
    sonames=[
        Soname("libcupti.so.13", version="libcupti.so.13", release=(13, 5, 1)),
        Soname("libcupti.so.12", version="libcupti.so.12", release=(12, 9, 1)),
    ],
    statuses=Statuses(
        type="CUptiResult",
        not_started="CUPTI_ERROR_NOT_INITIALIZED",
        not_supported="CUPTI_ERROR_NOT_SUPPORTED",
        invalid_argument="CUPTI_ERROR_INVALID_PARAMETER",
        internal_error="CUPTI_ERROR_UNKNOWN",
        describe=lambda name: name.removeprefix("CUPTI_").removeprefix("ERROR_").replace("_", " ").lower(),
    ),
    prefix="cupti[A-Z]",
    read_exports=undeclared_in("maths/cupti"),
    survives_fork=True,
    is_maths=True,
)
