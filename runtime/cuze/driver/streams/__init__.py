"""Streams, events, and the work that needs no kernel."""
