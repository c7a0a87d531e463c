"""PTX's special registers."""

from __future__ import annotations

import re
from collections.abc import Callable

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import emit, header, load, special, u32
from cuze.compiler.ir.core import GLOBAL, I8, I32, I64, Value
from cuze.compiler.library import cluster
from cuze.compiler.library.log import service
from cuze.compiler.ptx.body import Body
from cuze.compiler.ptx.instruction_set import SPECIAL_REGISTER, VECTOR_REGISTERS
from cuze.compiler.ptx.syntax import COMPONENTS, Declaration, Symbol
from cuze.compiler.ptx.types import TYPES
from cuze.generated import abi

# Shared memory that NVIDIA's driver sets aside in each block, and that cooperative groups use for wide tiles.
_RESERVED = Declaration("reserved", "shared", TYPES["b8"], 16, shape=(1024,))
_RESERVED_OFFSETS = {"begin": 0, "0": 0, "1": 32, "end": 1024}
_SHARED_UNIT = 128


def _own_bit() -> Value:
    return u32(1) << special("lane")


def _clock() -> Value:
    return emit("clock", I64)


def _total_shared() -> Value:
    size = special("dynamic_shared") + header(abi.LaunchHeader.dynamic_shared, I32)
    return (size + (_SHARED_UNIT - 1)) & -_SHARED_UNIT


_REGISTERS: dict[str, Callable[[], Value]] = {
    "laneid": lambda: special("lane"),
    "warpid": lambda: special("warp"),
    "nwarpid": lambda: u32(64),
    "smid": lambda: special("processor"),
    "nsmid": lambda: load(GLOBAL, service(abi.Service.processor_count), I32),
    "gridid": lambda: header(abi.LaunchHeader.launch_number),
    "lanemask_eq": _own_bit,
    "lanemask_lt": lambda: _own_bit() - 1,
    "lanemask_le": lambda: (_own_bit() << 1) - 1,
    "lanemask_ge": lambda: -_own_bit(),
    "lanemask_gt": lambda: -(_own_bit() << 1),
    **dict.fromkeys(("clock", "clock64", "globaltimer", "globaltimer_lo"), _clock),
    **dict.fromkeys(("clock_hi", "globaltimer_hi"), lambda: _clock() >> 32),
    "dynamic_smem_size": lambda: header(abi.LaunchHeader.dynamic_shared, I32),
    "total_smem_size": _total_shared,
    "aggr_smem_size": lambda: _total_shared() + _RESERVED.size,
    "reserved_smem_offset_cap": lambda: u32(_RESERVED.size),
    # Cooperative groups find the grid's barrier through these two.
    "envreg1": lambda: header(abi.LaunchHeader.workspace + I32.size, I32),
    "envreg2": lambda: header(abi.LaunchHeader.workspace, I32),
    "current_graph_exec": lambda: u32(0),  # no graph can be instantiated for launch from the device
    "is_explicit_cluster": lambda: header(abi.LaunchHeader.is_explicit_cluster, I8),
    "cluster_ctarank": lambda: special("rank"),
    "cluster_nctarank": cluster.size,
}
_OF_CLUSTERS: dict[str, Callable[[str], Value]] = {
    "clusterid": lambda axis: special(f"ctaid.{axis}") // cluster.extent(axis),
    "nclusterid": lambda axis: special(f"nctaid.{axis}") // cluster.extent(axis),
    "cluster_ctaid": lambda axis: special(f"ctaid.{axis}") % cluster.extent(axis),
    "cluster_nctaid": cluster.extent,
}


def read_special(body: Body, symbol: Symbol) -> Value:
    name = symbol.name[1:] if symbol.name.startswith("%") else ""
    if symbol.name in VECTOR_REGISTERS:
        if symbol.selector not in COMPONENTS:
            raise CompileError(f"{symbol.name} needs a component, such as .x")
        axis = "xyzw"[COMPONENTS[symbol.selector]]
        if axis == "w":
            return u32(0)
        return _OF_CLUSTERS[name](axis) if name in _OF_CLUSTERS else special(f"{name}.{axis}")
    if symbol.selector and SPECIAL_REGISTER.fullmatch(symbol.name):
        raise CompileError(f"{symbol.name} has no component .{symbol.selector}")
    if name in _REGISTERS:
        if name.startswith("envreg"):
            body.resources.needs.add("workspace")
        elif name == "gridid":
            body.resources.needs.add("number")
        return _REGISTERS[name]()
    if name.removeprefix("reserved_smem_offset_") in _RESERVED_OFFSETS.keys() - {name}:
        return body.shared_address(_RESERVED) + _RESERVED_OFFSETS[name.rpartition("_")[2]]
    if re.fullmatch(r"envreg([12]?\d|3[01])|pm[0-7](_64)?", name):
        return u32(0)
    if SPECIAL_REGISTER.fullmatch(symbol.name):
        raise CompileError(f"unsupported special register {symbol.name}")
    raise CompileError(f"{symbol.name} is not declared")
