"""Translates the meanings in the IR's table of operations into C, for the interpreter's steps."""

from __future__ import annotations

import ast
from dataclasses import dataclass

from cuze.compiler.interpreted.lane_steps import MOVES, lane_steps
from cuze.compiler.ir.core import INTEGERS
from cuze.compiler.ir.operations import OPERATIONS

#: What the compiler may use at each level of x86-64.
LEVELS = {
    "v2": "sse4.2,popcnt",
    "v3": "avx2,fma,bmi,bmi2,popcnt",
    "v4": "avx512f,avx512vl,avx512bw,avx512dq,avx512cd,fma,bmi,bmi2,popcnt",
}
_OPERANDS = "abc"
_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.Mod: "%",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.Eq: "==",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Or: "|",  # of truth values, and without a branch
}


def _storage(bits: int) -> str:
    return f"uint{max(bits, 8)}_t"


@dataclass(frozen=True)
class Step:
    op: str
    source_bits: int
    result_bits: int

    @property
    def name(self) -> str:
        return f"{self.op}_{self.source_bits}_{self.result_bits}"

    @property
    def is_move(self) -> bool:
        return self.op in MOVES

    @property
    def result_type(self) -> str:
        return _storage(self.result_bits)

    @property
    def operands(self) -> list[tuple[str, str]]:
        """The type and the name of each."""
        letters, result = OPERATIONS[self.op].signature.split(":")
        widths = {result: self.result_bits, letters[0]: self.source_bits}
        return [(_storage(widths[letter]), name) for letter, name in zip(letters, _OPERANDS)]

    @property
    def expression(self) -> str:
        """The result's bits in one lane."""
        text = self._translate(ast.parse(OPERATIONS[self.op].meaning, mode="eval").body)
        return f"{text} & 1" if self.result_bits == 1 else f"bits_of({text})"

    def _conversion(self, method: str) -> str:
        return {
            "signed": "-" if self.source_bits == 1 else f"(int{self.source_bits}_t)",
            "nearest": "(float)" if self.result_bits == 32 else "(double)",
            "cut": f"({self.result_type})",
            "cut_signed": f"(int{max(self.result_bits, 8)}_t)",
        }[method]

    def _translate(self, node: ast.expr) -> str:
        if not any(isinstance(part, ast.Name) and part.id in _OPERANDS for part in ast.walk(node)):
            number = eval(ast.unparse(node), {"t": INTEGERS[self.source_bits]})
            return f"({_storage(self.source_bits)}){number:#x}u"
        match node:
            case ast.Name(name):
                return name
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]) | ast.BoolOp(op, [left, right]):
                return f"({self._translate(left)} {_OPERATORS[type(op)]} {self._translate(right)})"
            case ast.IfExp(condition, chosen, otherwise):
                return "({} ? {} : {})".format(*map(self._translate, (condition, chosen, otherwise)))
            case ast.Call(ast.Name(function), arguments):
                return f"{function}({', '.join(map(self._translate, arguments))})"
            case ast.Call(ast.Attribute(_, method), [argument]):
                return f"({self._conversion(method)}{self._translate(argument)})"
        raise ValueError(f"the meaning of {self.op} holds `{ast.unparse(node)}`, which has no form in C")


def all_steps() -> list[Step]:
    return [Step(*step) for step in lane_steps()]
