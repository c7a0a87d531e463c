"""Transformations of the IR, one to a module."""
