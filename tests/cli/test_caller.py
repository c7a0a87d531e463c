"""What the caller of a command has set up reaches the program, and does not steer the command."""

import os
import shutil
import signal
import subprocess

import pytest

from cuze.cli.quirks import CHECKED_QUIRKS, QUIRKS
from support.processes import has_ended
from support.tools import CUZE, LIBRARIES, build, execute

DOCUMENTED = {b"LD_PRELOAD", b"LD_LIBRARY_PATH", b"PATH", *(quirk.variable.encode() for quirk in QUIRKS)}
CHECKED = {b"CUZE_CHECK", b"CUZE_CHECK_MARKER", *(quirk.variable.encode() for quirk in CHECKED_QUIRKS)}
MODES = pytest.mark.parametrize("mode", [[], ["--check"]], ids=["plain", "checked"])


@pytest.fixture
def hostile(tmp_path):
    """A folder of modules that must not be imported, and variables that lead to it."""
    for name in ("argparse", "ctypes", "json", "cuze", "execnet", "pytest", "sitecustomize", "struct"):
        (tmp_path / f"{name}.py").write_text("import os; os._exit(77)")
    names = ("HOME", "PATH", "STARTUP", "USERBASE", "EXECUTABLE", "PLATLIBDIR", "INSPECT", "IOENCODING", "MALLOC")
    variables = {f"PYTHON{name}": str(tmp_path) for name in names}
    return variables | {"__PYVENV_LAUNCHER__": "/bin/false", "PYTEST_ADDOPTS": "--absent", "PYTEST_PLUGINS": "absent"}


def variables_in(listing):
    return dict(line.split(b"=", 1) for line in listing.split(b"\0")[:-1])


@MODES
@pytest.mark.parametrize("locale", [{}, {b"LANG": b"C"}, {b"LC_CTYPE": b"C"}, {b"LC_ALL": b"absent.ISO-8859-1"}])
def test_only_the_documented_variables_change(mode, locale, hostile, tmp_path):
    given = {os.fsencode(name): os.fsencode(value) for name, value in hostile.items()} | locale
    given |= {b"caf\xe9": b"\xff\n=", b"BASH_FUNC_f%%": b"() { :; }", b"EMPTY": b""}
    listing = subprocess.check_output([CUZE, "run", *mode, "/usr/bin/env", "-0"], env=given, cwd=tmp_path)
    got = variables_in(listing)
    assert {name: got[name] for name in given} == given
    assert got.keys() - given.keys() == DOCUMENTED | (CHECKED if mode else set())


@pytest.mark.parametrize("workers", [[], ["-n", "1"]])
def test_regress_passes_on_the_same_variables(workers, hostile, tmp_path):
    source = '#include <unistd.h>\nint main() { execl("/bin/cp", "libcuda", "/proc/self/environ", "seen", NULL); }'
    execute("cc", "-xc", "-", "-o", tmp_path / "app", input=source)
    done = execute(CUZE, "regress", ".", *workers, env=hostile, cwd=tmp_path)
    listing = subprocess.check_output([CUZE, "run", "/usr/bin/env", "-0"], env=hostile)
    assert done.returncode == 0 and variables_in((tmp_path / "seen").read_bytes()) == variables_in(listing)


@pytest.mark.parametrize(
    "words", [["path"], ["--version"], ["cache"], ["doctor", "--device", "cpu"], ["run", "nvidia-smi", "-L"]]
)
def test_no_command_obeys_the_programs_python(words, hostile, tmp_path):
    done = execute(CUZE, *words, env=os.environ | hostile, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "") and done.stdout


def test_nor_do_the_driver_and_its_compiler(hostile, tmp_path):
    variables = hostile | {"CUZE_CACHE_DIR": str(tmp_path / "cache"), "CUZE_DEVICE": "cpu"}
    done = execute(CUZE, "run", build("basics.cu"), "vectors_add_for_any_block_shape", env=variables, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


@MODES
def test_arguments_arrive_as_they_were_typed(mode):
    words = [b"--", b"caf\xe9", b"", b"--check", b"-h", b"@file", b"--"]
    printed = subprocess.check_output([CUZE, "run", *mode, "--", "printf", r"<%s>", *words], env={"LANG": "C"})
    assert printed == b"".join(b"<%s>" % word for word in words)


@MODES
@pytest.mark.parametrize("disposition", [signal.SIG_IGN, signal.SIG_DFL])
def test_signals_and_the_umask_pass_through(mode, disposition):
    def prepare():
        for number in (signal.SIGPIPE, signal.SIGXFSZ, signal.SIGINT, signal.SIGCHLD, signal.SIGHUP):
            signal.signal(number, disposition)
        signal.pthread_sigmask(signal.SIG_SETMASK, {signal.SIGUSR1, signal.SIGTERM})
        os.umask(0o057)

    command = ["grep", "-E", "^(SigBlk|SigIgn|Umask)", "/proc/self/status"]
    direct = execute(*command, preexec_fn=prepare).stdout
    assert execute(CUZE, "run", *mode, *command, preexec_fn=prepare).stdout == direct and "0057" in direct


@MODES
def test_closed_streams_reach_the_program_closed(mode):
    script = "! test -e /proc/$$/fd/0 -o -e /proc/$$/fd/1 -o -e /proc/$$/fd/2 -o -e /proc/$$/fd/3"
    assert subprocess.call([CUZE, "run", *mode, "sh", "-c", script], preexec_fn=lambda: os.closerange(0, 3)) == 0


def test_a_checked_program_ends_with_the_command():
    with subprocess.Popen(
        [CUZE, "run", "--check", "sh", "-c", "echo $$; exec sleep 60"], stdout=subprocess.PIPE
    ) as run:
        program = os.pidfd_open(int(run.stdout.readline()))
        run.kill()
    assert has_ended(program)


@pytest.mark.parametrize(
    ("text", "mode", "remedy"),
    [("#!/bin/sh\r\n", 0o755, "carriage return"), ("echo\n", 0o755, "#! line"), ("#!/bin/sh\n", 0o644, "chmod +x")],
)
def test_a_program_that_cannot_start_is_explained(text, mode, remedy, tmp_path):
    (tmp_path / "app").write_text(text)
    (tmp_path / "app").chmod(mode)
    assert remedy in execute(CUZE, "run", tmp_path / "app").stderr


def test_the_command_finds_its_package_through_a_link_and_in_a_target_folder(tmp_path):
    (tmp_path / "link").symlink_to(CUZE)
    assert execute(tmp_path / "link", "path").stdout == f"{LIBRARIES}/libcuda.so.1\n"
    shutil.copytree(LIBRARIES.parent, tmp_path / "target/cuze")
    (tmp_path / "target/bin").mkdir()
    command = shutil.copy(CUZE, tmp_path / "target/bin")
    assert execute(command, "path").stdout == f"{tmp_path}/target/cuze/lib/libcuda.so.1\n"
