"""Scalar video instructions with each way of ending them. NVIDIA's GPUs depart from the manual in many of these."""

from conformance.forms import SAT, expand

_SIGN = "<u32|s32>"
_SIGNS = f"{_SIGN}.<u32.u32|s32.s32|s32.u32|u32.s32>"
_THREE = "b32 = b32 b32 b32"


def _endings(opcode, signature):
    yield from expand(f"{opcode} r0, x0, x1;", signature)
    yield from expand(f"{opcode}<.add|.min|.max> r0, x0, x1, x2;", signature)
    yield from expand(f"{opcode} r0.<b1|h0|h1>, x0, x1.h0, x2;", signature)


def all_forms():
    forms = [
        *_endings(f"v<add|sub|absdiff|min|max>.{_SIGNS}{SAT}", _THREE),
        *_endings(f"v<shl|shr>.{_SIGN}.{_SIGN}.u32{SAT}.<clamp|wrap>", "b32 = b32 u32:small b32"),
        *_endings(f"vset.{_SIGN}.{_SIGN}.le", _THREE),
        *expand(
            f"vmad.s32.{_SIGN}.{_SIGN}{SAT}<|.shr7|.shr15> r0, <x0, x1, x2|-x0, x1.b1, x2|x0.h1, x1, -x2>;", _THREE
        ),
        *expand(f"vmad.u32.{_SIGN}.{_SIGN}.po{SAT}<|.shr15>", _THREE),
    ]
    return {form.text: form for form in forms}
