"""The compiler's process dies with its program and alone, and Ctrl-C stops a kernel."""

import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support.tools import ROOT, preloaded

PRELUDE = """import signal, sys; from support.driver import *; driver = Driver()
def run(body):
    try:
        print(driver.run(kernel_text(body), b"", 1, (64, 1, 1), (4, 1, 1)), flush=True)
    except DriverError as error:
        print(error.code, flush=True)
run("st.u8 [output], 65;")
"""
SLOW_TO_COMPILE = """run("ld.u64 extra, [input]; st.u8 [extra], 1;" * 100_000)\n"""
SPINS = {"without polling": "L: bra L;", "polling": "L: ld.volatile.u8 extra, [output]; bar.sync 0; bra L;"}


@pytest.fixture
def start(tmp_path):
    """Starts a client, and returns once its first kernel has run."""
    started = []

    def start(script, **variables):
        environment = (
            preloaded("cpu") | variables | {"PYTHONPATH": str(ROOT / "tests"), "CUZE_CACHE_DIR": str(tmp_path)}
        )
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(subprocess.Popen([sys.executable, "-c", PRELUDE + script], env=environment, text=True, **pipes))
        assert started[-1].stdout.readline() == "b'A'\n"
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def worker_of(cache):
    """It has left its parent, so it is known by the cache that only this test uses."""
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            if (
                b"compiler.worker" in (folder / "cmdline").read_bytes()
                and bytes(cache) + b"\0" in (folder / "environ").read_bytes()
            ):
                return int(folder.name)
        except OSError:
            continue
    raise AssertionError("no worker runs")


def wait_until_busy(pid):
    def ticks():
        return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11])

    first, deadline = ticks(), time.monotonic() + 120
    while ticks() < first + 50:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(descriptor):
    return bool(select.select([descriptor], [], [], 20)[0])


def test_a_killed_worker_fails_one_kernel(start, tmp_path):
    client = start(SLOW_TO_COMPILE + 'run("st.u8 [output], 66;")')
    wait_until_busy(worker := worker_of(tmp_path))
    os.kill(worker, signal.SIGKILL)
    output, errors = client.communicate(timeout=120)
    assert output == "221\nb'B'\n" and errors.startswith("cuze: the compiler process ended while it worked on ")


def test_a_worker_that_was_killed_while_idle_fails_nothing(start, tmp_path):
    client = start('input(); run("st.u8 [output], 66;")')
    worker = os.pidfd_open(worker_of(tmp_path))
    signal.pidfd_send_signal(worker, signal.SIGKILL)
    assert has_ended(worker) and client.communicate("\n", timeout=120) == ("b'B'\n", "")


def test_a_busy_worker_ends_with_its_program(start, tmp_path):
    client = start(SLOW_TO_COMPILE)
    wait_until_busy(worker := worker_of(tmp_path))
    descriptor = os.pidfd_open(worker)
    client.kill()
    assert has_ended(descriptor)


@pytest.mark.parametrize("check", ["0", "1"])
@pytest.mark.parametrize("spin", SPINS)
@pytest.mark.parametrize("handler", ["signal.SIG_DFL", "signal.default_int_handler"])
def test_ctrl_c_stops_a_spinning_kernel(start, handler, spin, check):
    client = start(f"signal.signal(signal.SIGINT, {handler}); run({SPINS[spin]!r})", CUZE_CHECK=check)
    wait_until_busy(client.pid)
    client.send_signal(signal.SIGINT)
    errors = client.communicate(timeout=60)[1]
    assert client.returncode == -signal.SIGINT
    assert handler == "signal.SIG_DFL" or (
        "kernel test was stopped by Ctrl-C" in errors and "KeyboardInterrupt" in errors
    )
