"""From a kernel's IR to an image of steps, which serves blocks of any shape."""

from __future__ import annotations

from cuze.compiler import pipeline
from cuze.compiler.interface import Steps
from cuze.compiler.interpreted.function import FunctionWriter
from cuze.compiler.interpreted.image import Image
from cuze.compiler.interpreted.loop_bounds import loop_bounds
from cuze.compiler.ptx.kernel import Kernel
from cuze.generated import abi

# The stack that the interpreter takes for each call, beside the callee's frame.
_STACK_PER_CALL = 2048
_GIVING_WAY = frozenset(("barrier", "spin", "publish"))


def build(kernel: Kernel) -> Steps:
    functions = pipeline.prepare(kernel, is_for_cpu=True)
    image = Image(functions)
    writers = [FunctionWriter(function, image, function is kernel.function) for function in functions]
    frame_sizes = [writer.write() for writer in writers]
    values = {function: function.values() for function in functions}
    ops = {value.op for function in functions for value in values[function]}
    flags = abi.IMAGE_INTERPRETED | kernel.image_flags
    flags |= abi.IMAGE_WAITS * ("spin" in ops) | abi.IMAGE_FIBERS * bool(ops & _GIVING_WAY)
    code = image.finish(
        kernel.function,
        flags=flags,
        argument_size=kernel.argument_size,
        local_size=kernel.local_size,
        stack_size=sum(frame_sizes) + _STACK_PER_CALL * len(functions),
    )
    sizes = {function: len(values[function]) for function in functions}
    return Steps(image=code, loops=loop_bounds(writers[-1].layout.graph, sizes))
