"""Copies that are new after Hopper do what the PTX manual says. None of this has been compared with hardware."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from copies.cases import HINT, MATRIX
from copies.instructions import BYTES, bulk_store, in_block, tensor_load, tensor_store
from copies.maps import Map
from copies.stage import ORIGIN, SHARED_SIZE, Copy, contents

FAR, NEAR = contents("")[0], contents("")[1][:SHARED_SIZE]
few = settings(max_examples=25)


def run(theatre, instruction, *arguments, **options):
    return theatre.stage.run(Copy(instruction, *arguments, target="sm_100a", **options))


def changed(memory, pieces):
    result = bytearray(memory)
    for start, piece in pieces:
        result[start : start + len(piece)] = piece
    return bytes(result)


def far(offset, size):
    return FAR[ORIGIN + offset :][:size]


@few
@given(st.integers(0, 0xFFFF), st.integers(1, 40))
def test_a_mask_picks_bytes_from_each_chunk(theatre, mask, chunks):
    outcome = run(theatre, bulk_store(extras=(*HINT, "cp_mask")), size=16 * chunks, mask=mask)
    picked = [(ORIGIN + at, NEAR[at : at + 1]) for at in range(16 * chunks) if mask >> at % 16 & 1]
    assert outcome.far == changed(FAR, picked)


@pytest.mark.parametrize(
    ("instruction", "size"),
    [
        ("st.bulk.weak.shared::cta [near], size, 0;", 1000),
        ("cvt.u64.u32 wide, near; cvta.shared.u64 wide, wide; cvt.u64.u32 low, size; st.bulk [wide], low, 0;", 8),
        ("st.bulk.shared::cta [near], 4096, 0;", 4096),
    ],
)
def test_a_bulk_store_clears_shared_memory(theatre, instruction, size):
    assert run(theatre, instruction, near=24, size=size).near == [changed(NEAR, [(24, bytes(size))])]


@few
@given(st.integers(0, 15), st.integers(0, 15), st.integers(2, 40))
def test_a_load_may_ignore_bytes_at_its_ends_and_counts_them_all_the_same(theatre, left, right, chunks):
    load = f"cp.async.bulk.shared::cta.global.{BYTES}.ignore_oob [near], [far], size, c0, c1, [used_bar];"
    outcome = run(theatre, load, coordinates=(left, right), size=16 * chunks, version="9.2")
    end = 16 * chunks - right
    assert (outcome.near[0][left:end], outcome.counts) == (far(left, end - left), [16 * chunks])


def test_a_store_to_a_neighbour_may_have_128_bits(theatre):
    store = f".reg .b128 whole; mov.b64 low, 5; mov.b64 high, 6; mov.b128 whole, {{low, high}}; {in_block(1)}"
    store += f"st.async.weak.shared::cluster.{BYTES}.b128 [near], whole, [used_bar];"
    outcome = run(theatre, store, blocks=2, version="9.2")
    assert (outcome.near[1][:16], outcome.counts) == ((6 << 64 | 5).to_bytes(16, "little"), [0, 16])


@few
@given(st.integers(-2, 13), st.lists(st.integers(-2, 52), min_size=4, max_size=4))
def test_a_gather_loads_four_rows(theatre, chunk, rows):
    map = MATRIX._replace(box=(64, 1), swizzle=3)
    outcome = run(theatre, tensor_load(2, "tile::gather4", "shared::cta"), map, (8 * chunk, *rows))
    alone = [run(theatre, tensor_load(2), map, (8 * chunk, row), near=128 * at) for at, row in enumerate(rows)]
    lines = [(128 * at, each.near[0][128 * at :][:128]) for at, each in enumerate(alone)]
    assert (outcome.near, outcome.counts) == ([changed(NEAR, lines)], [512])


@few
@given(st.lists(st.integers(0, 52), min_size=4, max_size=4, unique=True))
def test_a_scatter_stores_four_rows(theatre, rows):
    outcome = run(theatre, tensor_store(2, "tile::scatter4"), MATRIX._replace(box=(32, 1)), (8, *rows))
    inside = [(ORIGIN + 208 * row + 16, NEAR[64 * at :][:64]) for at, row in enumerate(rows) if row < 50]
    assert outcome.far == changed(FAR, inside)


# The manual's tables: the halves of chunks that each line of shared memory holds.
_PLAIN = [(2 * chunk, 2 * chunk + 1) for chunk in range(8)]
_ATOMS_OF_32 = ("01234567", "23016745", "45670123", "67452301")


@pytest.mark.parametrize(
    ("swizzle", "table", "flips"),
    [(4, _ATOMS_OF_32, False), (5, _ATOMS_OF_32, True), (6, ("01234567", "45670123"), False)],
)
def test_a_swizzle_keeps_larger_atoms_whole(theatre, swizzle, table, flips):
    map, pieces = Map("u8", (128, 8), (128,), (128, 8), swizzle=swizzle), []
    for line in range(8):
        for place, chunk in enumerate(table[line % len(table)]):
            halves = _PLAIN[int(chunk)][:: -1 if flips and line % 2 else 1]
            pieces += [(128 * line + 16 * place + 8 * at, 128 * line + 8 * half) for at, half in enumerate(halves)]
    loaded, stored = run(theatre, tensor_load(2), map), run(theatre, tensor_store(2), map)
    assert loaded.near == [changed(NEAR, [(near, far(offset, 8)) for near, offset in pieces])]
    assert stored.far == changed(FAR, [(ORIGIN + offset, NEAR[near:][:8]) for near, offset in pieces])


def test_elements_of_four_bits_stay_packed(theatre):
    outcome = run(theatre, tensor_load(2), Map("b4", (100, 4), (64,), (96, 2)), (32, 1))
    rows = [(48 * row, far(64 * (row + 1) + 16, 34) + bytes(14)) for row in range(2)]
    assert (outcome.near, outcome.counts) == ([changed(NEAR, rows)], [96])


@pytest.mark.parametrize(("type", "size"), [("b4.padded", 8), ("b6.padded", 12)])
def test_sixteen_narrow_elements_are_padded_to_a_chunk_and_only_they_count(theatre, type, size):
    outcome = run(theatre, tensor_load(2), Map(type, (256, 3), (192,), (128, 2)), (128, 2))
    first_row = b"".join(far(2 * 192 + (8 + chunk) * size, size).ljust(16, b"\0") for chunk in range(8))
    assert (outcome.near, outcome.counts) == ([changed(NEAR, [(0, first_row + bytes(128))])], [2 * 8 * size])


def test_a_store_packs_the_low_six_bits_of_each_byte(theatre):
    outcome = run(theatre, tensor_store(2), Map("b6.padded", (256, 3), (192,), (128, 1)), (128, 1))
    packed = sum((byte & 0x3F) << 6 * at for at, byte in enumerate(NEAR[:128])).to_bytes(96, "little")
    assert outcome.far == changed(FAR, [(ORIGIN + 192 + 96, packed)])


def test_a_map_can_be_given_a_packed_type_and_larger_atoms_on_the_device(theatre):
    map = Map("u8", (256, 8), (192,), (128, 8), swizzle=3)
    edited = run(theatre, tensor_load(2), map, place="shared", edits=(("elemtype", 15), ("swizzle_atomicity", 1)))
    assert edited == run(theatre, tensor_load(2), map._replace(type="b6.padded", swizzle=4))


def test_a_group_of_one_block_changes_nothing(theatre):
    grouped = tensor_load(2).replace(".tile", ".tile.cta_group::1")
    assert run(theatre, grouped, MATRIX, (8, 3)) == run(theatre, tensor_load(2), MATRIX, (8, 3))


@pytest.mark.parametrize(
    ("copy", "name"),
    [
        (Copy(tensor_load(2).replace(".tile", ".cta_group::2")), "modifier .cta_group::2"),
        (Copy(tensor_load(4, "im2col").replace(".im2col", ".im2col::w")), "modifier .im2col::w"),
        (Copy(tensor_load(2), edits=(("swizzle_mode", 4),)), "swizzle of 96 bytes"),
    ],
    ids=["pair", "wide", "96"],
)
def test_the_rest_fails_by_name(theatre, capfd, monkeypatch, copy, name):
    monkeypatch.setattr("cuze.messages._said", set())
    assert theatre.answer(copy).endswith("returned 218") and f"unsupported {name}" in capfd.readouterr().err
