"""Plain training steps on "cuda", for the checker to watch."""

import torch
from torch import nn


def perceptron():
    return nn.Sequential(nn.Linear(20, 33), nn.ReLU(), nn.Dropout(0.1), nn.Linear(33, 10)), torch.randn(6, 20)


def transformer():
    """At this length, the kernel of attention has a harmless race."""
    layer = nn.TransformerEncoderLayer(32, 2, 64, activation="gelu", batch_first=True)
    return nn.Sequential(nn.Embedding(50, 32), layer, nn.Flatten(), nn.Linear(70 * 32, 10)), torch.randint(50, (2, 70))


def convolutional():
    features = (nn.Conv2d(3, 8, 3), nn.BatchNorm2d(8), nn.ReLU(), nn.MaxPool2d(2), nn.AdaptiveAvgPool2d(1))
    return nn.Sequential(*features, nn.Flatten(), nn.Linear(8, 10)), torch.randn(6, 3, 13, 13)


def train(model, inputs):
    labels = torch.randint(10, (len(inputs),), device="cuda")
    for optimizer in (torch.optim.SGD(model.parameters(), 0.1, momentum=0.9), torch.optim.AdamW(model.parameters())):
        optimizer.zero_grad()
        loss = nn.functional.cross_entropy(model(inputs), labels)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
    print(loss.device, loss.isfinite().item())


def replay_a_graph():
    values, graph = torch.ones(10, device="cuda"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        result = (values + 1) * 3
    values.fill_(2)
    graph.replay()
    print(result.sum().item())


torch.manual_seed(0)
for make in (perceptron, transformer, convolutional):
    train(*(each.cuda() for each in make()))
replay_a_graph()
