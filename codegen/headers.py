"""Parses C headers into types, constants and function prototypes."""

from __future__ import annotations

import copy
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pycparser import CParser, c_ast, c_generator

_BUILT_IN = [f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64)] + ["size_t", "uintptr_t"]
_SIGNED = {"int", "int32_t", "int64_t", "long long"}


def _spell(node: Any) -> str:
    return str(c_generator.CGenerator().visit(node))


def _walk(node: Any) -> Iterator[Any]:
    yield node
    for _, child in node.children():
        yield from _walk(child)


def _declarator(node: Any) -> Any:
    while not isinstance(node, c_ast.TypeDecl):
        node = node.type
    return node


def _word(name: str | None) -> Any:
    return c_ast.TypeDecl(name, [], None, c_ast.IdentifierType(["uintptr_t"]))


@dataclass(frozen=True)
class Parameter:
    name: str
    declaration: str
    #: The type as Python sees it: handles and untyped pointers are integers.
    python_type: str
    #: "signed", "unsigned", "float", "pointer" or "struct".
    kind: str

    def as_word(self) -> str:
        """A C expression that packs the parameter into 64 bits."""
        if self.kind == "struct":
            return f"(uintptr_t)&{self.name}"
        if self.kind == "float":
            return f"float_bits({self.name})"
        return f"(uint64_t){self.name}"


@dataclass(frozen=True)
class Prototype:
    name: str
    parameters: tuple[Parameter, ...]

    def c_parameters(self) -> str:
        return ", ".join(parameter.declaration for parameter in self.parameters) or "void"

    def python_parameters(self) -> str:
        return ", ".join(f"{parameter.python_type} {parameter.name}" for parameter in self.parameters)

    def arguments(self) -> str:
        return ", ".join(parameter.name for parameter in self.parameters)


class Header:
    def __init__(self, path: Path, compiler: Sequence[str], defines: Sequence[str] = ()) -> None:
        self.path = path
        with tempfile.TemporaryDirectory() as empty:
            for name in ("stdlib.h", "stdint.h", "stddef.h"):
                Path(empty, name).touch()
            command = [*compiler, "-E", "-P", "-nostdinc", f"-I{empty}", "-D__attribute__(x)=", "-D_Alignas(x)="]
            command += [f"-D{define}" for define in defines] + ["-x", "c", str(path)]
            text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        prelude = "".join(f"typedef int {name};" for name in _BUILT_IN)
        self._nodes = CParser().parse(prelude + text).ext[len(_BUILT_IN) :]
        self._typedefs = {node.name: node.type for node in self._nodes if isinstance(node, c_ast.Typedef)}
        self.constants: dict[str, int] = {}
        self.enums: dict[str, list[str]] = {}
        self._read_constants()

    def _read_constants(self) -> None:
        for node in self._nodes:
            for enum in _walk(node):
                if not (isinstance(enum, c_ast.Enum) and enum.values):
                    continue
                value = -1
                for item in enum.values.enumerators:
                    value = self._evaluate(item.value) if item.value else value + 1
                    self.constants[item.name] = value
                self.enums[node.name] = [item.name for item in enum.values.enumerators]
        for name, literal in re.findall(
            r"^#define\s+(CU\w+)\s+(0x[\da-fA-F]+|\d+)\s*(?:/\*.*)?$", self.path.read_text(), re.M
        ):
            self.constants[name] = int(literal, 0)

    def _evaluate(self, expression: Any) -> int:
        text = re.sub(r"\b(0x[\da-fA-F]+|\d+)[uUlL]+\b", r"\1", _spell(expression)).replace("/", "//")
        # cuda.h takes the size only of pointers, ints and enums.
        text = re.sub(r"sizeof\(([^)]*)\)", lambda size: "8" if "*" in size[1] else "4", text)
        return int(eval(text, {"__builtins__": {}}, self.constants))

    def _resolve(self, node: Any) -> Any:
        while isinstance(node, c_ast.TypeDecl) and isinstance(node.type, c_ast.IdentifierType):
            if node.type.names[0] not in self._typedefs:
                break
            node = self._typedefs[node.type.names[0]]
        return node

    def _is_opaque_pointer(self, node: Any) -> bool:
        if not isinstance(node, c_ast.PtrDecl):
            return False
        if isinstance(node.type, c_ast.FuncDecl):
            return True
        target = getattr(node.type, "type", None)
        if isinstance(target, c_ast.Struct):
            return target.decls is None
        return isinstance(target, c_ast.IdentifierType) and target.names == ["void"]

    def _for_python(self, node: Any) -> Any:
        """Rewrites a type in place, so that handles, callbacks and untyped pointers become integers."""
        if self._is_opaque_pointer(node):
            return _word(_declarator(node).declname)
        if isinstance(node, c_ast.ArrayDecl) and node.dim:
            node.dim = c_ast.Constant("int", str(self._evaluate(node.dim)))
        if isinstance(node, c_ast.Enum):
            return c_ast.IdentifierType(["int"])
        if isinstance(node, c_ast.Struct | c_ast.Union):
            node.decls = node.decls and [self._for_python(member) for member in node.decls]
        elif hasattr(node, "type"):
            node.type = self._for_python(node.type)
        return node

    def python_typedefs(self) -> list[str]:
        """Every typedef with its layout kept, in a form that needs no casts in Python."""
        wanted = (c_ast.Typedef, c_ast.Struct)
        nodes = [node for node in self._nodes if isinstance(node, wanted) or isinstance(node.type, wanted)]
        return [_spell(self._for_python(copy.deepcopy(node))) + ";" for node in nodes]

    def _parameter(self, node: Any) -> Parameter:
        resolved = self._resolve(node.type)
        if isinstance(resolved, c_ast.PtrDecl | c_ast.ArrayDecl):
            kind = "pointer"
        elif isinstance(resolved.type, c_ast.Struct | c_ast.Union):
            kind = "struct"
        elif isinstance(resolved.type, c_ast.Enum):
            kind = "signed"
        else:
            spelling = " ".join(resolved.type.names)
            kind = "float" if spelling == "float" else "signed" if spelling in _SIGNED else "unsigned"
        python_type = self._for_python(copy.deepcopy(node.type))
        _declarator(python_type).declname = None
        spelled = _spell(c_ast.Typename(None, [], None, python_type))
        return Parameter(node.name, _spell(node), spelled, kind)

    def prototypes(self) -> list[Prototype]:
        found = {}
        for node in self._nodes:
            if isinstance(node, c_ast.Decl) and isinstance(node.type, c_ast.FuncDecl):
                named = [parameter for parameter in node.type.args.params if parameter.name]
                found[node.name] = Prototype(node.name, tuple(self._parameter(parameter) for parameter in named))
        return list(found.values())
