"""Two devices in one process. The last case leaves the second unusable."""

import copy

import pytest
import torch
from torch import nn
from torch.testing import assert_close


def test_tensors_move_between_devices():
    values = torch.arange(1000.0)
    there = values.cuda().to("cuda:1")
    back = (there + 1)[::2].to("cuda:0", torch.float16)
    assert torch.cuda.can_device_access_peer(0, 1)
    assert (there.device.index, back.device.index) == (1, 0)
    assert torch.equal(back.cpu(), (values + 1)[::2].half())
    assert torch.cuda.memory_allocated(1) >= there.nbytes


def test_a_model_is_split_between_devices():
    first, second, inputs = nn.Linear(8, 16), nn.Linear(16, 2), torch.randn(4, 8)
    (expected,) = torch.autograd.grad(second(first(inputs)).sum(), first.weight)
    second.to("cuda:1")(first.cuda()(inputs.cuda()).to("cuda:1")).sum().backward()
    assert_close(first.weight.grad.cpu(), expected)


def test_data_parallel_sums_the_gradients():
    model, inputs, places = nn.Linear(8, 3), torch.randn(6, 8), set()
    parallel = nn.DataParallel(copy.deepcopy(model).cuda())
    parallel.module.register_forward_hook(lambda module, inputs, output: places.add(output.device.index))
    parallel(inputs.cuda()).square().sum().backward()
    model(inputs).square().sum().backward()
    assert places == {0, 1}
    assert_close(parallel.module.weight.grad.cpu(), model.weight.grad)


def test_an_assertion_in_a_kernel_fails_its_device_alone():
    values, index = torch.ones(4, device="cuda:1"), torch.tensor([9], device="cuda:1")
    with pytest.raises(torch.AcceleratorError, match="device-side assert triggered"):
        values[index].item()
    torch.cuda.set_device(0)
    assert torch.ones(4, device="cuda:0").sum().item() == 4
