"""Splits PTX into tokens, as ptxas does."""

from __future__ import annotations

import re
import string

from cuze.compiler.errors import CompileError

NAME = r"(?:[A-Za-z][\w$]*|[_$%][\w$]+)(?![\w$])"
INTEGER = r"(?:(?:0[xX][\da-fA-F]+|0[bB][01]+|0[0-7]*|[1-9]\d*)U?|WARP_SZ)(?![\w$.])"

_TOKEN = re.compile(
    r"""[A-Za-z_$%][\w$]*
      | 0[fF][\da-fA-F]{8} | 0[dD][\da-fA-F]{16} | 0[xX][\da-fA-F]+U? | 0[bB][01]+U?
      | (?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)? | \d+(?:[eE][-+]?\d+|U)?
      | \.\w+ | << | >> | && | \|\| | [<>=!]= | \S""",
    re.X | re.A,
)
_LONGEST_QUOTE = 160
_NAME = re.compile(NAME, re.A)


def is_name(token: str) -> bool:
    return token != "WARP_SZ" and bool(_NAME.match(token))


def _in_ascii(text: str) -> str:
    """Spells out characters that only look like ASCII."""
    return text.encode("ascii", "backslashreplace").decode()


def quoted(text: str) -> str:
    """The start of some text, for a message."""
    return "`{}`".format(_in_ascii(text.lstrip(string.whitespace)[:60]).partition("\n")[0].rstrip())


def quote_statement(text: str) -> str:
    return "`{}`".format(" ".join(_in_ascii(text[: 8 * _LONGEST_QUOTE]).split())[:_LONGEST_QUOTE])


class Tokens:
    """The end of the text reads as `;`."""

    def __init__(self, text: str) -> None:
        self._rest = [";", ";", *reversed(_TOKEN.findall(text))]

    def peek(self, ahead: int = 0) -> str:
        return self._rest[-1 - ahead]

    def take(self) -> str:
        if self._rest[-1] == ";":
            raise CompileError("an operand is missing")
        return self._rest.pop()

    def accept(self, token: str) -> bool:
        found = self._rest[-1] == token
        if found and token != ";":
            self._rest.pop()
        return found

    def expect(self, token: str) -> None:
        if not self.accept(token):
            raise CompileError(f"expected `{token}` before {quoted(self.peek())}")

    def name(self) -> str:
        if not is_name(self.peek()):
            raise CompileError(f"expected a name before {quoted(self.peek())}")
        return self._rest.pop()
