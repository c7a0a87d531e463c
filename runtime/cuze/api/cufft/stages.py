"""A plan's callbacks as kernels before and after its transform, each with a packed copy of the data."""

from __future__ import annotations

import re
import struct
from math import prod
from typing import NamedTuple

from cuze.api.cufft.parts import packed
from cuze.binding.library import StatusError
from cuze.binding.maths import expect
from cuze.driver.allocating import free_when_idle
from cuze.driver.code.image import Image
from cuze.driver.code.launch import Launch
from cuze.driver.code.module import Module
from cuze.driver.device.context import Context
from cuze.driver.device.system import system
from cuze.driver.memory.allocation import DEVICE, Allocation
from cuze.driver.threads import unlocked
from cuze.generated import cufft
from cuze.math.elements import COMPLEX64, COMPLEX128, FLOAT32, FLOAT64, Element
from cuze.math.link_time import LinkError, linked_ptx
from cuze.math.operands import Data, Tensor
from cuze.messages import say_once

#: In the order of cufftXtCallbackType, which has these for loads and then for stores.
ELEMENTS: dict[Element, str] = {COMPLEX64: "float2", COMPLEX128: "double2", FLOAT32: "float", FLOAT64: "double"}
_THREADS = 256
# A batch, and up to three dimensions.
_AXES = 4
_LOAD = (
    "{element} {name}(void *, unsigned long long, void *, void *)",
    "copy[index] = ::{name}(data, offset, info, nullptr)",
)
_STORE = (
    "void {name}(void *, unsigned long long, {element}, void *, void *)",
    "::{name}(data, offset, copy[index], info, nullptr)",
)
_KERNEL = """
__device__ {declaration};
struct cuze_layout {{ unsigned long long lengths[4], strides[4]; }};
extern "C" __global__ void cufft_callback(void *data, {element} *copy, void *info, cuze_layout layout) {{
    unsigned long long index = blockIdx.x * (unsigned long long)blockDim.x + threadIdx.x, rest = index, offset = 0;
    for (int axis = 3; axis >= 0; axis--) {{
        offset += rest % layout.lengths[axis] * layout.strides[axis];
        rest /= layout.lengths[axis];
    }}
    if (rest == 0)
        {statement};
}}
"""


class Callback(NamedTuple):
    name: str
    #: LTO IR, bare or in a fatbin.
    code: bytes
    is_store: bool
    element: Element
    caller_info: int

    def ptx(self) -> bytes:
        element = ELEMENTS[self.element]
        declaration, statement = (
            form.format(element=element, name=self.name) for form in (_STORE if self.is_store else _LOAD)
        )
        source = _KERNEL.format(declaration=declaration, element=element, statement=statement)
        try:
            text: bytes = unlocked(linked_ptx, source, self.code, system.settings.capability)
            if re.search(rf"\.extern \.func[^;]*_Z{len(self.name)}{self.name}".encode(), text):
                raise LinkError("its code defines no function of that name and signature")
        except LinkError as error:
            say_once(f"cuFFT's callback `{declaration}` cannot be linked: {error}")
            raise StatusError(cufft.CUFFT_INTERNAL_ERROR) from None
        return text


class Stage:
    """The callback is called once for each element, with its offset in the program's layout."""

    def __init__(self, callback: Callback, tensor: Tensor, context: Context) -> None:
        expect(callback.element == tensor.element, cufft.CUFFT_INVALID_TYPE)
        self._caller_info, self._count = callback.caller_info, prod(tensor.shape)
        image = Image([callback.ptx()])
        image.kernel("cufft_callback")
        size = self._count * tensor.element.itemsize
        self._memory = Allocation.create(DEVICE, context.device, context.usable(), size, owner=self)
        self._module = Module(context, image)
        #: What the transform reads or writes in place of the program's data.
        self.copy = packed(Data(self._memory.address, tensor.element), tensor.shape)

    def launch(self, tensor: Tensor) -> Launch:
        expect(self._module.is_alive, cufft.CUFFT_INVALID_PLAN)
        missing = _AXES - len(tensor.shape)
        lengths = [1] * missing + list(tensor.shape)
        strides = [0] * missing + [stride // tensor.element.itemsize for stride in tensor.strides]
        parameters = struct.pack("<3Q8q", tensor.address, self.copy.address, self._caller_info, *lengths, *strides)
        grid = (-(-self._count // _THREADS), 1, 1)
        return Launch(self._module.function("cufft_callback"), grid, (_THREADS, 1, 1), 0, bytearray(parameters))

    def destroy(self) -> None:
        """A reset of the context has destroyed both already."""
        if self._module.is_alive:
            free_when_idle(self._memory)
            self._module.unload()
