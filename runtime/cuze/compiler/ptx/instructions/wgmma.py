"""Products of a warpgroup. Each warp computes its 16 rows at once, when the instruction is issued."""

from __future__ import annotations

from cuze.compiler.errors import CompileError
from cuze.compiler.ir.build import call, plain_barrier, publish, read_lane, select, special, u32
from cuze.compiler.ir.core import SHARED, Value
from cuze.compiler.library.fragments import Shape
from cuze.compiler.library.matrix_descriptor import LINES, PIECE_BYTES, SharedMatrix
from cuze.compiler.library.tensor import Form, call_warp_wide
from cuze.compiler.library.tuned import Tuned
from cuze.compiler.library.warpgroup_product import A_WORDS, Operands, WarpgroupProduct, steps_of_b
from cuze.compiler.ptx.instruction import Instruction
from cuze.compiler.ptx.instructions.groups import commit_group, wait_for_groups
from cuze.compiler.ptx.instructions.matrix_forms import constant_among, form_of, shape_of
from cuze.compiler.ptx.instructions.registry import lowers
from cuze.compiler.ptx.types import B32, B64, PRED
from cuze.generated import abi

_ROWS, _MOST_COLUMNS, _THREADS = 64, 256, 128


def _form(i: Instruction, shape: Shape) -> Form:
    d, a, b = i.types
    form = form_of(i, shape, [d, a, b, d])
    if a.bits in (4, 64) or form.bitwise == "xor":
        raise CompileError("unsupported form of wgmma: only mma has this product")
    fits_k = shape.k * a.bits == steps_of_b(form) * PIECE_BYTES * 8
    if shape.m != _ROWS or shape.n not in range(LINES, _MOST_COLUMNS + 1, LINES) or not fits_k:
        raise CompileError(f"unsupported shape .m{shape.m}n{shape.n}k{shape.k} for .{a.name}")
    return form


def _note_reads(i: Instruction, matrix: SharedMatrix, steps: int, piece: Value) -> None:
    """Each lane tells of one piece, which are numbered by tile, then step, then line."""
    address = matrix.piece(piece // (LINES * steps), piece // LINES % steps, piece % LINES)
    i.checks.in_flight(abi.ASYNC_READ, SHARED, address, PIECE_BYTES, abi.PRODUCT_GROUP)


def _a_from_memory(i: Instruction, is_transposed: bool) -> list[Value]:
    descriptor, shared, warp = i.read(1, B64), i.body.own_shared(), special("warp") & 3

    def load(*operands: Value) -> list[Value]:
        descriptor, shared, warp = (read_lane(each, 0) for each in operands)
        matrix = SharedMatrix(descriptor, shared, is_transposed)
        return [matrix.word(warp * 2 + half, step) for step in range(2) for half in range(2)]

    if i.checks.are_on:
        _note_reads(i, SharedMatrix(descriptor, shared, is_transposed), 2, warp * 32 + special("lane"))
    tuned = Tuned(abi.TUNED_WARPGROUP_ROWS, {"transposes": is_transposed}, uniform=range(3))
    routines, name = i.body.resources.routines, f"wgmma.a.{is_transposed}"
    return call_warp_wide(routines, name, load, publish(descriptor), shared, warp, tuned=tuned)


def _note_reads_of_b(i: Instruction, matrix: SharedMatrix, columns: int, steps: int) -> None:
    thread = (special("warp") & 3) * 32 + special("lane")
    for first in range(0, columns * steps, _THREADS):
        _note_reads(i, matrix, steps, (thread + first) % (columns * steps))


def _meet(i: Instruction) -> None:
    """A GPU starts a product only when all four warps have issued it. PTX does not promise that, but programs such as
    CUTLASS's attention multiply what another of those warps has just written."""
    i.checks.note(abi.WARPGROUP_ARRIVE)
    plain_barrier("warpgroup_start")
    i.checks.note(abi.WARPGROUP_DEPART)


def _multiply(i: Instruction) -> None:
    shape = shape_of(i)
    form = _form(i, shape)
    c = i.vector(0, B32, shape.n * form.d.bits // 64)
    a_is_in_memory = len(i.items(i.operand(1))) == 1
    scale_d = 3 if form.selector is None else 5
    negates = form.truncates and constant_among(i, scale_d + 1, 1, -1) != constant_among(i, scale_d + 2, 1, -1)
    transposes_a = form.a.bits == 16 and a_is_in_memory and constant_among(i, scale_d + 3, 0, 1) == 1
    transposes_b = form.a.bits == 16 and constant_among(i, scale_d + 3 + a_is_in_memory, 0, 1) == 1

    _meet(i)
    a = _a_from_memory(i, transposes_a) if a_is_in_memory else i.vector(1, B32, A_WORDS)
    if negates:
        signs = sum(1 << bit for bit in range(form.a.bits - 1, 32, form.a.bits))
        a = [word ^ signs for word in a]
    descriptor, shared = i.read(2, B64), i.body.own_shared()
    if i.checks.are_on:
        _note_reads_of_b(i, SharedMatrix(descriptor, shared, transposes_b), shape.n, steps_of_b(form))
    metadata = u32(0) if form.selector is None else publish(i.read(3, B32))
    c_mask = select(i.read(scale_d, PRED), -1, 0)
    operands = Operands(publish(descriptor), shared, c_mask, metadata, [publish(word) for word in a])
    product = WarpgroupProduct(i.body.resources.routines, form, transposes_b, len(c))
    i.write_vector(call(product.routine(instructions=1), *operands.flat(), *c))


@lowers("wgmma", effects=True)
def warpgroup_matrix(i: Instruction) -> None:
    """A fence orders accesses to registers, which keep their order here anyway."""
    action = i.one_of("mma_async", "fence", "commit_group", "wait_group")
    i.ignore("sync", "aligned")
    if action == "mma_async":
        _multiply(i)
    elif action == "commit_group":
        commit_group(i, abi.PRODUCT_GROUP)
    elif action == "wait_group":
        wait_for_groups(i, abi.PRODUCT_GROUP, i.number(0))
