"""From a kernel's IR to a native image."""

from __future__ import annotations

from typing import NamedTuple

from cuze.compiler import pipeline
from cuze.compiler.cpu.function import write_module
from cuze.compiler.cpu.image import link_image
from cuze.compiler.cpu.literals import define_table, extract_literals
from cuze.compiler.cpu.local_memory import place_local_memory
from cuze.compiler.cpu.machine import Machine, machine_for
from cuze.compiler.cpu.plan import Plan
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.ir.printer import format_functions
from cuze.compiler.passes.inline_calls import sprawls
from cuze.compiler.passes.simplify import simplify
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.target import ANY_SHAPE, WHOLE_ROWS, Shape, Target
from cuze.generated import abi

# An upper bound on the stack that one line of LLVM assembly can spill; untouched pages cost nothing.
_STACK_PER_LINE = 256
_MOST_STACK = 1 << 30
_KEPT_OBJECTS = 4


class _Object(NamedTuple):
    code: bytes
    flags: int
    stack_size: int


_shared_objects: dict[object, _Object] = {}


def plan_for(kernel: Kernel, target: Target, shape: Shape) -> tuple[Machine, Plan]:
    machine, is_sprawling = machine_for(target.processor), sprawls(kernel.function)
    target.directed_rounding = "avx512f" in machine.features
    target.half_conversion = "f16c" in machine.features
    functions = pipeline.optimize(kernel, target, shape)
    place_local_memory(functions, None if "stack" in kernel.needs else kernel.local_size)
    for function in functions:
        simplify(function)
    return machine, Plan(kernel.function, shape, kernel.argument_size, is_sprawling)


def llvm_text(kernel: Kernel, target: Target, shape: Shape) -> str:
    machine, plan = plan_for(kernel, target, shape)
    return str(machine.optimize(write_module(plan, machine.features), briefly=plan.is_sprawling))


def assembly_text(kernel: Kernel, target: Target, shape: Shape) -> str:
    machine, plan = plan_for(kernel, target, shape)
    return machine.assembly(write_module(plan, machine.features), briefly=plan.is_sprawling)


def _compile(kernel: Kernel, target: Target, shape: Shape, definitions: str = "") -> _Object:
    machine, plan = plan_for(kernel, target, shape)
    text = definitions + write_module(plan, machine.features)
    stack_size = min(text.count("\n") * _STACK_PER_LINE, _MOST_STACK)
    return _Object(machine.object_code(text, briefly=plan.is_sprawling), plan.flags, stack_size)


def _compile_once(kernel: Kernel, target: Target, shape: Shape) -> tuple[_Object, list[int]]:
    """A runtime's kernels are often stubs, each of which hands it another function. Through that pointer all of them
    reach the whole module, so one object serves them all, in blocks of any height."""
    literals = extract_literals(kernel.function)
    shape = ANY_SHAPE if shape[0] % WARP else WHOLE_ROWS
    kernel.function.name = abi.ENTRY
    text = format_functions(kernel.function.with_callees())
    key = (text, target.fields(), shape, kernel.argument_size, kernel.local_size, frozenset(kernel.needs))
    if key not in _shared_objects:
        if len(_shared_objects) == _KEPT_OBJECTS:
            del _shared_objects[next(iter(_shared_objects))]
        _shared_objects[key] = _compile(kernel, target, shape, define_table(len(literals)))
    return _shared_objects[key], literals


def build(kernel: Kernel, target: Target, shape: Shape) -> bytes:
    if sprawls(kernel.function):
        (code, flags, stack_size), literals = _compile_once(kernel, target, shape)
    else:
        (code, flags, stack_size), literals = _compile(kernel, target, shape), []
    flags |= kernel.image_flags
    return link_image(code, literals, flags, kernel.argument_size, kernel.local_size, stack_size)
