"""The integer forms of sm_120f, each with a model of it."""

from functools import partial

import numpy as np

from conformance.forms import Form

_OPERATIONS = {"add": np.add, "sub": np.subtract, "neg": np.negative, "min": np.minimum, "max": np.maximum}
_OPCODES = [
    *(f"{name}.{type}" for name in ("add", "add.sat", "sub", "sub.sat", "min", "max") for type in ("u8x4", "s8x4")),
    *(f"add.sat.{type}" for type in ("u16x2", "s16x2", "u32")),
    *(f"{name}.s8x4" for name in ("min.relu", "max.relu", "neg")),
]


def _model(opcode, operands):
    name, *modifiers, type = opcode.split(".")
    element = np.dtype(f"{'u' * (type[0] == 'u')}int{type[1:].partition('x')[0]}")
    exact = _OPERATIONS[name](*(each.astype(np.uint32).view(element).astype(np.int64) for each in operands))
    if "sat" in modifiers:
        exact = exact.clip(np.iinfo(element).min, np.iinfo(element).max)
    return (exact.clip(0) if "relu" in modifiers else exact).astype(element).view(np.uint32)


def _case(opcode):
    names = ["x0"] if opcode.startswith("neg") else ["x0", "x1"]
    form = Form(f"{opcode} r0, {', '.join(names)};", ("b32",), ("b32",) * len(names), target="sm_120f", version="9.2")
    return form, partial(_model, opcode)


def all_cases():
    """By opcode, a form and a function from an array for each operand to the results."""
    return {opcode: _case(opcode) for opcode in _OPCODES}
