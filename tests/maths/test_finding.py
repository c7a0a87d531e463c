"""However a program looks for a maths library it gets ours, and where NVIDIA's runs instead, one line says what to do."""

import os
import shutil
import sys

import pytest

from cuze.generated.libraries import MATHS_SONAMES
from support.tools import (
    CUZE,
    ENVIRONMENT,
    LIBRARIES,
    TOOLKIT,
    assert_passes_silently,
    build,
    execute,
    needed,
    nvidia_files,
    python,
    run,
)

MATHS = LIBRARIES / "maths"
BARE = {"LD_PRELOAD": str(LIBRARIES / "libcuda.so.1"), "CUZE_DEVICE": "cpu"}
FOREIGN = "int cublasGetProperty(int kind, int *value) { *value = -1; return 0; }"
# Both print the library's major version, which a stand-in for NVIDIA's gives as -1.
LINKED = """#include <stdio.h>
int cublasGetProperty(int, int *);
int main(void) { int major; cublasGetProperty(0, &major); printf("%d", major); }"""
OPENER = """#include <dlfcn.h>
#include <stdio.h>
int main(int count, char **words) {
    int major, (*get)(int, int *) = dlsym(dlopen(words[1], RTLD_NOW) ?: RTLD_NEXT, "cublasGetProperty");
    if (!dlopen(words[1], RTLD_NOW | RTLD_NOLOAD))
        return 1;
    get(0, &major), printf("%d", major);
}"""


def compiled(source, output, *options):
    execute(
        "cc", "-fPIC", f"-I{TOOLKIT}/include", "-o", output, "-xc", "-", "-xnone", *options, input=source, check=True
    )
    return output


def stand_in(path, soname, version=None):
    script = path.with_name("versions")
    script.write_text(f"{version or soname} {{ global: *; }};")
    return compiled(FOREIGN, path, "-shared", f"-Wl,-soname,{soname},--version-script={script}")


def rpath(folder):
    """The old kind, which comes before LD_LIBRARY_PATH."""
    return f"-Wl,--disable-new-dtags,-rpath,{folder}"


def linked_to(library):
    return compiled(LINKED, library.with_name("app"), library, rpath(library.parent))


def output_of(done):
    assert_passes_silently(done)
    return done.stdout


@pytest.fixture(scope="module")
def opener(tmp_path_factory):
    return compiled(OPENER, tmp_path_factory.mktemp("opener") / "opener", "-ldl")


@pytest.fixture
def app(tmp_path):
    return linked_to(stand_in(tmp_path / "libcublas.so.12", "libcublas.so.12"))


@pytest.mark.parametrize(("major", "expected"), [(13, "13"), (12, "12"), (11, "-1")])
@pytest.mark.parametrize("stem", ["libcublas", "libcublas-0123abcd"])
def test_ours_wins_over_an_rpath(stem, major, expected, tmp_path):
    name = f"{stem}.so.{major}"
    app = linked_to(stand_in(tmp_path / name, name, f"libcublas.so.{major}"))
    assert output_of(run("sh", "-c", f"{app}; true")) == expected


def test_ours_serves_where_nvidias_is_absent(app):
    app.with_name("libcublas.so.12").unlink()
    assert output_of(run(app)) == "12"


def test_ours_wins_over_the_rpath_of_a_library_that_is_opened(tmp_path):
    library = stand_in(tmp_path / "libcublas.so.12", "libcublas.so.12")
    plugin = compiled(LINKED, tmp_path / "plugin.so", "-shared", library, rpath(tmp_path))
    script = f"import ctypes, os; ctypes.CDLL('{plugin}', os.RTLD_DEEPBIND).main()"
    assert output_of(run(sys.executable, "-c", script)) == "12"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("libcublas.so.13", "13"),
        ("libcublas.so.12", "12"),
        ("libcublas.so.12.9.1.4", "12"),
        ("libcublas-0123abcd.so.12.9.1.4", "12"),
        ("libcublas.so.11", "-1"),
        ("libcublas.so.130", "-1"),
        ("libcublas.so.13.old", "-1"),
        ("libcublas-wrapper.so.13", "-1"),
        ("libcublasmp.so.13", "-1"),
    ],
)
def test_a_library_is_known_by_its_file_name(name, expected, opener, tmp_path):
    path = stand_in(tmp_path / name, name, "any")
    for wanted in (name, path, f"./{name}"):
        assert output_of(run(opener, wanted, cwd=tmp_path, LD_LIBRARY_PATH=str(tmp_path))) == expected


@pytest.mark.parametrize(("name", "expected"), [("libcublas.so", "13"), ("/absent/libcublas.so.12", "12")])
def test_a_file_need_not_exist_to_be_opened(name, expected, opener):
    assert output_of(run(opener, name)) == expected


