"""The check of our C's layers names each dependency that points upwards or closes a circle."""

import json
import sys

import pytest

from support.tools import ROOT, assert_passes_silently, execute

A_CALLS_B = "void b(void); void a(void) { b(); }"
B_CALLS_A = "void a(void); void b(void) { a(); }"

CASES = {
    "downwards": ({"x/a.c": '#include "a.h"\n' + A_CALLS_B, "x/a.h": "", "y/b.c": "void b(void) {}"}, ""),
    "symbols": ({"x/a.c": A_CALLS_B, "x/b.c": B_CALLS_A}, "x/b.c uses a of x/a.c"),
    "a header and a symbol": (
        {"x/a.c": A_CALLS_B, "x/a.h": "", "x/b.c": '#include "a.h"\nvoid b(void) {}'},
        "x/b.c includes x/a.h",
    ),
    "folders as wholes": (
        {"x/a.c": "#include <y/b.h>", "y/b.h": "", "y/c.c": '#include "x/d.h"', "x/d.h": ""},
        "y/c.c includes x/d.h",
    ),
    "upwards": (
        {"runtime/cpu_driver/base/a.c": A_CALLS_B, "runtime/cpu_driver/ze/b.c": "void b(void) {}"},
        "base is below ze, but runtime/cpu_driver/base/a.c uses b of runtime/cpu_driver/ze/b.c",
    ),
    "a new folder": (
        {"runtime/cpu_driver/new/a.c": A_CALLS_B, "runtime/cpu_driver/ze/b.c": "void b(void) {}"},
        "runtime/cpu_driver/new has no place",
    ),
}


@pytest.mark.parametrize(("files", "complaint"), CASES.values(), ids=CASES)
def test_the_offending_edge_is_named(files, complaint, tmp_path):
    build = tmp_path / "build"
    build.mkdir()
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    entries = []
    for number, name in enumerate(name for name in files if name.endswith(".c")):
        command = f"cc -I.. -c ../{name} -o {number}.o"
        assert_passes_silently(execute(*command.split(), cwd=build))
        entries.append({"directory": str(build), "command": command, "file": f"../{name}", "output": f"{number}.o"})
    (build / "compile_commands.json").write_text(json.dumps(entries))
    done = execute(sys.executable, ROOT / "lint/c_layers.py", tmp_path, build)
    assert done.returncode == bool(complaint) and complaint in done.stderr
