"""A library is a record, a header and a folder of entry points: a copy of the tree gains the one in toy/."""

import os
import re
import shutil
import sys
from pathlib import Path

import _cffi_backend
import pytest

from support.tools import ENVIRONMENT, LIBRARIES, ROOT, execute

TOY = Path(__file__).with_name("toy")
FILES = ("libtoy.so.1", "libtoy.so.2", "libtoy.so", "cuze_alias_libtoy.so")


def succeed(*command, **options):
    done = execute(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The lib folder of an installed cuze that has the toy too. Only the toy is built, to save time."""
    work = tmp_path_factory.mktemp("toy")
    source, build, package = work / "source", work / "build", work / "site-packages/cuze"
    for part in ("codegen", "include", "runtime", "templates"):
        shutil.copytree(ROOT / part, source / part)
    for part in ("meson.build", "meson.options"):
        shutil.copy(ROOT / part, source)
    shutil.copy(TOY / "record.py", source / "codegen/libraries/toy.py")
    shutil.copytree(TOY / "include", source / "include", dirs_exist_ok=True)
    shutil.copytree(TOY / "api", source / "runtime/cuze/api/toy")

    (work / "native.ini").write_text(f"[binaries]\npython = '{sys.executable}'\n")
    tools = {"PATH": f"{ENVIRONMENT}/bin:{os.environ['PATH']}"}
    succeed("meson", "setup", "--native-file", work / "native.ini", build, source, env=tools)
    succeed("ninja", "-C", build, *(f"runtime/front/{name}" for name in FILES), env=tools)

    shutil.copytree(LIBRARIES.parent, package)
    shutil.copy(_cffi_backend.__file__, package.parent)
    shutil.copytree(TOY / "api", package / "api/toy")
    for module in build.glob("runtime/front/toy*.py"):
        shutil.copy(module, package / "generated")
    for name in FILES:
        shutil.copy(build / "runtime/front" / name, package / "lib")
    libraries = ("-l:libtoy.so.2", "-l:libcuda.so.1", "-ldl")
    succeed(
        "cc",
        "-Werror",
        f"-I{TOY}/include",
        TOY / "client.c",
        f"-L{package}/lib",
        *libraries,
        "-o",
        package / "lib/client",
    )
    return package / "lib"


def client(folder, case, **variables):
    done = execute(
        folder / "client", case, env={"LD_LIBRARY_PATH": str(folder), "CUZE_DEVICE": "cpu"} | variables, cwd=folder
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines(), done.stderr.splitlines()


def test_files_have_their_sonames_and_symbol_versions(folder):
    declared = set(re.findall(r"\b(toy[A-Z]\w+)\(", (TOY / "include/toy.h").read_text())) - {"toyInline"}
    for name, version in (("libtoy.so.1", "TOY_1.0"), ("libtoy.so.2", "libtoy.so.2")):
        assert f"Library soname: [{name}]" in succeed("readelf", "-d", folder / name)
        symbols = succeed("nm", "-D", "--defined-only", "--with-symbol-versions", folder / name)
        assert set(re.findall(r" T (\S+)", symbols)) == {f"{function}@@{version}" for function in declared}
    alias = succeed("readelf", "-d", folder / "cuze_alias_libtoy.so")
    assert "Library soname: [libtoy.so]" in alias and "Shared library: [libtoy.so.1]" in alias


@pytest.mark.parametrize(
    ("case", "output", "errors"),
    [
        ("numbers", ["0 (-3, -300, -70000, -5000000000, 250, 1, 0.10000000149011612, 0.1, -1)"], []),
        ("many_floats", ["0 385.5"], []),
        ("structs", ["0 (1.5, -2.0) (0.1, 1e+300) [1, 2, 3, 4, 5] 'wide' 7"], []),
        ("results", ["toy 7", "8589934592", "(-5, 10)", "0.25", "41"], []),
        ("handles", ["0 0 12 0 7 7"], []),
        ("gaps", ["15 15 0"], ["cuze: toyAbsent is not implemented", "cuze: toyAbsentSize is not implemented"]),
        ("failure_without_a_status", [""], ["cuze: toyName failed with status 7, which it has no way to return"]),
        ("both_sonames", ["5 5"], []),
        ("toy_first", ["1 0"], []),
        ("cuda_first", ["0 1"], []),
        ("child_of_cuda", ["1"], []),
        ("child_of_toy", ["1 3"], []),
    ],
)  # fmt: skip
def test_calls_from_c(folder, case, output, errors):
    assert client(folder, case) == (output, errors)


def test_a_bug_in_an_entry_point_is_the_internal_error(folder):
    output, (line,) = client(folder, "bug")
    assert output == ["14"] and re.fullmatch(
        r"cuze: toyDivide failed with ZeroDivisionError.* in cuze.api.toy.calls, .*", line
    )


def test_without_python_the_library_gives_its_own_status(folder):
    output, (line,) = client(folder, "gaps", CUZE_HOME="/absent")
    assert output == ["1 1 0"] and line.startswith("cuze: cannot start: libtoy.so.1 is away from its package")


@pytest.mark.parametrize(
    ("case", "shown"),
    [
        ("numbers", "byte=-3, half=-300, word=-70000, wide=-5000000000, positive=250, flag=1, single=0.1, argument7=0.1, side=TOY_LEFT"),
        ("structs", "toyShowStructs(small={x=1.5, y=-2.0}, medium={x=0.1, y=1e+300}, large={"),
        ("handles", ") = TOY_INVALID_VALUE"),
    ],
)  # fmt: skip
def test_calls_are_traced(folder, case, shown):
    assert shown in "\n".join(client(folder, case, CUZE_TRACE="1")[1])
