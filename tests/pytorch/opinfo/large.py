"""Samples of our own, of the sizes and back ends at which PyTorch picks kernels that its small samples never reach."""

import torch
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.testing._internal.opinfo.core import SampleInput

from opinfo import treatments
from opinfo.database import FLOATS, Operator

HALVES = (torch.float16, torch.bfloat16)
LAPACKS = (torch.float32, torch.float64, torch.complex64, torch.complex128)


def normal(dtype, *shape, gradient=True):
    return torch.randn(shape, dtype=torch.complex128 if dtype.is_complex else None).to(dtype).requires_grad_(gradient)


def attention_samples(dtype):
    for queries, keys, width, is_causal in ((32, 32, 64, True), (130, 259, 64, False), (150, 150, 128, True)):
        operands = (normal(dtype, 2, 2, length, width) for length in (queries, keys, keys))
        yield SampleInput(*operands, is_causal=is_causal)
    yield SampleInput(*(normal(dtype, 1, 2, length, 64) for length in (1, 1100, 1100)))


def attention(backend):
    return sdpa_kernel(backend)(functional.scaled_dot_product_attention)


def attention_with_dropout(backend):
    """With the identity for its values, attention shows what it has dropped. The same seed must drop that again."""

    def residue(query, key, value):
        def attend(values):
            torch.manual_seed(0)
            return attention(backend)(query, key, values, dropout_p=0.25)

        with torch.no_grad():
            identity = torch.eye(key.size(-2), device=key.device, dtype=key.dtype).expand_as(value).contiguous()
            kept = attend(identity) != 0
        weights = (query @ key.mT / query.size(-1) ** 0.5).softmax(-1) * kept / 0.75
        return (attend(value) - weights @ value) / 4, kept.float().mean().mul(20).round()

    def expected(query, key, value):
        return 0 * (query + key + value), torch.tensor(15.0)

    def make_samples(dtype):
        yield SampleInput(*(normal(dtype, 2, 2, 64, 64) for _ in range(3)))

    return make_samples, residue, expected


def attentions():
    backends = {
        "flash": (SDPBackend.FLASH_ATTENTION, HALVES),
        "efficient": (SDPBackend.EFFICIENT_ATTENTION, (torch.float32, *HALVES)),
        "math": (SDPBackend.MATH, FLOATS),
    }
    for name, (backend, dtypes) in backends.items():
        yield Operator(f"attention.{name}", dtypes, attention_samples, attention(backend), attention(SDPBackend.MATH))
        yield Operator(f"attention.{name}.dropout", dtypes, *attention_with_dropout(backend))


def matrices(dtype):
    """Well conditioned, with distinct eigenvalues, and in need of pivoting."""
    for *batch, order in ((70,), (5, 20), (20, 40), (2, 140)):
        noise = normal(dtype, *batch, order, order, gradient=False) / order
        yield SampleInput((torch.linspace(1, 3, order).diag() + noise / 4).roll(3, -2).requires_grad_())


def positive(matrix):
    return matrix @ matrix.mH


def tall(matrix):
    return torch.cat((matrix, matrix[..., :7, :] / 2), -2)


def with_positive_diagonal(q, r):
    signs = r.detach().diagonal(0, -2, -1).sgn()
    return q * signs.unsqueeze(-2), r * signs.unsqueeze(-1)


FACTORISATIONS = {
    "cholesky": lambda a: torch.linalg.cholesky(positive(a)),
    "cholesky_solve": lambda a: torch.cholesky_solve(a[..., :3], torch.linalg.cholesky(positive(a))),
    "cholesky_inverse": lambda a: torch.cholesky_inverse(torch.linalg.cholesky(positive(a))),
    "lu": torch.linalg.lu,
    "lu.tall": lambda a: torch.linalg.lu(tall(a)),
    "solve": lambda a: torch.linalg.solve(a, a.mT[..., :3]),
    "solve_triangular": lambda a: torch.linalg.solve_triangular(a.roll(-3, -2), a.mT, upper=True),
    "inv": torch.linalg.inv,
    "slogdet": torch.linalg.slogdet,
    "qr": lambda a: with_positive_diagonal(*torch.linalg.qr(tall(a))),
    "lstsq": lambda a: torch.linalg.lstsq(tall(a), tall(a.mT)[..., :2], driver="gels").solution,
    "eigh": lambda a: treatments.symmetric_eigenvalues(torch.linalg.eigh(positive(a).detach()))[::2],
    "eigvals": lambda a: torch.linalg.eigvals(a.roll(-3, -2).detach()).abs().sort().values,
    "svd": lambda a: treatments.singular_values(torch.svd(tall(a).detach())),
    "ldl_solve": lambda a: torch.linalg.ldl_solve(*torch.linalg.ldl_factor((a @ a.mT).detach()), a.detach()),
}


def preferring(library, function):
    def call(matrix):
        torch.backends.cuda.preferred_linalg_library(library)
        try:
            return function(matrix)
        finally:
            torch.backends.cuda.preferred_linalg_library("default")

    return call


def factorisations():
    for library in ("default", "cusolver", "magma"):
        for name, function in FACTORISATIONS.items():
            yield Operator(f"linalg.{name}.{library}", LAPACKS, matrices, preferring(library, function))


