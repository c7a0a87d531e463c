"""NVML, the management library."""

from __future__ import annotations

from codegen.record import Record, Soname, Statuses


def _describe(status: str) -> str:
    return status.removeprefix("NVML_").removeprefix("ERROR_").replace("_", " ").title()


RECORD = Record(
    headers=["nvml.h"],
    package="nvidia-nvml-dev",
    defines=["NVML_NO_UNVERSIONED_FUNC_DEFS"],
    sonames=[Soname("libnvidia-ml.so.1")],
    aliases=["libnvidia-ml.so"],
    statuses=Statuses(
        type="nvmlReturn_t",
        not_started="NVML_ERROR_DRIVER_NOT_LOADED",
        not_supported="NVML_ERROR_NOT_SUPPORTED",
        invalid_argument="NVML_ERROR_INVALID_ARGUMENT",
        internal_error="NVML_ERROR_UNKNOWN",
        describe=_describe,
    ),
    prefix="nvml[A-Z]",
    # Monitoring clients poll every sensor, and expect many to be absent.
    names_its_gaps=False,
    survives_fork=True,
)
