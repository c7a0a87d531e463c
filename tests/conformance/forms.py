"""Enumerates instruction forms. NVIDIA's compiler decides which are legal: only those have a recording."""

import itertools
import re
from typing import NamedTuple


class Form(NamedTuple):
    """`text` reads x0, x1 ... and writes r0, r1 ...; `slot` is 16 bytes of shared memory, `cell` 8 of global, and
    `room` 32 of global."""

    text: str
    results: tuple
    operands: tuple
    #: For an approximate instruction, the manual's relative and absolute error.
    tolerance: tuple = ()
    target: str = "sm_89"
    version: str = "8.7"


INTEGERS = "u16|s16|u32|s32|u64|s64"
ALL_INTEGERS = f"u8|s8|{INTEGERS}"
BITS = "b16|b32|b64"
HALVES = "f16|f16x2|bf16|bf16x2"
ROUND = "<.rn|.rz|.rm|.rp>"
FTZ, SAT = "<|.ftz>", "<|.sat>"


def vector(prefix, start, count):
    return "{" + ", ".join(f"{prefix}{start + index}" for index in range(count)) + "}"


def expand(pattern, signature, tolerance=()):
    """`<a|b>` is a choice, and `<T=a|b>` one that `$T` repeats. Operands are appended unless the pattern has them."""
    results, _, operands = signature.partition("=")
    if ";" not in pattern:
        pattern += " " + ", ".join(["r0", *(f"x{index}" for index in range(len(operands.split())))]) + ";"
    parts = re.split(r"<(?:(\w)=)?([^<>]*)>", pattern)
    for choice in itertools.product(*(options.split("|") for options in parts[2::3])):
        names = dict(zip(parts[1::3], choice))

        def fill(text, names=names):
            return re.sub(r"\$(\w)", lambda name: names[name[1]], text)

        text = fill("".join(fixed + chosen for fixed, chosen in zip(parts[::3], [*choice, ""])))
        yield Form(text, tuple(fill(results).split()), tuple(fill(operands).split()), tolerance)


def integer_forms():
    yield from expand(f"<add|sub|mul.lo|mul.hi|div|rem|min|max>.<T={INTEGERS}>", "$T = $T $T")
    yield from expand(f"<div|rem|mul.hi>.<T={INTEGERS}> r0, x0, <1|2|7|64|-1|-3>;", "$T = $T")
    yield from expand(f"<mad.lo|mad.hi|sad>.<T={INTEGERS}>", "$T = $T $T $T")
    yield from expand("<add.sat|sub.sat>.s32", "s32 = s32 s32")
    yield from expand("<mad.hi.sat|mad24.hi.sat>.s32", "s32 = s32 s32 s32")
    for narrow, wide in ((16, 32), (32, 64)):
        yield from expand(f"mul.wide.<K=u|s>{narrow}", f"$K{wide} = $K{narrow} $K{narrow}")
        yield from expand(f"mad.wide.<K=u|s>{narrow}", f"$K{wide} = $K{narrow} $K{narrow} $K{wide}")
    yield from expand("mul24.<lo|hi>.<T=u32|s32>", "$T = $T $T")
    yield from expand(
        "<mad24.lo|mad24.hi|dp4a.u32|dp4a.s32|dp2a.lo.u32|dp2a.hi.u32|dp2a.lo.s32|dp2a.hi.s32>.<T=u32|s32>",
        "$T = $T $T $T",
    )
    yield from expand("<abs|neg>.<T=s16|s32|s64>", "$T = $T")
    chain = "<add|sub>.cc.<T=u32|s32|u64|s64> r0, x0, x1; <addc|subc>.cc.$T r1, x1, x2; <addc|subc>.$T r2, 0, 0;"
    yield from expand(chain, "$T $T $T = $T $T $T")
    chain = "mad.<lo|hi>.cc.<T=u32|s32|u64|s64> r0, x0, x1, x2; madc.<lo|hi>.cc.$T r1, x1, x2, x0; addc.$T r2, 0, 0;"
    yield from expand(chain, "$T $T $T = $T $T $T")


