"""From a kernel's IR to a native image."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cuze.compiler import pipeline
from cuze.compiler.cpu.function import write_module
from cuze.compiler.cpu.image import link_image
from cuze.compiler.cpu.literals import define_table, extract_literals
from cuze.compiler.cpu.machine import Machine, machine_for
from cuze.compiler.cpu.plan import Plan
from cuze.compiler.ir.patterns import WARP
from cuze.compiler.ir.printer import format_functions
from cuze.compiler.library.tuned import untuned_functions
from cuze.compiler.passes.inline_calls import sprawls
from cuze.compiler.passes.simplify import simplify
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.target import ANY_SHAPE, WHOLE_ROWS, Shape, Target
from cuze.compiler.warp.known import Patterns
from cuze.compiler.warp.local_memory import place_local_memory
from cuze.compiler.warp.pipeline import lower_to_warps
from cuze.generated import abi

# An upper bound on the stack that one line of LLVM assembly can spill; untouched pages cost nothing.
_STACK_PER_LINE = 256
_MOST_STACK = 1 << 30
_KEPT_OBJECTS = 4


#: Gives what it has kept under a key, or else what the function makes.
Store = Callable[[object, Callable[[], bytes]], bytes]


def _keep_nothing(key: object, make: Callable[[], bytes]) -> bytes:
    return make()


class _Object(NamedTuple):
    #: The kernel's own, and that of each library function.
    code: list[bytes]
    flags: int
    stack_size: int


_shared_objects: dict[object, _Object] = {}


def plan_for(kernel: Kernel, target: Target, shape: Shape) -> tuple[Machine, Plan]:
    machine, is_sprawling = machine_for(target.processor), sprawls(kernel.function)
    target.directed_rounding = "avx512f" in machine.features
    target.half_conversion = "f16c" in machine.features
    pipeline.optimize(kernel, target, shape)
    functions = untuned_functions(kernel.function)
    place_local_memory(functions, None if "stack" in kernel.needs else kernel.local_size)
    for function in functions:
        simplify(function)
    flags = lower_to_warps(functions, shape, machine.features, is_sprawling, kernel.program.is_checked)
    return machine, Plan(kernel.function, shape, kernel.argument_size, is_sprawling, flags)


def warp_ir_text(kernel: Kernel, target: Target, shape: Shape) -> str:
    from cuze.compiler.ir.verifier import verify

    functions = plan_for(kernel, target, shape)[1].functions
    for function in functions:
        verify(function)
    patterns = Patterns()
    return format_functions(functions, {value: patterns[value] for each in functions for value in each.values()})


def llvm_text(kernel: Kernel, target: Target, shape: Shape) -> str:
    machine, plan = plan_for(kernel, target, shape)
    return str(machine.optimize(write_module(plan, plan.functions, machine.features).text(), briefly=plan.is_sprawling))


def assembly_text(kernel: Kernel, target: Target, shape: Shape) -> str:
    machine, plan = plan_for(kernel, target, shape)
    return machine.assembly(write_module(plan, plan.functions, machine.features).text(), briefly=plan.is_sprawling)


def _compile(kernel: Kernel, target: Target, shape: Shape, store: Store, definitions: str = "") -> _Object:
    """A library function can take longer than the kernel that calls it, so each is compiled apart, and kept."""
    machine, plan = plan_for(kernel, target, shape)
    own = write_module(plan, [each for each in plan.functions if not each.is_library], machine.features)
    text = definitions + own.text()
    library = [write_module(plan, [each], machine.features).text() for each in plan.functions if each.is_library]
    object_code = partial(machine.object_code, briefly=plan.is_sprawling)
    shared = [store((each, machine.identity, plan.is_sprawling), partial(object_code, each)) for each in library]
    stack_size = min(
        sum(each.count("\n") for each in (text, *library)) * _STACK_PER_LINE + own.array_bytes, _MOST_STACK
    )
    return _Object([object_code(text), *shared], plan.flags, stack_size)


def _compile_once(kernel: Kernel, target: Target, shape: Shape, store: Store) -> tuple[_Object, list[int]]:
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
        _shared_objects[key] = _compile(kernel, target, shape, store, define_table(len(literals)))
    return _shared_objects[key], literals


def build(kernel: Kernel, target: Target, shape: Shape, store: Store = _keep_nothing) -> bytes:
    if sprawls(kernel.function):
        (code, flags, stack_size), literals = _compile_once(kernel, target, shape, store)
    else:
        (code, flags, stack_size), literals = _compile(kernel, target, shape, store), []
    flags |= kernel.image_flags
    return link_image(code, literals, flags, kernel.argument_size, kernel.local_size, stack_size)
