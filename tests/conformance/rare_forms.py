"""Combinations of types and modifiers that ptxas takes, and that `forms` leaves out."""

from conformance.forms import ALL_INTEGERS, BITS, FTZ, INTEGERS, SAT, expand

_REALS = "f16|bf16|f32|f64"


def all_forms():
    """By text. As with `forms`, only those with a recording are tested."""
    numbers, rounding = f"{ALL_INTEGERS}|{_REALS}", "<|.rn|.rz|.rm|.rp|.rni|.rzi|.rmi|.rpi>"
    forms = [
        *expand(f"cvt{rounding}{FTZ}{SAT}.<D={numbers}>.<S={numbers}>", "$D = $S"),
        *expand(f"set.<lt|hs|neu>{FTZ}.<D=u16|s32|f16|f32>.<S={BITS}|{INTEGERS}|{_REALS}>", "$D = $S $S"),
        *expand(f"slct{FTZ}.<D={BITS}|{INTEGERS}|f32|f64>.<S=s32|f32>", "$D = $D $D $S"),
    ]
    return {form.text: form for form in forms}