def bit_forms():
    yield from expand(f"<and|or|xor>.<T=pred|{BITS}>", "$T = $T $T")
    yield from expand(f"<not|cnot>.<T=pred|{BITS}>", "$T = $T")
    yield from expand(f"<shl|shr>.<T={BITS}|{INTEGERS}>", "$T = $T u32:small")
    yield from expand(f"<shl|shr>.<T={BITS}|s32|s64> r0, x0, <0|5|32|64>;", "$T = $T")
    yield from expand("shf.<l|r>.<clamp|wrap>.b32", "b32 = b32 b32 u32:small")
    yield from expand("<popc|clz>.<T=b32|b64>", "u32 = $T")
    yield from expand("bfind<|.shiftamt>.<T=u32|s32|u64|s64>", "u32 = $T")
    yield from expand("brev.<T=b32|b64>", "$T = $T")
    yield from expand("and.b32 x1, x1, 31; fns.b32 r0, x0, x1, <0|1|2|5|-1|-3>;", "b32 = b32 u32")
    yield from expand("bfe.<T=u32|s32|u64|s64>", "$T = $T u32:small u32:small")
    yield from expand("bfi.<T=b32|b64>", "$T = $T $T u32:small u32:small")
    yield from expand("szext.<clamp|wrap>.<T=u32|s32>", "$T = $T u32:small")
    yield from expand("bmsk.<clamp|wrap>.b32", "b32 = u32:small u32:small")
    yield from expand("prmt.b32<|.f4e|.b4e|.rc8|.ecl|.ecr|.rc16>", "b32 = b32 b32 b32")
    yield from expand("prmt.b32 r0, x0, x1, <0x8888|0x5410|0x7F3B|0x0123>;", "b32 = b32 b32")
    yield from expand(f"lop3.b32 r0, x0, x1, x2, <{'|'.join(map(str, range(0, 256, 11)))}>;", "b32 = b32 b32 b32")
    yield from expand("mov.b64 r0, {x0, x1}; mov.b64 {r1, r2, _, r3}, r0;", "b64 b16 b16 b16 = b32 b32")


def float_forms():
    yield from expand(f"<add|sub|mul|div>{ROUND}{FTZ}{SAT}.<T=f32|f64>", "$T = $T $T")
    yield from expand(f"<fma|mad>{ROUND}{FTZ}{SAT}.<T=f32|f64>", "$T = $T $T $T")
    yield from expand(
        f"mul.rn.<T=f32|f64> r0, x0, x1; neg.$T r0, r0; fma{ROUND}.$T r0, x0, x1, r0;", "$T = $T:wide $T:wide"
    )
    yield from expand(f"<rcp|sqrt>{ROUND}{FTZ}.<T=f32|f64>", "$T = $T")
    yield from expand(f"<abs|neg>{FTZ}.<T=f32|f64|{HALVES}>", "$T = $T")
    yield from expand(f"<min|max>{FTZ}<|.NaN><|.xorsign.abs>.<T=f32|f64|{HALVES}>", "$T = $T $T")
    yield from expand(f"<add|sub|mul><|.rn>{FTZ}{SAT}.<T={HALVES}>", "$T = $T $T")
    yield from expand(f"fma.rn{FTZ}<|.sat|.relu>.<T={HALVES}>", "$T = $T $T $T")
    yield from expand("copysign.<T=f32|f64>", "$T = $T $T")
    yield from expand("testp.<finite|infinite|number|notanumber|normal|subnormal>.<T=f32|f64>", "pred = $T")


def approximate_forms():
    tiny = 2.0**-148
    yield from expand(f"<rcp|sqrt>.approx{FTZ}.f32", "f32 = f32", (2.0**-23, tiny))
    yield from expand(f"<rsqrt|ex2>.approx{FTZ}.f32", "f32 = f32", (2.0**-22, tiny))
    yield from expand(f"div.<approx|full>{FTZ}.f32", "f32 = f32:angle f32:angle", (2.0**-22, tiny))
    yield from expand(f"lg2.approx{FTZ}.f32", "f32 = f32", (2.0**-22, 2.0**-22))
    yield from expand(f"<sin|cos>.approx{FTZ}.f32", "f32 = f32:angle", (0, 2.0**-14.7))
    yield from expand("tanh.approx.f32", "f32 = f32", (2.0**-11, tiny))
    yield from expand("<rcp|rsqrt>.approx.ftz.f64", "f64 = f64", (2.0**-19, 0))
    yield from expand("rsqrt.approx.f64", "f64 = f64", (2.0**-51, 0))
    yield from expand("<ex2|tanh>.approx.<T=f16|f16x2>", "$T = $T", (2.0**-9.9, 2.0**-24))
    yield from expand("<ex2.approx.ftz|tanh.approx>.<T=bf16|bf16x2>", "$T = $T", (2.0**-7, 2.0**-126))


