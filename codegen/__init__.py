"""Build-time generation of libcuda.so.1's C and Python glue from API headers."""
