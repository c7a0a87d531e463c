"""JAX on its CUDA back end, against its CPU back end in the same process."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.experimental import sparse

CPU, (GPU, *_) = jax.devices("cpu")[0], jax.devices("cuda")
TOLERANCES = {"float16": 2e-2, "bfloat16": 1e-1}


def on(device, function, *arguments):
    """The results, which must have been computed on that device."""
    with jax.default_device(device):
        results = jax.tree.leaves(function(*jax.device_put(arguments, device)))
    assert results and all(result.devices() == {device} for result in results)
    return [np.asarray(result) for result in results]


def assert_agrees(function, *arguments, tolerance=2e-4):
    for got, wanted in zip(on(GPU, function, *arguments), on(CPU, function, *arguments), strict=True):
        assert got.dtype == wanted.dtype
        if jnp.issubdtype(got.dtype, jnp.inexact):
            limit = TOLERANCES.get(got.dtype.name, tolerance)
            np.testing.assert_allclose(got.astype(complex), wanted.astype(complex), rtol=limit, atol=limit)
        else:
            np.testing.assert_array_equal(got, wanted)


def normal(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape, np.float32)


def positive(a):
    return a @ a.T / len(a) + jnp.eye(len(a))


def recomposed(left, values, right):
    return (left * values) @ right


def pooled(x, start, operation):
    return lax.reduce_window(x, start, operation, (1, 2, 2, 1), (1, 2, 2, 1), "VALID")


def images(a):
    return a.reshape(2, 16, 16, -1)


def heads(a):
    return a.reshape(2, 16, 4, -1)


def key():
    return jax.random.key(1)


# Each is a function of two matrices of 64 by 64.
OPERATIONS = {
    "elementwise": lambda a, b: jnp.tanh(a) * jnp.exp(b) + jax.nn.gelu(a) / (1 + b * b),
    "special": lambda a, b: (jax.scipy.special.erf(a), jax.scipy.special.gammaln(b * b + 1), jnp.arctan2(a, b)),
    "reductions": lambda a, b: (a.sum(), a.max(0), b.var(1), a.argmin(1), (a > b).any(0)),
    "softmax": lambda a, b: (jax.nn.softmax(a), jax.nn.log_softmax(b, 0), jax.nn.standardize(a)),
    "transpose": lambda a, b: (a.T + b, images(a).transpose(0, 3, 1, 2)),
    "cumulative": lambda a, b: (a.cumsum(1), lax.cummax(b, 0), jnp.tile(a > 0, 16).ravel().cumsum()),
    "grad": jax.grad(lambda a, b: jnp.tanh(a @ b).mean(), (0, 1)),
    "hessian": lambda a, b: jax.hessian(lambda x: jnp.sin(b @ x).sum())(a[0]),
    "vmap": jax.vmap(lambda a, b: jnp.outer(a, b).trace() + a @ b),
    "scan": lambda a, b: lax.scan(lambda state, row: (jnp.tanh(a @ state / 16 + row), state.sum()), b[0], b),
    "while": lambda a, b: lax.while_loop(lambda x: jnp.abs(x).max() > 0.01, lambda x: x / 2, a),
    "cond": lambda a, b: lax.map(lambda row: lax.switch(row.argmax() % 3, [jnp.sin, jnp.cos, jnp.abs], row), a),
    "gather": lambda a, b: (a[b.argmax(0)], jnp.take_along_axis(a, b.argmin(1, keepdims=True), 1)),
    "scatter": lambda a, b: (a.at[b.argmax(0)].add(b), jnp.bincount(a.argmax(0), length=64)),
    "random": lambda a, b: (jax.random.bits(key(), (999,)), jax.random.normal(key(), (99,))),
    "shuffle": lambda a, b: (jax.random.permutation(key(), 500), jax.random.categorical(key(), a)),
    "sort": lambda a, b: (jnp.sort(a, 0), jnp.argsort(b, 1), jnp.median(a)),
    "radix_sort": lambda a, b: jnp.sort(jnp.outer(a[:8], b[0]).ravel()),
    "top_k": lambda a, b: (lax.top_k(a, 5), lax.top_k(b.reshape(2, -1), 4)),
    "dot": lambda a, b: (a @ b, a.T @ b[:, :7], jax.nn.relu(a @ b.T + b[0])),
    "dot_batched": lambda a, b: jnp.einsum("bihd,bjhd->bhij", heads(a), heads(b)),
    "dot_float16": lambda a, b: a.astype("float16") @ b.astype("float16"),
    "dot_bfloat16": lambda a, b: a.astype("bfloat16") @ b.astype("bfloat16"),
    "dot_widening": lambda a, b: jnp.dot(a.astype("bfloat16"), b.astype("bfloat16"), preferred_element_type="float32"),
    "dot_int8": lambda a, b: jnp.dot((9 * a).astype("int8"), (9 * b).astype("int8"), preferred_element_type="int32"),
    "dot_complex": lambda a, b: (a + 1j * b) @ (b - 1j * a),
    "attention": lambda a, b: jax.nn.dot_product_attention(heads(a), heads(b), heads(a + b), is_causal=True),
    "fft": lambda a, b: (jnp.fft.fft(a + 1j * b), jnp.fft.irfft2(jnp.fft.rfft2(a)), jnp.fft.ifftn(images(b))),
    "solve": lambda a, b: (jnp.linalg.solve(positive(a), b), jnp.linalg.slogdet(positive(b))),
    "solve_batched": lambda a, b: jnp.linalg.inv(jax.vmap(positive)(a.reshape(-1, 8, 8))),
    "cholesky": lambda a, b: jax.scipy.linalg.cho_solve(jax.scipy.linalg.cho_factor(positive(a)), b),
    "cholesky_batched": lambda a, b: jnp.linalg.cholesky(jax.vmap(positive)(a.reshape(-1, 8, 8))),
    "qr": lambda a, b: (jnp.linalg.qr(a), jnp.linalg.qr(b.reshape(-1, 16, 8))),
    "svd": lambda a, b: (recomposed(*jnp.linalg.svd(a)), jnp.linalg.svdvals(b.reshape(-1, 8, 8))),
    "eigh": lambda a, b: (jnp.linalg.eigvalsh(a + a.T), jnp.linalg.eigvalsh(b.reshape(-1, 8, 8))),
    "eig": lambda a, b: jnp.sort(jnp.abs(jnp.linalg.eigvals(a[:9, :9]))),
    "expm": lambda a, b: jax.scipy.linalg.expm(a / 8),
    "tridiagonal": lambda a, b: lax.linalg.tridiagonal_solve(a[0].at[0].set(0), a[1] + 9, a[2].at[-1].set(0), b),
    "sparse": lambda a, b: sparse.BCOO.fromdense(a * (a > 1), nse=999) @ b,
    "pooling": jax.value_and_grad(lambda a, b: (pooled(images(a), -jnp.inf, lax.max) * pooled(images(b), 0.0, lax.add)).sum()),
    "resize": lambda a, b: jax.image.resize(a, (40, 90), "cubic"),
    "callback": lambda a, b: jax.pure_callback(np.cos, a, a + b) * 2,
    "convolution": jax.value_and_grad(
        lambda a, b: jnp.tanh(lax.conv(a.reshape(2, 8, 16, 16), b[:8, :36].reshape(4, 8, 3, 3) / 8, (2, 1), "SAME")).sum(), (0, 1)
    ),
    "convolution_1d": lambda a, b: jnp.convolve(a.ravel(), b[0]),
    "convolution_transposed": lambda a, b: lax.conv_transpose(images(a), b[:8, :36].reshape(3, 3, 8, 4), (2, 2), "SAME"),
    "convolution_bfloat16": lambda a, b: lax.conv(*(x.astype("bfloat16").reshape(-1, 8, 8, 4) / 4 for x in (a, b)), (1, 1), "SAME"),
}  # fmt: skip


def test_the_default_device_is_cuze():
    (device,) = jnp.zeros(1).devices()
    assert device == GPU and device.device_kind.startswith("cuze")


@pytest.mark.parametrize("name", OPERATIONS)
def test_operation(name):
    assert_agrees(jax.jit(OPERATIONS[name]), normal(64, 64), normal(64, 64, seed=1))


def test_double_precision():
    with jax.enable_x64():
        function = jax.jit(lambda a: jnp.linalg.solve(positive(a), jnp.sin(a)).cumsum(0))
        assert_agrees(function, normal(32, 32).astype(float), tolerance=1e-12)


def losses_of(predict, weights, inputs, labels, steps=6):
    def loss(weights):
        return -jnp.take_along_axis(jax.nn.log_softmax(predict(weights, inputs)), labels[:, None], 1).mean()

    @functools.partial(jax.jit, donate_argnums=0)
    def step(weights):
        value, gradients = jax.value_and_grad(loss)(weights)
        return jax.tree.map(lambda weight, gradient: weight - 0.1 * gradient, weights, gradients), value

    losses = []
    for _ in range(steps):
        weights, value = step(weights)
        losses.append(value)
    assert losses[-1] < 0.9 * losses[0]
    return losses


def test_a_convolutional_net_trains():
    def predict(weights, x):
        for kernel, bias in weights[:-1]:
            x = lax.conv_general_dilated(x, kernel, (1, 1), "SAME", dimension_numbers=("NHWC", "HWIO", "NHWC"))
            x = pooled(jax.nn.relu(x + bias), -jnp.inf, lax.max)
        return x.reshape(len(x), -1) @ weights[-1]

    weights = [(normal(3, 3, 1, 8) / 3, normal(8) / 9), (normal(3, 3, 8, 16) / 9, normal(16) / 9), normal(256, 10) / 16]
    assert_agrees(functools.partial(losses_of, predict), weights, normal(8, 16, 16, 1), np.arange(8))
