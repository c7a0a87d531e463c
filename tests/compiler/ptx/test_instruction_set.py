"""The generated page of instructions lists all that cuze lacks."""

from cuze.compiler.ptx.instruction_set import LACKING, ROWS
from cuze.compiler.ptx.instructions import LOWERINGS


def test_each_instruction_of_the_grammar_is_lowered():
    in_grammar = {name for row in ROWS.splitlines() for name in row.partition(";")[0].split()}
    assert in_grammar == {name.partition(".")[0] for name in LOWERINGS}
    assert not in_grammar & LACKING.keys()
