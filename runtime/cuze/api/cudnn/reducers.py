"""cuDNN's ways to combine many elements into one."""

from __future__ import annotations

import numpy as np

from cuze.generated import cudnn
from cuze.math.tensor_operations import Reducer

REDUCERS: dict[int, Reducer] = {
    cudnn.CUDNN_REDUCE_TENSOR_ADD: lambda x, axes: x.sum(axes, np.float64),
    cudnn.CUDNN_REDUCE_TENSOR_MUL: lambda x, axes: x.prod(axes),
    cudnn.CUDNN_REDUCE_TENSOR_MIN: lambda x, axes: x.min(axes),
    cudnn.CUDNN_REDUCE_TENSOR_MAX: lambda x, axes: x.max(axes),
    cudnn.CUDNN_REDUCE_TENSOR_AMAX: lambda x, axes: np.abs(x).max(axes),
    cudnn.CUDNN_REDUCE_TENSOR_AVG: lambda x, axes: x.mean(axes, np.float64),
    cudnn.CUDNN_REDUCE_TENSOR_NORM1: lambda x, axes: np.abs(x).sum(axes, np.float64),
    cudnn.CUDNN_REDUCE_TENSOR_NORM2: lambda x, axes: np.sqrt(np.square(x).sum(axes, np.float64)),
    cudnn.CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: lambda x, axes: x.prod(axes, where=x != 0),
}
