"""The wrappers, over the CPU driver, which must reject what the specification forbids."""

import pytest

from cuze.driver.streams.event import ticks_between
from cuze.generated._native import ffi
from cuze.ze.base import FOREVER, ZeError
from cuze.ze.commands import CommandList, CommandQueue, Fence
from cuze.ze.driver import open_drivers
from cuze.ze.events import Event, EventPool
from cuze.ze.memory import Context
from cuze.ze.modules import Module
from support.tools import LIBRARIES


@pytest.fixture
def context():
    (driver,) = open_drivers(str(LIBRARIES / "libcuze_cpu.so"))
    created = Context(driver)
    yield created
    created.close()  # fails if anything is left in it


def test_a_recorded_list_runs_on_a_queue_and_signals_its_fence(context):
    device = context.driver.devices[0]
    memory, queue, commands = (
        context.allocate(device, 8, True),
        CommandQueue(context, device, 0),
        CommandList.recorded(context, device, 0),
    )
    fence = Fence(queue)
    commands.fill(memory.handle, b"ab", 4)
    commands.copy(memory.handle + 4, memory.handle, 4)
    with pytest.raises(ZeError, match="INVALID_ARGUMENT"):
        queue.execute([commands], fence)
    commands.finish_recording()
    for _ in range(2):
        assert not fence.wait(0)
        queue.execute([commands], fence)
        assert fence.wait(FOREVER) and queue.wait(FOREVER)
        fence.reset()
    assert ffi.unpack(ffi.cast("char *", memory.handle), 8) == b"abababab"
    for owned in (fence, queue, commands, memory):
        owned.close()


def test_misuse_is_rejected(context):
    device = context.driver.devices[0]
    pool, commands, memory = (
        EventPool(context, 2),
        CommandList.immediate(context, device, 0),
        context.allocate(device, 64),
    )
    gate, done, counter = pool.create_event(0), pool.create_event(1), Event.counter_based(context, device)
    commands.wait(gate)
    commands.signal(done)
    misuses = [
        gate.reset,
        gate.close,
        pool.close,
        context.close,
        counter.reset,
        counter.signal,
        lambda: pool.create_event(1),
    ]
    misuses += [lambda: commands.fill(memory.handle + 1, b"ab", 4), lambda: commands.fill(memory.handle, b"abc", 3)]
    for misuse in misuses:
        with pytest.raises(ZeError):
            misuse()
    assert counter.is_signalled() and not done.is_signalled()
    gate.signal()
    assert done.wait(FOREVER)
    for owned in (commands, gate, done, counter, pool, memory):
        owned.close()


def test_a_failed_build_carries_its_log(context):
    with pytest.raises(ZeError, match="INVALID_NATIVE_BINARY this is not a whole image"):
        Module(context, context.driver.devices[0], b"nonsense", is_native=True)


@pytest.mark.parametrize(
    ("first", "last", "ticks"), [(5, 25, 20), (2**32 - 5, 10, 15), (10, 2**32 - 5, -15), (0, 3 << 30, 3 << 30)]
)
def test_time_stamps_wrap(first, last, ticks):
    assert ticks_between(first, last, 32) == ticks
