"""Reads PTX, links it, and lowers it to the IR."""
