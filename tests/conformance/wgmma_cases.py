"""`wgmma` in all its types and widths. Each block has random descriptors of its own."""

import random
from functools import partial
from itertools import product

import numpy as np

from conformance.matrix_case import MatrixCase, Operand, elements, fragment, metadata, registers

# A and B each have a part of shared memory of so many pieces of 16 bytes.
_PIECES = 1024
_FP8, _BYTES = ("e4m3", "e5m2"), ("s8", "u8")
#: The types of D, A and B, and the depth of a dense product.
_TYPES = [
    *((d, "f16", "f16", 16) for d in ("f32", "f16")),
    ("f32", "bf16", "bf16", 16),
    ("f32", "tf32", "tf32", 8),
    *((*types, 32) for types in product(("f32", "f16"), _FP8, _FP8)),
    *(("s32", *types, 32) for types in product(_BYTES, _BYTES)),
    ("s32", "b1", "b1", 256),
]


def _descriptor_words(first, tiles, steps, is_transposed, rng, regime, count):
    """Any swizzle and base offset, with a start and strides that keep the matrix within its part."""
    mode, unit = rng.randint(4), rng.choice([1, 8])
    counts = (tiles, steps) if is_transposed and mode else (steps, tiles)
    leading, stride = (unit * rng.randint(384 // max(each - 1, 1) // unit + 1) for each in counts)
    start, base_offset = first + rng.randint(128), rng.randint(8) * rng.randint(2)
    descriptor = int(start) | int(leading) << 16 | int(stride) << 32 | int(base_offset) << 49 | int(mode) << 62
    return np.full(count // 2, descriptor, np.uint64).view(np.uint32)


def _flags(rng, regime, count):
    return np.full(count, regime not in ("tame", "edges among zeros"))


def _case(types, columns, is_sparse, transposes, suffix="", length=1):
    """`transposes` has A's flag, which is None for registers, and B's. A chain of some length moves B on each time."""
    d, a, b, depth = types
    rng = random.Random(f"{types} {columns} {is_sparse} {transposes} {suffix}")
    count, steps = columns // (4 if d == "f16" else 2), 4 if is_sparse else 2
    operands = [fragment("d", d, count, is_sum=True), Operand("keep", 1, _flags)]
    operands.append(Operand("b", 1, partial(_descriptor_words, _PIECES, columns // 8, steps, transposes[1]), 64))
    setup = ".reg .pred keeps; setp.ne.u32 keeps, keep0, 0; shr.u32 word, start, 4; cvt.u64.u32 at, word;"
    setup += " add.u64 b0, b0, at;"
    if transposes[0] is None:
        operands.append(fragment("a", a, 4))
        arguments = [registers("a", 4), "b0"]
    else:
        operands.append(Operand("a", 1, partial(_descriptor_words, 0, 8, 2, transposes[0]), 64))
        arguments, setup = ["a0", "b0"], f"{setup} add.u64 a0, a0, at;"
    if is_sparse:
        operands.append(metadata(a, is_ordered=False))
        arguments += ["e0", rng.randrange(2 if depth < 32 else 1)]
    arguments.append(rng.choice(["keeps"] * 6 + [0, 1]))
    if d != "s32":
        arguments += [rng.choice([1, -1]), rng.choice([1, -1])]
    if depth == 16:
        arguments += [each for each in transposes if each is not None]
    opcode = f"wgmma.mma_async{'.sp' * is_sparse}.sync.aligned.m64n{columns}k{depth * steps // 2}.{d}.{a}.{b}{suffix}"
    listed = ", ".join(map(str, arguments))
    chain = " add.u64 b0, b0, 2; ".join([f"{opcode} {registers('d', count)}, {listed};"] * length)
    text = f"""{setup} wgmma.fence.sync.aligned; {chain}
        wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;"""
    shared = tuple((elements(type), 4 * _PIECES) for type in (a, b))
    return f"{opcode} {listed}" + f", {length} times" * (length > 1), MatrixCase(
        text, tuple(operands), count, shared=shared
    )


def all_cases():
    rng, cases = random.Random(0), []
    for types, is_sparse in product(_TYPES, (False, True)):
        d, a, _, depth = types
        suffixes = [".and.popc"] * (not is_sparse) if a == "b1" else ["", ".satfinite"] if d == "s32" else [""]
        layouts = product((None, 0, 1), (0, 1)) if depth == 16 else [(None, 0), (0, 0)]
        for transposes, suffix in product(layouts, suffixes):
            cases.append(_case(types, rng.choice([8, 16, 24, 32, 48, 80]), is_sparse, transposes, suffix))
    for columns in range(8, 257, 8):
        types = _TYPES[columns // 8 % 3]
        cases.append(_case(types, columns, columns % 40 == 0, (rng.choice([None, 0, 1]), rng.randrange(2))))
    cases += [_case(_TYPES[index], 256, False, (0, 0)) for index in (3, 4, 12)]
    for index, is_sparse in product((0, 1, 2, 3, 5, 10, 13), (False, True)):
        cases.append(_case(_TYPES[index], 24, is_sparse, (rng.choice([None, 0]), 0), length=rng.choice([2, 3, 4])))
    return dict(cases)
