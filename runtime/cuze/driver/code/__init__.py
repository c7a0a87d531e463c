"""Modules, their kernels, and launches."""
