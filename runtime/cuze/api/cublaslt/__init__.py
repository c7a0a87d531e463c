"""The entry points of cuBLASLt."""
