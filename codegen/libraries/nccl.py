"""NCCL, the collective operations between devices."""

from __future__ import annotations

from codegen.record import Record, Soname, Statuses, undeclared_in

RECORD = Record(
    headers=["maths/nccl/nccl.h"],
    sonames=[Soname("libnccl.so.2")],
    aliases=["libnccl.so"],
    statuses=Statuses(
        type="ncclResult_t",
        not_started="ncclSystemError",
        not_supported="ncclInvalidUsage",
        invalid_argument="ncclInvalidArgument",
        internal_error="ncclInternalError",
    ),
    prefix="nccl[A-Z]",
    read_exports=undeclared_in("maths/nccl"),
    is_maths=True,
)
