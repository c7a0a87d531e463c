"""Puts a matrix product into a stream, in the way that suits its device."""

from __future__ import annotations

from cuze.driver.streams.stream import Stream
from cuze.math import host_products
from cuze.math.computation import Computation
from cuze.math.products import Product
from cuze.math.session import issue


def multiply(stream: Stream, product: Product) -> None:
    m, n, _ = product.sizes
    if m and n and product.count:
        issue(Computation(lambda memory: host_products.compute(memory, product), product.cost), stream)
