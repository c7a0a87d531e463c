"""Data loaders and other processes that share tensors with this one."""

import os

import pytest
import torch
import torch.multiprocessing
from torch.utils.data import DataLoader, TensorDataset

SECONDS = 200


@pytest.fixture(autouse=True)
def importable_by_children(monkeypatch):
    monkeypatch.syspath_prepend(os.path.dirname(__file__))


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_feed_the_device(method):
    data, total = torch.arange(4096.0).view(64, 64), torch.zeros(64, device="cuda")
    options = {"num_workers": 2 if method == "fork" else 1, "multiprocessing_context": method, "timeout": SECONDS}
    loader = DataLoader(
        TensorDataset(data), batch_size=8, pin_memory=True, persistent_workers=method == "spawn", **options
    )
    for _ in range(2):
        for (batch,) in loader:
            assert batch.is_pinned()
            total += batch.to("cuda", non_blocking=True).sum(0)
    assert torch.equal(total.cpu(), 2 * data.sum(0))


def to_device(samples):
    return torch.tensor(samples).cuda()


def test_a_forked_worker_is_refused_the_device():
    torch.ones(1, device="cuda")
    loader = DataLoader(range(4), num_workers=1, multiprocessing_context="fork", collate_fn=to_device, timeout=SECONDS)
    with pytest.raises(RuntimeError, match="Cannot re-initialize CUDA in forked subprocess"):
        next(iter(loader))


def double_and_answer(requests, answers):
    for tensor, event in iter(requests.get, None):
        tensor *= 2
        event.record()
        own = tensor + 1
        answers.put(own)
        del tensor


def test_tensors_and_events_are_shared():
    context = torch.multiprocessing.get_context("spawn")
    requests, answers = context.Queue(), context.Queue()
    child = context.Process(target=double_and_answer, args=(requests, answers), daemon=True)
    child.start()
    for size in (10, 3_000_000):
        expected = torch.arange(size, dtype=torch.float32)
        tensor, event = expected.cuda(), torch.cuda.Event(interprocess=True)
        requests.put((tensor, event))
        answer = answers.get(timeout=SECONDS)
        event.synchronize()
        assert answer.is_cuda
        assert torch.equal(tensor.cpu(), expected * 2)
        assert torch.equal(answer.cpu(), expected * 2 + 1)
        del answer
    requests.put(None)
    child.join(SECONDS)
    assert child.exitcode == 0
