"""What runs on the CPU for the operators that PyTorch has only for CUDA."""

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.functional import scaled_dot_product_attention

FROM_TOP_LEFT, FROM_BOTTOM_RIGHT = 1, 2


def attend(query, key, value, mask, dropout_p, scale):
    """The fused operators have the sequence before the heads."""
    operands = (operand.transpose(1, 2) for operand in (query, key, value))
    with sdpa_kernel(SDPBackend.MATH):
        return scaled_dot_product_attention(*operands, mask, dropout_p, scale=scale).transpose(1, 2)


def causal(query, key, kind):
    queries, keys = query.size(1), key.size(1)
    return torch.ones(queries, keys, dtype=torch.bool).tril(keys - queries if kind == FROM_BOTTOM_RIGHT else 0)


def sequence_numbers(operand, starts):
    return torch.bucketize(torch.arange(operand.size(1)), starts, right=True)


def flash_attention(query, key, value, *, dropout_p, is_causal, scale, **_):
    mask = causal(query, key, FROM_BOTTOM_RIGHT) if is_causal else None
    return [attend(query, key, value, mask, dropout_p, scale)]


def efficient_attention(query, key, value, *, bias, cu_seqlens_q, cu_seqlens_k, custom_mask_type, **options):
    mask = causal(query, key, custom_mask_type) if custom_mask_type else bias
    if cu_seqlens_q is not None:
        mask = sequence_numbers(query, cu_seqlens_q)[:, None] == sequence_numbers(key, cu_seqlens_k)
    return [attend(query, key, value, mask, options["dropout_p"], options["scale"])]


def for_the_cpu(info):
    if info.name.startswith("jiterator_"):
        return info.ref
    return {
        "torch.ops.aten._flash_attention_forward": flash_attention,
        "torch.ops.aten._efficient_attention_forward": efficient_attention,
    }.get(info.name)
