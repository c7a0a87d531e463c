"""cuze run."""

from __future__ import annotations

import argparse
import errno
import os
import signal

from cuze.cli import caller
from cuze.cli.environment import add_device_option, preloaded
from cuze.cli.failure import Failure
from cuze.settings import CHECK_MARKER_NAME, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

_PASSED_ON = (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGUSR1, signal.SIGUSR2)
_SI_USER = 0


def configure(parser: argparse.ArgumentParser) -> None:
    add_device_option(parser)
    parser.add_argument("--check", action="store_true", help="find bugs in kernels, and fail if any (CUZE_CHECK=1)")
    parser.add_argument("--trace", action="store_true", help="print each call, and write a timeline (CUZE_TRACE=1)")
    parser.add_argument("--trace-file", metavar="FILE", help="trace, with the timeline here (CUZE_TRACE_FILE)")
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="[--] PROGRAM ...")


def _wait_for(child: int) -> int:
    """What the terminal sends reaches the child by itself."""
    while True:
        received = signal.sigwaitinfo({signal.SIGCHLD, *_PASSED_ON})
        if received.si_signo != signal.SIGCHLD and received.si_code <= _SI_USER:
            os.kill(child, received.si_signo)
        ended, status = os.waitpid(child, os.WNOHANG)
        if ended:
            return os.waitstatus_to_exitcode(status)


def _become(command: list[str], environment: dict[str, str]) -> NoReturn:
    caller.restore_signals()
    try:
        os.execvpe(command[0], command, environment)
    except OSError as error:
        status = 127 if isinstance(error, FileNotFoundError) else 126
        raise Failure(f"cannot run {command[0]}: {_why_not(command[0], error)}", status) from None


def _why_not(program: str, error: OSError) -> str:
    is_file = os.path.isfile(program)
    if is_file and "/" not in program:
        return f"{error.strerror}; for the one in this folder, write ./{program}"
    if is_file and error.errno == errno.ENOENT:
        return "the interpreter that it names is missing; check its #! line, also for a carriage return"
    if is_file and error.errno == errno.ENOEXEC:
        return "it is neither a program for this machine nor a script with a #! line"
    if is_file and error.errno == errno.EACCES:
        return f"{error.strerror}; it needs `chmod +x`, and a file system without noexec"
    return str(error.strerror)


def _fork() -> int:
    try:
        return os.fork()
    except OSError as error:
        from cuze.host.remedies import why_no_process

        remedy = "start the program itself with CUZE_CHECK=1, which reports the same but keeps its exit status"
        cause = why_no_process(error)
        raise Failure(f"--check watches the program from another process, but {cause}; {remedy}") from None


def _run_checked(command: list[str], environment: dict[str, str]) -> int:
    """Reports may come from any process that the program starts, so they all leave a mark in one file."""
    from cuze.cli.descendants import end_with_parent
    from cuze.host.descriptors import Descriptor, memory_file

    marker = Descriptor(memory_file(CHECK_MARKER_NAME)).fileno()
    environment["CUZE_CHECK_MARKER"] = f"/proc/{os.readlink('/proc/self')}/fd/{marker}"
    callers_choice = signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    callers_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGCHLD, *_PASSED_ON})
    if not (child := _fork()):
        end_with_parent()
        signal.signal(signal.SIGCHLD, callers_choice)
        signal.pthread_sigmask(signal.SIG_SETMASK, callers_mask)
        _become(command, environment)
    status = _wait_for(child)
    return 128 - status if status < 0 else status or int(os.fstat(marker).st_size > 0)


def _offer_conda_tools(program: str, environment: dict[str, str]) -> None:
    """Triton and PyTorch's extensions look for ptxas, nvcc and ninja on the PATH, which lacks those of a conda
    environment that is not activated. They go last, and so hide none of the user's."""
    folder = os.path.dirname(os.path.abspath(program)) if "/" in program else ""
    if folder and os.path.isdir(f"{folder}/../conda-meta") and folder not in environment["PATH"].split(":"):
        environment["PATH"] += f":{folder}"


def execute(options: argparse.Namespace) -> int:
    command = options.command[options.command[:1] == ["--"] :]
    if not command or not command[0]:
        raise Failure("name a program to run, as in `cuze run -- ./app`")
    variables = {
        "CUZE_DEVICE": options.device,
        "CUZE_CHECK": options.check and "1",
        "CUZE_TRACE": (options.trace or options.trace_file) and "1",
        "CUZE_TRACE_FILE": options.trace_file and os.path.abspath(options.trace_file),
    }
    os.environ.update({name: value for name, value in variables.items() if value})
    is_checked, environment = Settings().is_checked, preloaded(options.device)
    _offer_conda_tools(command[0], environment)
    return _run_checked(command, environment) if is_checked else _become(command, environment)
