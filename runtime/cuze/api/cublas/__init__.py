"""The entry points of cuBLAS."""
