"""tinygrad's CUDA back end trains as its CPU back end does. Run under `cuze run`; the CPU back end needs clang."""

import numpy
from tinygrad import Context, Tensor, nn


def losses_on(device):
    chance = numpy.random.default_rng(1)
    images, labels = chance.normal(size=(32, 1, 8, 8)).astype("f"), chance.integers(0, 4, 32, "i")
    filters, weights = (Tensor(chance.normal(0, 0.2, shape).astype("f"), device) for shape in ((4, 1, 3, 3), (36, 4)))
    optimizer, losses = nn.optim.Adam([filters, weights], lr=0.02), []
    with Context(TRAINING=1):
        for _ in range(10):
            optimizer.zero_grad()
            scores = Tensor(images, device).conv2d(filters).relu().max_pool2d().flatten(1) @ weights
            loss = scores.sparse_categorical_crossentropy(Tensor(labels, device)).backward()
            losses.append(loss.item())
            optimizer.step()
    return losses


def test_training():
    losses = losses_on("CUDA")
    numpy.testing.assert_allclose(losses, losses_on("CPU"), rtol=1e-4)
    assert losses[-1] < 0.8 * losses[0]
