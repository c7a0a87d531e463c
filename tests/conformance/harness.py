"""Runs instruction forms, any number in one kernel, and keeps the recordings."""

import json
import lzma
import math
import struct
from base64 import b64decode, b64encode
from functools import cache
from pathlib import Path

from conformance.values import CASES, as_float, bits_of, operand_values
from support.driver import kernel_text

DATA = Path(__file__).parent.parent / "data"
_PROLOGUE = f"""
.reg .u32 thread, slot; .reg .u64 offset, cell; .reg .pred first;
.shared .align 128 .b8 tile[{16 * CASES}];
mov.u32 thread, %tid.x; setp.lt.u32 first, thread, 32;
mul.wide.u32 offset, thread, 8; add.u64 input, input, offset; add.u64 output, output, offset; mov.u64 cell, output;
mov.u32 slot, tile; mad.lo.u32 slot, thread, 16, slot;
"""
_ROW = 8 * CASES


def _register(kind):
    return "pred" if kind == "pred" else kind[:3] if kind[:3] in ("f32", "f64") else f"b{max(bits_of(kind), 16)}"


def kernel_for(forms):
    """The input has a row for each operand; the output has one of scratch, then one for each result."""
    lines, inputs, outputs = [_PROLOGUE], 0, 1
    for form in forms:
        lines.append("{ .reg .b32 word;")
        for index, kind in enumerate(form.operands):
            lines.append(f".reg .{_register(kind)} x{index};")
            place = f"[input+{_ROW * (inputs + index)}]"
            is_flag = kind == "pred"
            lines.append(
                f"ld.global.b32 word, {place}; setp.ne.b32 x{index}, word, 0;"
                if is_flag
                else f"ld.global.{_register(kind)} x{index}, {place};"
            )
        lines += [f".reg .{_register(kind)} r{index};" for index, kind in enumerate(form.results)]
        lines.append(form.text + (" bar.sync 0;" if "bar.sync" in form.text else ""))
        for index, kind in enumerate(form.results):
            place = f"[output+{_ROW * (outputs + index)}]"
            if kind == "pred":
                lines.append(f"selp.b32 word, 1, 0, r{index}; st.global.b32 {place}, word;")
            elif f"r{index}" in form.text:
                lines.append(f"st.global.{_register(kind)} {place}, r{index};")
        lines.append("}")
        inputs, outputs = inputs + len(form.operands), outputs + len(form.results)
    return kernel_text("\n".join(lines))


def run_forms(driver, forms):
    """Each form's results, as bytes."""
    rows = [operand_values(kind, index) for form in forms for index, kind in enumerate(form.operands)]
    data = b"".join(struct.pack(f"{CASES}Q", *row) for row in rows)
    output = driver.run(kernel_for(forms), data, _ROW * (1 + sum(len(form.results) for form in forms)), (CASES, 1, 1))
    results, start = [], _ROW
    for form in forms:
        results.append(output[start : start + _ROW * len(form.results)])
        start += len(results[-1])
    return results


def is_close(kind, tolerance, ours, theirs):
    if kind.endswith("x2"):
        return all(
            is_close(kind[:-2], tolerance, ours >> shift & 0xFFFF, theirs >> shift & 0xFFFF) for shift in (0, 16)
        )
    a, b = as_float(kind, ours), as_float(kind, theirs)
    return ours == theirs or (math.isfinite(b) and math.isclose(a, b, rel_tol=tolerance[0], abs_tol=tolerance[1]))


def save(folder, name, results):
    text = json.dumps({key: b64encode(value).decode() for key, value in results.items()}, indent=0)
    Path(folder, f"{name}.json.xz").write_bytes(lzma.compress(text.encode()))


@cache
def recording(name):
    stored = json.loads(lzma.decompress((DATA / f"{name}.json.xz").read_bytes()))
    return {key: b64decode(value) for key, value in stored.items()}