def comparison_forms():
    floats = "eq|ne|lt|le|gt|ge|equ|neu|ltu|leu|gtu|geu|num|nan"
    yield from expand(f"setp.<eq|ne|lt|le|gt|ge|lo|ls|hi|hs>.<T={BITS}|{INTEGERS}>", "pred = $T $T")
    yield from expand(f"setp.<{floats}>{FTZ}.<T=f32|f64|f16>", "pred = $T $T")
    yield from expand(f"setp.<{floats}>{FTZ}.f16x2 r0|r1, x0, x1;", "pred pred = f16x2 f16x2")
    yield from expand("setp.<eq|lt|ge>.<and|or|xor>.<T=s32|u64|f32> r0|r1, x0, x1, <|!>x2;", "pred pred = $T $T pred")
    yield from expand(f"set.<eq|lt|gtu|nan>{FTZ}.<D=u32|s32|f32|f16|u16>.<T=s16|u32|s64|f32|f64|f16>", "$D = $T $T")
    yield from expand(f"set.<{floats}>.<D=f16x2|u32>.f16x2", "$D = f16x2 f16x2")
    yield from expand("set.le.<and|or|xor>.<D=u32|f32>.<T=s32|f32>", "$D = $T $T pred")
    yield from expand(f"selp.<T={BITS}|{INTEGERS}|f32|f64>", "$T = $T $T pred")
    yield from expand(f"slct{FTZ}.<T=b16|u32|s64|f32|f64>.<K=s32|f32>", "$T = $T $T $K")


def conversion_forms():
    whole = "<.rni|.rzi|.rmi|.rpi>"
    yield from expand(f"cvt{SAT}.<D={ALL_INTEGERS}>.<T={ALL_INTEGERS}>", "$D = $T")
    yield from expand(f"cvt{whole}{FTZ}{SAT}.<D={ALL_INTEGERS}>.<T=f16|f32|f64>", "$D = $T")
    yield from expand(f"cvt{ROUND}{SAT}.<D=f16|f32|f64>.<T={ALL_INTEGERS}>", "$D = $T")
    yield from expand(f"cvt<|.rn|.rz|.rm|.rp|.rni|.rzi|.rmi|.rpi>{FTZ}{SAT}.<D=f16|f32|f64>.<T=f16|f32|f64>", "$D = $T")
    yield from expand("cvt.<rn|rz><|.relu><|.satfinite>.<D=f16|bf16>.f32", "$D = f32")
    yield from expand("cvt.<rn|rz><|.relu><|.satfinite>.<D=f16x2|bf16x2|e4m3x2|e5m2x2>.f32", "$D = f32 f32")
    yield from expand("cvt.f32.bf16", "f32 = bf16")
    yield from expand("cvt.rna<|.satfinite>.tf32.f32", "b32 = f32")
    yield from expand("cvt.rn.satfinite<|.relu>.<D=e4m3x2|e5m2x2>.f16x2", "$D = f16x2")
    yield from expand("cvt.rn<|.relu>.f16x2.<T=e4m3x2|e5m2x2>", "f16x2 = $T")
    yield from expand("cvt.pack.sat.<u16|s16>.s32", "u32 = s32 s32")
    yield from expand("cvt.pack.sat.<u8|s8|u4|s4|u2|s2>.s32.b32", "u32 = s32 s32:small b32")


