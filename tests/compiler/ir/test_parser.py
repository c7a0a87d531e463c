"""The parser takes text as a person writes it, and names the line of a fault, also of one that the verifier finds."""

import pytest

from cuze.compiler.ir.core import I32, Edge, Value
from cuze.compiler.ir.parser import ParseError, parse_functions
from cuze.compiler.ir.printer import format_functions
from cuze.compiler.ir.verifier import InvalidIr, verify


def test_names_comments_and_the_order_of_blocks_are_free():
    text = """
        // A comment.
        function sum -> i32
        start(%n: i32):  // another
            jump work()
        finish():
            return %twice
        work():
            %twice:i32=add %n,%n
            jump finish()
    """
    assert format_functions(parse_functions(text)).splitlines() == [
        "function sum -> i32",
        "b0(%0: i32):",
        "    jump b1()",
        "b1():",
        "    %1: i32 = add %0, %0",
        "    jump b2()",
        "b2():",
        "    return %1",
    ]


@pytest.mark.parametrize(
    ("constant", "bits"),
    [
        ("255:i8", 0xFF),
        ("-128:i8", 0x80),
        ("0x10:i64", 16),
        ("1:i1", 1),
        ("1.5:f32", 0x3FC00000),
        ("-0.0:f64", 1 << 63),
        ("2:f32", 0x40000000),
        ("0x2:f32", 2),
    ],
)
def test_a_constant_is_a_number_or_bits(constant, bits):
    (function,) = parse_functions(f"function f -> {constant.partition(':')[2]}\nb():\nreturn {constant}")
    assert function.entry.results[0].constant == bits


def assert_refused(text, line, message):
    with pytest.raises(ParseError) as raised:
        parse_functions(text)
    assert str(raised.value) == f"line {line}: {message}"


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("%y: i32 = frobnicate %x", "there is no operation frobnicate"),
        ("%y: i33 = add %x, %x", "there is no type i33"),
        ("%y = add %x, %x", "expected ':', found '= add %x, %x'"),
        ("%y: i32 = add %x %x", "expected the end of the line, found '%x'"),
        ("%y: i32 = add %x,", "expected a value such as %1 or 0x1:i32, found nothing"),
        ("%y: i32 = add %x, 1", "expected a value such as %1 or 0x1:i32, found '1'"),
        ("%y: i8 = add 256:i8, 1:i8", "256 is not a constant of type i8"),
        ("%y: i8 = add -129:i8, 1:i8", "-129 is not a constant of type i8"),
        ("%y: i32 = add %x, 1.5:i32", "1.5 is not a constant of type i32"),
        ("%y: i32 = add %x, %z", "%z is not defined"),
        ("%x: i32 = add 1:i32, 1:i32", "%x is defined twice"),
        ("%y: tuple = call.g", "function g is not defined"),
        ("%y: i32 = load %p", "expected a space and a type, such as .global.f32, found '%p'"),
        ("%y: i32 = load.global.i32.add %p", "a load cannot be .add"),
        ("%y: i32 = read $v", "$v can be read only once in a block, at its start"),
        ("check.1 %p, %p", "expected an action, a site, a space and a size, found '.1 %p, %p'"),
        ("other():", "the block before this one has no ending"),
        ("%y: i32 = add %y, %x", "the result of add is used where it may not be defined"),
        ("%y: i32 = add %x, %p", "this add cannot take (i32, i64) and give i32"),
        ("%y: i32 = add %x", "this add cannot take (i32) and give i32"),
        ("add %x, %x", "this add cannot take (i32, i32) and give void"),
        ("%y: i32 = fadd %x, %x", "this fadd cannot take (i32, i32) and give i32"),
        ("%y: f64 = bitcast %x", "this bitcast cannot take (i32) and give f64"),
        ("%y: i8 = zext %x", "this zext cannot take (i32) and give i8"),
        ("%y: i64 = trunc %x", "this trunc cannot take (i32) and give i64"),
        ("%y: i32 = load.shared.i32 %p", "this load cannot take (i64) and give i32"),
        ("store.global.i32.v2 %p, %x", "this store cannot take (i64, i32) and give void"),
        ("%y: i32 = atomic.global.i32.cas %p, %x", "this atomic cannot take (i64, i32) and give i32"),
        ("%y: i32 = extract.2 %pair", "this extract cannot take (tuple) and give i32"),
        ("%y: tuple = call.f %x", "this call cannot take (i32) and give tuple"),
        ("%y: i32 = special.tid.w", "special cannot have the attribute tid.w"),
        ("%y: i32 = add.rz %x, %x", "add cannot have the attribute rz"),
        ("fence", "fence cannot have the attribute None"),
    ],
)
def test_a_bad_statement(statement, message):
    start = "function f\nstart(%x: i32, %p: i64):\n%pair: tuple = load.global.i32.v2 %p"
    assert_refused(f"{start}\n{statement}\nreturn", 4, message)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("a():|return", 1, "expected 'function' and a name, found 'a():'"),
        ("function f", 1, "the function has no block"),
        ("function f inline|a():|return", 1, "expected the end of the line, found 'inline'"),
        ("function f|a():|return||function f|a():|return", 5, "function f is defined twice"),
        ("function f|a():|fence.block", 3, "the last block has no ending"),
        ("function f|a():|return|return", 4, "expected the start of a block, such as b0():, found 'return'"),
        ("function f|a():|jump b()", 3, "b is not defined"),
        ("function f|a():|exit|a():|exit", 4, "a is defined twice"),
        ("function f|a():|if 1:i1 b() b()|b():|exit", 3, "expected 'else', found 'b()'"),
        ("function f|a():|jump a()", 3, "an edge leads to the entry"),
        ("function f|a():|jump b(1:i8)|b(%x: i32):|exit", 3, "an edge has (i8) in place of (i32)"),
        ("function f|a():|if 1:i32 b() else b()|b():|exit", 3, "the condition has (i32) in place of (i1)"),
        ("function f -> f32|a():|return", 3, "the return has () in place of (f32)"),
        ("function f|a():|%v: i8 = read $v|assign $v, 1:i32|exit", 5, "a variable has (i32) in place of (i8)"),
        (
            "function f -> i64|a():|if 1:i1 b() else c()|b():|%t: i64 = clock|jump c()|c():|return %t",
            8,
            "the result of clock is used where it may not be defined",
        ),
    ],
)
def test_a_bad_function(text, line, message):
    assert_refused(text.replace("|", "\n"), line, message)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda entry: entry.values.append(entry.values[0]), "one clock stands in two places"),
        (lambda entry: entry.values.append(Value("frobnicate", I32)), "there is no operation frobnicate"),
        (lambda entry: entry.edges.append(Edge(entry.edges[0].target, [])), "a block needs two edges with a condition"),
    ],
)
def test_the_verifier_finds_what_text_cannot_say(damage, message):
    (function,) = parse_functions("function f\na():\n%t: i64 = clock\njump b()\nb():\nreturn")
    damage(function.entry)
    with pytest.raises(InvalidIr, match=f"^function f: {message}"):
        verify(function)
