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
# Their types are the built-in ones, which cffi knows too.
_STANDARD_HEADERS = {"stdlib.h": "", "stdint.h": "", "stddef.h": "", "stdbool.h": "#define bool _Bool"}
_UNSIGNED = re.compile(r"\bunsigned\b|^uint|^size_t$|^_Bool$")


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


def _spell_type(node: Any) -> str:
    unnamed = copy.deepcopy(node)
    _declarator(unnamed).declname = None
    return _spell(c_ast.Typename(None, [], None, unnamed))


def _preprocess(command: Sequence[str], paths: Sequence[Path]) -> tuple[str, str]:
    """The text of the headers, and their macros."""
    source = "".join(f'#include "{path}"\n' for path in paths)
    with tempfile.TemporaryDirectory() as standard:
        for name, text in _STANDARD_HEADERS.items():
            Path(standard, name).write_text(text)
        command = [*command, "-E", "-nostdinc", f"-I{standard}", "-D__attribute__(x)=", "-D_Alignas(x)=", "-xc", "-"]
        text = subprocess.check_output([*command, "-P"], input=source, text=True)
        return text, subprocess.check_output([*command, "-dM"], input=source, text=True)


@dataclass(frozen=True)
class Parameter:
    """Or a function's result, which has no name."""

    name: str
    declaration: str
    #: The type as Python sees it: handles and untyped pointers are integers.
    python_type: str
    #: "signed", "unsigned", "float", "double", "pointer", "struct" or "void".
    kind: str

    def as_word(self) -> str:
        """A C expression that packs the parameter into 64 bits."""
        if self.kind == "struct":
            return f"(uintptr_t)&{self.name}"
        if self.kind in ("float", "double"):
            return f"cuze_{self.kind}_bits({self.name})"
        return f"(uint64_t){self.name}"

    @property
    def is_text(self) -> bool:
        return self.python_type == "const char *"


@dataclass(frozen=True)
class Prototype:
    name: str
    parameters: tuple[Parameter, ...]
    result: Parameter

    @staticmethod
    def without_parameters(name: str, status_type: str) -> Prototype:
        return Prototype(name, (), Parameter("", status_type, status_type, "signed"))

    def c_declaration(self) -> str:
        return f"{self.result.declaration} {self.name}({self.c_parameters()})"

    def words(self) -> list[str]:
        return [parameter.as_word() for parameter in self.parameters]

    def c_parameters(self) -> str:
        return ", ".join(parameter.declaration for parameter in self.parameters) or "void"

    def python_parameters(self) -> str:
        return ", ".join(f"{parameter.python_type} {parameter.name}" for parameter in self.parameters)

    def arguments(self) -> str:
        return ", ".join(parameter.name for parameter in self.parameters)


class Header:
    """One header, or several that are included in turn."""

    def __init__(
        self,
        paths: Path | Sequence[Path],
        compiler: Sequence[str],
        defines: Sequence[str] = (),
        include: Sequence[Path] = (),
    ) -> None:
        command = [*compiler, *(f"-D{define}" for define in defines), *(f"-I{folder}" for folder in include)]
        text, macros = _preprocess(command, [paths] if isinstance(paths, Path) else paths)
        prelude = "".join(f"typedef int {name};" for name in _BUILT_IN)
        nodes = CParser().parse(prelude + text).ext[len(_BUILT_IN) :]
        self._nodes = [node for node in nodes if isinstance(node, c_ast.Typedef | c_ast.Decl)]
        self._typedefs = {node.name: node.type for node in self._nodes if isinstance(node, c_ast.Typedef)}
        self.constants: dict[str, int] = {}
        self.enums: dict[str, list[str]] = {}
        self._read_enums()
        for name, literal in sorted(re.findall(r"^#define ([A-Z]\w+) (0x[\da-fA-F]+|0|[1-9]\d*)$", macros, re.M)):
            self.constants[name] = int(literal, 0)

    def _read_enums(self) -> None:
        for node in self._nodes:
            for enum in _walk(node):
                if not (isinstance(enum, c_ast.Enum) and enum.values):
                    continue
                value = -1
                for item in enum.values.enumerators:
                    value = self._evaluate(item.value) if item.value else value + 1
                    self.constants[item.name] = value
                self.enums[node.name] = [item.name for item in enum.values.enumerators]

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
            node.decls = node.decls and [self._member_for_python(member) for member in node.decls]
        elif hasattr(node, "type"):
            node.type = self._for_python(node.type)
        return node

    def _member_for_python(self, member: Any) -> Any:
        """A function whose signature a struct spells out is there to be called, and so keeps it."""
        is_function = isinstance(member.type, c_ast.PtrDecl) and isinstance(member.type.type, c_ast.FuncDecl)
        return member if is_function else self._for_python(member)

    def python_typedefs(self) -> list[str]:
        """Every typedef with its layout kept, in a form that needs no casts in Python."""
        wanted = (c_ast.Typedef, c_ast.Struct)
        nodes = [node for node in self._nodes if isinstance(node, wanted) or isinstance(node.type, wanted)]
        nodes = [self._for_python(copy.deepcopy(node)) for node in nodes]
        # `typedef struct tag {...} first, second;` has become two typedefs, of which only one may define the tag.
        defined = set()
        for part in (part for node in nodes for part in _walk(node)):
            if isinstance(part, c_ast.Struct | c_ast.Union) and part.name and part.decls:
                if part.name in defined:
                    part.decls = None
                defined.add(part.name)
        return [_spell(node) + ";" for node in nodes]

    def _kind(self, type: Any) -> str:
        resolved = self._resolve(type)
        if isinstance(resolved, c_ast.PtrDecl | c_ast.ArrayDecl):
            return "pointer"
        if isinstance(resolved.type, c_ast.Struct | c_ast.Union):
            return "struct"
        if isinstance(resolved.type, c_ast.Enum):
            return "signed"
        spelling = " ".join(resolved.type.names)
        if spelling in ("float", "double", "void"):
            return spelling
        if "float" in spelling or "double" in spelling:
            raise SystemExit(f"a {spelling} does not fit a word; declare it as a struct")
        return "unsigned" if _UNSIGNED.search(spelling) else "signed"

    def _python_type(self, type: Any) -> str:
        if isinstance(type, c_ast.ArrayDecl):
            type = c_ast.PtrDecl([], type.type)
        return _spell_type(self._for_python(copy.deepcopy(type)))

    def _parameter(self, node: Any, position: int) -> Parameter:
        name = _declarator(node.type).declname = node.name or f"argument{position}"
        return Parameter(name, _spell(node), self._python_type(node.type), self._kind(node.type))

    def _prototype(self, name: str, function: Any) -> Prototype:
        nodes = function.args.params if function.args else []
        if any(isinstance(node, c_ast.EllipsisParam) for node in nodes):
            raise SystemExit(f"{name} takes any number of arguments, which a stub cannot pass on")
        parameters = [self._parameter(node, position) for position, node in enumerate(nodes)]
        result = Parameter("", _spell_type(function.type), self._python_type(function.type), self._kind(function.type))
        return Prototype(name, tuple(each for each in parameters if each.kind != "void"), result)

    def prototypes(self) -> list[Prototype]:
        declarations = [node for node in self._nodes if isinstance(node, c_ast.Decl) and "static" not in node.storage]
        functions = {node.name: node.type for node in declarations if isinstance(node.type, c_ast.FuncDecl)}
        return [self._prototype(name, function) for name, function in functions.items()]
