"""Runs instruction forms, any number in one kernel, and keeps the recordings."""

import json
import lzma
import math
from array import array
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
_NEXT_BLOCK = f"""
.reg .u32 block; mov.u32 block, %ctaid.x; mad.wide.u32 input, block, {8 * CASES}, input;
mad.wide.u32 output, block, {8 * CASES}, output; mov.u64 cell, output; mad.wide.u32 offset, block, {8 * CASES}, offset;
"""
_ROWS_OF_ROOM = 4


def _register(kind):
    name = kind.partition(":")[0]
    return name if name in ("pred", "f32", "f64") else f"b{max(bits_of(kind), 16)}"


def _result_rows(forms):
    return 1 + sum(len(form.results) for form in forms)


def kernel_for(forms, cases=CASES):
    """The input has a row for each operand; the output has one of scratch, one for each result, and then the rooms."""
    lines, inputs, outputs, row = [_PROLOGUE + _NEXT_BLOCK * (cases > CASES)], 0, 1, 8 * cases
    if any("room" in form.text for form in forms):
        lines.append(f".reg .u64 room; mad.lo.u64 room, offset, {_ROWS_OF_ROOM - 1}, output;")
        lines.append(f"add.u64 room, room, {row * _result_rows(forms)};")
    for form in forms:
        lines.append("{ .reg .b32 word;")
        for index, kind in enumerate(form.operands):
            lines.append(f".reg .{_register(kind)} x{index};")
            place = f"[input+{row * (inputs + index)}]"
            is_flag = kind == "pred"
            lines.append(
                f"ld.global.b32 word, {place}; setp.ne.b32 x{index}, word, 0;"
                if is_flag
                else f"ld.global.{_register(kind)} x{index}, {place};"
            )
        lines += [f".reg .{_register(kind)} r{index};" for index, kind in enumerate(form.results)]
        lines.append(form.text + (" bar.sync 0;" if "bar.sync" in form.text else ""))
        for index, kind in enumerate(form.results):
            place = f"[output+{row * (outputs + index)}]"
            if kind == "pred":
                lines.append(f"selp.b32 word, 1, 0, r{index}; st.global.b32 {place}, word;")
            elif f"r{index}" in form.text:
                lines.append(f"st.global.{_register(kind)} {place}, r{index};")
        lines.append("}")
        inputs, outputs = inputs + len(form.operands), outputs + len(form.results)
    newest = max(forms, key=lambda form: (form.version, form.target))
    return kernel_text("\n".join(lines), newest.target, version=newest.version)


def run_forms(driver, forms, values=operand_values):
    """Each form's results, as bytes. `values` gives the cases for an operand's kind and position."""
    rows = [values(kind, index) for form in forms for index, kind in enumerate(form.operands)]
    cases = len(rows[0]) if rows else CASES
    data, row = b"".join(array("Q", each).tobytes() for each in rows), 8 * cases
    size = row * (_result_rows(forms) + _ROWS_OF_ROOM)
    output = driver.run(kernel_for(forms, cases), data, size, (CASES, 1, 1), (cases // CASES, 1, 1))
    results, start = [], row
    for form in forms:
        results.append(output[start : start + row * len(form.results)])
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
