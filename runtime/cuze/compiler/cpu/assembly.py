"""Writes LLVM assembly, in which a warp's value is a vector of 32 elements."""

from __future__ import annotations

import struct
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from itertools import zip_longest
from typing import NamedTuple

from cuze.compiler.ir.core import F32, F64, Type
from cuze.compiler.ir.patterns import WARP

_LONGEST_BLOCK = 400
_LARGEST_ELEMENT = 8
_ATTRIBUTES = (
    'nounwind null_pointer_is_valid "probe-stack"="inline-asm" "no-builtins" '
    '"min-legal-vector-width"="512" "prefer-vector-width"="512"'
)
# Such a function saves the registers that it uses, so its callers spill nothing for a call that they seldom make.
_TIDY = '"no_caller_saved_registers"'


class Term(NamedTuple):
    """An LLVM value. Its text form has the type in front, as most operands want it."""

    element: str
    #: 0 for a scalar.
    length: int
    name: str

    @property
    def type(self) -> str:
        return type_name(self.element, self.length)

    @property
    def suffix(self) -> str:
        """The type as the names of intrinsics spell it."""
        element = {"float": "f32", "double": "f64", "ptr": "p0"}.get(self.element, self.element)
        return f"v{self.length}{element}" if self.length else element

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


def type_name(element: str, length: int) -> str:
    return f"<{length} x {element}>" if length else element


def element_of(type: Type) -> str:
    return "float" if type is F32 else "double" if type is F64 else type.name


def number(element: str, value: int, length: int = 0) -> Term:
    text = str(value % (1 << int(element[1:])))
    return Term(element, length, f"splat ({element} {text})" if length else text)


def literal(type: Type, bits: int) -> Term:
    if type is F32 and bits & 0x7F800000 == 0x7F800000:
        return Term("float", 0, f"bitcast (i32 {bits} to float)")
    if type is F32:
        bits = int.from_bytes(struct.pack("<d", *struct.unpack("<f", bits.to_bytes(4, "little"))), "little")
    return Term(element_of(type), 0, f"0x{bits:016X}") if type.is_float else number(type.name, bits)


def numbers(element: str, values: Sequence[int]) -> Term:
    size = 1 << int(element[1:])
    return Term(element, len(values), "<" + ", ".join(f"{element} {value % size}" for value in values) + ">")


def zero(element: str, length: int = 0) -> Term:
    return Term(element, length, "zeroinitializer")


def poison(element: str, length: int = 0) -> Term:
    return Term(element, length, "poison")


def address_of(slot: Term) -> Term:
    return Term("ptr", 0, slot.name)


def _alignment(slot: Term) -> str:
    return ", align 64" if slot.length else ""


ALL_LANES = number("i1", 1, WARP)
_LANE_BITS = numbers("i32", [1 << lane for lane in range(WARP)])
_RESULT = Term("ptr", 0, "%result")


class Module:
    def __init__(self, features: frozenset[str]) -> None:
        self.features = features
        self.definitions: dict[str, str] = {}
        #: At least as many as the arrays on its functions' stacks take.
        self.array_bytes = 0
        self.tidy_functions: set[str] = set()

    def text(self) -> str:
        """Addresses may be offsets from null, whose use LLVM would otherwise take for dead code."""
        return "\n".join(self.definitions.values()) + (
            f"\nattributes #0 = {{ {_ATTRIBUTES} }}\n"
            '!0 = !{}\n!1 = !{!"branch_weights", i32 1, i32 100000}\n!2 = !{i64 64}\n'
        )


class _BasicBlock:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.sources: list[str] = []
        #: The values of variables: at the end so far, and on entry.
        self.written: dict[Term, Term] = {}
        self.entering: dict[Term, Term] = {}


