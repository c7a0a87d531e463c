"""The kinds of descriptor in cuDNN's graph interface, their attributes, and the values that one has been given."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cuze.binding.maths import expect
from cuze.generated import cudnn


class Attribute(NamedTuple):
    """The names are cuDNN's, without their common beginnings."""

    kind: str
    name: str
    type: str


#: By the kind of descriptor and by their type. A real number may be a FLOAT or a DOUBLE.
_ATTRIBUTES: dict[str, dict[str, str]] = {
    "TENSOR": {
        "INT64": "BYTE_ALIGNMENT DIMENSIONS STRIDES VECTOR_COUNT VECTORIZED_DIMENSION UNIQUE_ID",
        "BOOLEAN": "IS_VIRTUAL IS_BY_VALUE",
        "DATA_TYPE": "DATA_TYPE",
        "TENSOR_REORDERING_MODE": "REORDERING_MODE",
    },
    "CONVOLUTION": {
        "INT64": "SPATIAL_DIMS PRE_PADDINGS POST_PADDINGS FILTER_STRIDES DILATIONS",
        "DATA_TYPE": "COMP_TYPE",
        "CONVOLUTION_MODE": "CONV_MODE",
    },
    "POINTWISE": {
        "POINTWISE_MODE": "MODE",
        "DATA_TYPE": "MATH_PREC",
        "NAN_PROPOGATION": "NAN_PROPAGATION",
        "DOUBLE": "RELU_LOWER_CLIP RELU_UPPER_CLIP RELU_LOWER_CLIP_SLOPE ELU_ALPHA SOFTPLUS_BETA SWISH_BETA",
        "INT64": "AXIS",
    },
    "MATMUL": {"DATA_TYPE": "COMP_TYPE", "DOUBLE": "PADDING_VALUE"},
    "REDUCTION": {"REDUCTION_OPERATOR_TYPE": "OPERATOR", "DATA_TYPE": "COMP_TYPE", "BOOLEAN": "IS_DETERMINISTIC"},
    "RNG": {
        "RNG_DISTRIBUTION": "DISTRIBUTION",
        "DOUBLE": "NORMAL_DIST_MEAN NORMAL_DIST_STANDARD_DEVIATION UNIFORM_DIST_MINIMUM UNIFORM_DIST_MAXIMUM "
        "BERNOULLI_DIST_PROBABILITY",
    },
    "OPERATION_CONVOLUTION_FORWARD": {"BACKEND_DESCRIPTOR": "CONV_DESC X W Y", "DOUBLE": "ALPHA BETA"},
    "OPERATION_CONVOLUTION_BACKWARD_DATA": {"BACKEND_DESCRIPTOR": "CONV_DESC DX W DY", "DOUBLE": "ALPHA BETA"},
    "OPERATION_CONVOLUTION_BACKWARD_FILTER": {"BACKEND_DESCRIPTOR": "CONV_DESC X DW DY", "DOUBLE": "ALPHA BETA"},
    "OPERATION_POINTWISE": {
        "BACKEND_DESCRIPTOR": "PW_DESCRIPTOR XDESC BDESC TDESC YDESC DXDESC DYDESC",
        "DOUBLE": "ALPHA1 ALPHA2",
    },
    "OPERATION_MATMUL": {
        "BACKEND_DESCRIPTOR": "DESC ADESC BDESC CDESC GEMM_M_OVERRIDE_DESC GEMM_N_OVERRIDE_DESC GEMM_K_OVERRIDE_DESC"
    },
    "OPERATION_REDUCTION": {"BACKEND_DESCRIPTOR": "DESC XDESC YDESC"},
    "OPERATION_RESHAPE": {"BACKEND_DESCRIPTOR": "XDESC YDESC", "RESHAPE_MODE": "MODE"},
    "OPERATION_RNG": {"BACKEND_DESCRIPTOR": "DESC YDESC OFFSET_DESC", "INT64": "SEED"},
    "OPERATIONGRAPH": {
        "HANDLE": "HANDLE",
        "BACKEND_DESCRIPTOR": "OPS",
        "BOOLEAN": "IS_DYNAMIC_SHAPE_ENABLED IS_OVERRIDE_SHAPE_ENABLED IS_SAME_TOPOLOGY",
        "INT64": "ENGINE_GLOBAL_COUNT",
    },
    "ENGINEHEUR": {
        "HEUR_MODE": "MODE",
        "BACKEND_DESCRIPTOR": "OPERATION_GRAPH RESULTS DEVICEPROP",
        "INT32": "SM_COUNT_TARGET SHARED_MEMORY_LIMIT",
    },
    "ENGINE": {
        "BACKEND_DESCRIPTOR": "OPERATION_GRAPH KNOB_INFO LAYOUT_INFO DEVICEPROP",
        "INT64": "GLOBAL_INDEX",
        "INT32": "SM_COUNT_TARGET SHARED_MEMORY_LIMIT",
        "NUMERICAL_NOTE": "NUMERICAL_NOTE",
        "BEHAVIOR_NOTE": "BEHAVIOR_NOTE",
    },
    "KNOB_CHOICE": {"KNOB_TYPE": "KNOB_TYPE", "INT64": "KNOB_VALUE"},
    "ENGINECFG": {
        "BACKEND_DESCRIPTOR": "ENGINE KNOB_CHOICES INTERMEDIATE_INFO",
        "INT64": "WORKSPACE_SIZE",
        "INT32": "SHARED_MEMORY_USED",
    },
    "EXECUTION_PLAN": {
        "HANDLE": "HANDLE",
        "BACKEND_DESCRIPTOR": "ENGINE_CONFIG KERNEL_CACHE DEVICEPROP",
        "INT64": "WORKSPACE_SIZE",
        "CHAR": "JSON_REPRESENTATION",
    },
    "VARIANT_PACK": {"INT64": "UNIQUE_IDS", "VOID_PTR": "DATA_POINTERS WORKSPACE"},
    "KERNEL_CACHE": {"BACKEND_DESCRIPTOR": "OPERATION_GRAPH", "CHAR": "JSON_REPRESENTATION"},
    "DEVICEPROP": {"INT32": "DEVICE_ID", "HANDLE": "HANDLE", "CHAR": "JSON_REPRESENTATION"},
    # Programs make these to receive what an engine has of them, and ours has none.
    "KNOB_INFO": {},
    "LAYOUT_INFO": {},
    "INTERMEDIATE_INFO": {},
}

