"""The matrix instructions of one warp, up to sm_90."""

from itertools import product

from conformance.matrix_case import MatrixCase, Operand, elements, fragment, metadata, registers

_FP8, _SUMS, _LAYOUTS = ("e4m3", "e5m2"), ("f32", "f16"), ("row", "col")
_ROUNDINGS = ("", ".rz", ".rm", ".rp")
_BITS = {"f64": 64, "f32": 32, "s32": 32, "tf32": 32, "f16": 16, "bf16": 16, "s4": 4, "u4": 4, "b1": 1}
_WMMA_SHAPES = ((16, 16, 16), (32, 8, 16), (8, 32, 16))
_TILE_WORDS = 8192


def words_for(type, size):
    """Registers of each lane, for a matrix of so many elements."""
    bits = _BITS.get(type, 8)
    return size * bits // (32 * max(bits, 32))


def product_case(opcode, types, counts, more="", operands=()):
    """Types and counts are those of D, A, B and C."""
    own = [fragment(name, type, count, name == "c") for name, type, count in zip("abc", types[1:], counts[1:])]
    text = f"{opcode} {', '.join(map(registers, 'dabc', counts))}{more};"
    return f"{opcode}{more}", MatrixCase(text, (*own, *operands), counts[0], 64 if types[0] == "f64" else 32)


