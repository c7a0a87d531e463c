"""`cuze regress` runs each program once, whatever its name, and leaves nothing running."""

import json
import os
import select
import shutil
import signal
import subprocess
import time
from xml.etree import ElementTree

import pytest

from support.processes import has_ended
from support.tools import CUZE, execute

WORKERS = pytest.mark.parametrize("workers", [[], ["-n", "2"]], ids=["serial", "parallel"])
CUDA = "int cuInit(int); int work(void) { return cuInit(0); }"
MAIN = '#include <stdlib.h>\nint work(void); int main(void) { return work() || system(". ./step"); }'
NAMES = [
    "caf\udce9",
    "café",
    "caf\\udce9",
    "a[1]",
    "[",
    "x::y",
    "-k",
    "new\nline",
    "\x1b[2J\x01",
    "a#b",
    " $HOME*",
    "a.so",
]
# One ignores polite signals in the background, and one is a daemon in a session of its own.
FAMILY = """trap '' TERM HUP INT
sleep 600 & background=$!
daemon=$(setsid sh -c 'sleep 600 > /dev/null & echo $!')
echo $PPID $$ $background $daemon > draft; mv draft pids
while ! test -e go; do sleep 0.05; done
"""


def compile_c(source, output, *options):
    driver = os.path.dirname(execute(CUZE, "path").stdout)
    subprocess.run(["cc", "-xc", "-", "-o", output, f"-L{driver}", *options], input=source.encode(), check=True)


@pytest.fixture(scope="module")
def place(tmp_path_factory):
    """Puts a CUDA program somewhere. It sources the file `step` of its folder."""
    original = tmp_path_factory.mktemp("built") / "app"
    compile_c(MAIN + CUDA, original, "-lcuda")

    def place(path, step="echo >> runs"):
        path.parent.mkdir(parents=True, exist_ok=True)
        (path.parent / "step").write_text(step)
        shutil.copy(original, path)

    return place


def regress(folder, *options, cwd=None):
    report = folder / "report.json"
    done = subprocess.run(
        [CUZE, "regress", folder, "--json", report, *options], capture_output=True, cwd=cwd, timeout=300
    )
    return done, {run["id"]: run for run in json.loads(report.read_bytes())["runs"]}


@WORKERS
def test_any_name_runs_once_and_is_in_each_report(workers, place, tmp_path):
    folder = tmp_path / "d\udce9[x]::$HOME"
    for name in NAMES:
        place(folder / "s\udce9::[" / name)
    done, runs = regress(folder, "--junit", "j\udce9$HOME.xml", *workers, cwd=folder)
    assert done.returncode == 0 and (folder / "s\udce9::[/runs").read_text() == "\n" * len(NAMES)
    assert runs.keys() == {f"s\udce9::[/{name}::{name}" for name in NAMES}
    cases = list(ElementTree.parse(folder / "j\udce9$HOME.xml").iter("testcase"))
    names = {case.get("name") for case in cases}
    assert len(names) == len(NAMES) and {"café", "caf\\udce9", "a[1]", "x::y", "new\\nline", "-k"} <= names
    assert {case.get("classname") for case in cases} == {f"s\\udce9::[.{name}" for name in names}
    lines = done.stdout.decode().split("\n")
    assert all(line.isprintable() for line in lines)
    assert all(any(line.startswith(f"{name}  ") and " passed " in line for line in lines) for name in names)


def test_a_worker_may_run_elsewhere(place, tmp_path):
    place(tmp_path / "app")
    done, runs = regress(tmp_path, "--pytest", "-d", f"--tx=popen//chdir={tmp_path}/elsewhere")
    assert done.returncode == 0 and runs.keys() == {"app::app"}


def test_the_users_files_can_name_any_program(place, tmp_path):
    for name in ("caf\udce9", "a#b", "new\nline", "other"):
        place(tmp_path / name, "exit 1")
    (tmp_path / "known").write_bytes(b"caf\xe9\r\n# other\na#b  # a comment\nnew\\nline\n")
    (tmp_path / "test_args.json").write_text(json.dumps({"new\nline": {"skip": True}}))
    done, runs = regress(tmp_path, "--known-failures", tmp_path / "known")
    assert [run["name"] for run in runs.values() if not run["known_failure"]] == ["other"] and done.returncode == 1
    assert runs["new\nline::new\nline"]["outcome"] == "waived"
    shutil.copy(tmp_path / "report.json", tmp_path / "earlier.json")
    assert regress(tmp_path, "--compare", tmp_path / "earlier.json")[0].returncode == 0