@pytest.mark.parametrize(("major", "expected"), [(13, "13"), (12, "12"), (11, "-1")])
def test_a_name_without_a_version_gives_that_of_its_link(major, expected, opener, tmp_path):
    link = tmp_path / "libcublas.so"
    link.symlink_to(stand_in(tmp_path / f"libcublas.so.{major}.1.0.3", f"libcublas.so.{major}"))
    assert output_of(run(opener, link)) == expected
    assert output_of(run(compiled(OPENER, tmp_path / "opener", "-ldl", rpath(tmp_path)), link.name)) == expected
    variables = os.environ | {"LD_LIBRARY_PATH": str(tmp_path)}
    assert output_of(execute(CUZE, "run", opener, link.name, env=variables)) == expected


def test_a_link_in_the_loaders_cache_gives_its_version(opener, tmp_path):
    library = stand_in(tmp_path / "libcublas.so.12", "libcublas.so.12")
    (tmp_path / "libcublas.so").symlink_to(library)
    execute(needed("/sbin/ldconfig", "libc-bin"), "-iX", "-C", tmp_path / "cache", tmp_path, check=True)
    sandbox = [
        needed("bwrap", "bubblewrap"),
        "--dev-bind",
        "/",
        "/",
        "--ro-bind",
        tmp_path / "cache",
        "/etc/ld.so.cache",
    ]
    assert output_of(run(*sandbox, opener, "libcublas.so")) == "12"


def test_other_libraries_are_still_found_through_their_openers_runpath(tmp_path):
    stand_in(tmp_path / "libother.so", "libother.so")
    opener = compiled(OPENER, tmp_path / "opener", "-ldl", "-Wl,--enable-new-dtags,-rpath,$ORIGIN")
    assert output_of(run(opener, "libother.so")) == "-1"


@pytest.mark.parametrize("sanitizer", ["address", "thread", "leak"])
def test_a_sanitized_program_opens_ours(sanitizer, tmp_path):
    opener = compiled(OPENER, tmp_path / "opener", "-ldl", f"-fsanitize={sanitizer}")
    assert output_of(run(opener, "libcublas.so")) == "13"


@pytest.mark.parametrize("outer", [[], [CUZE, "run"]], ids=["alone", "nested"])
def test_a_variable_chooses_nvidias(outer, app, opener):
    for command in ([app], [opener, app.with_name("libcublas.so.12")]):
        assert output_of(execute(*outer, "env", "CUZE_MATHS=nvidia", CUZE, "run", *command)) == "-1"
    assert execute(*outer, "env", "CUZE_MATHS=nvidia", CUZE, "run", opener, "libcublas.so.13").returncode == 1


def test_the_variable_is_checked():
    done = execute("env", "CUZE_MATHS=ours", CUZE, "run", "true")
    assert done.returncode and done.stderr == "cuze: CUZE_MATHS=ours is not understood; use one of cuze, nvidia\n"


def test_a_preload_of_everything_needs_no_other_variable(app):
    assert output_of(execute(app, env=BARE)) == "-1"
    assert output_of(execute(app, env={"LD_PRELOAD": execute(CUZE, "path", "--preload").stdout.strip()})) == "12"


def test_ours_wins_from_a_folder_with_a_space(app, tmp_path):
    shutil.copytree(LIBRARIES.parent, tmp_path / "a folder/cuze")
    command = [sys.executable, "-c", "from cuze.cli.main import main; main()", "run", app]
    assert output_of(execute(*command, cwd=tmp_path / "a folder")) == "12"


@pytest.mark.parametrize(("option", "major"), [("-lcublas", "13"), ("-l:libcublas.so.12", "12")])
def test_a_program_links_against_ours(option, major, tmp_path):
    folder = execute(CUZE, "path", "--maths").stdout.strip()
    app = compiled(LINKED, tmp_path / "app", f"-L{folder}", option)
    assert f"[libcublas.so.{major}]" in execute("readelf", "-d", app).stdout
    assert output_of(run(app)) == output_of(execute(app, env=BARE | {"LD_LIBRARY_PATH": folder})) == major


def test_a_regression_run_finds_the_program_and_gives_it_ours(app):
    app.with_name("libcublas.so.12").unlink()
    assert "1 passed" in execute(CUZE, "regress", app.parent).stdout


def test_clients_that_look_before_they_open_find_ours():
    script = """import ctypes.util, cuda.pathfinder
for name in ("cublas", "cublasLt", "cufft"):
    print(ctypes.util.find_library(name), cuda.pathfinder.load_nvidia_dynamic_lib(name).abs_path)"""
    needed(ENVIRONMENT / "clients/.installed", "it with `make test`")
    found = [line.split() for line in output_of(run(ENVIRONMENT / "clients/bin/python", "-c", script)).splitlines()]
    assert found == [[name, str(MATHS / name)] for name in ("libcublas.so.13", "libcublasLt.so.13", "libcufft.so.12")]


