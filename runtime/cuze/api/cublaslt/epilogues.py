"""Checks the epilogue of a product, and finds its bias and its auxiliary matrix."""

from __future__ import annotations

from typing import NamedTuple

from cuze.api.cublaslt.descriptions import UNSET, Matmul
from cuze.api.cublaslt.operands import NOT_SUPPORTED
from cuze.api.cublaslt.product_types import FP8, Types
from cuze.api.cublaslt.scales import spread
from cuze.binding.maths import expect
from cuze.generated import cublaslt as lt
from cuze.math.elements import BFLOAT16, BY_DATA_TYPE, FLOAT16, FLOAT32, INT8, UINT8, Element
from cuze.math.operands import Data
from cuze.math.products import GRADIENTS, Activation, Epilogue, Matrices, Training


class Kind(NamedTuple):
    activation: Activation = Activation.NONE
    adds_bias: bool = False
    has_aux: bool = False
    #: The operand whose sums are stored in place of a bias.
    summed: str = ""

    @property
    def has_vector(self) -> bool:
        return self.adds_bias or bool(self.summed)


KINDS = {
    0: Kind(),
    lt.CUBLASLT_EPILOGUE_DEFAULT: Kind(),
    lt.CUBLASLT_EPILOGUE_BIAS: Kind(adds_bias=True),
    lt.CUBLASLT_EPILOGUE_RELU: Kind(Activation.RELU),
    lt.CUBLASLT_EPILOGUE_RELU_BIAS: Kind(Activation.RELU, adds_bias=True),
    lt.CUBLASLT_EPILOGUE_RELU_AUX: Kind(Activation.RELU, has_aux=True),
    lt.CUBLASLT_EPILOGUE_RELU_AUX_BIAS: Kind(Activation.RELU, adds_bias=True, has_aux=True),
    lt.CUBLASLT_EPILOGUE_GELU: Kind(Activation.GELU),
    lt.CUBLASLT_EPILOGUE_GELU_BIAS: Kind(Activation.GELU, adds_bias=True),
    lt.CUBLASLT_EPILOGUE_GELU_AUX: Kind(Activation.GELU, has_aux=True),
    lt.CUBLASLT_EPILOGUE_GELU_AUX_BIAS: Kind(Activation.GELU, adds_bias=True, has_aux=True),
    lt.CUBLASLT_EPILOGUE_DRELU: Kind(Activation.RELU_GRADIENT, has_aux=True),
    lt.CUBLASLT_EPILOGUE_DRELU_BGRAD: Kind(Activation.RELU_GRADIENT, has_aux=True, summed="D"),
    lt.CUBLASLT_EPILOGUE_DGELU: Kind(Activation.GELU_GRADIENT, has_aux=True),
    lt.CUBLASLT_EPILOGUE_DGELU_BGRAD: Kind(Activation.GELU_GRADIENT, has_aux=True, summed="D"),
    lt.CUBLASLT_EPILOGUE_BGRADA: Kind(summed="A"),
    lt.CUBLASLT_EPILOGUE_BGRADB: Kind(summed="B"),
}
# The bits of a column of ReLU's mask.
_MASK_MULTIPLE = 128


def kind_of(description: Matmul, types: Types) -> Kind:
    expect(description.epilogue in KINDS, NOT_SUPPORTED)
    kind = KINDS[description.epilogue]
    expect(kind == Kind() or types.scalars.kind == "f", NOT_SUPPORTED)
    expect(kind.activation not in GRADIENTS or types.d not in FP8, NOT_SUPPORTED)
    expect(kind.summed not in ("A", "B") or types.a.itemsize > 1, NOT_SUPPORTED)
    return kind


def _is_unset_or(data_type: int, element: Element) -> bool:
    return data_type == UNSET or (data_type in BY_DATA_TYPE and BY_DATA_TYPE[data_type] == element)


def _bias_element(description: Matmul, types: Types, kind: Kind) -> Element:
    if types.is_fp8:
        element: Element = FLOAT16 if types.c == FLOAT16 else BFLOAT16
        expect(not kind.has_vector or _is_unset_or(description.bias_type, element), NOT_SUPPORTED)
        return element
    element = FLOAT32 if types.d == INT8 else types.d
    expect(_is_unset_or(description.bias_type, element))
    return element


def _aux_element(description: Matmul, types: Types) -> Element:
    element = types.c if _is_unset_or(description.aux_type, types.c) else types.d
    expect(_is_unset_or(description.aux_type, element))
    expect(element in FP8 or not (description.aux_scale or description.aux_amax))
    return element


def _aux(description: Matmul, element: Element, kind: Kind, m: int, n: int) -> Matrices:
    leading, stride = description.aux_leading, description.aux_stride
    expect(leading >= m)
    if kind.activation in (Activation.GELU, Activation.GELU_GRADIENT):
        return Matrices(Data(description.aux, element).matrix(m, n, leading), stride * element.itemsize)
    expect(leading % _MASK_MULTIPLE == 0 and stride % 8 == 0)
    return Matrices(Data(description.aux, UINT8).matrix(-(-m // 8), n, leading // 8), stride // 8)


def with_kind(scaling: Epilogue, description: Matmul, types: Types, kind: Kind, m: int, n: int) -> Epilogue:
    """Its pointers may still be null."""
    bias, aux_element = (
        Data(description.bias, _bias_element(description, types, kind)),
        _aux_element(description, types),
    )
    step = description.bias_stride * bias.element.itemsize
    training = None
    if kind.has_aux or kind.summed or description.d_amax or description.aux_amax:
        sums = Matrices(bias.tensor((n if kind.summed == "B" else m, 1), (1, 0)), step)
        training = Training(
            aux=_aux(description, aux_element, kind, m, n) if kind.has_aux else None,
            aux_factor=spread(description.aux_scale, (m, n)),
            aux_largest=Data(description.aux_amax, FLOAT32).scalar() if description.aux_amax else None,
            d_largest=Data(description.d_amax, FLOAT32).scalar() if description.d_amax else None,
            d_sums=sums if kind.summed == "D" else None,
            a_sums=sums if kind.summed == "A" else None,
            b_sums=sums if kind.summed == "B" else None,
        )
    added = Matrices(bias.tensor((m, n), (1, 0)), step) if kind.adds_bias else None
    return scaling._replace(bias=added, activation=kind.activation, training=training)
