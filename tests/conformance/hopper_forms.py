"""The forms that need sm_90, and neighbours of theirs that `forms` leaves out. Only the legal ones have a recording."""

from conformance.forms import ALL_INTEGERS, BITS, FTZ, INTEGERS, ROUND, SAT, expand, vector

_ORDERS = "eq|ne|lt|le|gt|ge|equ|neu|ltu|leu|gtu|geu|num|nan"
_WHOLE = "<.rni|.rzi|.rmi|.rpi>"


def arithmetic_forms():
    yield from expand("<add|sub|mul><|.rn>.<T=bf16|bf16x2>", "$T = $T $T")
    yield from expand("fma.rn<|.relu>.<T=bf16|bf16x2>", "$T = $T $T $T")
    yield from expand("fma.rn.oob<|.relu|.sat>.<T=f16|f16x2>", "$T = $T:oob $T:oob $T:oob")
    yield from expand("fma.rn.oob<|.relu>.<T=bf16|bf16x2>", "$T = $T:oob $T:oob $T:oob")
    for sources in ("x0, word, word", "word, x0, word", "word, word, x0"):
        yield from expand(f"mov.b32 word, 0x3F803C00; fma.rn.oob.<T=f16x2|bf16x2> r0, {sources};", "$T = $T:oob")
    yield from expand("<add|min|max>.<T=u16x2|s16x2>", "$T = $T $T")
    yield from expand("<min|max>.relu.<T=s32|s16x2>", "$T = $T $T")


def approximate_forms():
    yield from expand("<ex2.approx.ftz|tanh.approx>.<T=bf16|bf16x2>", "$T = $T", (2.0**-7, 2.0**-126))


def comparison_forms():
    yield from expand(f"setp.<{_ORDERS}>.bf16", "pred = bf16 bf16")
    yield from expand(f"setp.<{_ORDERS}>.bf16x2 r0|r1, x0, x1;", "pred pred = bf16x2 bf16x2")
    yield from expand("setp.ltu.<and|or|xor>.bf16x2 r0|r1, x0, x1, <|!>x2;", "pred pred = bf16x2 bf16x2 pred")
    yield from expand("setp.ge.<and|or|xor>.bf16", "pred = bf16 bf16 pred")
    yield from expand(f"set.<{_ORDERS}>.<D=bf16|u16|s32>.bf16", "$D = bf16 bf16")
    yield from expand(f"set.<{_ORDERS}>.<D=bf16x2|u32>.bf16x2", "$D = bf16x2 bf16x2")
    yield from expand(f"set.<eq|lt|hs|neu|nan>.bf16.<T={BITS}|{INTEGERS}|f16|f32|f64>", "bf16 = $T $T")
    yield from expand("set.le.<and|or|xor>.<D=bf16|s16|u32>.bf16", "$D = bf16 bf16 pred")
    yield from expand("set.le.<and|or|xor>.<D=bf16x2|s32>.bf16x2", "$D = bf16x2 bf16x2 pred")


def conversion_forms():
    yield from expand(f"cvt{_WHOLE}.<D={ALL_INTEGERS}|bf16>.bf16", "$D = bf16")
    yield from expand(f"cvt{ROUND}.bf16.<T={ALL_INTEGERS}|f64>", "bf16 = $T")
    yield from expand(f"cvt{ROUND}{FTZ}.bf16.f32", "bf16 = f32")
    yield from expand("cvt<|.rn|.rz|.rm|.rp>.bf16.<T=f16|bf16>", "bf16 = $T")
    yield from expand(f"cvt<|.rn|.rz|.rm|.rp>{FTZ}{SAT}.<D=f16|f32|f64>.bf16", "$D = bf16")
    yield from expand("cvt.<rn|rz|rna><|.relu><|.satfinite>.tf32.f32", "b32 = f32")
    yield from expand("cvt.<rn|rz><|.relu><|.satfinite>.<D=bf16x2|e4m3x2|e5m2x2>.f32", "$D = f32 f32")
    yield from expand("cvt.rn.satfinite<|.relu>.<D=e4m3x2|e5m2x2>.f16x2", "$D = f16x2")
    yield from expand("cvt.rn<|.relu>.f16x2.<T=e4m3x2|e5m2x2>", "f16x2 = $T")


