"""Runs unmodified CUDA programs on Level Zero."""
