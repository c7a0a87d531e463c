"""Seeded random numbers on "cuda". On a machine with an NVIDIA GPU and PyTorch, this records them again:

python3 tests/pytorch/draws.py > tests/data/pytorch_draws.json
"""

import hashlib
import json

import torch
from torch import nn

SIZES = (7, 10_000, 50_000, 200_000, 1_200_000)
_SAMPLES = 12


def _ones(size, **options):
    return torch.ones(size, device="cuda", **options)


#: These take only integer arithmetic and exact operations.
EXACT = {
    "rand": lambda size: torch.rand(size, device="cuda"),
    "rand float64": lambda size: torch.rand(size, device="cuda", dtype=torch.float64),
    "rand bfloat16": lambda size: torch.rand(size, device="cuda", dtype=torch.bfloat16),
    "randint": lambda size: torch.randint(-5, 1000, (size,), device="cuda"),
    "randperm": lambda size: torch.randperm(size, device="cuda"),
    "bernoulli": lambda size: torch.bernoulli(_ones(size) * 0.25),
    "dropout": lambda size: nn.functional.dropout(_ones(size), 0.5),
    "multinomial": lambda size: torch.multinomial(_ones(size), 5),
    "multinomial with replacement": lambda size: torch.multinomial(_ones(64), size, replacement=True),
}
#: These take the GPU's approximate sine, cosine or logarithm.
APPROXIMATE = {
    "randn": lambda size: torch.randn(size, device="cuda"),
    "randn float64": lambda size: torch.randn(size, device="cuda", dtype=torch.float64),
    "exponential": lambda size: _ones(size).exponential_(),
}


def summary(draw, size):
    """Of two draws, since the second shows how far the first has moved the generator."""
    torch.manual_seed(size)
    values = torch.cat([draw(size).cpu(), draw(size).cpu()]).double()
    return {
        "digest": hashlib.sha256(values.numpy().tobytes()).hexdigest()[:16],
        "samples": values[:: -(-len(values) // _SAMPLES)].tolist(),
        "norm": values.norm().item(),
    }


if __name__ == "__main__":
    device = torch.cuda.get_device_properties(0)
    record = {"device": device.name, "multiprocessors": device.multi_processor_count, "pytorch": torch.__version__}
    record |= {f"{name} {size}": summary(draw, size) for name, draw in (EXACT | APPROXIMATE).items() for size in SIZES}
    print("{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(value)}" for key, value in record.items()) + "\n}")
