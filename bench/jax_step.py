"""Times JAX's training steps on "cuda" and on its CPU back end. Run it under `cuze run`, with JAX's Python."""

import time

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

RANDOM = np.random.default_rng(0)


def normal(*shape):
    return RANDOM.standard_normal(shape, np.float32) / 32


def perceptron(weights, x):
    for weight in weights:
        x = jax.nn.gelu(x @ weight)
    return x


def convolutional(weights, x):
    for weight in weights:
        x = jax.nn.relu(lax.conv_general_dilated(x, weight, (1, 1), "SAME", dimension_numbers=("NHWC", "HWIO", "NHWC")))
        x = lax.reduce_window(x, -jnp.inf, lax.max, (1, 2, 2, 1), (1, 2, 2, 1), "VALID")
    return x


def attention(weights, x):
    query, key, value = ((x @ weight).reshape(*x.shape[:2], 4, -1) for weight in weights)
    return jax.nn.standardize(x + jax.nn.dot_product_attention(query, key, value, is_causal=True).reshape(x.shape)) * x


def recurrent(weights, x):
    return lax.scan(lambda state, row: (jnp.tanh(state @ weights[0] + row), None), x[0], x)[0]


MODELS = {
    perceptron: ([normal(512, 512)] * 3, normal(256, 512)),
    convolutional: ([normal(3, 3, 3, 32), normal(3, 3, 32, 64)], normal(32, 32, 32, 3)),
    attention: ([normal(256, 256)] * 3, normal(8, 128, 256)),
    recurrent: ([normal(64, 64)], normal(200, 16, 64)),
}


def seconds_of(step, arguments):
    start = time.perf_counter()
    jax.block_until_ready(step(*arguments))
    return time.perf_counter() - start


def measure(model, platform):
    """The first step, which compiles, and the best of those in the next seconds."""
    step = jax.jit(jax.grad(lambda weights, x: jnp.square(model(weights, x)).mean()))
    arguments = jax.device_put(MODELS[model], jax.devices(platform)[0])
    first, later = seconds_of(step, arguments), []
    while sum(later) < 5 or len(later) < 3:
        later.append(seconds_of(step, arguments))
    return first, min(later)


if __name__ == "__main__":
    print("| Model | First step, s | On `cpu`, s | Later steps, ms | On `cpu`, ms | Ratio |")
    for model in MODELS:
        (first, best), (cpu_first, cpu_best) = measure(model, "cuda"), measure(model, "cpu")
        figures = (first, cpu_first, 1000 * best, 1000 * cpu_best, best / cpu_best)
        print(f"| {model.__name__} |", *(f"{figure:.1f} |" for figure in figures), flush=True)
