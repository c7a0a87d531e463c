"""The queries for the sizes of the dense routines' workspaces."""

from __future__ import annotations

import re

from cuze.api.cusolver.dense_binding import by_name
from cuze.api.cusolver.dense_call import WORKSPACE, Call, check, check_sizes, letter
from cuze.binding.arguments import Out, give
from cuze.generated import cusolver

# NVIDIA's queries leave most checks to the routines. These are the exceptions, by the names of the functions.
_CHECKS_UPLO = re.compile("potrf|(sy|he)gv", re.IGNORECASE)
_CHECKS_SIZES = re.compile("Dn[SDCZ](orgtr|ungtr|gesvdj_|(sy|he)[eg]v)")
_CHECKS_SHAPE = re.compile("Dn(Xg|G)esvd_")


@by_name
def cusolverDnT_bufferSize(
    call: Call,
    size: Out[int],
    host_size: Out[int] | None = None,
    uplo: int = cusolver.CUBLAS_FILL_MODE_LOWER,
    m: int = 0,
    n: int = 0,
    batch: int = 0,
) -> None:
    if _CHECKS_UPLO.search(call.name):
        letter(uplo=uplo)
    if _CHECKS_SIZES.search(call.name):
        check_sizes(m=m, n=n, batch=batch)
    if _CHECKS_SHAPE.search(call.name):
        check(m >= n)
    size.value = WORKSPACE
    give(host_size, 0)
