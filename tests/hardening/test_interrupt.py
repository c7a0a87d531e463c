"""Ctrl-C stops a kernel."""

import signal

import pytest

from support.processes import running_client, wait_until_busy

SPINS = {"without polling": "L: bra L;", "polling": "L: ld.volatile.u8 extra, [output]; bar.sync 0; bra L;"}


@pytest.mark.parametrize("check", ["0", "1"])
@pytest.mark.parametrize("spin", SPINS)
@pytest.mark.parametrize("handler", ["signal.SIG_DFL", "signal.default_int_handler"])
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
