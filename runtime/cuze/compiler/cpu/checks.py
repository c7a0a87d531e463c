"""Tells the checker what a warp is about to do."""

from __future__ import annotations

from cuze.compiler.cpu.assembly import ALL_LANES, Term, address_of, number
from cuze.compiler.cpu.lanes import Lanes, vector_of
from cuze.compiler.cpu.services import call_service
from cuze.compiler.cpu.warp import Warp
from cuze.compiler.ir.core import Check
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.ptx.checks import packed
from cuze.generated import abi


def write_check(warp: Warp, what: Check, mask: Term, address: Lanes, value: Lanes) -> None:
    code = warp.code
    addresses, operands = vector_of(code, address), code.scratch("i64", 2 * WARP)
    if mask is not ALL_LANES:
        addresses = code.select(mask, addresses, code.splat(code.lane(addresses, code.first_lane(mask))))
    is_read = what.action in (abi.READ, abi.VOLATILE_READ)
    code.write(operands, addresses if is_read else code.concatenate([addresses, vector_of(code, value)]))
    word, site, place = number("i32", packed(what)), number("i32", what.site), address_of(operands)
    lanes = code.mask_bits(mask)
    call_service(code, "cuze_check", what=word, site=site, warp_index=warp.index, lanes=lanes, operands=place)
