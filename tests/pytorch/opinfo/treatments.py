"""The operators whose results are random, uninitialised or not unique."""

import torch

BY_CHANNEL = {
    "nn.functional.dropout2d",
    "nn.functional.dropout3d",
    "nn.functional.feature_alpha_dropout.with_train",
}
RANDOM = BY_CHANNEL | {
    "bernoulli", "cauchy", "exponential", "geometric", "log_normal", "multinomial", "normal", "normal.in_place",
    "normal.number_mean", "rand_like", "randint", "randint_like", "randn", "randn_like", "uniform",
    "nn.functional.alpha_dropout", "nn.functional.dropout", "nn.functional.rrelu",
}  # fmt: skip


def layout(tensor, *_, **__):
    return tensor.stride(), tensor.detach().fill_(1)


CANONICAL = {
    **dict.fromkeys(
        ("empty", "empty_like", "empty_permuted", "empty_strided", "new_empty", "new_empty_strided"), layout
    ),
}
