"""NCCL between three devices of one process."""

import ctypes
import os

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from api.nccl.ranks import AVERAGE, FLOAT, SUM, TYPES, Rank, UniqueId, call, driver, group, number, ranks_on, status

INVALID_ARGUMENT, INVALID_USAGE = 4, 5
RANKS = ranks_on(3)
# The last is more than a socket holds.
COUNTS = st.sampled_from([0, 1, 2, 7, 100_001])
ROOTS = st.integers(0, 2)
quick = settings(derandomize=True, deadline=None, max_examples=25, database=None)


def values(count, type=FLOAT):
    """For each rank. Their sums and products are exact in every type."""
    return (
        np.random.default_rng(count).integers(-4 if TYPES[type].kind != "u" else 0, 5, (3, count)).astype(TYPES[type])
    )


def results(name, inputs, output_count, *arguments):
    buffers = [(rank.upload(own), rank.upload(np.zeros(output_count, own.dtype))) for rank, own in zip(RANKS, inputs)]
    with group():
        for rank, pair in zip(RANKS, buffers):
            rank.issue(name, *pair, *arguments)
    return np.array([rank.download(target) for rank, (_, target) in zip(RANKS, buffers)])


@quick
@given(COUNTS, st.integers(0, len(TYPES) - 1), st.integers(SUM, AVERAGE), ROOTS)
def test_reductions(count, type, operator, root):
    inputs = values(3 * count, type)
    exact = (np.sum, np.prod, np.max, np.min, np.mean)[operator](inputs.astype(float), axis=0)
    expected = exact.astype(TYPES[type])
    assert_array_equal(results("ncclAllReduce", inputs, 3 * count, 3 * count, type, operator), [expected] * 3)
    assert_array_equal(results("ncclReduceScatter", inputs, count, count, type, operator), np.split(expected, 3))
    at_root = results("ncclReduce", inputs[:, :count], count, count, type, operator, root)
    assert_array_equal(at_root[root], expected[:count])
    assert not np.delete(at_root, root, 0).any()


@quick
@given(COUNTS, ROOTS)
def test_moves(count, root):
    short, long = values(count), values(3 * count)
    assert_array_equal(results("ncclBroadcast", short, count, count, FLOAT, root), [short[root]] * 3)
    assert_array_equal(results("ncclAllGather", short, 3 * count, count, FLOAT), [short.ravel()] * 3)
    assert_array_equal(results("ncclGather", short, 3 * count, count, FLOAT, root)[root], short.ravel())
    assert_array_equal(results("ncclScatter", long, count, count, FLOAT, root).ravel(), long[root])
    swapped = long.reshape(3, 3, count).swapaxes(0, 1).reshape(3, -1)
    assert_array_equal(results("ncclAlltoAll", long, 3 * count, count, FLOAT), swapped)


@pytest.mark.parametrize("distance", [0, 1])
def test_a_group_sends_and_receives_at_once(distance):
    inputs = values(300_000)
    targets = [rank.upload(np.zeros_like(inputs[0])) for rank in RANKS]
    with group():
        for rank, own, target in zip(RANKS, inputs, targets):
            rank.issue("ncclSend", rank.upload(own), len(own), FLOAT, (rank.number + distance) % 3)
            rank.issue("ncclRecv", target, len(own), FLOAT, (rank.number - distance) % 3)
    assert_array_equal([rank.download(each) for rank, each in zip(RANKS, targets)], np.roll(inputs, distance, 0))


def test_each_rank_has_a_factor_of_its_own():
    inputs = values(5)
    buffers = [rank.upload(own) for rank, own in zip(RANKS, inputs)]
    with group():
        for rank, buffer in zip(RANKS, buffers):
            operator, factor, on_host = ctypes.c_int(), ctypes.c_float(rank.number), 1
            call("ncclRedOpCreatePreMulSum", ctypes.byref(operator), ctypes.byref(factor), FLOAT, on_host, rank.handle)
            rank.issue("ncclAllReduce", buffer, buffer, 5, FLOAT, operator)
            call("ncclRedOpDestroy", operator, rank.handle)
    assert_array_equal(RANKS[0].download(buffers[0]), np.arange(3) @ inputs)


def test_operations_keep_their_order_across_streams():
    sender, receiver = RANKS[:2]
    gate, first, second = (sender.upload(np.full(1, value, "f4")) for value in (0, 1, 2))
    targets = [receiver.upload(np.zeros(1, "f4")) for _ in range(2)]
    held, opener = sender.new_stream(), sender.new_stream()
    driver.call("cuStreamWaitValue32_v2", held, gate, 1, 0)
    call("ncclSend", first, 1, FLOAT, 1, sender.handle, held)
    sender.issue("ncclSend", second, 1, FLOAT, 1)
    for target in targets:
        receiver.issue("ncclRecv", target, 1, FLOAT, 0)
    driver.call("cuStreamWriteValue32_v2", opener, gate, 1, 0)
    assert [receiver.download(target)[0] for target in targets] == [1, 2]


def test_a_split_orders_ranks_by_their_keys():
    handles = [ctypes.c_uint64(1) for _ in RANKS]
    with group():
        for rank, color, handle in zip(RANKS, (7, -1, 7), handles):
            call("ncclCommSplit", rank.handle, color, -rank.number, ctypes.byref(handle), None)
    assert handles[1].value == 0
    parts = [Rank(handles[0].value), Rank(handles[2].value)]
    assert [(part.number, number("ncclCommCount", part.handle)) for part in parts] == [(1, 2), (0, 2)]
    buffers = [part.upload(np.full(1, 5 + part.number, "f4")) for part in parts]
    for part, buffer in zip(parts, buffers):
        part.issue("ncclAllReduce", buffer, buffer, 1, FLOAT, SUM)
    assert parts[0].download(buffers[0]) == [11]


def test_an_abort_ends_a_wait_and_communicators_leave_no_descriptors():
    before = len(os.listdir("/proc/self/fd"))
    waiting, idle = ranks_on(2)
    waiting.issue("ncclRecv", waiting.upload(np.zeros(1, "f4")), 1, FLOAT, 1)
    call("ncclCommAbort", waiting.handle)
    call("ncclCommDestroy", idle.handle)
    assert waiting.wait() == 0
    assert len(os.listdir("/proc/self/fd")) == before


def test_bad_arguments_are_refused():
    rank, handle = RANKS[0], ctypes.c_uint64()
    data = rank.upload(np.zeros(1, "f4"))
    for arguments in [
        (0, data, 1, FLOAT, SUM, 0, rank.handle),
        (data, data, 1, 99, SUM, 0, rank.handle),
        (data, data, 1, FLOAT, 99, 0, rank.handle),
        (data, data, 1, FLOAT, SUM, 3, rank.handle),
        (data, data, 1, FLOAT, SUM, 0, 12345),
    ]:
        assert status("ncclReduce", *arguments, rank.stream) == INVALID_ARGUMENT
    assert status("ncclCommInitAll", (ctypes.c_uint64 * 4)(), 4, None) == INVALID_ARGUMENT
    assert status("ncclCommInitRank", ctypes.byref(handle), 2, UniqueId(), 2) == INVALID_ARGUMENT
