"""Allocations and the address space that they share."""
