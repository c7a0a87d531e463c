"""One matrix instruction in a kernel whose blocks each have the values of one regime."""

import zlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from conformance.matrix_values import REGIMES, element_words, metadata_words
from support.driver import kernel_text

THREADS = 128
_PROLOGUE = """
.reg .u32 thread, block, start, place, word; .reg .u64 at, to;
mov.u32 thread, %tid.x; mov.u32 block, %ctaid.x; mov.u32 start, tile;
"""


class Operand(NamedTuple):
    """Registers that are loaded before the instruction."""

    name: str
    count: int
    #: Takes a random state, a regime and a number of 32-bit words, and gives those.
    make: Callable
    bits: int = 32


def elements(type, is_sum=False):
    return partial(element_words, type, is_sum)


def fragment(name, type, count, is_sum=False):
    return Operand(name, count, elements(type, is_sum), 64 if type == "f64" else 32)


def metadata(type, is_ordered):
    return Operand("e", 1, partial(metadata_words, type, is_ordered))


def registers(name, count):
    return "{" + ", ".join(f"{name}{index}" for index in range(count)) + "}"


class MatrixCase(NamedTuple):
    #: Shared memory is at the address in `start`.
    text: str
    operands: tuple[Operand, ...]
    #: The results are in the registers d0, d1 and so on. Without any, they are in shared memory.
    results: int
    result_bits: int = 32
    #: What fills each part of shared memory, and its number of words.
    shared: tuple[tuple[Callable, int], ...] = ()
    target: str = "sm_90a"

    @property
    def _shared_bytes(self):
        return 4 * sum(count for _, count in self.shared)

    @property
    def _output_bytes(self):
        return THREADS * self.results * self.result_bits // 8 or self._shared_bytes

    def _copy_shared(self, label, move):
        return f"""shl.b32 place, thread, 2; {label}: cvt.u64.u32 at, place; add.u64 to, at, output; add.u64 at, at, input;
            add.u32 place, place, start; {move} sub.u32 place, place, start; add.u32 place, place, {4 * THREADS};
            {{ .reg .pred more; setp.lt.u32 more, place, {self._shared_bytes}; @more bra {label}; }}"""

    def ptx(self):
        sizes = [THREADS * each.count * each.bits // 8 for each in self.operands]
        lines = [f".shared .align 1024 .b8 tile[{max(self._shared_bytes, 4)}];", _PROLOGUE]
        lines.append(f"mad.wide.u32 input, block, {self._shared_bytes + sum(sizes)}, input;")
        lines.append(f"mad.wide.u32 output, block, {self._output_bytes}, output;")
        if self.shared:
            lines.append(self._copy_shared("fill", "ld.global.b32 word, [at]; st.shared.b32 [place], word;"))
            lines.append("fence.proxy.async; " * ("wgmma" in self.text) + "bar.sync 0;")
        offset = self._shared_bytes
        for name, count, _, bits in self.operands:
            lines.append(f".reg .b{bits} {name}<{count}>; mad.wide.u32 at, thread, {bits // 8}, input;")
            for index in range(count):
                lines.append(f"ld.global.b{bits} {name}{index}, [at+{offset}];")
                offset += THREADS * bits // 8
        if self.results and all(each.name != "d" for each in self.operands):
            lines.append(f".reg .b{self.result_bits} d<{self.results}>;")
        lines += [self.text, f"mad.wide.u32 to, thread, {self.result_bits // 8}, output;"]
        for index in range(self.results):
            lines.append(f"st.global.b{self.result_bits} [to+{index * THREADS * self.result_bits // 8}], d{index};")
        if not self.results:
            lines += [
                "bar.sync 0;",
                self._copy_shared("dump", "ld.shared.b32 word, [place]; st.global.b32 [to], word;"),
            ]
        return kernel_text("\n".join(lines), self.target)

    def inputs(self, block):
        """The words of each part of shared memory, and then of each operand, register by register."""
        rng, regime = np.random.RandomState([zlib.crc32(self.text.encode()), block]), REGIMES[block % len(REGIMES)]
        parts = [*self.shared, *((each.make, THREADS * each.count * each.bits // 32) for each in self.operands)]
        return [make(rng, regime, count).astype(np.uint32) for make, count in parts]

    def outputs(self, driver, blocks):
        """A row of words for each block."""
        data = b"".join(part.tobytes() for block in range(blocks) for part in self.inputs(block))
        output = driver.run(self.ptx(), data, blocks * self._output_bytes, (THREADS, 1, 1), (blocks, 1, 1))
        return np.frombuffer(output, np.uint32).reshape(blocks, -1)

    def run(self, driver):
        """A checksum for each regime."""
        return np.array([zlib.crc32(row) for row in self.outputs(driver, len(REGIMES))], np.uint32).tobytes()


def wrong_regimes(driver, cases):
    """For each pair of a case and its recording."""
    pairs = ([np.frombuffer(each, np.uint32) for each in (case.run(driver), recorded)] for case, recorded in cases)
    return [[REGIMES[block] for block in np.flatnonzero(ours != theirs)] for ours, theirs in pairs]
