"""Memory, streams, graphs, mixed precision and questions about the device, as programs use them."""

import copy
import os

import pytest
import torch
from torch import nn
from torch.testing import assert_close

MEGABYTE = 1 << 20
needs_the_native_allocator = pytest.mark.skipif(
    torch.cuda.get_allocator_backend() != "native", reason="PyTorch's other allocator lacks this"
)


def network():
    torch.manual_seed(0)
    return nn.Sequential(nn.Linear(16, 32), nn.ReLU(), nn.Linear(32, 4))


def batches(count):
    generator = torch.Generator().manual_seed(1)
    return [(torch.randn(8, 16, generator=generator), torch.randn(8, 4, generator=generator)) for _ in range(count)]


def step(model, optimizer, inputs, targets):
    optimizer.zero_grad()
    loss = nn.functional.mse_loss(model(inputs), targets)
    loss.backward()
    optimizer.step()
    return loss.detach()


def losses_on_the_host(data):
    model = network()
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    return [step(model, optimizer, *batch).item() for batch in data]


def test_the_device_describes_itself():
    device = torch.cuda.get_device_properties(0)
    assert device.name.startswith("cuze cpu")
    assert (device.major, device.minor, device.warp_size, device.multi_processor_count) == (8, 0, 32, 108)
    assert device.total_memory == torch.cuda.mem_get_info()[1]
    assert torch.cuda.is_bf16_supported(including_emulation=False)


def test_nvml_knows_the_device_and_this_process():
    kept = torch.empty(64 * MEGABYTE, dtype=torch.uint8, device="cuda")
    assert torch.cuda._device_count_nvml() == torch.cuda.device_count()
    assert torch.cuda._raw_device_uuid_nvml()[0] == f"GPU-{torch.cuda.get_device_properties(0).uuid}"
    assert torch.cuda.device_memory_used() >= kept.nbytes
    assert f" {os.getpid()} uses" in torch.cuda.list_gpu_processes()


def test_nvml_has_gauges():
    assert 0 <= torch.cuda.utilization() <= 100
    assert 0 <= torch.cuda.memory_usage() <= 100
    assert torch.cuda.clock_rate() == 1000


def test_memory_is_counted_and_given_back():
    torch.cuda.empty_cache()
    torch.cuda.reset_peak_memory_stats()
    allocated, free = torch.cuda.memory_allocated(), torch.cuda.mem_get_info()[0]
    block = torch.ones(64 * MEGABYTE, dtype=torch.uint8, device="cuda")
    assert torch.cuda.memory_allocated() == allocated + block.nbytes <= torch.cuda.memory_reserved()
    assert torch.cuda.mem_get_info()[0] <= free - 40 * MEGABYTE
    del block
    assert torch.cuda.max_memory_allocated() == allocated + 64 * MEGABYTE
    assert torch.cuda.memory_allocated() == allocated
    torch.cuda.empty_cache()
    assert torch.cuda.mem_get_info()[0] >= free - MEGABYTE  # modules have variables
    assert "Allocated memory" in torch.cuda.memory_summary()


def test_memory_that_grows_and_shrinks_keeps_its_content():
    sizes = [3, 700, 45_000, 3 * MEGABYTE, 17, 9 * MEGABYTE, 6 * MEGABYTE, 11 * MEGABYTE]
    kept = {}
    for index, size in enumerate(sizes * 2):
        kept[index] = torch.arange(size, dtype=torch.int32).add_(index).cuda()
        if index % 3 == 2:
            del kept[index - 1]
            torch.cuda.empty_cache()
    for index, tensor in kept.items():
        assert torch.equal(tensor.clone().cpu(), torch.arange(len(tensor), dtype=torch.int32) + index)


def test_running_out_of_memory_can_be_survived():
    with pytest.raises(torch.OutOfMemoryError):
        torch.empty(torch.cuda.mem_get_info()[1] + MEGABYTE, dtype=torch.uint8, device="cuda")
    assert torch.ones(5, device="cuda").sum().item() == 5


@needs_the_native_allocator
def test_a_snapshot_of_the_allocator_has_the_history():
    torch.cuda.memory._record_memory_history(stacks="python")
    tensor = torch.empty(12_345, device="cuda")
    (trace, *_) = torch.cuda.memory._snapshot()["device_traces"]
    torch.cuda.memory._record_memory_history(None)
    assert tensor.data_ptr() in [entry["addr"] for entry in trace if entry["action"] == "alloc"]


