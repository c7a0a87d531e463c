"""The text of copy instructions, with the registers of copies/stage.py."""

BYTES = "mbarrier::complete_tx::bytes"
BULK_PREFETCH = "cp.async.bulk.prefetch.L2.global [far], size;"
TENSOR_PREFETCH = "cp.async.bulk.prefetch.tensor.2d.L2.global.tile [map, {c0, c1}];"
_EXTRAS = {"multicast::cluster": "mask", "L2::cache_hint": "policy", "cp_mask": "mask"}


def _statement(opcode, extras, *operands):
    return f"{'.'.join([opcode, *extras])} {', '.join([*operands, *(_EXTRAS[each] for each in extras)])};"


def _vector(letter, length):
    return "{" + ", ".join(f"{letter}{index}" for index in range(length)) + "}"


def _tensor(rank, mode):
    return f"[map, {_vector('c', 5 if mode.endswith('4') else rank)}]"


def bulk_load(space="shared::cluster", extras=()):
    return _statement(f"cp.async.bulk.{space}.global.{BYTES}", extras, "[near]", "[far]", "size", "[used_bar]")


def bulk_store(reduction="", extras=()):
    opcode = f"cp.reduce.async.bulk.global.shared::cta.bulk_group.{reduction}"
    return _statement(
        opcode if reduction else "cp.async.bulk.global.shared::cta.bulk_group", extras, "[far]", "[near]", "size"
    )


def in_block(rank, registers=("near", "used_bar")):
    return "".join(f"mapa.shared::cluster.u32 {each}, {each}, {rank}; " for each in registers)


def between_blocks(rank, reduction=""):
    opcode = f"cp{'.reduce' * bool(reduction)}.async.bulk.shared::cluster.shared::cta.{BYTES}.{reduction}".rstrip(".")
    return in_block(rank) + _statement(opcode, (), "[near]", "[other]", "size", "[used_bar]")


def tensor_load(rank, mode="tile", space="shared::cluster", extras=()):
    offsets = [_vector("o", rank - 2)] if mode == "im2col" else []
    opcode = f"cp.async.bulk.tensor.{rank}d.{space}.global.{mode}.{BYTES}"
    return _statement(opcode, extras, "[near]", _tensor(rank, mode), "[used_bar]", *offsets)


def tensor_store(rank, mode="tile", operation="", extras=()):
    start = f"cp{'.reduce' * bool(operation)}.async.bulk.tensor.{rank}d.global.shared::cta.{operation}".rstrip(".")
    return _statement(f"{start}.{mode}.bulk_group", extras, _tensor(rank, mode), "[near]")
