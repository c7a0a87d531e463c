"""Makes descriptors, and sets and gets their attributes."""

from __future__ import annotations

from cuze.api.cublaslt.descriptions import Emulation, Layout, Matmul, Preference, Transform
from cuze.api.cublaslt.records import Place, give_attribute, owned
from cuze.binding.arguments import Out, before_init
from cuze.binding.maths import expect


@before_init
def cublasLtMatrixLayoutCreate(result: int, type: int, rows: int, cols: int, ld: int) -> None:
    Layout(type, rows, cols, ld).create(result)


@before_init
def cublasLtMatrixLayoutInit_internal(address: int, size: int, type: int, rows: int, cols: int, ld: int) -> None:
    Layout(type, rows, cols, ld).initialize(address, size)


@before_init
def cublasLtMatmulDescCreate(result: int, compute_type: int, scale_type: int) -> None:
    Matmul(compute_type, scale_type).create(result)


@before_init
def cublasLtMatmulDescInit_internal(address: int, size: int, compute_type: int, scale_type: int) -> None:
    Matmul(compute_type, scale_type).initialize(address, size)


@before_init
def cublasLtMatmulPreferenceCreate(result: int) -> None:
    Preference().create(result)


@before_init
def cublasLtMatmulPreferenceInit_internal(address: int, size: int) -> None:
    Preference().initialize(address, size)


@before_init
def cublasLtMatrixTransformDescCreate(result: int, scale_type: int) -> None:
    Transform(scale_type).create(result)


@before_init
def cublasLtMatrixTransformDescInit_internal(address: int, size: int, scale_type: int) -> None:
    Transform(scale_type).initialize(address, size)


@before_init
def cublasLtEmulationDescCreate(result: int) -> None:
    Emulation().create(result)


@before_init
def cublasLtEmulationDescInit_internal(address: int, size: int) -> None:
    Emulation().initialize(address, size)


@before_init
def cublasLtDescriptorDestroy(address: int) -> None:
    expect(not address or owned.pop(address, None))


@before_init
def cublasLtDescriptorSetAttribute(descriptor: Place, attribute: int, buffer: int, size: int) -> None:
    descriptor.set(attribute, buffer, size)


@before_init
def cublasLtDescriptorGetAttribute(
    descriptor: Place, attribute: int, buffer: int, size: int, written: Out[int] | None
) -> None:
    give_attribute(descriptor.get(attribute), buffer, size, written)
