"""Sparse matrices: their orderings, factorisations and eigenvalues. The arithmetic is all in double precision."""