def _mma(types, k, suffix="", m=16, sparse="", selector=0):
    opcode = f"mma{sparse}.sync.aligned.m{m}n8k{k}.row.col.{'.'.join(types)}{suffix}"
    counts = list(map(words_for, types, (m * 8, m * k // (2 if sparse else 1), k * 8, m * 8)))
    if not sparse:
        return product_case(opcode, types, counts)
    return product_case(opcode, types, counts, f", e0, {selector}", [metadata(types[1], sparse != ".sp")])


def _dense():
    for d, a, b, k in product(_SUMS, _FP8, _FP8, (16, 32)):
        yield _mma((d, a, b, d), k)
    for d, k in product(_SUMS, (8, 16)):
        yield _mma((d, "f16", "f16", d), k)
    for type, k in (("bf16", 8), ("bf16", 16), ("tf32", 4), ("tf32", 8)):
        yield _mma(("f32", type, type, "f32"), k)
    for (m, k), rounding in product(((8, 4), (16, 4), (16, 8), (16, 16)), _ROUNDINGS):
        yield _mma(("f64",) * 4, k, rounding, m)
    for (m, k), (bits, depth) in product(((8, 1), (16, 1), (16, 2)), ((8, 16), (4, 32))):
        yield _mma(("s32", f"s{bits}", f"u{bits}", "s32"), k * depth, ".satfinite", m)
    for (d, c), a_layout, b_layout in product((("f32", "f32"), ("f32", "f16"), ("f16", "f16")), _LAYOUTS, _LAYOUTS):
        opcode = f"mma.sync.aligned.m8n8k4.{a_layout}.{b_layout}.{d}.f16.f16.{c}"
        yield product_case(opcode, (d, "f16", "f16", c), (words_for(d, 256), 2, 2, words_for(c, 256)))


def _sparse():
    families = [((d, "f16", "f16", d), 16, 4, "") for d in _SUMS]
    families += [(("f32", "bf16", "bf16", "f32"), 16, 4, ""), (("f32", "tf32", "tf32", "f32"), 8, 4, "")]
    for bits, (signs, suffix) in product((8, 4), (("ss", ""), ("uu", ".satfinite"), ("su", ".satfinite"))):
        families.append((("s32", *(f"{sign}{bits}" for sign in signs), "s32"), 256 // bits, 2, suffix))
    variants = (".sp", ".sp::ordered_metadata")
    for (types, k, selectors, suffix), size in product(families, (1, 2)):
        for selector in range(selectors // size):
            yield _mma(types, k * size, suffix, sparse=variants[(selector + size) % 2], selector=selector)
    for a, b, sparse in product(_FP8, _FP8, variants):
        yield _mma(("f32", a, b, "f32"), 64, sparse=sparse)


def _fragment_words(type, matrix, shape):
    m, n, k = shape
    return 8 if type == "f16" and matrix in "ab" else words_for(type, {"a": m * k, "b": k * n}.get(matrix, m * n))


def _wmma(types, shape, suffix="", layouts="row.col", operation=""):
    d, a, _, c = types
    named = (d, c) if a == "f16" else types
    opcode = "wmma.mma{}.sync.aligned.{}.m{}n{}k{}.{}{}".format(operation, layouts, *shape, ".".join(named), suffix)
    return product_case(opcode, types, [_fragment_words(type, matrix, shape) for type, matrix in zip(types, "dabc")])


def _wmma_products():
    for shape, layouts in zip(_WMMA_SHAPES, ("col.row", "row.row", "col.col")):
        for d, c in product(_SUMS, _SUMS):
            yield _wmma((d, "f16", "f16", c), shape, layouts=layouts)
        yield _wmma(("f32", "bf16", "bf16", "f32"), shape, layouts=layouts)
        yield _wmma(("s32", "u8", "u8", "s32"), shape, ".satfinite", layouts)
    yield _wmma(("f32", "tf32", "tf32", "f32"), (16, 16, 8))
    yield _wmma(("s32", "s4", "s4", "s32"), (8, 8, 32), ".satfinite")
    for rounding in _ROUNDINGS:
        yield _wmma(("f64",) * 4, (8, 8, 4), rounding)
    for operation in (".xor.popc", ".and.popc"):
        yield _wmma(("s32", "b1", "b1", "s32"), (8, 8, 128), operation=operation)


def moving_case(opcode, address, count, bits=32, operands=(), setup=""):
    """A load into D, or a store of A."""
    shared = ((elements("b32"), _TILE_WORDS),)
    if ".load" in opcode or opcode.startswith("ld"):
        return opcode, MatrixCase(
            f"{setup} {opcode} {registers('d', count)}, {address};", operands, count, bits, shared
        )
    stored = Operand("a", count, elements("b32"), bits)
    return opcode, MatrixCase(
        f"{setup} {opcode} {address}, {registers('a', count)};", (*operands, stored), 0, 32, shared
    )


def _wmma_moves():
    """Without a stride."""
    families = [*((shape, "u8", "s32") for shape in _WMMA_SHAPES), *((shape, "f16", "f16") for shape in _WMMA_SHAPES)]
    families += [((8, 8, 32), "s4", "s32"), ((8, 8, 128), "b1", "s32"), ((16, 16, 8), "tf32", "f32")]
    setup = "shr.u32 place, thread, 5; mad.lo.u32 place, place, 8192, start;"
    for (shape, factor, total), matrix, layout in product(families, "abcd", _LAYOUTS):
        type, action = factor if matrix in "ab" else total, "store" if matrix == "d" else "load"
        opcode = "wmma.{}.{}.sync.aligned.{}.m{}n{}k{}.shared.{}".format(action, matrix, layout, *shape, type)
        if type not in ("s4", "b1") or (matrix, layout) in (("a", "row"), ("b", "col")):
            yield moving_case(opcode, "[place]", _fragment_words(type, matrix, shape), setup=setup)


def _row_offsets(rng, regime, count):
    return rng.permutation(_TILE_WORDS // 4)[:count] * 16


def rows_case(opcode, count):
    """Each lane points to a random row of its own."""
    rows = Operand("row", 1, _row_offsets)
    if ".shared" in opcode:
        return moving_case(opcode, "[place]", count, operands=(rows,), setup="add.u32 place, start, row0;")
    setup = "add.u32 place, start, row0; cvt.u64.u32 at, place; cvta.shared.u64 at, at;"
    return moving_case(opcode, "[at]", count, operands=(rows,), setup=setup)


def _rows():
    for name, count, transposes in product(("ldmatrix", "stmatrix"), (1, 2, 4), ("", ".trans")):
        for space in (".shared::cta", ""):
            yield rows_case(f"{name}.sync.aligned.m8n8.x{count}{transposes}{space}.b16", count)


def all_cases():
    return dict([*_dense(), *_sparse(), *_wmma_products(), *_wmma_moves(), *_rows()])