def test_links_add_no_runs(place, tmp_path):
    folder = tmp_path / "suite"
    place(folder / "real/app")
    place(tmp_path / "outside/far")
    place(folder / "CMakeFiles/probe")
    links = {"a_folder": "real", "a_file": "real/app", "real/up": "..", "self": "self", "broken": "absent"}
    for name, target in (links | {"out": "../outside", "out_again": "../outside"}).items():
        (folder / name).symlink_to(target)
    os.link(folder / "real/app", folder / "real/hard")
    os.mkfifo(folder / "fifo", 0o755)
    assert regress(folder)[1].keys() == {"real/app::app", "out/far::far"}
    assert (folder / "real/runs").read_text() == (tmp_path / "outside/runs").read_text() == "\n"
    assert regress(folder, "-k", "a_file")[1].keys() == regress(folder, "-k", "real")[1].keys() == {"real/app::app"}
    (folder / "test_args.json").write_text('{"hard": {"runs": [{}, {}]}}')
    assert regress(folder, "-k", "real")[1].keys() == {"real/hard::hard[1]", "real/hard::hard[2]"}


def test_cuda_is_found_in_a_shared_library(tmp_path):
    folder, shared = tmp_path / "suite", ("-shared", "-fPIC", "-Wl,--no-as-needed")
    folder.mkdir()
    (folder / "step").write_text("true")
    compile_c(CUDA, tmp_path / "libfar.so", *shared, "-lcuda")
    compile_c("int between;", tmp_path / "libbetween.so", *shared, f"-L{tmp_path}", "-lfar", "-Wl,-rpath,$ORIGIN")
    compile_c(CUDA, folder / "libnear.so", *shared, "-lcuda")
    lenient = "-Wl,--no-as-needed,--unresolved-symbols=ignore-all"
    compile_c("int main() {}", folder / "indirect", lenient, f"-L{tmp_path}", "-lbetween", "-Wl,-rpath,$ORIGIN/..")
    compile_c(MAIN, folder / "by_path", "-xnone", tmp_path / "libfar.so", lenient)
    compile_c(MAIN, folder / "lost", lenient, f"-L{folder}", "-lnear")
    compile_c('#include <dlfcn.h>\nint main() { return !dlopen("./libnear.so", RTLD_NOW); }', folder / "opener", "-ldl")
    compile_c("int main() {}", folder / "without_cuda", lenient, "-lm")
    outcomes = {run["name"]: run["outcome"] for run in regress(folder)[1].values()}
    assert outcomes == {"indirect": "passed", "by_path": "passed", "opener": "passed", "lost": "failed"}


def start_families(place, folder, count, *options):
    """Returns the runner, and a pidfd for each process that its programs consist of."""
    homes = [folder / str(number) for number in range(count)]
    for home in homes:
        place(home / "app", FAMILY)

    def as_from_a_terminal():
        for number in (signal.SIGINT, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)

    command = [CUZE, "regress", folder, *options]
    runner = subprocess.Popen(command, stdout=subprocess.DEVNULL, start_new_session=True, preexec_fn=as_from_a_terminal)
    while not all((home / "pids").exists() for home in homes):
        assert runner.poll() is None
        time.sleep(0.02)
    return runner, [os.pidfd_open(int(pid)) for home in homes for pid in (home / "pids").read_text().split()]


def have_all_ended(processes):
    return len(select.select(processes, [], [], 0)[0]) == len(processes)


@WORKERS
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_the_programs_end_before_a_runner_that_is_asked_to(number, workers, place, tmp_path):
    runner, processes = start_families(place, tmp_path, 2 if workers else 1, *workers)
    runner.send_signal(number)
    assert runner.wait(60) == (2 if number == signal.SIGINT else -number) and have_all_ended(processes)


@WORKERS
@pytest.mark.parametrize("kill", [os.kill, os.killpg])
def test_the_programs_follow_a_runner_that_is_killed(kill, workers, place, tmp_path):
    runner, processes = start_families(place, tmp_path, 2 if workers else 1, *workers)
    kill(runner.pid, signal.SIGKILL)
    assert runner.wait(60) and all(map(has_ended, processes))


@pytest.mark.parametrize("outcome", ["passed", "timed out"])
def test_what_a_program_started_ends_before_the_next_one(outcome, place, tmp_path):
    place(tmp_path / "1/app", "for pid in $(cat ../0/pids); do test -e /proc/$pid && exit 1; done; true")
    place(tmp_path / "0/app", FAMILY)
    if outcome == "passed":
        (tmp_path / "0/go").touch()
    runs = regress(tmp_path, "--timeout", "60" if outcome == "passed" else "3")[1]
    assert [run["outcome"] for run in runs.values()] == [outcome, "passed"] and (tmp_path / "0/pids").exists()
