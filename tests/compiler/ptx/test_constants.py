"""Constant expressions have the values that ptxas gives them."""

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cuze.compiler.errors import CompileError
from cuze.compiler.ptx.program import Program
from support.ptxas import assembled

# The least signed number is left out, since ptxas dies when it divides that by -1.
NUMBERS = st.one_of(st.integers(0, 70), st.integers(0, 2**64 - 1).map(lambda number: number | 1))
INTEGERS = st.builds(str.format, st.sampled_from(["{}", "{}U", "{:#x}", "0{:o}U", "{:#b}", "-{}", "WARP_SZ"]), NUMBERS)
DOUBLES = st.one_of(
    st.floats(1e-300, 1e300).map(repr), st.sampled_from(["0.0", ".5", "3.", "0d7FF0000000000000", "0D0000000000000001"])
)
COMPARISONS = ["<", ">", "<=", ">=", "==", "!="]
OPERATORS = ["*", "/", "%", "+", "-", "<<", ">>", "&", "^", "|", "&&", "||", *COMPARISONS]


def joined(template, *parts):
    return st.builds(template.format, *(st.sampled_from(part) if isinstance(part, list) else part for part in parts))


def of_doubles(inner):
    return joined("{} {} {}", inner, ["+", "-", "*", "/"], inner) | joined("{}({})", ["", "-", "+"], inner)


REALS = st.recursive(DOUBLES, of_doubles, max_leaves=4)


def of_integers(inner):
    return st.one_of(
        joined("{} {} {}", inner, OPERATORS, inner),
        joined("{} {} {} {} {}", inner, OPERATORS, inner, OPERATORS, inner),
        joined("{} {}", ["-", "+", "!", "~", "(.s64)", "(.u64)"], inner),
        joined("({})", inner),
        joined("{} ? {} : {}", inner, inner, inner),
        joined("({} {} {})", REALS, COMPARISONS, REALS),
    )


def compare(declaration, folder):
    text = f".version 8.0 .target sm_80 .address_size 64 .visible .global {declaration};"
    cubin = assembled(text, folder)
    try:
        ((_, ours),) = Program([text]).describe()["segments"][0]["contents"]
    except CompileError as error:
        assert not cubin and "divides by zero" in str(error)
        assume(False)
    assert cubin and cubin.contents(cubin.named(".nv.global.init")) == [ours]


@settings(max_examples=250)
@given(st.recursive(INTEGERS, of_integers, max_leaves=10))
def test_an_integer_expression_has_its_value_and_signedness(tmp_path_factory, text):
    compare(f".u64 g[] = {{1, {text}, ({text}) * 0 - 1 < 0, 0xFF00({text})}}", tmp_path_factory.getbasetemp())


@given(st.sampled_from(["f32", "f64", "b32"]), REALS)
def test_a_floating_point_expression_has_its_value(tmp_path_factory, type, text):
    compare(f".{type} g[] = {{1.0, {text}}}", tmp_path_factory.getbasetemp())
