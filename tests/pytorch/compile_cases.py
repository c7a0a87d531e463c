"""torch.compile, through Triton."""

import copy

import pytest
import torch
from torch import nn
from torch._dynamo.utils import counters
from torch._inductor.utils import run_and_get_code


def losses(model, forward, device):
    optimizer, generator = torch.optim.SGD(model.parameters(), lr=0.1), torch.Generator().manual_seed(1)
    for _ in range(4):
        optimizer.zero_grad()
        loss = forward(torch.randn(32, 64, generator=generator).to(device)).square().mean()
        loss.backward()
        optimizer.step()
        yield loss.item()


@pytest.mark.parametrize("mode", ["default", "reduce-overhead", "max-autotune"])
def test_training_follows_the_host(mode):
    torch.compiler.reset()
    torch.manual_seed(0)
    on_host = nn.Sequential(nn.Linear(64, 32), nn.GELU(), nn.LayerNorm(32))
    model = copy.deepcopy(on_host).cuda()
    ours, sources = run_and_get_code(list, losses(model, torch.compile(model, mode=mode, fullgraph=True), "cuda"))
    assert ours == pytest.approx(list(losses(on_host, on_host, "cpu")), rel=1e-4)
    assert all("@triton.jit" in source for source in sources) and len(sources) == 2
    assert not counters["inductor"]["cudagraph_skips"]
