"""Texture and surface references."""

from __future__ import annotations

from cuze.driver.code.module import Module
from cuze.driver.errors import CudaError, require
from cuze.driver.handles import Handled
from cuze.driver.streams.stream import Stream
from cuze.driver.textures.texture import ImageObject, describe
from cuze.generated import cu
from cuze.generated._native import ffi

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Reference(Handled):
    """The module holds a variable for it, into which a new object is put before a launch whenever it has changed."""

    def __init__(self, module: Module | None = None, address: int = 0) -> None:
        super().__init__()
        self.module, self._address = module, address
        self.resource, self.sampling = ffi.new("CUDA_RESOURCE_DESC *"), ffi.new("CUDA_TEXTURE_DESC *")
        self.format, self.channels = cu.CU_AD_FORMAT_FLOAT, 1
        self.is_bound = False
        self._descriptor = b""
        self._object: ImageObject | None = None

    def bind(self, kind: int, **source: object) -> None:
        self.resource[0], self.is_bound = {"resType": kind, "res": source}, True

    def bound(self, *kinds: int) -> Any:
        require(self.is_bound and self.resource.resType in kinds)
        return self.resource.res

    def refresh(self, stream: Stream) -> None:
        if self.resource.resType == cu.CU_RESOURCE_TYPE_LINEAR:
            self.resource.res.linear.format, self.resource.res.linear.numChannels = self.format, self.channels
        try:
            descriptor = describe(self.resource, self.sampling) if self.is_bound else b""
        except CudaError:  # what it was bound to is gone, which matters only to a kernel that reads it
            descriptor = b""
        if descriptor == self._descriptor:
            return
        previous, self._descriptor = self._object, descriptor
        self._object = ImageObject.make(stream.context, descriptor, {}) if descriptor else None
        stream.commands.fill(self._address, (self._object.address if self._object else 0).to_bytes(8, "little"), 8)
        if previous:
            previous.retire()
