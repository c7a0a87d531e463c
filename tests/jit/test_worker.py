"""The compiler's process dies with its program, and alone."""

import os
import signal
from pathlib import Path

from support.processes import has_ended, running_client, wait_until_busy

SLOW_TO_COMPILE = """run("ld.u64 extra, [input]; st.u8 [extra], 1;" * 100_000)\n"""


def worker_of(cache):
    """It has left its parent, so it is known by the cache that only this test uses."""
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            if (
                b"jit.worker" in (folder / "cmdline").read_bytes()
                and bytes(cache) + b"\0" in (folder / "environ").read_bytes()
            ):
                return int(folder.name)
        except OSError:
            continue
    raise AssertionError("no worker runs")


def test_a_killed_worker_fails_one_kernel(tmp_path):
    with running_client(SLOW_TO_COMPILE + 'run("st.u8 [output], 66;")', tmp_path) as client:
        wait_until_busy(worker := worker_of(tmp_path))
        os.kill(worker, signal.SIGKILL)
        output, errors = client.communicate(timeout=120)
        assert output == "221\nb'B'\n" and errors.startswith("cuze: the compiler process ended while it worked on ")


def test_a_worker_that_was_killed_while_idle_fails_nothing(tmp_path):
    with running_client('input(); run("st.u8 [output], 66;")', tmp_path) as client:
        worker = os.pidfd_open(worker_of(tmp_path))
        signal.pidfd_send_signal(worker, signal.SIGKILL)
        assert has_ended(worker) and client.communicate("\n", timeout=120) == ("b'B'\n", "")


def test_a_busy_worker_ends_with_its_program(tmp_path):
    with running_client(SLOW_TO_COMPILE, tmp_path) as client:
        wait_until_busy(worker := worker_of(tmp_path))
        descriptor = os.pidfd_open(worker)
        client.kill()
        assert has_ended(descriptor)