def mostly_zeros(dtype):
    for order in (8, 96):
        matrix = normal(dtype, order, order, gradient=False) * (torch.rand(order, order) < 0.2) / 4 + torch.eye(order)
        yield SampleInput(matrix.to(dtype), normal(dtype, order, 40, gradient=False))


SPARSE = {
    "coo.mm": lambda a, b: a.to_sparse() @ b,
    "coo.bmm": lambda a, b: torch.stack((a, a.T)).to_sparse().bmm(torch.stack((b, b))),
    "coo.product": lambda a, _: torch.sparse.mm(a.to_sparse(), a.T.to_sparse()),
    "coo.add": lambda a, _: (a.to_sparse() + a.to_sparse().t()).coalesce(),
    "coo.mul": lambda a, _: a.to_sparse() * a.T.to_sparse(),
    "coo.sum": lambda a, _: torch.sparse.sum(a.to_sparse(), 0),
    "coo.softmax": lambda a, _: torch.sparse.softmax(a.real.to_sparse(), 1),
    "csr.mm": lambda a, b: a.to_sparse_csr() @ b,
    "csr.mv": lambda a, b: a.to_sparse_csr() @ b[:, 0],
    "csr.product": lambda a, _: a.to_sparse_csr() @ a.T.to_sparse_csr(),
    "csr.add": lambda a, _: a.to_sparse_csr() + a.T.to_sparse_csr(),
    "csr.to_csc": lambda a, _: a.to_sparse_csr().to_sparse_csc(),
    "csr.triangular_solve": lambda a, b: torch.triangular_solve(b, a.triu().to_sparse_csr()).solution,
    "csr.sampled_addmm": lambda a, b: torch.sparse.sampled_addmm(a.to_sparse_csr(), b, b.T),
    "csc.mm": lambda a, b: a.to_sparse_csc() @ b,
    "bsr.mm": lambda a, b: a.to_sparse_bsr(4) @ b,
    "bsr.mv": lambda a, b: a.to_sparse_bsr(4) @ b[:, 0],
    "bsr.triangular_solve": lambda a, b: torch.triangular_solve(b, a.triu().to_sparse_bsr(4)).solution,
}


def rows(dtype):
    for shape in ((1, 150_001), (3, 9001), (70, 1024), (2100, 33)):
        yield SampleInput(normal(dtype, *shape))


def buckets(values):
    return (values.detach().flatten().abs() * 16).long().clamp(max=99)


OVER_ROWS = {
    "sum": lambda x: (x.sum(), x.sum(0), x.sum(1)),
    "var_mean": lambda x: (torch.var_mean(x), torch.var_mean(x, 1)),
    "max": lambda x: (x.amax(0), x.argmax(1), x.argmin()),
    "norm": lambda x: x.norm(dim=1),
    "softmax": lambda x: (x.softmax(1) * 64, x.log_softmax(1), x.softmax(0)),
    "cross_entropy": lambda x: functional.cross_entropy(x, x.argmax(1)),
    "layer_norm": lambda x: functional.layer_norm(x, x.shape[1:], x[0], x[-1]),
    "rms_norm": lambda x: functional.rms_norm(x, x.shape[1:], x[0]),
    "group_norm": lambda x: functional.group_norm(x[None], 1, x[:, 0], x[:, 1]),
    "cumsum": lambda x: [(x > 0).cumsum(dim) for dim in (0, 1)] + [(x.detach() * 4).round().float().cumsum(1)],
    "cummax": lambda x: x.detach().cummax(1),
    "sort": lambda x: (x.sort(dim=1, stable=True), x.sort(dim=0, stable=True, descending=True)),
    "topk": lambda x: (x.detach().topk(5).values, x.detach().topk(x.size(1) // 2).values),
    "median": lambda x: (x.detach().median(), x.detach().median(1).values, x.detach().kthvalue(7).values),
    "mode": lambda x: x.detach()[:8].round().mode().values,
    "unique": lambda x: x.detach().unique(return_inverse=True, return_counts=True),
    "nonzero": lambda x: ((x > 1).nonzero(), x[x > 1]),
    "bincount": lambda x: buckets(x).bincount(),
    "searchsorted": lambda x: torch.searchsorted(x.detach().sort().values, x.detach()),
    "index_add": lambda x: x.new_zeros(100).float().index_add(0, buckets(x), x.flatten().float().round()),
    "index_put": lambda x: x.new_zeros(100).float().index_put([buckets(x)], x.flatten().float().round(), True),
    "embedding": lambda x: functional.embedding(buckets(x)[:4000], x.flatten()[:2400].view(100, 24)),
    "cat": lambda x: (torch.cat([x] * 3, 1), torch.stack([x, x]), x.T.contiguous(), x.flip(1)),
    "randperm": lambda x: torch.randperm(x.numel(), device=x.device).sort().values,
}


def large():
    return [
        *attentions(),
        *factorisations(),
        *(Operator(f"sparse.{name}", LAPACKS, mostly_zeros, function) for name, function in SPARSE.items()),
        *(Operator(f"rows.{name}", FLOATS, rows, function) for name, function in OVER_ROWS.items()),
    ]
