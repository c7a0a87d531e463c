"""Atomic additions in which a warp's lanes add one amount to one counter."""

from __future__ import annotations

from cuze.compiler.cpu.assembly import Code, Term, numbers
from cuze.compiler.ir.patterns import WARP

_LOWER_LANES = numbers("i32", [(1 << lane) - 1 for lane in range(WARP)])


def add(code: Code, is_private: bool, pointer: Term, amount: Term, mask: Term) -> Term:
    """One update serves all. Each lane gets what it would have seen if they had gone in order."""
    element, active = amount.element, code.mask_bits(mask)

    def count(lanes: Term) -> Term:
        ones = code.intrinsic("ctpop", lanes)
        return ones if element == ones.element else code.cast("zext", ones, element)

    total = code.binary("mul", count(active), amount)
    if is_private:
        counter = Term(element, 0, pointer.name)
        code.keep_order()
        old = code.read(counter)
        code.write(counter, code.binary("add", old, total))
    else:
        old = code.compute(element, 0, f"atomicrmw add {pointer}, {total} seq_cst")
    earlier = count(code.binary("and", code.splat(active), _LOWER_LANES))
    return code.binary("add", code.splat(old), code.binary("mul", earlier, code.splat(amount)))
