"""PTX past the stated limits is refused quickly, with little memory."""

import pytest

from support.driver import kernel_text
from support.refusals import assert_refused, each_command


def chain(length, calls, innermost):
    functions = [f".func f{n + 1}() {{ {f'call f{n};' * calls} }}" for n in range(length)]
    return kernel_text(f"call f{length};", preamble="\n".join([f".func f0() {{ {innermost} }}", *functions]))


def nested_loops(depth):
    starts = "".join(f"L{n}: atom.add.u64 extra, [input], 1;" for n in range(depth))
    ends = "".join(f"setp.eq.u64 p, extra, {n}; @p bra L{n};" for n in reversed(range(depth)))
    return kernel_text(f".reg .pred p; {starts} {ends}")


CASES = {
    "nested scopes": (lambda: kernel_text("{" * 100_000 + "}" * 100_000), "128 levels"),
    "nested brackets": (lambda: kernel_text(f"mov.u64 extra, {'(' * 100_000}1{')' * 100_000};"), "128 levels"),
    "nested signs": (lambda: kernel_text(f"mov.u64 extra, {'-' * 100_000}1;"), "128 levels"),
    "nested initial values": (lambda: kernel_text("", preamble=f".global .u8 a[1] = {'{' * 99_999};"), "128 levels"),
    "nested loops": (lambda: nested_loops(3000), "128 levels"),
    "deep calls": (lambda: chain(3000, 1, ""), "256 levels of calls"),
    "registers": (lambda: kernel_text(".reg .b32 %r<2000000000>;"), "registers in one declaration"),
    "ranges of variables": (
        lambda: kernel_text("", preamble="".join(f".global .u8 v{n}_<60000>;" for n in range(9999))),
        "ranges such as",
    ),
    "a range of labels": (lambda: kernel_text("T: .branchtargets L<2000000000>;"), "ranges such as"),
    "a range of parameters": (lambda: kernel_text(".param .b64 v<4000000>;"), "pass a pointer"),
    "statements": (lambda: kernel_text("add.u64 extra, extra, 1;\n" * 600_000), "500000 statements"),
    "a huge parameter": (lambda: kernel_text(".param .b8 p[100000000000];"), "pass a pointer"),
    "huge local memory": (lambda: kernel_text(".local .b8 p[100000000000];"), "local memory"),
    "far initial values": (lambda: kernel_text("", preamble=".global .u8 a[2][9000000000] = {{1}, {1}};"), "initial"),
    "a long number": (lambda: kernel_text(f"mov.u64 extra, {'9' * 1_000_000};"), "characters in a number"),
    "open comments": (lambda: kernel_text("/* " * 1_000_000), "never closed"),
    "open strings": (lambda: kernel_text('"' + '\\"' * 1_000_000 + "\nx"), "is not a statement"),
    "a long word": (lambda: kernel_text("x" * 1_000_000), "is not a statement"),
    "long gaps": (lambda: kernel_text("", preamble=f".entry{' ' * 1_000_000}!;"), "declaration"),
    "a header without end": (lambda: ".version 8.0 .target sm_80 .entry " + "x" * 1_000_000, "has no body"),
}


@each_command
@pytest.mark.parametrize("case", CASES)
def test_a_refusal_names_the_limit(case, command, tmp_path):
    make, message = CASES[case]
    assert_refused(make(), message, command, tmp_path)
