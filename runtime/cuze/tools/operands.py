"""Shows the checker the operands of the maths libraries' computations. Importing this attaches it."""

from __future__ import annotations

import math

from cuze.generated import abi
from cuze.math import memory
from cuze.math.errors import Fault
from cuze.math.operands import Tensor
from cuze.tools.attached import checker


def _inspect(call: str, launch_number: int, tensor: Tensor, reads: bool, writes: bool) -> None:
    assert checker
    use = {"launch_number": launch_number, "reads": reads, "writes": writes, "may_be_on_host": tensor.may_be_on_host}
    size = math.prod(tensor.shape) * tensor.element.itemsize
    for start, width, pitch, height in memory.rows_of(tensor):
        rows = {"start": start % (1 << 64), "width": width, "pitch": pitch, "height": height}
        if not checker.check_operand(call, rows | use, size):
            raise Fault(abi.FAULT_ILLEGAL_ADDRESS)


memory.inspectors.append(_inspect)