class Code:
    """The body of one function."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self._blocks: dict[str, _BasicBlock] = defaultdict(_BasicBlock)
        self._labels: list[str] = []
        self._unjoined: list[tuple[str, Term]] = []
        self._scratch: dict[tuple[str, int], Term] = {}
        self._bits_of_masks: dict[Term, Term] = {}
        self.label("entry")
        self._slots: list[str] = []
        self._count = 0

    def define(self, name: str, result: str, params: Iterable[Term], linkage: str = "internal") -> None:
        manner = _TIDY * (name in self.module.tidy_functions)
        head = f"define {linkage} {result} @{name}({', '.join(map(str, params))}) #0 {manner} {{"
        openings = defaultdict(list, entry=self._slots)
        while self._unjoined:
            label, variable = self._unjoined.pop()
            block = self._blocks[label]
            pairs = ", ".join(f"[{self._leaving(source, variable).name}, %{source}]" for source in block.sources)
            openings[label].append(f"{block.entering[variable].name} = phi {variable.type} {pairs}")
        body = (line for label in self._labels for line in (f"{label}:", *openings[label], *self._blocks[label].lines))
        self.module.definitions[name] = "\n".join([head, *body, "}"])

    def _leaving(self, label: str, variable: Term) -> Term:
        """A variable's value at the end of a block."""
        block = self._blocks[label]
        while variable not in block.written and variable not in block.entering and len(block.sources) == 1:
            label, block = block.sources[0], self._blocks[block.sources[0]]
        return self._value_in(label, variable)

    def _value_in(self, label: str, variable: Term) -> Term:
        block = self._blocks[label]
        value = block.written.get(variable) or block.entering.get(variable)
        if not value and not block.sources:
            return zero(variable.element, variable.length)
        if not value:
            value = block.entering[variable] = variable._replace(name="%" + self.fresh())
            self._unjoined.append((label, variable))
        return value

    def fresh(self, prefix: str = "v") -> str:
        self._count += 1
        return f"{prefix}{self._count}"

    def effect(self, text: str) -> None:
        self.lines.append(text)

    def compute(self, element: str, length: int, text: str) -> Term:
        term = Term(element, length, "%" + self.fresh())
        self.lines.append(f"{term.name} = {text}")
        return term

    def pure(self, element: str, length: int, text: str) -> Term:
        """Computed once in each basic block."""
        if text not in self._shared:
            self._shared[text] = self.compute(element, length, text)
        return self._shared[text]

    def label(self, name: str) -> None:
        self._labels.append(name)
        self.lines = self._blocks[name].lines
        self._shared: dict[str, Term] = {}

    def cut_if_long(self) -> None:
        """LLVM's time grows with the square of a block's length. It cannot undo this jump, which takes no code."""
        if len(self.lines) > _LONGEST_BLOCK:
            rest = self.fresh("rest")
            self.effect(f'callbr void asm "", ""() to label %{rest} []')
            self._blocks[rest].sources.append(self._labels[-1])
            self.label(rest)

    def jump(self, target: str) -> None:
        self.lines.append(f"br label %{target}")
        self._blocks[target].sources.append(self._labels[-1])

    def branch(self, condition: Term, taken: str, other: str, rarely: bool = False) -> None:
        self.lines.append(f"br {condition}, label %{taken}, label %{other}{', !prof !1' if rarely else ''}")
        for target in (taken, other):
            self._blocks[target].sources.append(self._labels[-1])

    @contextmanager
    def when(self, condition: Term, rarely: bool = False, then: str | None = None) -> Iterator[None]:
        """The body goes on to `then`, or else to what follows."""
        inside, after = self.fresh("then"), self.fresh("after")
        shared = self._shared
        self.branch(condition, inside, after, rarely)
        self.label(inside)
        yield
        self.jump(then or after)
        self.label(after)
        self._shared = shared

    def slot(self, element: str, length: int = 0) -> Term:
        """A stack variable. The term has the variable's type and its address as the name."""
        term = Term(element, length, "%" + self.fresh("slot"))
        self._slots.append(f"{term.name} = alloca {term.type}{_alignment(term)}")
        return term

    def array(self, element: str, length: int, count: int) -> Term:
        """So many slots in a row. The term stands for the first."""
        term = Term(element, length, "%" + self.fresh("array"))
        self._slots.append(f"{term.name} = alloca [{count} x {term.type}]{_alignment(term)}")
        self.module.array_bytes += count * max(length, 1) * _LARGEST_ELEMENT
        return term

    def table(self, constants: Term) -> Term:
        """They lie in memory, and the term stands for them as for a slot."""
        name = f"@table.{blake2b(str(constants).encode(), digest_size=12).hexdigest()}"
        self.module.definitions[name] = f"{name} = private unnamed_addr constant {constants}"
        return constants._replace(name=name)

    def scratch(self, element: str, length: int) -> Term:
        """A stack slot for brief use, which all who ask for its type share."""
        if (element, length) not in self._scratch:
            self._scratch[element, length] = self.slot(element, length)
        return self._scratch[element, length]

    def variable(self, element: str, length: int = 0) -> Term:
        """Used like a slot, but it becomes phis here: LLVM's way takes time for each slot in each block."""
        return Term(element, length, self.fresh("variable"))

    def read(self, slot: Term) -> Term:
        if slot.name[0] != "%":
            return self._value_in(self._labels[-1], slot)
        return self.compute(slot.element, slot.length, f"load {slot.type}, ptr {slot.name}{_alignment(slot)}")

    def write(self, slot: Term, value: Term) -> None:
        if slot.name[0] == "%":
            self.effect(f"store {value}, ptr {slot.name}{_alignment(slot)}")
        else:
            self._blocks[self._labels[-1]].written[slot] = value

    def write_all(self, slots: Sequence[Term], values: Sequence[Term]) -> None:
        for slot, value in zip(slots, values, strict=True):
            self.write(slot, value)

    def binary(self, op: str, a: Term, b: Term | int) -> Term:
        operand = number(a.element, b, a.length) if isinstance(b, int) else b
        return self.pure("i1" if "cmp" in op else a.element, a.length, f"{op} {a}, {operand.name}")

    def cast(self, op: str, value: Term, element: str, length: int | None = None) -> Term:
        length = value.length if length is None else length
        return self.pure(element, length, f"{op} {value} to {type_name(element, length)}")

    def select(self, condition: Term, a: Term, b: Term) -> Term:
        return a if condition is ALL_LANES else self.pure(a.element, a.length, f"select {condition}, {a}, {b}")

    def call(self, name: str, element: str, length: int, *args: Term) -> Term:
        result = type_name(element, length)
        self.module.definitions.setdefault(name, f"declare {result} @{name}({', '.join(arg.type for arg in args)})")
        text = f"call {result} @{name}({', '.join(map(str, args))}) {_TIDY * (name in self.module.tidy_functions)}"
        if element != "void":
            return self.compute(element, length, text)
        self.effect(text)
        return Term("void", 0, "")

    def call_helper(
        self,
        name: str,
        element: str,
        length: int,
        args: Sequence[Term],
        body: Callable[..., Term | None],
        state: Sequence[Term] = (),
    ) -> Term:
        """Calls a function that is defined at its first call with these types. `body` gets that function's code and a
        parameter for each argument, and returns its result. The terms in `state` go along under their own names,
        for the driver's services; a helper without them calls none."""
        name = ".".join([name, *(arg.suffix for arg in args)])
        # Where LLVM itself returns a vector through memory, it changes a register that a tidy function must keep.
        result = self.scratch(element, length) if length else None
        passed = [self._filling_registers(arg) for arg in args]
        if name not in self.module.definitions:
            helper = Code(self.module)
            params = [arg._replace(name=f"%a{index}") for index, arg in enumerate(passed)]
            own = [
                each if each.type == arg.type else helper.cast("trunc", each, arg.element)
                for each, arg in zip(params, args)
            ]
            if (returned := body(helper, *own)) and result:
                helper.write(result._replace(name=_RESULT.name), returned)
            helper.effect("ret void")
            if not state:
                self.module.tidy_functions.add(name)
            helper.define(name, "void", [*state, *params, *[_RESULT] * bool(result)])
        self.call(name, "void", 0, *state, *passed, *([address_of(result)] if result else []))
        return self.read(result) if result else Term("void", 0, "")

    def _filling_registers(self, arg: Term) -> Term:
        """If an argument is only a part of a register, LLVM takes that for unchanged after a tidy function."""
        if arg.length:
            return self.cast("zext", arg, "i16") if arg.element == "i8" else arg
        return arg if arg.element in ("ptr", "i64") else self.cast("zext", arg, "i64")

    def intrinsic(self, name: str, *args: Term) -> Term:
        return self.call(f"llvm.{name}.{args[0].suffix}", args[0].element, args[0].length, *args)

    def offset(self, pointer: Term, bytes: Term | int, element: str = "i8") -> Term:
        index = number("i64", bytes) if isinstance(bytes, int) else bytes
        return self.pure("ptr", pointer.length or index.length, f"getelementptr {element}, {pointer}, {index}")

    def shuffle(self, a: Term, indices: Sequence[int], b: Term | None = None) -> Term:
        """Indices beyond `a` pick from `b`, or zero."""
        if list(indices) == list(range(a.length)):
            return a
        picks = numbers("i32", indices) if any(indices) else zero("i32", len(indices))
        return self.pure(a.element, len(indices), f"shufflevector {a}, {b or zero(a.element, a.length)}, {picks}")

    def splat(self, scalar: Term, length: int = WARP) -> Term:
        if scalar.name[0] != "%":
            return Term(scalar.element, length, f"splat ({scalar})")
        single = self.pure(scalar.element, 1, f"insertelement <1 x {scalar.element}> poison, {scalar}, i32 0")
        return self.shuffle(single, [0] * length)

    def concatenate(self, pieces: Sequence[Term]) -> Term:
        length = sum(piece.length for piece in pieces)
        while len(pieces) > 1:
            pairs = zip_longest(pieces[::2], pieces[1::2])
            pieces = [self.shuffle(a, range(2 * a.length), b) for a, b in pairs]
        return self.shuffle(pieces[0], range(length))

    def split(self, vector: Term, length: int) -> list[Term]:
        """Into pieces of that length."""
        return [self.shuffle(vector, range(start, start + length)) for start in range(0, vector.length, length)]

    def lane(self, vector: Term, index: Term | int) -> Term:
        position = number("i32", index) if isinstance(index, int) else index
        return self.pure(vector.element, 0, f"extractelement {vector}, {position}")

    def mask_bits(self, mask: Term) -> Term:
        return self._bits_of_masks.get(mask) or self.cast("bitcast", mask, f"i{mask.length}", 0)

    def mask_from(self, bits: Term) -> Term:
        """Without AVX-512, LLVM may turn a plain cast into 32 insertions, and it would not find its way back."""
        if "avx512f" in self.module.features:
            return self.cast("bitcast", bits, "i1", WARP)
        mask = self.binary("icmp ne", self.binary("and", self.splat(bits), _LANE_BITS), 0)
        self._bits_of_masks[mask] = bits
        return mask

    def any(self, mask: Term) -> Term:
        return self.binary("icmp ne", self.mask_bits(mask), 0)

    def all(self, mask: Term) -> Term:
        return self.binary("icmp eq", self.mask_bits(mask), -1)

    def first_lane(self, mask: Term) -> Term:
        """The number of the lowest active one."""
        return self.intrinsic("cttz", self.mask_bits(mask), number("i1", 1))

    def within(self, mask: Term, condition: Term) -> Term:
        return condition if mask is ALL_LANES else self.binary("and", mask, condition)

    def leave_wide_registers(self) -> None:
        """Code without AVX is slow until their upper parts are cleared."""
        if "avx2" in self.module.features:
            self.call("llvm.x86.avx.vzeroupper", "void", 0)

    def keep_order(self) -> None:
        """Stops LLVM from moving or merging memory accesses across this point."""
        self.effect('call void asm sideeffect "", "~{memory}"()')
