"""Forms that need sm_100, each with a twin: older instructions that say what the manual says of it.

No GPU that runs these forms has been recorded. They are held against the recordings of their twins.
"""

import itertools

from conformance.forms import FTZ, ROUND, SAT, expand, vector


def _twins(new, old, signature):
    """Both patterns have the same choices, in the same order."""
    return zip(expand(new, signature), expand(old, signature), strict=True)


def packed_forms():
    for name, count in (("add", 2), ("sub", 2), ("mul", 2), ("fma", 3)):
        opcode, signature = f"{name}<R={ROUND[1:-1]}><F=|.ftz>", "f32x2 = " + "f32x2 " * count
        halves = " ".join(f"mov.b64 {{a{at}, b{at}}}, x{at};" for at in range(count))
        low, high = (f"{part}0, {vector(part, 0, count)[1:-1]};" for part in "ab")
        old = f".reg .f32 a0, a1, a2, b0, b1, b2; {halves} {opcode}.f32 {low} {name}$R$F.f32 {high} mov.b64 r0, {{a0, b0}};"
        yield from _twins(f"{opcode}.f32x2", old, signature)


def mixed_forms():
    for type in ("f16", "bf16"):
        widen = f".reg .f32 a, b; cvt.f32.{type} a, x0;"
        opcode = f"<add|sub><|.rn|.rz|.rm|.rp>{SAT}.f32"
        yield from _twins(f"{opcode}.{type}", f"{widen} {opcode} r0, a, x1;", f"f32 = {type} f32")
        opcode = f"fma{ROUND}{SAT}.f32"
        old = f"{widen} cvt.f32.{type} b, x1; {opcode} r0, a, b, x2;"
        yield from _twins(f"{opcode}.{type}", old, f"f32 = {type} {type} f32")


def extreme_forms():
    for name, size in itertools.product(("min", "max"), ("", ".abs")):
        sizes = "".join(f"abs.f32 x{at}, x{at}; " for at in range(3)) * bool(size)
        old = f"{sizes}{name}<F=|.ftz><N=|.NaN>.f32 r0, x0, x1; {name}$F$N.f32 r0, r0, x2;"
        yield from _twins(f"{name}{FTZ}<|.NaN>{size}.f32", old, "f32 = f32 f32 f32")


def warp_forms():
    for name, size, nan, width in itertools.product(("min", "max"), ("", ".abs"), ("", ".NaN"), (2, 32)):
        members = f"and.b32 word, thread, {32 - width}; shl.b32 word, {2**width - 1:#x}, word;"
        steps = "".join(
            f" shfl.sync.bfly.b32 x0, r0, {1 << step}, 31, -1; {name}{nan}.f32 r0, r0, x0;"
            for step in range(width.bit_length() - 1)
        )
        new = f"{members} redux.sync.{name}{size}{nan}.f32 r0, x0, word;"
        yield from _twins(new, f"{'abs' if size else 'mov'}.f32 r0, x0;{steps}", "f32 = f32")


def tensor_float_forms():
    """The largest finite number has a representation, so it can stand for all that are larger."""
    bound = "min.NaN.f32 x0, x0, 0f7F7FE000; max.NaN.f32 x0, x0, 0fFF7FE000;"
    opcode = "cvt.<rn|rz><|.relu>"
    yield from _twins(f"{opcode}.satfinite.tf32.f32", f"{bound} {opcode}.tf32.f32 r0, x0;", "b32 = f32")


def _one_by_one(opcode, type, names):
    size = int(type[1:]) // 8
    places = [(name, f"[room+{size * at}]") for at, name in enumerate(names) if name != "_"]
    return " ".join(f"{opcode}.{type} {', '.join(each if opcode == 'ld' else each[::-1])};" for each in places)


def wide_forms():
    manners = [(".global", ".global"), ("", ".global.nc"), (".volatile", ".volatile"), (".release.gpu", ".acquire.sys")]
    manners.append((".global.L1::no_allocate.L2::evict_first", ".global.L1::evict_last.L2::evict_last.L2::256B"))
    for (type, length), (store, load), sinks in itertools.product(
        (("b32", 8), ("f32", 8), ("u64", 4), ("f64", 4)), manners, ((), (0, 2))
    ):
        sources, results = ([f"{prefix}{at}" for at in range(length)] for prefix in "xr")
        stored = ["_" if at in sinks else name for at, name in enumerate(sources)]
        loaded = ["_" if at - 1 in sinks else name for at, name in enumerate(results)]
        start = _one_by_one("st", type, sources[::-1]) + "".join(f" mov.{type} {name}, x0;" for name in results)
        new = f"st{store}.v{length}.{type} [room], {{{', '.join(stored)}}}; "
        new += f"ld{load}.v{length}.{type} {{{', '.join(loaded)}}}, [room];"
        old = f"{_one_by_one('st', type, stored)} {_one_by_one('ld', type, loaded)}"
        yield from _twins(f"{start} {new}", f"{start} {old}", f"{type} " * length + "= " + f"{type} " * length)


def _pairs():
    families = (packed_forms, mixed_forms, extreme_forms, warp_forms, tensor_float_forms, wide_forms)
    return [pair for family in families for pair in family()]


def all_forms():
    return {new.text: new._replace(target="sm_100a", version="8.8") for new, _ in _pairs()}


def twins():
    """By the text of the newer form."""
    return {new.text: old._replace(target="sm_90") for new, old in _pairs()}
