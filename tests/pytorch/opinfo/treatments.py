"""The operators whose results are random, uninitialised or not unique."""

from unittest import mock

import torch


def for_each(names, treatment):
    return dict.fromkeys(names.split(), treatment)


# How many independent decisions a random result holds, at least.


def elements(shape):
    return shape.numel()


def rows(shape):
    return shape[:-1].numel()


def channels(shape):
    return shape[:1].numel() if shape.numel() else 0


RANDOM = {
    **for_each("bernoulli cauchy exponential geometric log_normal multinomial uniform", elements),
    **for_each("binomial dirichlet poisson standard_gamma", elements),
    **for_each("normal normal.in_place normal.number_mean rand_like randint randint_like randn randn_like", elements),
    **for_each("nn.functional.alpha_dropout nn.functional.dropout nn.functional.rrelu", elements),
    **for_each("nn.functional.dropout2d nn.functional.dropout3d", channels),
    "nn.functional.feature_alpha_dropout.with_train": channels,
}


def randomness(name, sample):
    if name == "nn.functional.multi_head_attention_forward":
        return rows if sample.args[9] else None
    return rows if sample.kwargs.get("dropout_p") else RANDOM.get(name)


# These approximate from a random projection, which must be the same on both devices.
PROJECTING = {"svd_lowrank", "pca_lowrank"}


def with_the_cpus_projection(function):
    def randn(*shape, dtype, device):
        return torch.empty(shape, dtype=torch.float64).normal_().to(dtype).to(device)

    return mock.patch("torch.randn", randn)(function)


# What is compared in place of a result. Each gets the result and then the operator's arguments.


def layout(tensor, *_, **__):
    return tensor.stride(), tensor.detach().fill_(1)


def first(result, *_, **__):
    return result[0]


def gram(vectors):
    return (vectors.mH @ vectors).detach()


def singular_values(result, *_, **__):
    left, values, right = result
    rank = values.size(-1)
    return values, (left[..., :rank] * values.unsqueeze(-2)) @ right[..., :rank].mH, gram(left), gram(right)


def singular_values_with_rows(result, *_, **__):
    return singular_values((result.U, result.S, result.Vh.mH))


def symmetric_eigenvalues(result, *_, **__):
    values, vectors = result
    return values, vectors.abs(), (vectors * values.unsqueeze(-2)) @ vectors.mH


def order_of(eigenvalues):
    """The slant parts the members of a conjugate pair."""
    return (eigenvalues.real + eigenvalues.imag / 1024).argsort(-1)


def eigenvalues(values, *_, **__):
    return values.gather(-1, order_of(values))


def eigenvalues_and_vectors(result, *_, **__):
    values, vectors = result
    magnitudes = vectors.abs().take_along_dim(order_of(values).unsqueeze(-2), -1)
    return eigenvalues(values), magnitudes, (vectors * values.unsqueeze(-2)) @ vectors.inverse()


def with_statistics(result, *_, **__):
    """CUDA keeps those of a half-precision input in float32."""
    return [value.to(result[0].dtype) for value in result[:3]]


def batch_statistics(result, *args, **_):
    """The CPU returns none outside training."""
    return with_statistics(result) if args[5] else result[0]


def with_the_indexed(result, tensor, dim=-1, keepdim=False):
    """The index of any of several equal elements will do."""
    values, indices = result
    indexed = tensor.detach().gather(dim, indices if keepdim or not tensor.dim() else indices.unsqueeze(dim))
    return values.detach(), indexed


CANONICAL = {
    **for_each("native_layer_norm _batch_norm_with_update", with_statistics),
    **for_each("native_batch_norm _native_batch_norm_legit", batch_statistics),
    **for_each("empty empty_like empty_permuted empty_strided new_empty new_empty_strided", layout),
    **for_each("torch.ops.aten._flash_attention_forward torch.ops.aten._efficient_attention_forward", first),
    **for_each("svd svd_lowrank pca_lowrank", singular_values),
    "mode": with_the_indexed,
    "linalg.svd": singular_values_with_rows,
    "linalg.eigh": symmetric_eigenvalues,
    "linalg.eig": eigenvalues_and_vectors,
    "linalg.eigvals": eigenvalues,
}


# Changes to a sample, for both devices.


def with_the_driver_that_cuda_has(sample):
    sample.kwargs["driver"] = "gels"


def without_ties(sample):
    """Among equal elements, an unstable operator may give any the index and the gradient."""
    tensor = sample.input
    if sample.kwargs.get("stable") or tensor.dtype == torch.bool or tensor.unique().numel() == tensor.numel():
        return
    ranks = tensor.flatten().argsort().argsort().view(tensor.shape)
    if tensor.is_floating_point() and tensor.itemsize == 2:
        one = torch.ones((), dtype=tensor.dtype).view(torch.int16)
        ranks = (one + ranks - tensor.numel() // 2).short().view(tensor.dtype)
    tensor.detach().copy_(torch.where(tensor.isnan(), tensor.detach(), ranks.to(tensor.dtype)))


def with_given_regions(dimensions):
    """Fractional pooling draws its regions, unless it is given the numbers."""

    def adapt(sample):
        if sample.kwargs.get("_random_samples") is None:
            planes = (1, *sample.input.shape[:-dimensions])[-2:]
            sample.kwargs["_random_samples"] = torch.rand(*planes, dimensions, dtype=sample.input.dtype)

    return adapt


def with_plain_sections(sample):
    """A tensor of them would have to stay on the CPU."""
    sample.args = tuple(value.tolist() if torch.is_tensor(value) else value for value in sample.args)


def without_dropout(module):
    for part in module.modules():
        if isinstance(part, torch.nn.Dropout):
            part.p = 0.0
        elif isinstance(getattr(part, "dropout", None), float):
            part.dropout = 0.0
    return module


ADAPTED = {
    **for_each("linalg.lstsq linalg.lstsq.grad_oriented", with_the_driver_that_cuda_has),
    **for_each("argsort kthvalue median msort nanmedian sort topk masked.median", without_ties),
    "nn.functional.fractional_max_pool2d": with_given_regions(2),
    "nn.functional.fractional_max_pool3d": with_given_regions(3),
    "tensor_split": with_plain_sections,
}

# The database lists types for these on CUDA, where PyTorch does not implement them.
NOT_FOR_CUDA = {"sparse.mm.reduce"}
