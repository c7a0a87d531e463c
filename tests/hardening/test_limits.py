"""Input past the stated limits is refused quickly, with little memory."""

import resource
import struct

import lz4.block
import pytest
import zstandard

from cuze.binary import fatbin
from support.driver import kernel_text
from support.tools import CUZE, execute

_MEMORY, _SECONDS = 1 << 30, 60


def container(flags, data, size):
    entry = struct.pack("<H2xIQI8xI8xQ8xQ", 1, 64, len(data), len(data), 80, flags, size) + data
    return fatbin.MAGIC + struct.pack("<HHQ", 1, 16, len(entry)) + entry


def zstd_bomb():
    """Four gigabytes of spaces, in blocks that each repeat one byte."""
    frame = zstandard.FRAME_HEADER + b"\0\x50"
    return frame + ((1 << 17 << 3 | 2).to_bytes(3, "little") + b" ") * (1 << 15)


def elf_of_overlapping_sections(count=60_000):
    header = b"\x7fELF".ljust(16, b"\0") + struct.pack("<HH20xQI8xHH", 2, 190, 96, 0, count, 0)
    section = struct.pack("<IIQQQQ24x", 0, 1, 0, 0, 64, 64 * count)
    return header + b".nv_debug_ptx_txt".ljust(32, b"\0") + section * count


def chain(length, calls, innermost):
    functions = [f".func f{n + 1}() {{ {f'call f{n};' * calls} }}" for n in range(length)]
    return kernel_text(f"call f{length};", preamble="\n".join([f".func f0() {{ {innermost} }}", *functions]))


def nested_loops(depth):
    starts = "".join(f"L{n}: atom.add.u64 extra, [input], 1;" for n in range(depth))
    ends = "".join(f"setp.eq.u64 p, extra, {n}; @p bra L{n};" for n in reversed(range(depth)))
    return kernel_text(f".reg .pred p; {starts} {ends}")


CASES = {
    "zstd that says it is huge": (lambda: container(0x8000, zstd_bomb(), 4 << 30), "over cuze's limit"),
    "zstd that lies about its size": (lambda: container(0x8000, zstd_bomb(), 1000), "does not unpack to the size"),
    "lz4 that says it is huge": (lambda: container(0x2000, lz4.block.compress(b"x"), 1 << 30), "limit of 256 MiB"),
    "overlapping sections": (elf_of_overlapping_sections, "sections overlap"),
    "nested scopes": (lambda: kernel_text("{" * 100_000 + "}" * 100_000), "128 levels"),
    "nested brackets": (lambda: kernel_text(f"mov.u64 extra, {'(' * 100_000}1{')' * 100_000};"), "128 levels"),
    "nested signs": (lambda: kernel_text(f"mov.u64 extra, {'-' * 100_000}1;"), "128 levels"),
    "nested initial values": (lambda: kernel_text("", preamble=f".global .u8 a[1] = {'{' * 99_999};"), "128 levels"),
    "nested loops": (lambda: nested_loops(3000), "128 levels"),
    "deep calls": (lambda: chain(3000, 1, ""), "256 levels of calls"),
    "calls that double": (lambda: chain(60, 2, "bar.sync 0;"), "once its calls are inlined"),
    "registers": (lambda: kernel_text(".reg .b32 %r<2000000000>;"), "registers in one declaration"),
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


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (_SECONDS, _SECONDS))


@pytest.mark.parametrize("command", [["inspect"], ["compile", "--emit", "ir"]], ids=" ".join)
@pytest.mark.parametrize("case", CASES)
def test_a_refusal_names_the_limit(case, command, tmp_path):
    make, message = CASES[case]
    content = make()
    (tmp_path / "input").write_bytes(content if isinstance(content, bytes) else content.encode())
    done = execute(CUZE, *command, "input", cwd=tmp_path, preexec_fn=cap)
    output = done.stdout + done.stderr
    assert done.returncode in (1, 2) and message in output and "Traceback" not in output and len(output) < 1000
