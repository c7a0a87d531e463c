"""Expresses thread indices by warp and lane, using what is known of the block's shape."""

from __future__ import annotations

from cuze.compiler.ir.build import block_extent, special, u32
from cuze.compiler.ir.core import Function, Value
from cuze.compiler.passes.rewrite import rewrite
from cuze.compiler.target import Shape, volume


def _extent(shape: Shape, axis: int) -> Value:
    return block_extent(axis) if 0 in shape else u32(shape[axis])


def _index(shape: Shape, axis: int) -> Value:
    width, height, depth = (_extent(shape, each) for each in range(3))
    warp, lane = u32(0) if 0 < volume(shape) <= 32 else special("warp"), special("lane")
    if (width, height, depth)[axis].constant == 1:
        return u32(0)
    if height.constant == depth.constant == 1:
        return (warp << 5) + lane
    if shape[0] % 32 == 0:
        column, row = (warp % (width >> 5) << 5) + lane, warp // (width >> 5)
    else:
        column, row = ((warp << 5) + lane) % width, ((warp << 5) + lane) // width
    return column if axis == 0 else row // height if axis == 2 else row if depth.constant == 1 else row % height


def resolve_thread_ids(function: Function, shape: Shape) -> bool:
    def resolve(value: Value) -> Value | None:
        name, _, axis = value.attr.partition(".") if value.op == "special" else ("", "", "")
        return {"tid": _index, "ntid": _extent}[name](shape, "xyz".index(axis)) if name in ("tid", "ntid") else None

    return rewrite(function, resolve)
