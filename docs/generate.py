"""Writes the pages that list functions and PTX instructions. With --check, only says whether they are current."""

from __future__ import annotations

import re
import sys
import textwrap
from pathlib import Path

from cuze.compiler.ptx.instruction_set import LACKING
from cuze.compiler.ptx.instructions import LOWERINGS
from cuze.generated import (
    cublas_table,
    cublaslt_table,
    cuda_table,
    cudnn_table,
    cufft_table,
    cusolver_table,
    nccl_table,
    nvml_table,
)

NOTICE = "<!-- Written by `make docs`. -->"
REASONS = {
    r"GL|VDPAU|^cuGraphics|External(Memory|Semaphore)|Luid|ToCig": "shares resources with a graphics or video API",
    r"Cluster|Multicast|Sparse|MapArrayAsync|Decompress|GPUDirect|NvSci|AddressRange$"
    r"|UnifiedFunction|MemoryRequirements|GetPlane|LogicalEndpoint|Fabric|Clique|LocationInfo": "needs a feature of NVIDIA's hardware",
    r"Checkpoint|Coredump|^cuLogs|AsyncNotification|ProfilerInitialize": "belongs to NVIDIA's own tools",
    r"MemPool(Export|Import)": "pools cannot be shared between processes yet",
    r"Recapture": "update the executable graph from a new capture instead",
    r"MultiDevice|ParamSetTexRef|^cuMemGetAttribute": "deprecated or undocumented",
}
MATHS = {
    "cuBLAS": cublas_table,
    "cuBLASLt": cublaslt_table,
    "cuFFT": cufft_table,
    "cuSOLVER": cusolver_table,
    "cuDNN": cudnn_table,
    "NCCL": nccl_table,
}


def coverage(table) -> dict[str, bool]:
    """Whether each function is implemented, in any of its versions."""
    implemented: dict[str, bool] = {}
    for name, handler, *_ in (row.split("|") for row in table.ROWS[: table.SYMBOL_COUNT]):
        base = re.sub(r"(_v\d)?(_pt..|_64)?$", "", name)
        implemented[base] = implemented.get(base, False) or bool(handler) or name in table.IN_C
    return implemented


def driver_page() -> str:
    implemented = coverage(cuda_table)
    rows = (
        f"| `{name}` | {'yes' if done else 'no: ' + next(why for pattern, why in REASONS.items() if re.search(pattern, name))} |"
        for name, done in implemented.items()
    )
    summary = (
        f"cuze implements {sum(implemented.values())} of the {len(implemented)} driver functions, with their versioned and\n"
        "per-thread variants, except those with 32-bit addresses from before CUDA 3.2. The others return\n"
        "`CUDA_ERROR_NOT_SUPPORTED` and name themselves once. [Compatibility](compatibility.md) lists differences in behaviour."
    )
    return "\n".join([NOTICE, "# Driver API", "", summary, "", "| Function | Implemented |", "|---|---|", *rows, ""])


def nvml_page() -> str:
    implemented = coverage(nvml_table)
    rows = [f"- `{name}`" for name, done in implemented.items() if done]
    summary = (
        f"cuze implements these {len(rows)} of NVML's {len(implemented)} functions, with their versioned variants. The others return\n"
        "`NVML_ERROR_NOT_SUPPORTED` and print nothing. [Finding the GPU](python.md#finding-the-gpu) describes the answers."
    )
    return "\n".join([NOTICE, "# NVML", "", summary, "", *rows, ""])


def names_in_text(names: list[str]) -> str:
    return textwrap.fill(", ".join(f"`{name}`" for name in sorted(names)) + ".", 120)


def maths_page() -> str:
    summary = (
        "Every symbol of NVIDIA's libraries for CUDA 12 and 13 is exported. A name here stands for its `_v2` and `_64` forms too.\n"
        'Those that are not implemented return the library\'s "not supported" and name themselves once; all but\n'
        "`cublasUint8gemmBias` and `cusolverRfAccessBundledFactorsDevice` are private, and in none of NVIDIA's headers.\n"
        "[Maths libraries](maths.md) lists the options that are refused."
    )
    lines = [NOTICE, "# Functions of the maths libraries", "", summary, ""]
    for title, table in MATHS.items():
        implemented = coverage(table)
        done, missing = ([name for name, state in implemented.items() if state == wanted] for wanted in (True, False))
        lines += [f"## {title}", "", f"### Implemented: {len(done)}", "", names_in_text(done), ""]
        lines += [f"### Not implemented: {len(missing)}", "", names_in_text(missing), ""]
    return "\n".join(lines)


def instruction_page() -> str:
    rows = (
        f"| `{name}` | {' '.join(dict.fromkeys(type for each in lowerings for type in each.types))} |"
        for name, lowerings in sorted(LOWERINGS.items())
    )
    summary = (
        "An empty list means no type, or any that PTX allows. [PTX](ptx.md#not-supported) gives the forms that fail."
    )
    lines = [NOTICE, "# PTX instructions", "", "## Not supported", "", "| Instruction | First target |", "|---|---|"]
    lines += [f"| `{name}` | {target} |" for name, target in LACKING.items()]
    lines += ["", "## Supported", "", summary, "", "| Instruction | Last type suffix |", "|---|---|", *rows, ""]
    return "\n".join(lines)


if __name__ == "__main__":
    pages = {
        "driver-api.md": driver_page(),
        "nvml.md": nvml_page(),
        "maths-functions.md": maths_page(),
        "instructions.md": instruction_page(),
    }
    for name, text in pages.items():
        page = Path(__file__).with_name(name)
        if "--check" not in sys.argv:
            page.write_text(text)
        elif page.read_text() != text:
            sys.exit(f"{page} is out of date; run `make docs`")
