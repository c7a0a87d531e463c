"""Devices, and the contexts on them."""