def video_forms():
    sign, three = "<u32|s32>", "b32 = b32 b32 b32"
    types = f"{sign}.<u32.u32|s32.s32|s32.u32>"
    yield from expand(f"v<add|sub|absdiff|min|max>.{types}{SAT} r0, <x0, x1|x0.b1, x1.h1>;", "b32 = b32 b32")
    yield from expand(f"v<add|absdiff|min>.{types}.<add|min|max> r0, x0.h0, x1.b3, x2;", three)
    yield from expand(f"v<add|sub>.{types} r0.<b0|b2|h1>, x0.b2, x1.h0, x2;", three)
    yield from expand(f"v<shl|shr>.{sign}.{sign}.u32.<clamp|wrap> r0, x0<|.h1>, x1;", "b32 = b32 u32:small")
    yield from expand(f"vset.{sign}.{sign}.<eq|ne|lt|le|gt|ge> r0, x0, x1.b0;", "b32 = b32 b32")
    yield from expand(f"vmad.{types}<|.po>{SAT}<|.shr7> r0, x0.h0, x1.b1, x2;", "b32 = b32 b32 u32:small")
    yield from expand(f"v<add|sub|avrg|absdiff|min|max><2|4>.{types}<|.sat|.add>", three)
    yield from expand(f"vset<2|4>.{sign}.{sign}.<eq|lt|ge><|.add>", three)
    yield from expand(f"v<add|max>2.{types}<|.add> r0.h1, x0.h21, x1.h03, x2;", three)
    yield from expand(f"v<sub|avrg>4.{types}<|.sat> r0.b310, x0.b7140, x1.b0563, x2;", three)


def memory_forms():
    for space, place in (("shared", "slot"), ("global", "cell")):
        around = f"st.{space}.b<W=32|64> [{place}], x0; {{}} ld.{space}.b$W r1, [{place}];"
        for kind, updates in (("b", "and|or|xor|exch"), ("u", "add|min|max|inc|dec"), ("s", "min|max"), ("f", "add")):
            signature = f"{kind}$W {kind}$W = {kind}$W {kind}$W"
            yield from expand(
                around.format(f"atom<|.acq_rel.gpu>.{space}.<{updates}>.{kind}$W r0, [{place}], x1;"), signature
            )
            yield from expand(
                around.format(f"red<|.release.cta>.{space}.<{updates}>.{kind}$W [{place}], x1;"), signature
            )
        swap = f"st.{space}.<T={BITS}> [{place}], x0; atom.{space}.cas.$T r0, [{place}], <x0|x1>, x2; ld.{space}.$T r1, [{place}];"
        yield from expand(swap, "$T $T = $T $T $T")
        for kind, width in (("f16", 16), ("f16x2", 32)):
            halves = f"st.{space}.b{width} [{place}], x0; atom.{space}.add.noftz.{kind} r0, [{place}], x1;"
            yield from expand(f"{halves} ld.{space}.b{width} r1, [{place}];", f"{kind} {kind} = {kind} {kind}")
        orders = "<|.volatile|.relaxed.gpu|.acquire.sys>"
        yield from expand(
            f"st.{space}.b64 [{place}], x0; ld{orders}.{space}.<{ALL_INTEGERS}> r0, [{place}];", "b64 = b64"
        )
        stores = f"st.{space}.b64 [{place}], x0; st<|.volatile|.release.gpu>.{space}.<b8|b16|b32> [{place}+4], x1;"
        yield from expand(f"{stores} ld.{space}.v2.b32 {{r0, r1}}, [{place}];", "b32 b32 = b64 b64")
    hints = "<.ca|.cg|.cs|.lu|.cv|.L1::no_allocate|.L2::128B>"
    yield from expand(f"st.global<.wb|.cg|.wt>.b64 [cell], x0; ld.global{hints}.b64 r0, [cell];", "b64 = b64")
    yield from expand(
        "st.shared.v4.b32 [slot], {x0, 7, x1, x0}; ld.shared.v4.<u8|s16|u32> {r0, r1, r2, r3}, [slot];",
        "b32 b32 b32 b32 = b32 b32",
    )
    copy = "st.global.b64 [cell], x0; membar.gl; and.b32 x1, x1, 7; cp.async.ca.shared.global [slot], [cell], 8<|, x1|, 3>;"
    yield from expand(f"{copy} cp.async.wait_all; ld.shared.b64 r0, [slot];", "b64 = b64 u32")
    yield from expand(
        "cvta.shared.u64 r0, tile; <|mov.u64 r0, cell;> isspacep.<shared|global|local> r1, r0; mov.u64 r0, 0;",
        "u64 pred =",
    )


