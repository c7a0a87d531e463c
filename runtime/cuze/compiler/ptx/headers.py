"""Parses the directives that describe a module or a function, and checks sections of debugging data."""

from __future__ import annotations

import re
from typing import NamedTuple

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.constants import parse_integer
from cuze.compiler.ptx.statements import TARGET
from cuze.compiler.ptx.tokens import INTEGER, NAME, quoted

#: Newer versions run if their instructions are known, up to a number that is plausible at all.
_NEWEST_MAJOR = 12
#: The version whose instructions and directives cuze can tell from mistakes.
_NEWEST_KNOWN = (9, 0)
#: Before this version, many modifiers could be left out.
_OLDEST_KNOWN = (2, 0)
_FIRST_WITH_DOUBLES = 13

#: Strings have been emptied by then.
PRAGMA = r'\.pragma\s*""(?:\s*,\s*"")*\s*;'

_VERSION = re.compile(r"\s*\.version\s+(\d{1,9})\.(\d{1,9})", re.A)
_TARGET = re.compile(rf"\s*{TARGET}", re.A)
_ADDRESS_SIZE = re.compile(rf"\s*\.address_size\s+({INTEGER})", re.A)
_ARCHITECTURE = re.compile(r"(?:sm|compute)_(\d{1,9})([a-z]?)")
_TARGET_OPTIONS = ("texmode_unified", "texmode_independent", "debug", "map_f64_to_f32")

_TUNING = re.compile(rf"\s*(?:{PRAGMA}|\.(\w+)(?:\s+({INTEGER}(?:\s*,\s*{INTEGER})*))?|\Z)", re.A)
#: How many numbers each directive takes at most.
_OF_KERNELS = {
    **dict.fromkeys(("maxntid", "reqntid", "reqnctapercluster"), 3),
    **dict.fromkeys(("maxnreg", "minnctapersm", "maxnctapersm", "maxclusterrank"), 1),
    **dict.fromkeys(("explicitcluster", "blocksareclusters"), 0),
}
_OF_FUNCTIONS = {"noreturn": 0, "abi_preserve": 1, "abi_preserve_control": 1}

#: What cannot be part of a list of labels and of data.
_NOT_DATA = re.compile(rf"[^\w$%.,:+\-\s]|^\s*(?!{NAME}\s*:|\.b\d|\s|\Z)", re.A)


class ModuleHeader(NamedTuple):
    version: tuple[int, int]
    target: int
    #: With any letter after the number, as in sm_90a.
    target_name: str
    maps_doubles: bool

    @property
    def is_newer(self) -> bool:
        """Whether the PTX may hold valid things that cuze has never heard of."""
        return self.version > _NEWEST_KNOWN

    @property
    def has_known_grammar(self) -> bool:
        return _OLDEST_KNOWN <= self.version <= _NEWEST_KNOWN


def _read_targets(text: str, position: int, version: tuple[int, int]) -> tuple[ModuleHeader, int]:
    words: list[str] = []
    while target := _TARGET.match(text, position):
        words += map(str.strip, target["target"].split(","))
        position = target.end()
    named = [(int(found[1]), found[2]) for word in words if (found := _ARCHITECTURE.fullmatch(word))]
    for word in words:
        if word not in _TARGET_OPTIONS and not _ARCHITECTURE.fullmatch(word):
            raise CompileError(f"unsupported .target {quoted(word)}")
    if not named:
        raise CompileError("the PTX has no .target after its .version; it may be cut short")
    number, letter = max(named)
    if "map_f64_to_f32" in words and number >= _FIRST_WITH_DOUBLES:
        raise CompileError(f"map_f64_to_f32 is only for targets before sm_{_FIRST_WITH_DOUBLES}")
    if size := _ADDRESS_SIZE.match(text, position):
        if parse_integer(size[1]) != 64:
            raise CompileError("only .address_size 64 is supported; build the PTX for a 64-bit host")
        position = size.end()
    return ModuleHeader(version, number, f"sm_{number}{letter}", "map_f64_to_f32" in words), position


def read_module_header(text: str) -> tuple[ModuleHeader, int]:
    """Also returns where it ends."""
    found = _VERSION.match(text)
    start = found.end() if found else len(text) - len(text.lstrip())
    try:
        if not found and text.startswith(".version", start):
            raise CompileError("a .version needs two numbers, as in `.version 8.0`")
        if not found:
            shown = quoted(text) if text.strip() else "it is empty"
            raise CompileError(f"this is neither PTX, which starts with .version, nor a fatbin: {shown}", "image")
        if int(found[1]) > _NEWEST_MAJOR:
            raise CompileError(f"unsupported .version {found[1]}.{found[2]}; use an older CUDA toolkit", "version")
        return _read_targets(text, start, (int(found[1]), int(found[2])))
    except CompileError as error:
        line = text.count("\n", 0, start) + 1
        raise CompileError(f"PTX line {line}: {error}", error.kind) from None


def parse_tuning(text: str, is_kernel: bool) -> dict[str, tuple[int, ...]]:
    """The last of two like directives counts."""
    known, position = _OF_KERNELS if is_kernel else _OF_FUNCTIONS, 0
    directives: dict[str, tuple[int, ...]] = {}
    while position < len(text):
        match = _TUNING.match(text, position)
        if not match or (match[1] and match[1] not in known):
            raise CompileError(f"unsupported directive {quoted(text[position:])} in a function's header")
        position = match.end()
        if name := match[1]:
            numbers = tuple(int(parse_integer(each.strip())) for each in match[2].split(",")) if match[2] else ()
            if not min(known[name], 1) <= len(numbers) <= known[name] or (known[name] > 1 and 0 in numbers):
                raise CompileError(f"{quoted(match[0])} does not have the numbers that .{name} takes")
            directives[name] = numbers
    if "maxntid" in directives and "reqntid" in directives:
        raise CompileError("a kernel cannot have both .maxntid and .reqntid")
    if "maxclusterrank" in directives and "reqnctapercluster" in directives:
        raise CompileError("a kernel cannot have both .maxclusterrank and .reqnctapercluster")
    if "blocksareclusters" in directives and not directives.keys() >= {"reqntid", "reqnctapercluster"}:
        raise CompileError(".blocksareclusters needs .reqntid and .reqnctapercluster")
    return directives


def check_section(content: str) -> None:
    """Nothing reads the data, so this looks only for signs that the section has swallowed something else."""
    if found := _NOT_DATA.search(content):
        raise CompileError(f"a .section holds labels and data, not {quoted(content[found.start() :])}")
