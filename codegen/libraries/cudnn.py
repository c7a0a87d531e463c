"""cuDNN, the layers of neural networks."""

from __future__ import annotations

import re

from codegen.record import Record, Soname, Statuses, undeclared_in


def _served_by(symbol: str) -> list[str]:
    """`Descriptor` stands for any kind of one, and `Pass` for any of a convolution's three."""
    any_descriptor = re.sub(r"^cudnnDestroy\w+Descriptor$", "cudnnDestroyDescriptor", symbol)
    any_pass = re.sub("Convolution(Forward|BackwardData|BackwardFilter)", "ConvolutionPass", symbol)
    return [symbol, any_descriptor, any_pass]


RECORD = Record(
    headers=[
        "maths/cudnn/state.h",
        "maths/cudnn/activation.h",
        "maths/cudnn/convolution.h",
        "maths/cudnn/graph.h",
        "maths/cudnn/tensors.h",
        "maths/cudnn/batch_norm.h",
        "maths/cudnn/dropout.h",
        "maths/cudnn/rnn.h",
        "maths/cudnn/ctc.h",
        "maths/cudnn/pooling.h",
        "maths/cudnn/transformer.h",
        "maths/cudnn/channel_norms.h",
        "maths/cudnn/arithmetic.h",
    ],
    sonames=[Soname("libcudnn.so.9", version="libcudnn.so.9", release=(9, 29, 0))],
    aliases=["libcudnn.so"],
    statuses=Statuses(
        type="cudnnStatus_t",
        not_started="CUDNN_STATUS_NOT_INITIALIZED",
        not_supported="CUDNN_STATUS_NOT_SUPPORTED",
        invalid_argument="CUDNN_STATUS_BAD_PARAM",
        internal_error="CUDNN_STATUS_INTERNAL_ERROR",
        describe=lambda name: name,
    ),
    prefix="cudnn[A-Z]",
    served_by=_served_by,
    read_exports=undeclared_in("maths/cudnn"),
    is_maths=True,
)
