"""Twenty small operations of different kinds on "cuda", each held against the CPU's result."""

import torch
from torch.nn import functional


def gradient(x):
    x = x.clone().requires_grad_()
    (x.tanh() * x).sum().backward()
    return x.grad


def random_numbers(x):
    return torch.randn_like(x).isfinite()


def attention(x):
    heads = x.view(1, 2, 32, 64)
    return functional.scaled_dot_product_attention(heads, heads, heads)


def labels_for(x):
    return torch.arange(len(x), device=x.device)


OPERATIONS = {
    "arithmetic": lambda x: x * 2 + x,
    "exp": torch.exp,
    "gelu": functional.gelu,
    "where": lambda x: torch.where(x > 0, x, -x),
    "sum": torch.sum,
    "mean": lambda x: x.mean(0),
    "argmax": lambda x: x.argmax(1),
    "softmax": lambda x: x.softmax(1),
    "sort": lambda x: x.sort().values,
    "topk": lambda x: x.topk(5).values,
    "cumsum": lambda x: x.cumsum(1),
    "layer_norm": lambda x: functional.layer_norm(x, x.shape[1:]),
    "index": lambda x: x[labels_for(x)],
    "cat": lambda x: torch.cat([x, x.T]),
    "product": lambda x: x @ x,
    "cross_entropy": lambda x: functional.cross_entropy(x, labels_for(x)),
    "half": lambda x: (x.half() * x.half()).float(),
    "random": random_numbers,
    "backward": gradient,
    "attention": attention,
}

if __name__ == "__main__":
    on_cpu = torch.randn(64, 64, generator=torch.Generator().manual_seed(0))
    on_device = on_cpu.cuda()
    for name, operation in OPERATIONS.items():
        result = operation(on_device)
        assert result.is_cuda, name
        assert torch.allclose(result.cpu(), operation(on_cpu), rtol=1e-2, atol=1e-2), name