def warp_forms():
    for mode in ("up", "down", "bfly", "idx"):
        controls = "|".join(hex(32 - width << 8 | (0 if mode == "up" else 31)) for width in (2, 4, 8, 16, 32))
        yield from expand(
            f"shfl.sync.{mode}.b32 r0|r1, x0, <1|3|32|33|63|x1>, <{controls}|x2>, -1;", "b32 pred = b32 u32:small b32"
        )
    split = "vote.sync.ballot.b32 r1, x1, -1; @!x1 not.b32 r1, r1;"
    for members in ("-1", "r1"):
        yield from expand(f"{split} vote.sync.<all|any|uni>.pred r0, <|!>x0, {members};", "pred b32 = pred pred")
        yield from expand(f"{split} vote.sync.ballot.b32 r0, <|!>x0, {members};", "b32 b32 = pred pred")
        yield from expand(f"{split} match.any.sync.<T=b32|b64> r0, x0, {members};", "b32 b32 = $T pred")
        yield from expand(
            f"{split} redux.sync.<add|min|max|and|or|xor>.<T=u32|s32|b32> r0, x0, {members};", "$T b32 = $T pred"
        )
    yield from expand("and.b32 x0, x0, <0|1>; match.all.sync.b32 r0|r1, x0, -1;", "b32 pred = b32")
    yield from expand("<bar|barrier>.red.popc.u32 r0, <0|3>, <|!>x0;", "u32 = pred")
    yield from expand("bar.red.<and|or>.pred r0, 1, <x0|1|0>;", "pred = pred")
    yield from expand(
        "mov.u32 r0, %<laneid|lanemask_eq|lanemask_lt|lanemask_le|lanemask_gt|lanemask_ge|tid.y|ntid.x|nctaid.z|dynamic_smem_size>;",
        "u32 =",
    )
    yield from expand("activemask.b32 r0;", "b32 =")


def _product(opcode, accumulator, count, kind, a_count, b_count, more=""):
    vectors = [
        vector("r", 0, count),
        vector("x", 0, a_count),
        vector("x", a_count, b_count),
        vector("x", a_count + b_count, count),
    ]
    signature = f"{(accumulator.partition(':')[0] + ' ') * count}= {(kind + ' ') * (a_count + b_count)}{(accumulator + ' ') * count}"
    return expand(f"{opcode} {', '.join(vectors)}{more};", signature)