def _vector_atomics(type, length, updates):
    """The operands are words: those that memory holds, and then those of the update."""
    word = f"{type}x2" if type in ("f16", "bf16") else type
    count = length if word == type else length // 2
    suffix, held, words = f".v{count}" * (count > 1), vector("x", 0, count), f"{word} " * count
    given, found, before, after = vector("x", count, count), vector("r", count, count), "", ""
    if word != type:
        given = found = vector("h", 0, length)
        before = f".reg .b16 {given[1:-1]}; "
        before += "".join(f"mov.b32 {vector('h', 2 * at, 2)}, x{count + at}; " for at in range(count))
        after = "".join(f"mov.b32 r{count + at}, {vector('h', 2 * at, 2)}; " for at in range(count))
    before += f"st.global{suffix}.b32 [room], {held};"
    read, opcode = f"ld.global{suffix}.b32 {vector('r', 0, count)}, [room];", f"{updates}.v{length}.{type}"
    yield from expand(
        f"{before} atom.global.{opcode} {found}, [room], {given}; {after}{read}", f"{words * 2}= {words * 2}"
    )
    yield from expand(f"{before} red.release.gpu.{opcode} [room], {given}; {read}", f"{words}= {words * 2}")


def atomic_forms():
    for space, place in ((".shared", "slot"), (".global", "room"), ("", "room")):
        for type, width in (("bf16", 16), ("bf16x2", 32)):
            at = f"[{place}+{width // 8}]"
            before, after = f"st{space}.b{width} {at}, x0;", f"ld{space}.b{width} r0, {at};"
            update = f"{space}.add.noftz.{type}"
            yield from expand(f"{before} atom{update} r1, {at}, x1; {after}", f"{type} {type} = {type} {type}")
            yield from expand(f"{before} red{update} {at}, x1; {after}", f"{type} = {type} {type}")
    for length in (2, 4):
        yield from _vector_atomics("f32", length, "add")
        for type, elements in (("f16x2", length), ("bf16x2", length), ("f16", 2 * length), ("bf16", 2 * length)):
            yield from _vector_atomics(type, elements, "<add|min|max>.noftz")
    for type in ("f16", "bf16"):
        yield from _vector_atomics(type, 2, "<add|min|max>.noftz")


def wide_forms():
    for space, place in ((".shared", "slot"), (".global", "room"), ("", "room")):
        start = f".reg .b128 p, q; mov.b128 p, {{x0, x1}}; st{space}.b128 [{place}], p; mov.b128 q, {{x2, x3}};"
        end = f"mov.b128 {{r0, r1}}, q; ld{space}.v2.b64 {{r2, r3}}, [{place}];"
        signature = "b64 b64 b64 b64 = b64 b64 b64 b64"
        yield from expand(f"{start} atom<|.acq_rel.sys>{space}.exch.b128 q, [{place}], q; {end}", signature)
        swap = f"mov.b128 p, {{<x0|x2>, <x1|x3>}}; atom{space}.cas.b128 q, [{place}], p, q;"
        yield from expand(f"{start} {swap} {end}", signature)
        for store, load in (
            (".volatile", ".volatile"),
            (".relaxed.cluster", ".relaxed.sys"),
            (".release.gpu", ".acquire.cta"),
        ):
            moves = f"st{store}{space}.b128 [{place}], q; ld{load}{space}.b128 p, [{place}];"
            yield from expand(f"{start} {moves} mov.b128 {{r0, r1}}, p;", "b64 b64 = b64 b64 b64 b64")
    yield from expand(
        "st.global.v2.b64 [room], {x0, x1}; atom.global.add.v2.f32 _, [room], {x2, x2}; ld.global.b64 r0, [room];",
        "b64 = b64 b64 f32",
    )


def warp_forms():
    yield from expand("elect.sync r0|r1, -1;", "b32 pred =")
    yield from expand("elect.sync _|r0, -1;", "pred =")
    members = "vote.sync.ballot.b32 r2, x0, -1;"
    yield from expand(f"{members} @!x0 not.b32 r2, r2; elect.sync r0|r1, r2;", "b32 pred b32 = pred")
    yield from expand(f"{members} mov.b32 r0, 99; mov.pred r1, 0; @x0 elect.sync r0|r1, r2;", "b32 pred b32 = pred")
    yield from expand("mov.u64 r0, %current_graph_exec;", "u64 =")


def _by_name(*families):
    return {form.text: form._replace(target="sm_90") for family in families for form in family()}


def all_forms():
    return _by_name(
        arithmetic_forms, approximate_forms, comparison_forms, conversion_forms, atomic_forms, wide_forms, warp_forms
    )


def swept_forms():
    """Those that round or pick. They also run on so many inputs that only a digest of the results is kept."""
    forms = _by_name(arithmetic_forms, conversion_forms, atomic_forms)
    return {
        text: form for text, form in forms.items() if " red." not in text and ".v8" not in text and ".v4" not in text
    }
