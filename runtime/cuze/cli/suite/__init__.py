"""Runs built CUDA programs as a pytest suite."""