def matrix_forms():
    mma = "mma.sync.aligned"
    for hint in (":tame", ":wide", ""):
        for words in (1, 2):
            shape = f"{mma}.m16n8k{8 * words}.row.col"
            yield from _product(f"{shape}.f16.f16.f16.f16", f"f16x2{hint}", 2, f"f16x2{hint}", 2 * words, words)
            for kind in ("f16", "bf16"):
                yield from _product(
                    f"{shape}.f32.{kind}.{kind}.f32", f"f32{hint}", 4, f"{kind}x2{hint}", 2 * words, words
                )
            yield from _product(
                f"{mma}.m16n8k{4 * words}.row.col.f32.tf32.tf32.f32", f"f32{hint}", 4, f"tf32{hint}", 2 * words, words
            )
    yield from _product(f"{mma}.m8n8k4.row.col{ROUND}.f64.f64.f64.f64", "f64:wide", 2, "f64:wide", 1, 1)
    for rows, words in ((8, 1), (16, 1), (16, 2)):
        counts = ("s32", rows // 4, "b32", rows // 8 * words, words)
        for bits in (8, 4):
            yield from _product(
                f"{mma}.m{rows}n8k{128 // bits * words}.row.col<|.satfinite>.s32.<u|s>{bits}.<u|s>{bits}.s32", *counts
            )
        yield from _product(f"{mma}.m{rows}n8k{128 * words}.row.col.s32.b1.b1.s32.<xor|and>.popc", *counts)
    yield from _product(f"{mma}.m8n8k4.<row|col>.<row|col>.f32.f16.f16.f32", "f32:wide", 8, "f16x2:wide", 2, 2)
    sparse = [
        ("f32.f16.f16.f32", 16, "f16x2:wide"),
        ("f32.bf16.bf16.f32", 16, "bf16x2:wide"),
        ("f32.tf32.tf32.f32", 8, "tf32:wide"),
    ]
    for types, k, kind in [*sparse, ("s32.s8.u8.s32", 32, "b32"), ("s32.u4.s4.s32", 64, "b32")]:
        # Each lane has its own legal choice of columns.
        choices = "0x4E44E4EE" if "tf32" in types else "0x4E9DC84D"
        setup = f"mov.b32 word, {choices}; shl.b32 offset32, thread, 2; shf.l.wrap.b32 word, word, word, offset32;"
        for words in (1, 2):
            opcode = f".reg .b32 offset32; {setup} mma.sp.sync.aligned.m16n8k{k * words}.row.col.{types}"
            total = "s32" if kind == "b32" else "f32:wide"
            yield from _product(opcode, total, 4, kind, 2 * words, 2 * words, more=", word, <0|1>")
    for count in (1, 2, 4):
        rows = f"st.shared.v4.b32 [slot], {{x0, x1, x2, x3}}; bar.sync 0; ldmatrix.sync.aligned.m8n8.x{count}<|.trans>.shared.b16"
        yield from expand(f"{rows} {vector('r', 0, count)}, [slot];", "b32 " * count + "= b32 b32 b32 b32")
    yield from expand("movmatrix.sync.aligned.m8n8.trans.b16", "b32 = b32")


def wmma_forms():
    fill = "st.shared.v4.b32 [slot], {x0, x1, x2, x3}; bar.sync 0;"
    wide = {"m16n16k16": (4, 4), "m32n8k16": (8, 2), "m8n32k16": (2, 8)}
    families = [(shape, "f16", 8, 8, "f32", 8) for shape in wide] + [(shape, "f16", 8, 8, "f16", 4) for shape in wide]
    families += [(shape, "bf16", a, b, "f32", 8) for shape, (a, b) in wide.items()]
    families += [(shape, "s8", a // 2, b // 2, "s32", 8) for shape, (a, b) in wide.items()]
    families += [
        ("m16n16k8", "tf32", 4, 4, "f32", 8),
        ("m8n8k4", "f64", 1, 1, "f64", 2),
        ("m8n8k32", "u4", 1, 1, "s32", 2),
    ]
    for shape, kind, a_count, b_count, total, count in families:
        word = "f64" if kind == "f64" else "b32"
        for matrix, element, length in (("a", kind, a_count), ("b", kind, b_count), ("c", total, count)):
            opcode = f"wmma.load.{matrix}.sync.aligned.<row|col>.{shape}.shared.{element}"
            yield from expand(
                f"{fill} {opcode} {vector('r', 0, length)}, [tile], 32;", f"{word} " * length + "= b32 b32 b32 b32"
            )
        clear = "st.shared.v4.b32 [slot], {0, 0, 0, 0}; bar.sync 0;"
        opcode = f"wmma.store.d.sync.aligned.<row|col>.{shape}.shared.{total} [tile], {vector('x', 0, count)}, 32;"
        yield from expand(
            f"{clear} @first {opcode} bar.sync 0; ld.shared.v2.b64 {{r0, r1}}, [slot];",
            "b64 b64 = " + f"{word} " * count,
        )
        types = f"{total}.{total}" if kind == "f16" else f"{total}.{kind}.{kind}.{total}"
        kinds = {"f16": "f16x2:tame", "bf16": "bf16x2:tame", "tf32": "tf32:tame", "f32": "f32:tame", "f64": "f64:tame"}
        opcode = f"wmma.mma.sync.aligned.row.col.{shape}.{types}"
        yield from _product(opcode, kinds.get(total, "s32"), count, kinds.get(kind, "b32"), a_count, b_count)


def all_forms():
    """By name."""
    families = (integer_forms, bit_forms, float_forms, approximate_forms, comparison_forms, conversion_forms)
    families += (video_forms, memory_forms, warp_forms, matrix_forms, wmma_forms)
    return {f"{form.text} {' '.join(form.operands[-1:])}": form for family in families for form in family()}
