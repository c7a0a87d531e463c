"""The installed package: preloading, sandboxes, Python hosts and the cache."""

import os
import sys

import pytest

from support.tools import (
    CUZE,
    DRIVER_HEADERS,
    LIBRARIES,
    ROOT,
    assert_passes_silently,
    build,
    execute,
    needed,
    python,
    run,
    through_loader,
)

LIBCUDA = LIBRARIES / "libcuda.so.1"
KERNEL = "print(driver.run(kernel_text('st.u8 [output], 65;'), b'', 1, (1, 1, 1)))"


def test_a_wheel_works_outside_the_checkout(tmp_path):
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check", "-q")
    options = ("--no-build-isolation", "--no-deps", f"-Csetup-args=-Dtoolkit={DRIVER_HEADERS.parent}")
    assert execute(*pip, "wheel", *options, "-w", tmp_path, ROOT).returncode == 0
    assert execute(sys.executable, "-m", "venv", "--without-pip", tmp_path / "a venv").returncode == 0
    assert execute(*pip, "--python", tmp_path / "a venv/bin/python", "install", *tmp_path.glob("*.whl")).returncode == 0
    cuze = tmp_path / "a venv/bin/cuze"
    for command in ([cuze], [cuze.with_name("python"), cuze]):
        assert execute(*command, "path").stdout.startswith(str(tmp_path))
        assert_passes_silently(execute(*command, "run", "--", build("basics.cu"), cwd=tmp_path))


def test_a_plain_preload_needs_no_other_variable(tmp_path):
    variables = {"LD_PRELOAD": execute(CUZE, "path").stdout.strip(), "HOME": str(tmp_path)}
    assert_passes_silently(execute(build("basics.cu"), env=variables))


def test_the_library_stands_in_for_nvidias_in_a_read_only_sandbox():
    sandbox = [
        needed("bwrap", "bubblewrap"),
        "--ro-bind",
        "/",
        "/",
        "--proc",
        "/proc",
        "--dev",
        "/dev",
        "--unshare-all",
    ]
    sandbox += ["--tmpfs", "/mnt", "--ro-bind", LIBCUDA, "/mnt/libcuda.so.1", "--setenv", "LD_LIBRARY_PATH", "/mnt"]
    assert_passes_silently(execute(*sandbox, build("basics.cu"), env={"HOME": "/usr"}))


def test_a_program_that_never_calls_cuda_loads_no_python():
    mapped = run("cat", "/proc/self/maps").stdout
    assert "libcuda.so.1" in mapped and "libpython" not in mapped and "libcuze_boot" not in mapped


def test_the_preload_wins_over_another_libcuda_on_the_rpath(tmp_path):
    execute("cc", "-shared", "-xc", "-", "-o", tmp_path / "libcuda.so.1", input="int cuInit(void) { return 999; }")
    source = '#include <dlfcn.h>\nint main(int n, char **v) { return ((int (*)(int))dlsym(dlopen(v[1], RTLD_NOW), "cuInit"))(0); }'
    execute(
        "cc", "-xc", "-", f"-Wl,--disable-new-dtags,-rpath,{tmp_path}", "-o", tmp_path / "host", "-ldl", input=source
    )
    for name in ("libcuda.so.1", "libcuda.so"):
        assert_passes_silently(run(tmp_path / "host", name))


def test_a_level_zero_loader_on_the_library_path_wins_over_the_systems():
    done = python("print(open('/proc/self/maps').read())", **through_loader("current"))
    (loader,) = {line.split(maxsplit=5)[-1] for line in done.stdout.splitlines() if "libze_loader" in line}
    assert "level-zero/lib" in loader


def test_a_python_host_keeps_its_interpreter_signals_and_environment_to_itself():
    script = f"""
import os, signal, atexit
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits SIG_IGN
{KERNEL}
atexit.register(driver.result, "cuMemAlloc_v2", 4)
assert not any(name.startswith("cuze") for name in sys.modules) and "LD_PRELOAD" in os.environ
try:
    os.kill(os.getpid(), signal.SIGINT)
except KeyboardInterrupt:
    print("interrupted")
"""
    done = python(script)
    assert_passes_silently(done)
    assert done.stdout == "b'A'\ninterrupted\n"


def test_the_hosts_python_variables_are_ignored():
    assert_passes_silently(run(build("basics.cu"), PYTHONHOME="/absent", PYTHONPATH="/absent"))


@pytest.mark.parametrize(("visible", "count"), [("1", 1), ("1,0", 2), ("0,7,1", 1), ("", 0), ("-1", 0)])
def test_visible_devices(visible, count):
    done = python("print(driver.result('cuDeviceGetCount'))", CUZE_CPU_DEVICES="2", CUDA_VISIBLE_DEVICES=visible)
    assert done.stdout == f"{count}\n" if count else "cuInit returned 100" in done.stderr


def test_a_warm_cache_starts_no_worker_and_a_damaged_one_is_rebuilt(tmp_path):
    script = f"import os\n{KERNEL}\nprint('worker' in os.popen(f'ls -l /proc/{{os.getpid()}}/fd').read())"
    assert [python(script, CUZE_CACHE_DIR=str(tmp_path)).stdout.split() for _ in range(2)] == [
        ["b'A'", "True"],
        ["b'A'", "False"],
    ]
    for entry in tmp_path.iterdir():
        os.truncate(entry, entry.stat().st_size - 1)
    assert python(script, CUZE_CACHE_DIR=str(tmp_path)).stdout.split() == ["b'A'", "True"]


def test_sweeping_block_shapes_builds_a_bounded_number_of_variants():
    done = run(build("basics.cu"), "vectors_add_for_any_block_shape", CUZE_LOG="info")
    assert done.stderr.count("loading _Z3add") == 5
