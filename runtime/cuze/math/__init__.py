"""What the maths libraries share: operands, work in a stream, and the arithmetic. It knows no library's ABI."""

import os

from cuze.settings import fixed_variables

# The BLAS libraries in NumPy and SciPy read these as they load. They start no threads then; see cores.py.
fixed_variables.update(dict.fromkeys((b"OPENBLAS_NUM_THREADS", b"MKL_NUM_THREADS", b"OMP_NUM_THREADS"), b"1"))
# Threads that OpenBLAS is lent stop spinning after 2^18 cycles without work.
fixed_variables[b"OPENBLAS_THREAD_TIMEOUT"] = b"18"
os.environb.update(fixed_variables)
