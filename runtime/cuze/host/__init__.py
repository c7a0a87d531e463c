"""Descriptors and helper processes, kept so that the program neither notices them nor is harmed by them."""
