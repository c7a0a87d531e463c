"""Each reader as a function of bytes. Anything that one raises is a fault of ours."""

from contextlib import suppress

from cuze.binary import fatbin, files
from cuze.binary.errors import DamagedImage, NoPtx
from cuze.binary.payload import plain, text_of
from cuze.compiler import pipeline
from cuze.compiler.errors import CompileError
from cuze.compiler.interpreted import backend as interpreted
from cuze.compiler.ir.verifier import verify
from cuze.compiler.ptx.kernel import Kernel
from cuze.compiler.ptx.program import Program
from cuze.compiler.target import ANY_SHAPE, Target
from cuze.jit.outline import outline_of


def read_binary(data):
    """Returns the PTX that it finds."""
    texts = []
    with suppress(DamagedImage, NoPtx):
        for images in files.modules_in(data):
            for image in images:
                if image.startswith(fatbin.MAGIC):
                    fatbin.has_code(image)
            texts += [text_of(unit) for units in fatbin.code_of(images, 80).candidates for unit in units]
    return texts


def read_ptx(data):
    """Returns the kernels that it could translate."""
    kernels = []
    with suppress(CompileError):
        program = Program([outline_of(plain(data))], is_checked=len(data) % 4 == 0, is_alone=len(data) % 3 > 0)
        program.describe()
        for name in program.kernels:
            kernel = Kernel(program, name)
            kernel.describe()
            interpreted.build(Kernel(program, name))
            for function in pipeline.optimize(kernel, Target("cpu"), ANY_SHAPE):
                verify(function)
            kernels.append(name)
    return kernels


READERS = {"fatbin": read_binary, "elf": read_binary, "ptx": read_ptx}
