"""The quick ways through the front end give what the plain way gives."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance import snippets
from conformance.mixed_kernels import MixedKernel
from cuze.compiler.errors import CompileError
from cuze.compiler.ptx import program as programs
from cuze.compiler.ptx import recipes, syntax
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.lowering import lower_body
from cuze.compiler.ptx.program import Program
from cuze.compiler.ptx.shelf import Shelf
from cuze.compiler.ptx.survey import Survey
from support.driver import kernel_text


def outcome_of(text):
    try:
        return Kernel(Program([text]), "test").describe() | {"operations": 0, "blocks": 0}
    except CompileError as error:
        return str(error)


def indexed_snippets():
    for snippet in snippets.all_cases().values():
        try:
            if "test" in (program := Program([snippet.text()])).kernels:
                yield snippet.text(), program
        except CompileError:
            continue


def test_recipes_accept_and_refuse_what_lowering_does(monkeypatch):
    texts = [text for text, _ in indexed_snippets()]
    with_recipes = list(map(outcome_of, texts))
    monkeypatch.setattr(recipes, "match", lambda *_: None)
    assert len(texts) > 500 and with_recipes == list(map(outcome_of, texts))


def test_a_survey_passes_only_what_can_be_lowered():
    for text, program in indexed_snippets():
        assert (Survey(program).lacks_of("test") is None) == isinstance(outcome_of(text), dict), text


def test_most_statements_have_a_recipe(monkeypatch):
    followed, follow = [], recipes.follow
    monkeypatch.setattr(recipes, "follow", lambda *found: followed.append(follow(*found)))
    program = Program([MixedKernel(1).text()])
    Kernel(program, "test")
    assert len(followed) > program.kernels["test"].statement_count / 2


@pytest.mark.parametrize(("body", "times"), [("ret;", 1), ("st.shared.u32 [board], 1;", 4)])
def test_a_function_is_lowered_once_unless_it_depends_on_its_kernel(body, times):
    kernels = "".join(f".entry k{number}() {{ call common; }}" for number in range(3))
    program = Program([kernel_text("", preamble=f".shared .b32 board; .func common() {{ {body} }} {kernels}")])
    lowered = []
    shelf = Shelf(program, lambda body: lowered.append(body.routine.name) or lower_body(body))
    functions = [Kernel(program, f"k{number}", shelf).function.callees()[0] for number in range(3)]
    assert lowered.count("common") == times and len({function.entry for function in functions}) == 3


def answer_of(function, *args):
    try:
        return function(*args)
    except CompileError as error:
        return str(error)


NUMBERS = st.integers(0, 1 << 65).map(str) | st.sampled_from(["0", "255", "256", "010", "-1", "1e3", "1 2", "", "\n7"])


@given(st.sampled_from(["b8", "s16", "u32", "u64"]), st.lists(NUMBERS, max_size=4))
def test_a_list_of_decimals_reads_as_any_list_does(type, numbers):
    text = kernel_text("", preamble=f".global .{type} v[3] = {{{','.join(numbers)}}};")
    quickly = answer_of(lambda: Program([text]).describe())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(programs, "plain_numbers", lambda _: None)
        assert quickly == answer_of(lambda: Program([text]).describe())


@given(st.lists(st.sampled_from([*" \n_$%aé1.,", "WARP_SZ"]), max_size=5).map("".join), st.booleans())
def test_a_name_alone_reads_as_any_operand_does(text, is_call):
    quickly = answer_of(syntax.parse_operands, text, is_call)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(syntax, "_ONE_NAME", re.compile("(?!)"))
        assert quickly == answer_of(syntax.parse_operands, text, is_call)
