"""Prints the median time of a training step: `pytorch_steps.py MODEL COUNT SIZE DEVICE`. It runs in PyTorch's Python."""

import sys
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1] / "tests/pytorch"))

import models

_WARM_UP, _STEPS = 2, 5

name, count, size, device = sys.argv[1:]
training = models.Training(*getattr(models, name)(int(count), int(size)), device)
ends = []
for _ in range(_WARM_UP + _STEPS):
    training.step()
    ends.append(time.perf_counter())
print(median(end - start for start, end in zip(ends[_WARM_UP - 1 :], ends[_WARM_UP:])))
