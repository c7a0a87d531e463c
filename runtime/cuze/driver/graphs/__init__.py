"""Graphs: how they are made, captured and run."""
