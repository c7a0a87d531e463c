"""Puts a matrix product into a stream, in the way that suits its device."""

from __future__ import annotations

from cuze.driver.streams.stream import Stream
from cuze.math import device_products, host_epilogues, host_products
from cuze.math.computation import Computation, computes_in_place
from cuze.math.products import Product
from cuze.math.session import issue


def multiply(stream: Stream, product: Product) -> None:
    m, n, _ = product.sizes
    if not (m and n and product.count):
        return
    context = stream.context
    if not computes_in_place(context.device) and (launch := device_products.launch_for(context, product)):
        launch.issue(stream)
        return
    compute = host_products.compute if product.is_plain else host_epilogues.compute
    issue(Computation(lambda memory: compute(memory, product), product.cost), stream)
