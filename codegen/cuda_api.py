"""The model of the CUDA driver API: its symbols, their versions, and what implements each."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from codegen.headers import Header, Prototype

_TYPEDEF_HEADERS = ("", "Profiler", "GL", "EGL", "VDPAU")
# Where NVIDIA's libcuda.so.1 and its headers disagree.
_EXPORTED_WITHOUT_DECLARATION = ("cuEGLApiInit", "cuMemGetAttribute", "cuMemGetAttribute_v2")
_DECLARED_WITHOUT_EXPORT = ("cuWGLGetDevice", "cuEventCreateFromEGLSync")
# The version whose `_v2` functions replaced those with 32-bit sizes and addresses.
_WIDE_ADDRESSES = 3020
#: Export tables, times the slots in each.
SLOT_COUNT = 8 * 32


@dataclass(frozen=True)
class Variant:
    """One row of cuGetProcAddress's table."""

    base: str
    version: int
    per_thread: bool
    symbol: str


@dataclass(frozen=True)
class Symbol:
    index: int
    prototype: Prototype
    #: "module.function" in cuze.api, or empty.
    handler: str
    in_c: bool

    @property
    def name(self) -> str:
        return self.prototype.name

    @property
    def per_thread(self) -> bool:
        return self.name.endswith(("_ptds", "_ptsz"))

    def table_row(self) -> str:
        """The symbol as one string, which loads faster than nested tuples."""
        parameters = (f"{each.kind},{each.python_type},{each.name}" for each in self.prototype.parameters)
        return "|".join((self.name, self.handler, *parameters)).replace("const ", "")


def base_name(symbol: str) -> str:
    return re.sub(r"(_v\d)?(_pt(ds|sz))?$", "", symbol)


def read_variants(include: Path) -> list[Variant]:
    """The n-th version of a function is the symbol `_vn`; a per-thread typedef shares the version before it."""
    text = "".join((include / f"cuda{part}Typedefs.h").read_text() for part in _TYPEDEF_HEADERS)
    typedefs: dict[str, set[tuple[int, str]]] = defaultdict(set)
    for base, version, suffix in re.findall(r"\*PFN_(cu\w+?)_v(\d{4,})(_ptds|_ptsz)?\)", text):
        typedefs[base].add((int(version), suffix))
    variants = []
    for base in sorted(typedefs.keys() - set(_DECLARED_WITHOUT_EXPORT)):
        plain = [version for version, suffix in typedefs[base] if not suffix]
        for version, suffix in sorted(typedefs[base]):
            ordinal = sum(earlier <= version for earlier in plain)
            variants.append(Variant(base, version, bool(suffix), base + (f"_v{ordinal}" * (ordinal > 1)) + suffix))
    return variants


def read_handlers(sources: Sequence[Path]) -> dict[str, str]:
    return {
        node.name: f"{path.stem}.{node.name}"
        for path in sources
        for node in ast.parse(path.read_text()).body
        if isinstance(node, ast.FunctionDef) and re.match(r"cu[A-Z]", node.name)
    }


class CudaApi:
    def __init__(self, include: Path, compiler: Sequence[str], api: Sequence[Path], front: Sequence[Path]) -> None:
        self.header = Header(include / "cuda.h", compiler, ["__CUDA_API_VERSION_INTERNAL"])
        self.variants = read_variants(include)
        self.slot_count = SLOT_COUNT
        handlers = read_handlers(api)
        in_c = set(re.findall(r"^CUresult (cu[A-Z]\w+)\(", "".join(path.read_text() for path in front), re.M))
        narrow = {variant.base for variant in self.variants if variant.version == _WIDE_ADDRESSES}
        narrow -= {variant.symbol for variant in self.variants if variant.version == _WIDE_ADDRESSES}
        prototypes = {prototype.name: prototype for prototype in self.header.prototypes()}
        names = prototypes.keys() | {variant.symbol for variant in self.variants} | set(_EXPORTED_WITHOUT_DECLARATION)
        self.symbols = []
        for index, name in enumerate(sorted(names)):
            handler = handlers.get(re.sub(r"_pt(ds|sz)$", "", name)) or handlers.get(base_name(name), "")
            prototype = prototypes.get(name, Prototype(name, ()))
            self.symbols.append(Symbol(index, prototype, "" if name in narrow else handler, name in in_c))
        unknown = handlers.keys() - names
        if unknown:
            raise SystemExit(f"api/ defines functions that cuda.h lacks: {', '.join(sorted(unknown))}")

    def index_of(self, name: str) -> int:
        return next(symbol.index for symbol in self.symbols if symbol.name == name)

    def errors(self) -> list[tuple[str, str]]:
        """Each status's name and description."""
        names = self.header.enums["CUresult"]
        words = (name.removeprefix("CUDA_").removeprefix("ERROR_").replace("_", " ").lower() for name in names)
        return [(name, text.replace("success", "no error")) for name, text in zip(names, words)]
