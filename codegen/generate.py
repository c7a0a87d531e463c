"""Renders the templates, and the two cffi modules, into a build folder."""

from __future__ import annotations

import argparse
import contextlib
import hashlib
import io
from pathlib import Path

import cffi
import jinja2

from codegen.cuda_api import CudaApi
from codegen.headers import Header
from codegen.kernel_abi import KernelAbi
from codegen.level_zero_api import LevelZeroApi
from codegen.nvml_api import NvmlApi

ROOT = Path(__file__).resolve().parent.parent
_SHARED_WITH_PYTHON = ("kernel_abi", "direct", "check")
_RENDERED = (
    "stubs.c",
    "lookup.c",
    "errors.c",
    "exports.map",
    "dispatch_tables.c",
    "cu.py",
    "entry_table.py",
    "zec.py",
    "build.py",
    "nvml_stubs.c",
    "enum_table.py",
    "abi.py",
)


def _write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def _emit(ffi: cffi.FFI, path: Path) -> None:
    with contextlib.redirect_stdout(io.StringIO()):
        ffi.emit_c_code(str(path))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cuda-include", type=Path, required=True)
    parser.add_argument("--nvml-include", type=Path, required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--depfile", type=Path, required=True)
    parser.add_argument("compiler", nargs="+")
    options = parser.parse_args()

    api_folder = ROOT / "runtime/cuze/api/cuda"
    api = sorted(api_folder.glob("*.py"))
    front = [*sorted(ROOT.glob("runtime/front/*.c")), ROOT / "templates/errors.c.j2"]
    compiler = sorted(
        path for part in ("jit", "compiler", "binary") for path in ROOT.glob(f"runtime/cuze/{part}/**/*.py")
    )
    nvml = ROOT / "runtime/companions/nvml.c"
    abi = KernelAbi(ROOT / "include/cuze", options.compiler)
    compiler += abi.paths
    model = {
        "abi": abi,
        "compiler_digest": hashlib.sha256(b"".join(path.read_bytes() for path in compiler)).hexdigest()[:32],
        "cuda": CudaApi(options.cuda_include, options.compiler, api, front),
        "ze": LevelZeroApi(ROOT / "include/cuze/level_zero.h", options.compiler),
        "nvml": NvmlApi(options.nvml_include, options.compiler, nvml),
        "own_headers": [Header(ROOT / f"include/cuze/{name}.h", options.compiler) for name in _SHARED_WITH_PYTHON],
    }
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ROOT / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )

    def render(name: str) -> str:
        return templates.get_template(f"{name}.j2").render(model)

    for name in _RENDERED:
        _write_if_changed(options.output / name, render(name))

    native = cffi.FFI()
    native.cdef(render("native.h"))
    native.set_source("cuze.generated._native", render("native.c"))
    _emit(native, options.output / "_native.c")

    engine = cffi.FFI()
    engine.embedding_api("int cuze_python_dispatch(int index, const uint64_t *arguments);")
    engine.cdef("extern char cuze_import_failure[1024]; extern uintptr_t *cuze_slot_functions, cuze_direct_address;")
    engine.set_source("_cuze_engine", render("engine.c"))
    engine.embedding_init_code(render("engine.py"))
    _emit(engine, options.output / "engine.c")

    inputs = [
        api_folder,
        *api,
        *front,
        nvml,
        *compiler,
        *ROOT.glob("templates/*"),
        *ROOT.glob("codegen/*.py"),
        *ROOT.glob("include/*/*"),
    ]
    escaped = " ".join(str(path).replace(" ", "\\ ") for path in inputs)
    options.depfile.write_text(f"{_RENDERED[0]}: {escaped}\n")


if __name__ == "__main__":
    main()
