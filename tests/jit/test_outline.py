"""A unit whose bodies are set aside reads as the whole text does."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from conformance.mixed_kernels import MixedKernel
from cuze.binary.payload import plain, text_of
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.jit.outline import outline_of

HEADER = ".version 8.0\n.target sm_80\n.address_size 64\n"
PLAIN = [
    "ld.global.u32 r, [0];",
    "mov.b64 {a, b}, c;",
    "{\n.reg .b32 t;\n}\n",
    "\n{\nret;\n}\n",
    '// } .global " /* # é\n',
    '.pragma "} // .const";',
    "mov.u32 r, 4 / 2;",
    ".shared .b32 s;",
    "mov.u64 p, f;",
    "\n",
    " ",
]
UNUSUAL = [
    ".global .u32 inner = 7;",
    "L:.const .u8 other;",
    ".extern .func g();",
    "/* } */",
    '.pragma "\\"}";',
    '# 1 "a}"\n',
    "//\r}",
    "\r\n",
    "{" * 129 + "}" * 129,
    '"',
    "{",
    "}",
    "\0",
]
OUTER = ["", "// {\n", ".global .u8 v[2] =\n{\n1, 2};\n", '.file 1 "/a/{.cu"\n', ".section .debug\n{\n.b8 1\n}\n"]


def module_of(bodies, between=""):
    entries = (f".entry k{number}()\n{{\n{body}\n}}\n{between * (number == 0)}" for number, body in enumerate(bodies))
    return f"{HEADER}.func f()\n{{\nret;\n}}\n{''.join(entries)}"


def reading_of(source):
    try:
        program = Program([source])
        (unit,) = program.units
        bodies = [(each.name, each.text, unit.line_at(each.body.start)) for each in unit.routines]
        return program.describe(), bodies, unit.files, list(unit.declared), len(program.addressed_functions)
    except CompileError as error:
        return str(error)


def statements(choices):
    return st.lists(st.sampled_from(choices), max_size=8).map("".join)


@given(st.lists(statements(PLAIN) | statements(PLAIN + UNUSUAL), max_size=4), st.sampled_from(OUTER), st.integers(0, 9))
@example(["ret;", "".join(PLAIN)], "", 0)
def test_an_outline_reads_as_its_text(bodies, between, missing):
    data = module_of(bodies, between).encode()
    payload = plain(data[: len(data) - missing])
    assert reading_of(outline_of(payload)) == reading_of(text_of(payload))


@pytest.mark.parametrize("unusual", UNUSUAL)
def test_what_is_unusual_is_seen_at_any_alignment(unusual):
    for spaces in range(17):
        payload = plain(module_of([f"ret;{' ' * spaces}{unusual}{' ' * 20}", "ret;"]).encode())
        assert reading_of(outline_of(payload)) == reading_of(text_of(payload))


@pytest.mark.parametrize("between", OUTER)
def test_plain_bodies_are_set_aside(between):
    outline = outline_of(plain(module_of(["".join(PLAIN), UNUSUAL[0], "ret;"], between).encode()))
    assert len(outline.bodies) == 3 and "ret" not in outline.text and "inner" in outline.text


def test_a_kernel_is_lowered_from_a_body_that_was_set_aside():
    text = MixedKernel(1).text().replace("{", "\n{\n")
    outline = outline_of(plain(text.encode()))
    assert (
        outline.bodies and Kernel(Program([outline]), "test").describe() == Kernel(Program([text]), "test").describe()
    )


def test_a_mistake_keeps_its_line():
    outline = outline_of(plain(module_of(["ret;\n// a\nret;", "ret;\nfrobnicate;"]).encode()))
    with pytest.raises(CompileError, match="kernel k1: PTX line 17: unsupported instruction frobnicate"):
        Kernel(Program([outline]), "k1")
