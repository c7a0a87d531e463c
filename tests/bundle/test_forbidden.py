"""Where a sandbox forbids something, cuze runs without it, or else names it."""

import pytest

from support.bundles import RIGHT_ANSWERS, assert_right, program, small_bundle, whole_bundle
from support.sandbox import BUNDLE, command_of, forbidding, on_bundle
from support.tools import assert_passes_silently, build, python, run

DISPENSABLE = [("processes",), ("executable memory",), ("processes", "executable memory", "sockets")]
REASONS = {"processes": "new processes are forbidden", "executable memory": "forbids executable memory"}


@pytest.mark.parametrize("things", DISPENSABLE, ids=", ".join)
@pytest.mark.parametrize("name", RIGHT_ANSWERS)
def test_programs_run_in_the_interpreter(name, things):
    assert_right(on_bundle(whole_bundle(), program(name), rules=forbidding(*things)), name)


@pytest.mark.parametrize("thing", REASONS)
def test_the_reason_is_logged_and_is_an_error_if_native_code_is_demanded(thing):
    demanded = on_bundle(whole_bundle(), program("driver"), rules=forbidding(thing), CUZE_TIER="native")
    assert demanded.returncode == 1 and REASONS[thing] in demanded.stderr
    logged = on_bundle(whole_bundle(), program("demo"), rules=forbidding(thing), CUZE_LOG="info")
    assert logged.returncode == 0 and REASONS[thing] in logged.stderr


@pytest.mark.parametrize("thing", REASONS)
def test_the_doctor_names_it(thing):
    done = command_of(small_bundle(), "cuze", "doctor", "--device", "cpu", rules=forbidding(thing))
    assert done.returncode and REASONS[thing] in done.stdout + done.stderr


def test_included_kernels_are_native_without_processes_and_interpreted_without_executable_memory():
    for thing, form in (("processes", "as native code"), ("executable memory", "to be interpreted")):
        done = on_bundle(small_bundle(), build("basics.cu"), rules=forbidding(thing), CUZE_LOG="info")
        loads = [line for line in done.stderr.splitlines() if line.startswith("cuze: loading")]
        assert done.returncode == 0 and loads and all(line.endswith(form) for line in loads)


def test_variables_keep_cuze_from_trying_what_would_kill_the_program():
    rules = forbidding("processes", "executable memory", kills=True)
    variables = {"CUZE_PROCESSES": "0", "CUZE_TIER": "interpreter"}
    assert_right(on_bundle(whole_bundle(), program("cublas"), rules=rules, **variables), "cublas")


def test_the_checker_works_without_processes_by_its_variable():
    arguments, rules = (small_bundle(), build("bugs.cu"), "use_after_free"), forbidding("processes")
    assert on_bundle(*arguments, rules=rules, CUZE_CHECK="1").stderr.startswith("cuze: check: use after free")
    refused = on_bundle(*arguments, rules=rules, before=(f"{BUNDLE}/bin/cuze", "run", "--check"))
    assert refused.returncode == 2 and REASONS["processes"] in refused.stderr and "CUZE_CHECK=1" in refused.stderr


@pytest.mark.parametrize(
    ("things", "message"),
    [(["threads"], "threads"), (["threads", "processes"], "threads"), (["memfd_create"], "memfd_create")],
    ids=str,
)
def test_what_is_indispensable_is_named(things, message):
    done = on_bundle(whole_bundle(), program("demo"), rules=forbidding(*things))
    first_line = done.stderr.splitlines()[0]
    assert done.returncode == 1 and first_line.startswith("cuze: ") and message in first_line


def test_the_compiler_within_the_program_serves_a_librarys_constructor(tmp_path):
    """That holds the loader's lock, for which an import on the compiler's thread would wait."""
    library = build("-shared", "-Xcompiler=-fPIC", "--compress-mode=size", "launch_on_load.cu")
    done = python(f"ctypes.CDLL('{library}')", CUZE_PROCESSES="0", CUZE_CACHE_DIR=str(tmp_path))
    assert (done.stdout, done.stderr) == ("42\n", "")


def test_nvml_lists_hidden_devices_without_processes():
    script = """
nvml, count = ctypes.CDLL("libnvidia-ml.so.1"), ctypes.c_uint()
print(nvml.nvmlInit_v2(), nvml.nvmlDeviceGetCount_v2(ctypes.byref(count)), count.value, driver.result("cuDeviceGetCount"))"""
    done = python(script, CUZE_PROCESSES="0", CUZE_CPU_DEVICES="3", CUDA_VISIBLE_DEVICES="1")
    assert (done.stdout, done.stderr) == ("0 0 3 1\n", "")


@pytest.mark.parametrize("source", ["basics.cu", "calls.cu", "recursion.cu"])
def test_the_compiler_works_within_the_program(source, tmp_path):
    assert_passes_silently(run(build(source), CUZE_PROCESSES="0", CUZE_CACHE_DIR=str(tmp_path)))
