"""Clients of cuze that run on while a test watches them or signals them."""

import select
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from support.tools import ROOT, preloaded

_PRELUDE = """import signal, sys; from support.driver import *; driver = Driver()
def run(body):
    try:
        print(driver.run(kernel_text(body), b"", 1, (64, 1, 1), (4, 1, 1)), flush=True)
    except DriverError as error:
        print(error.code, flush=True)
run("st.u8 [output], 65;")
"""
#: Gives a script `kernel`, a Launcher, and `workers()`: its own, since an earlier program's may still be ending.
LAUNCHER = """import atexit, os, signal, time; from support.launcher import *
kernel = Launcher(driver); atexit.register(kernel.close)
def workers(): return workers_of(os.environ["TEST_PROGRAM"])
"""


@contextmanager
def running_client(script, cache, **variables):
    """Starts a script that has `run(body)` at hand, and enters once a first kernel has run."""
    environment = preloaded("cpu") | variables | {"PYTHONPATH": str(ROOT / "tests"), "CUZE_CACHE_DIR": str(cache)}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", _PRELUDE + script], env=environment, text=True, **pipes) as client:
        try:
            assert client.stdout.readline() == "b'A'\n"
            yield client
        finally:
            client.kill()


def wait_until_busy(pid):
    def ticks():
        return int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11])

    first, deadline = ticks(), time.monotonic() + 120
    while ticks() < first + 50:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(descriptor):
    """Waits for the process behind a pidfd."""
    return bool(select.select([descriptor], [], [], 20)[0])
