"""Transformations of the IR, one subject to a module."""