#: By their numbers.
KINDS: dict[int, str] = {getattr(cudnn, f"CUDNN_BACKEND_{kind}_DESCRIPTOR"): kind for kind in _ATTRIBUTES}
ATTRIBUTES: dict[int, Attribute] = {
    getattr(cudnn, f"CUDNN_ATTR_{kind.replace('BACKWARD', 'BWD')}_{name}"): Attribute(kind, name, type)
    for kind, by_type in _ATTRIBUTES.items()
    for type, names in by_type.items()
    for name in names.split()
}

_REQUIRED: Any = object()


@dataclass
class Node:
    """It never changes once it is final, so it can be shared, and can outlive its descriptor."""

    kind: str
    #: By name. The elements are numbers, or final nodes.
    attributes: dict[str, list[Any]] = field(default_factory=dict)
    is_final: bool = False
    #: What it describes, once it is final.
    meaning: Any = None

    def all(self, name: str) -> tuple[Any, ...]:
        expect(self.attributes.get(name))
        return tuple(self.attributes[name])

    def one(self, name: str, default: Any = _REQUIRED) -> Any:
        values = self.attributes.get(name) or [default]
        expect(len(values) == 1 and values[0] is not _REQUIRED)
        return values[0]

    def part(self, name: str, kind: str) -> Node:
        node = self.one(name)
        expect(isinstance(node, Node) and node.kind == kind, cudnn.CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE)
        part: Node = node
        return part