def test_nvidias_wheels_load_without_the_libraries_that_we_replace():
    """Some of the others, such as nvblas and cufftw, are linked to those."""
    files = nvidia_files(13, "lib/*.so.*")
    script = "import ctypes, sys; [ctypes.CDLL(path) for path in sys.argv[1:]]; print(open('/proc/self/maps').read())"
    done = run(sys.executable, "-c", script, *files)
    assert done.returncode == 0, done.stderr
    assert {path for path in files if str(path.resolve()) not in done.stdout} == {
        path for path in files if path.name in MATHS_SONAMES
    }


PRODUCT = """import ctypes, sys
library, handle, memory = ctypes.CDLL(sys.argv[1]), ctypes.c_void_p(), ctypes.c_void_p()
library.cublasCreate_v2(ctypes.byref(handle))
ctypes.CDLL("libcuda.so.1").cuMemAlloc_v2(ctypes.byref(memory), 1 << 20)
one, c = ctypes.byref(ctypes.c_float(1)), ctypes.c_void_p(memory.value + (1 << 19))
print(library.cublasSgemm_v2(handle, 0, 0, 256, 256, 256, one, memory, 256, memory, 256, one, c, 256))"""
PLAN = "import ctypes, sys; print(ctypes.CDLL(sys.argv[1]).cufftPlan1d(ctypes.byref(ctypes.c_int()), 256, 0x29, 1))"


@pytest.mark.parametrize(("title", "file", "script"), [("cuBLAS", "libcublas.so.13", PRODUCT), ("cuFFT", "libcufft.so.12", PLAN)], ids=["cublas", "cufft"])  # fmt: skip
def test_nvidias_own_library_fails_with_the_remedy(title, file, script):
    command = [sys.executable, "-c", script, *nvidia_files(13, f"lib/{file}")]
    assert output_of(run(*command)) == "0\n"
    failures = {
        "LD_PRELOAD=$(cuze path --preload)": execute(*command, env=os.environ | BARE),
        "unset CUZE_MATHS": execute("env", "CUZE_MATHS=nvidia", CUZE, "run", *command),
    }
    for remedy, done in failures.items():
        (line,) = done.stderr.splitlines()
        assert int(done.stdout) and line.startswith(f"cuze: NVIDIA's {title} cannot run here") and remedy in line


# What NVIDIA's libraries do: load a cubin without PTX, call far into one table, and ask for another.
ASKER = r"""#include <cuda.h>
int load(const char *cubin) { CUmodule module; return cuModuleLoad(&module, cubin); }
int call(void) {
    int (**table)(void);
    cuGetExportTable((const void **)&table, (CUuuid *)"\x21\x31\x8c\x60\x97\x14\x32\x48\x8c\xa6\x41\xff\x73\x24\xc8\xf2");
    return table[200]();
}
int ask(void) {
    const void *table;
    return cuGetExportTable(&table, (CUuuid *)"\x6e\x16\x3f\xbe\xb9\x58\x44\x4d\x83\x5c\xe1\x82\xaf\xf1\x99\x1e");
}
int cuGLInit(void);
int draw(void) { return cuGLInit(); }
"""
WITH_CUBLAS = 'const char *variables[] = {"CUBLASLT_LOG_LEVEL", "CUBLASLT_LOG_MASK"};'


@pytest.mark.parametrize(
    ("name", "linked_in", "calls", "words"),
    [
        ("libcublas.so.11", "", "load call", "only for CUDA 12 and 13"),
        ("libcublasLt-0123abcd.so.11.4", "", "load", "only for CUDA 12 and 13"),
        ("libcusparse.so.12", "", "load call", "only the calls that need those fail"),
        ("libcurand.so.10", "", "load", "only the calls that need those fail"),
        ("libcusolverMg.so.12", "", "load", "cuSOLVER for several devices is not supported"),
        ("libmine.so", WITH_CUBLAS, "load call", "NVIDIA's cuBLAS is linked statically"),
        ("libmine.so", WITH_CUBLAS, "draw", "cuGLInit is not implemented"),
        ("libmine.so", "", "ask", "a statically linked cuFFT; link it as a shared library"),
        ("libmine.so", "", "load", "this code has no PTX"),
    ],
)
def test_the_remedy_fits_the_case(name, linked_in, calls, words, tmp_path):
    library = compiled(ASKER + linked_in, tmp_path / name, "-shared", "-s")
    cubin = build("-cubin", "-arch=sm_80", "basics.cu")
    done = python(f"for call in {calls.split()}: assert ctypes.CDLL('{library}')[call](b'{cubin}')")
    (line,) = done.stderr.splitlines()
    assert done.returncode == 0 and words in line


@pytest.mark.parametrize("name", ["libcublas.so", "libcublas.so.12", "libcublas.so.13"])
def test_cublas_brings_cublaslt_along(name):
    script = "import ctypes, sys; print(ctypes.CDLL(sys.argv[1]).cublasLtGetVersion() // 10000)"
    done = execute(CUZE, "run", sys.executable, "-c", script, name)
    assert done.stdout == ("12\n" if name.endswith("12") else "13\n")
