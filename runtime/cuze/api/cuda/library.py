"""Libraries and their kernels."""

from __future__ import annotations

from cuze.binding.arguments import Out, Pointer, array_of, give, lasting_string
from cuze.driver.code.function import Function, FunctionTraits
from cuze.driver.code.image import Image, image_at
from cuze.driver.code.module import Kernel, Library, Module
from cuze.driver.device.context import Context
from cuze.driver.device.device import Device
from cuze.driver.errors import CudaError, require
from cuze.generated import cu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _checked_options(count: int, names: Pointer | None) -> list[int]:
    options = array_of(names, count)
    require(all(0 <= option < cu.CU_LIBRARY_NUM_OPTIONS for option in options))
    return options


def _load_now(read: Callable[[], Image], count: int, options: Pointer | None, values: Pointer | None) -> Library:
    """As with NVIDIA's lazy loading, what is wrong with the code fills the log now, and fails the library's uses."""
    from cuze.api.cuda.jit import JitOptions

    jit = JitOptions(count, options, values)
    try:
        with jit:
            image = read()
    except CudaError as error:
        failure = error
        return Library(lambda: _fail(failure))
    return Library(lambda: image)


def _fail(error: CudaError) -> Image:
    raise error.with_traceback(None)


def cuLibraryLoadData(
    library: Out[Library],
    data: int,
    jit_options: Pointer | None,
    jit_values: Pointer | None,
    jit_count: int,
    options: Pointer | None,
    values: int,
    count: int,
) -> None:
    require(data)
    if cu.CU_LIBRARY_BINARY_IS_PRESERVED in _checked_options(count, options) and not jit_count:
        library.value = Library(lambda: image_at(data))
    else:
        library.value = _load_now(lambda: image_at(data), jit_count, jit_options, jit_values)


def cuLibraryLoadFromFile(
    library: Out[Library],
    path: str,
    jit_options: Pointer | None,
    jit_values: Pointer | None,
    jit_count: int,
    options: Pointer | None,
    values: int,
    count: int,
) -> None:
    from cuze.api.cuda.jit import read_file

    _checked_options(count, options)
    contents = read_file(path)
    require(contents, cu.CUDA_ERROR_INVALID_IMAGE)
    library.value = _load_now(lambda: Image([contents]), jit_count, jit_options, jit_values)


def cuLibraryUnload(library: Library) -> None:
    library.destroy()


def cuLibraryGetKernel(kernel: Out[Kernel], library: Library, name: str) -> None:
    kernel.value = library.kernel(name)


def cuLibraryGetKernelCount(count: Out[int], library: Library) -> None:
    count.value = len(library.image.info["kernels"])


def cuLibraryEnumerateKernels(kernels: Pointer, count: int, library: Library) -> None:
    for index, name in zip(range(count), library.image.info["kernels"]):
        kernels[index] = library.kernel(name).handle


def cuLibraryGetModule(module: Out[Module], library: Library, *, context: Context) -> None:
    module.value = library.module(context)


def cuLibraryGetGlobal(
    address: Out[int] | None, size: Out[int] | None, library: Library, name: str, *, context: Context
) -> None:
    require(address or size)
    for out, value in zip((address, size), library.module(context).variable(name)):
        give(out, value)


def cuLibraryGetManaged(address: Out[int] | None, size: Out[int] | None, library: Library, name: str) -> None:
    require(address or size)
    is_managed, offset, length = library.image.info["variables"].get(name, (0, 0, 0))
    memory = library.managed() if is_managed else None
    require(memory, cu.CUDA_ERROR_NOT_FOUND)
    give(address, offset + (memory.address if memory else 0))
    give(size, length)


def cuKernelGetFunction(function: Out[Function], kernel: Kernel, *, context: Context) -> None:
    function.value = kernel.function(context)


def cuKernelGetLibrary(library: Out[Library], kernel: Kernel) -> None:
    library.value = kernel.library


def cuKernelGetName(name: Pointer, kernel: Kernel) -> None:
    name[0] = lasting_string(kernel.name)


def _traits(kernel: Kernel, device: Device) -> FunctionTraits:
    return FunctionTraits(kernel.library.image, kernel.name, device, kernel.settings_on(device))


def cuKernelGetAttribute(value: Out[int], attribute: int, kernel: Kernel, device: Device) -> None:
    value.value = _traits(kernel, device).attribute(attribute)


def cuKernelSetAttribute(attribute: int, value: int, kernel: Kernel, device: Device) -> None:
    _traits(kernel, device).set_attribute(attribute, value)


def cuKernelSetCacheConfig(kernel: Kernel, config: int, device: Device) -> None:
    """A preference, which there is no cache to follow."""
    require(0 <= config <= cu.CU_FUNC_CACHE_PREFER_EQUAL)


def cuKernelGetParamInfo(kernel: Kernel, index: int, offset: Out[int], size: Out[int] | None) -> None:
    parameters = kernel.library.image.kernel(kernel.name)["parameters"]
    require(index < len(parameters))
    offset.value = parameters[index][0]
    give(size, parameters[index][1])


def cuKernelGetParamCount(kernel: Kernel, count: Out[int]) -> None:
    count.value = len(kernel.library.image.kernel(kernel.name)["parameters"])
