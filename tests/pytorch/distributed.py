"""One of two ranks that torchrun starts. It trains and communicates over gloo, and then over NCCL."""

import copy
import os

import torch
import torch.distributed as dist
from torch import nn
from torch.testing import assert_close

RANK = int(os.environ["RANK"])
torch.cuda.set_device(RANK)


def trained(model, batches):
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for inputs in batches:
        optimizer.zero_grad()
        model(inputs).square().mean().backward()
        optimizer.step()
    return [each.cpu() for each in model.parameters()]


def train_halves_of_each_batch(group):
    torch.manual_seed(0)
    model, batches = nn.Sequential(nn.Linear(8, 16), nn.Tanh(), nn.Linear(16, 2)), torch.randn(3, 2, 4, 8)
    parallel = nn.parallel.DistributedDataParallel(copy.deepcopy(model).cuda(), [RANK], process_group=group)
    assert_close(trained(parallel, batches[:, RANK].cuda()), trained(model, batches))
    assert next(parallel.parameters()).device == torch.device("cuda", RANK)


def communicate(group):
    own, both = torch.tensor([1.0, 2.0]).add(10 * RANK).cuda(), torch.empty(4, device="cuda")
    dist.all_gather_into_tensor(both, own, group)
    assert both.tolist() == [1, 2, 11, 12]
    swapped = torch.empty_like(own)
    dist.all_to_all_single(swapped, own, group=group)
    assert swapped.tolist() == [1 + RANK, 11 + RANK]
    transfers = [dist.P2POp(dist.isend, own, 1 - RANK, group), dist.P2POp(dist.irecv, swapped, 1 - RANK, group)]
    for request in dist.batch_isend_irecv(transfers):
        request.wait()
    assert swapped.tolist() == [11 - 10 * RANK, 12 - 10 * RANK]
    dist.reduce_scatter_tensor(own, both, dist.ReduceOp.AVG, group)
    assert own.tolist() == [1 + 10 * RANK, 2 + 10 * RANK]
    names = [None, None]
    dist.all_gather_object(names, f"rank {RANK}", group)
    assert names == ["rank 0", "rank 1"]


dist.init_process_group("nccl", device_id=torch.device("cuda", RANK))
train_halves_of_each_batch(dist.new_group(backend="gloo"))
train_halves_of_each_batch(dist.group.WORLD)
communicate(dist.new_group([0, 1]))
alone, _ = dist.new_subgroups(1)
value = torch.ones(1, device="cuda")
dist.all_reduce(value, group=alone)
assert value.item() == 1
dist.barrier()
dist.destroy_process_group()
os.write(1, b"finished\n")
