"""Renders into a build folder the files of one library, or else those that all share."""

from __future__ import annotations

import argparse
import contextlib
import hashlib
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cffi
import jinja2

from codegen.headers import Header
from codegen.kernel_abi import KernelAbi
from codegen.level_zero_api import LevelZeroApi
from codegen.library import Library, read_header
from codegen.meanings import LEVELS, all_steps
from codegen.record import ROOT, python_outputs, read_records

_SHARED_WITH_PYTHON = (
    "kernel_abi",
    "direct",
    "check",
    "results",
    "records",
    "maths",
    "tiers",
    "allowance",
    "tensor_map",
)
_RENDERED = ("dispatch_tables.c", "zec.py", "build.py", "abi.py", "libraries.py", "lane_steps.c")
_ENGINE_API = "int cuze_python_attach(const char *name, const uintptr_t *slots, char **environment, uintptr_t *direct);"
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(ROOT / "templates"),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def render(name: str, model: dict[str, Any]) -> str:
    return _TEMPLATES.get_template(f"{name}.j2").render(model)


def _write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def _emit(ffi: cffi.FFI, path: Path) -> None:
    emit = ffi.emit_python_code if path.suffix == ".py" else ffi.emit_c_code
    with contextlib.redirect_stdout(io.StringIO()):
        emit(str(path))


def _generate_library(name: str, output: Path, toolkit: str, compiler: Sequence[str]) -> list[Path]:
    """Returns the sources that it read."""
    record = read_records()[name]
    library = Library(name, record, toolkit, compiler)
    model = {"library": library, "record": record}
    _write_if_changed(output / f"{name}_stubs.c", render("library/stubs.c", model))
    for soname in record.sonames:
        _write_if_changed(output / f"{soname.name}.map", render("library/exports.map", model | {"soname": soname}))
        _write_if_changed(output / f"{soname.name}.c", render("library/release.c", {"soname": soname}))
    modules = python_outputs(name, record)
    _write_if_changed(output / modules["constants"], render("library/constants.py", model))
    _write_if_changed(output / modules["table"], render("library/table.py", model))
    if "types" in modules:
        types = cffi.FFI()
        types.cdef("\n".join(library.header.python_typedefs()))
        types.set_source(f"cuze.generated.{name}_types", None)
        _emit(types, output / modules["types"])
    return library.inputs


def _generate_shared(output: Path, toolkit: str, compiler: Sequence[str]) -> list[Path]:
    """Returns the sources that it read."""
    records = read_records().values()
    abi = KernelAbi(ROOT / "include/cuze", compiler)
    compiler_sources = sorted(
        path for part in ("jit", "compiler", "binary") for path in ROOT.glob(f"runtime/cuze/{part}/**/*.py")
    )
    compiler_sources += abi.paths
    model = {
        "abi": abi,
        "compiler_digest": hashlib.sha256(b"".join(path.read_bytes() for path in compiler_sources)).hexdigest()[:32],
        "steps": all_steps(),
        "levels": LEVELS,
        "records": records,
        "library_headers": [read_header(record, toolkit, compiler) for record in records if record.has_native_types],
        "ze": LevelZeroApi(ROOT / "include/cuze/level_zero.h", compiler),
        "records_header": Header(ROOT / "include/cuze/records.h", compiler),
        "maths_header": Header(ROOT / "include/cuze/maths.h", compiler),
        "own_headers": [Header(ROOT / f"include/cuze/{name}.h", compiler) for name in _SHARED_WITH_PYTHON],
    }
    for name in _RENDERED:
        _write_if_changed(output / name, render(name, model))

    native = cffi.FFI()
    native.cdef(render("native.h", model))
    native.set_source("cuze.generated._native", render("native.c", model))
    _emit(native, output / "_native.c")

    engine = cffi.FFI()
    engine.embedding_api(_ENGINE_API)
    engine.cdef("enum { CUZE_DECLINED = ... }; extern char cuze_import_failure[1024]; void cuze_adopt_thread(void);")
    engine.set_source("_cuze_engine", render("engine.c", model))
    engine.embedding_init_code(render("engine.py", model))
    _emit(engine, output / "engine.c")
    return [*compiler_sources, ROOT / "codegen/libraries"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--library")
    parser.add_argument("--toolkit", default="")
    parser.add_argument("--first-output", type=Path, required=True, help="the others go beside it")
    parser.add_argument("--depfile", type=Path, required=True)
    parser.add_argument("compiler", nargs="+")
    options = parser.parse_args()

    folder = options.first_output.parent
    if options.library:
        inputs = _generate_library(options.library, folder, options.toolkit, options.compiler)
    else:
        inputs = _generate_shared(folder, options.toolkit, options.compiler)
    for pattern in ("templates/**/*.j2", "codegen/**/*.py", "include/**/*.h", "include/**/*.txt"):
        inputs += ROOT.glob(pattern)
    escaped = " ".join(str(path).replace(" ", "\\ ") for path in inputs)
    options.depfile.write_text(f"{options.first_output}: {escaped}\n")


if __name__ == "__main__":
    main()