@needs_the_native_allocator
def test_a_pool_of_its_own():
    pool = torch.cuda.MemPool()
    with torch.cuda.use_mem_pool(pool):
        tensor = torch.ones(100, device="cuda")
    assert len(pool.snapshot()) == 1
    assert tensor.sum().item() == 100


def test_pinned_memory_is_copied_without_blocking():
    source = torch.arange(100_000.0).pin_memory()
    assert source.is_pinned()
    assert not torch.ones(4).is_pinned()
    back = (source.to("cuda", non_blocking=True) * 2).to("cpu", non_blocking=True)
    torch.cuda.synchronize()
    assert back.is_pinned()
    assert torch.equal(back, source * 2)


def test_registered_memory_counts_as_pinned():
    tensor = torch.ones(4096)
    torch.cuda.check_error(torch.cuda.cudart().cudaHostRegister(tensor.data_ptr(), tensor.nbytes, 0))
    assert tensor.is_pinned()
    assert tensor.cuda(non_blocking=True).sum().item() == 4096
    torch.cuda.check_error(torch.cuda.cudart().cudaHostUnregister(tensor.data_ptr()))
    assert not tensor.is_pinned()


def test_streams_wait_for_each_other():
    first, second = torch.cuda.Stream(), torch.cuda.Stream(priority=-1)
    start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
    values = torch.zeros(1000, device="cuda")
    first.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(first):
        start.record()
        torch.cuda._sleep(20_000_000)
        values += 1
        end.record()
    second.wait_event(end)
    with torch.cuda.stream(second):
        values.record_stream(second)
        assert (values * 2).sum().item() == 2000
    assert end.query()
    assert start.elapsed_time(end) > 0
    assert second.priority == -1


def test_a_graph_is_replayed_on_new_inputs_with_new_random_numbers():
    inputs, graph = torch.zeros(100, device="cuda"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        outputs = inputs * 2 + torch.rand_like(inputs)
    torch.manual_seed(3)
    expected = [value * 2 + torch.rand_like(inputs) for value in (1, 5)]
    torch.manual_seed(3)
    for value, each in zip((1, 5), expected):
        inputs.fill_(value)
        graph.replay()
        assert torch.equal(outputs, each)


def test_a_whole_training_step_is_captured():
    data, model = batches(5), network().cuda()
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    inputs, targets = (each.cuda() for each in data[0])
    side, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    side.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side):
        losses = [step(model, optimizer, inputs, targets).item()]
    with torch.cuda.graph(graph):
        loss = step(model, optimizer, inputs, targets)
    for batch in data[1:]:
        inputs.copy_(batch[0])
        targets.copy_(batch[1])
        graph.replay()
        losses.append(loss.item())
    assert losses == pytest.approx(losses_on_the_host(data), rel=1e-4)


def test_graphed_callables_train():
    data = batches(4)
    model = torch.cuda.make_graphed_callables(network().cuda(), (data[0][0].cuda(),))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    losses = [step(model, optimizer, inputs.cuda(), targets.cuda()).item() for inputs, targets in data]
    assert losses == pytest.approx(losses_on_the_host(data), rel=1e-4)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_autocast_follows_full_precision(dtype):
    data, model, losses = batches(4), network().cuda(), []
    optimizer, scaler = torch.optim.SGD(model.parameters(), lr=0.1), torch.amp.GradScaler(init_scale=1024)
    for inputs, targets in data:
        optimizer.zero_grad()
        with torch.autocast("cuda", dtype):
            outputs = model(inputs.cuda())
            loss = nn.functional.mse_loss(outputs, targets.cuda())
        assert outputs.dtype == dtype
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        scaler.update()
        losses.append(loss.item())
    assert losses == pytest.approx(losses_on_the_host(data), rel=1e-2)


def test_the_scaler_skips_a_step_that_overflows():
    model, ((inputs, targets),) = network().cuda(), batches(1)
    before = copy.deepcopy(model.state_dict())
    optimizer, scaler = torch.optim.SGD(model.parameters(), lr=0.1), torch.amp.GradScaler(init_scale=2.0**40)
    with torch.autocast("cuda"):
        loss = nn.functional.mse_loss(model(inputs.cuda()), targets.cuda())
    scaler.scale(loss).backward()
    scaler.step(optimizer)
    scaler.update()
    assert scaler.get_scale() == 2.0**39
    assert_close(model.state_dict(), before, rtol=0, atol=0)


@needs_the_native_allocator
def test_a_capture_that_synchronizes_fails():
    values = torch.ones(4, device="cuda")
    with pytest.raises(RuntimeError, match="captur"), torch.cuda.graph(torch.cuda.CUDAGraph()):
        values.sum().item()
