"""Ctrl-C stops a kernel."""

import signal

import pytest

from support.processes import running_client, wait_until_busy

SPINS = {"without polling": "L: bra L;", "polling": "L: ld.volatile.u8 extra, [output]; bar.sync 0; bra L;"}


@pytest.mark.parametrize("check", ["0", "1"])
@pytest.mark.parametrize("spin", SPINS)
@pytest.mark.parametrize("handler", ["signal.SIG_DFL", "signal.default_int_handler"])
@pytest.mark.usefixtures("on_each_tier")
def test_ctrl_c_stops_a_spinning_kernel(handler, spin, check, tmp_path):
    script = f"signal.signal(signal.SIGINT, {handler}); run({SPINS[spin]!r})"
    with running_client(script, tmp_path, CUZE_CHECK=check) as client:
        wait_until_busy(client.pid)
        client.send_signal(signal.SIGINT)
        errors = client.communicate(timeout=60)[1]
    assert client.returncode == -signal.SIGINT
    assert handler == "signal.SIG_DFL" or (
        "kernel test was stopped by Ctrl-C" in errors and "KeyboardInterrupt" in errors
    )


WATCHES_THE_HANDLER = """
import ctypes, os, threading, time
libc, action = ctypes.CDLL(None), (ctypes.c_uint64 * 32)()
def handler():
    libc.sigaction(signal.SIGINT, None, action)
    return action[0]
signal.signal(signal.SIGINT, signal.default_int_handler)
pythons = handler()
def watch():
    sys.stdin.readline()
    end, gaps = time.monotonic() + 1.6, 0
    while time.monotonic() < end:
        gaps += handler() == pythons
        time.sleep(0.0001)
    print("gaps", gaps, flush=True)
    os.kill(os.getpid(), signal.SIGINT)
threading.Thread(target=watch).start()
try:
    run("L: bra L;")
except KeyboardInterrupt:
    print("restored", handler() == pythons)
"""


def test_a_long_wait_has_no_gap_in_which_ctrl_c_is_missed(tmp_path):
    with running_client(WATCHES_THE_HANDLER, tmp_path, CUZE_THREADS="1") as client:
        wait_until_busy(client.pid)
        output = client.communicate("\n", timeout=60)[0]
    assert output == "gaps 0\nrestored True\n"
