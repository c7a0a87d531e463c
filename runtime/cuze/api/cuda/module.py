"""Module management."""

from __future__ import annotations

from cuze.api.cuda.jit import JitOptions, read_file
from cuze.binding.arguments import Out, Pointer, give
from cuze.driver.code.function import Function
from cuze.driver.code.image import Image, image_at
from cuze.driver.code.module import Module
from cuze.driver.device.context import Context
from cuze.driver.errors import require
from cuze.generated import cu


def cuModuleLoad(module: Out[Module], path: str, *, context: Context) -> None:
    image = Image([read_file(path)])
    module.value = Module(context.usable(), image)


def cuModuleLoadDataEx(
    module: Out[Module], data: int, count: int, options: Pointer | None, values: Pointer | None, *, context: Context
) -> None:
    require(data)
    with JitOptions(count, options, values) as jit:
        image = image_at(data)
        loaded = module.value = Module(context.usable(), image)
        jit.build_if_verbose(loaded)


def cuModuleLoadData(module: Out[Module], data: int, *, context: Context) -> None:
    cuModuleLoadDataEx(module, data, 0, None, None, context=context)


def cuModuleLoadFatBinary(module: Out[Module], data: int, *, context: Context) -> None:
    cuModuleLoadData(module, data, context=context)


def cuModuleUnload(module: Module) -> None:
    require(not module.library, cu.CUDA_ERROR_NOT_PERMITTED)
    module.unload()


def cuModuleGetLoadingMode(mode: Out[int]) -> None:
    mode.value = cu.CU_MODULE_LAZY_LOADING


def cuModuleGetFunction(function: Out[Function], module: Module, name: str) -> None:
    function.value = module.function(name)


def cuModuleGetFunctionCount(count: Out[int], module: Module) -> None:
    count.value = len(module.image.info["kernels"])


def cuModuleEnumerateFunctions(functions: Pointer, count: int, module: Module) -> None:
    for index, name in zip(range(count), module.image.info["kernels"]):
        functions[index] = module.listed(name).handle


def cuModuleGetGlobal(address: Out[int] | None, size: Out[int] | None, module: Module, name: str) -> None:
    require(address or size)
    for out, value in zip((address, size), module.variable(name)):
        give(out, value)
