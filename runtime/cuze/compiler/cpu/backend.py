"""From a kernel's IR to a native image."""

from __future__ import annotations

from cuze.compiler import pipeline
from cuze.compiler.cpu.function import write_module
from cuze.compiler.cpu.image import link_image
from cuze.compiler.cpu.local_memory import place_local_memory
from cuze.compiler.cpu.machine import Machine, machine_for
from cuze.compiler.cpu.plan import Plan
from cuze.compiler.passes.simplify import simplify
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.target import Shape, Target
from cuze.generated import abi

# An upper bound on the stack that one line of LLVM assembly can spill; untouched pages cost nothing.
_STACK_PER_LINE = 256
_MOST_STACK = 1 << 30


def plan_for(kernel: Kernel, target: Target, shape: Shape) -> tuple[Machine, Plan]:
    machine = machine_for(target.processor)
    target.directed_rounding = "avx512f" in machine.features
    target.half_conversion = "f16c" in machine.features
    functions = pipeline.optimize(kernel, target, shape)
    place_local_memory(functions, None if "stack" in kernel.needs else kernel.local_size)
    for function in functions:
        simplify(function)
    return machine, Plan(kernel.function, shape, kernel.argument_size)


def llvm_text(kernel: Kernel, target: Target, shape: Shape) -> str:
    machine, plan = plan_for(kernel, target, shape)
    return str(machine.optimize(write_module(plan, machine.features)))


def assembly_text(kernel: Kernel, target: Target, shape: Shape) -> str:
    machine, plan = plan_for(kernel, target, shape)
    return machine.assembly(write_module(plan, machine.features))


def build(kernel: Kernel, target: Target, shape: Shape) -> bytes:
    machine, plan = plan_for(kernel, target, shape)
    text = write_module(plan, machine.features)
    flags = plan.flags
    if "stack" in kernel.needs:
        flags |= abi.IMAGE_RECURSIVE
    if kernel.program.is_checked:
        flags |= abi.IMAGE_CHECKED
    stack_size = min(text.count("\n") * _STACK_PER_LINE, _MOST_STACK)
    return link_image(machine.object_code(text), flags, kernel.argument_size, kernel.local_size, stack_size)
