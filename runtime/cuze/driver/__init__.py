"""CUDA's objects, built on Level Zero alone."""
