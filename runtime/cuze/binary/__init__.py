"""Fatbins and ELF files in, PTX text out."""
