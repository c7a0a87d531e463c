"""cuDNN's spatial transformers."""

from __future__ import annotations

from cuze.api.cudnn.layouts import Layout, packed_strides
from cuze.api.cudnn.operands import FLOATING_TYPES, expect_alike
from cuze.api.cudnn.scalars import blend
from cuze.api.cudnn.state import Descriptor, Handle
from cuze.api.cudnn.tensors import TensorDescriptor
from cuze.binding.arguments import Out, Pointer, array_of
from cuze.binding.maths import expect
from cuze.generated import cudnn
from cuze.math import warping
from cuze.math.errors import NotSupported
from cuze.math.operands import Tensor


class TransformerDescriptor(Descriptor):
    data_type: int = cudnn.CUDNN_DATA_FLOAT
    #: Of the result.
    shape: tuple[int, ...] = ()

    def _packed(self, address: int, *sizes: int) -> Tensor:
        if len(self.shape) != 4:
            raise NotSupported("a transformer for other than two dimensions")
        expect(min(self.shape) > 0)
        shape = (self.shape[0], *sizes)
        return Layout(self.data_type, shape, packed_strides(shape)).at(address)

    def theta_at(self, address: int) -> Tensor:
        return self._packed(address, 2, 3)

    def grid_at(self, address: int) -> Tensor:
        return self._packed(address, *self.shape[2:], 2)


def _expect_sampling(x: Tensor, grid: Tensor, y: Tensor) -> None:
    expect(x.element == grid.element == y.element and len(x.shape) == 4)
    expect(x.shape[0] == grid.shape[0] and y.shape == x.shape[:2] + grid.shape[1:3])


def cudnnCreateSpatialTransformerDescriptor(descriptor: Out[TransformerDescriptor]) -> None:
    descriptor.value = TransformerDescriptor()


def cudnnSetSpatialTransformerNdDescriptor(
    descriptor: TransformerDescriptor, sampler: int, data_type: int, count: int, shape: Pointer
) -> None:
    expect(sampler == cudnn.CUDNN_SAMPLER_BILINEAR and data_type in FLOATING_TYPES)
    descriptor.data_type, descriptor.shape = data_type, tuple(array_of(shape, min(count, cudnn.CUDNN_DIM_MAX)))


def cudnnSpatialTfGridGeneratorForward(
    handle: Handle, descriptor: TransformerDescriptor, theta: int, grid: int
) -> None:
    source, result = descriptor.theta_at(theta), descriptor.grid_at(grid)
    handle.submit(lambda memory: warping.make_grid(memory, source, result))


def cudnnSpatialTfGridGeneratorBackward(
    handle: Handle, descriptor: TransformerDescriptor, d_grid: int, d_theta: int
) -> None:
    source, result = descriptor.grid_at(d_grid), descriptor.theta_at(d_theta)
    handle.submit(lambda memory: warping.differentiate_grid(memory, source, result))


def cudnnSpatialTfSamplerForward(
    handle: Handle, descriptor: TransformerDescriptor, alpha: int, x_descriptor: TensorDescriptor, x: int, grid: int,
    beta: int, y_descriptor: TensorDescriptor, y: int,
) -> None:  # fmt: skip
    images, points, result = x_descriptor.at(x), descriptor.grid_at(grid), blend(y_descriptor.at(y), alpha, beta)
    _expect_sampling(images, points, result.tensor)
    handle.submit(lambda memory: warping.sample(memory, images, points, result))


def cudnnSpatialTfSamplerBackward(
    handle: Handle, descriptor: TransformerDescriptor, alpha: int, x_descriptor: TensorDescriptor, x: int,
    beta: int, dx_descriptor: TensorDescriptor, dx: int, grid_alpha: int, dy_descriptor: TensorDescriptor, dy: int,
    grid: int, grid_beta: int, d_grid: int,
) -> None:  # fmt: skip
    images, points, incoming = x_descriptor.at(x), descriptor.grid_at(grid), dy_descriptor.at(dy)
    d_images = blend(dx_descriptor.at(dx), alpha, beta)
    d_points = blend(descriptor.grid_at(d_grid), grid_alpha, grid_beta)
    _expect_sampling(images, points, incoming)
    expect_alike(images, d_images.tensor)
    handle.submit(lambda memory: warping.differentiate_samples(memory, images, points, incoming, d_images, d_points))
