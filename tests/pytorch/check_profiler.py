"""PyTorch's profilers go on without CUPTI."""

from support.pytorch import run_pytorch

SCRIPT = """import torch
from torch.profiler import ProfilerActivity, profile
x = torch.ones(64, device="cuda")
for _ in range(2):
    with profile(activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA]) as recorded:
        assert (x + x).tolist() == [2] * 64
    assert "aten::add" in [event.key for event in recorded.key_averages()]
with torch.autograd.profiler.profile(use_device="cuda") as recorded:
    x + x
assert recorded.key_averages()[0].device_time_total > 0"""


def test_a_profile_has_the_hosts_side_and_says_what_it_lacks():
    done = run_pytorch("-c", SCRIPT)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("cuze: ") == done.stderr.count("cuze: CUPTI is not supported") == 1
