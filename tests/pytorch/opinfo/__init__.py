"""Compares "cuda" with "cpu" over PyTorch's operator database. See docs/pytorch-operators.md."""
