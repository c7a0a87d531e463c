"""The entry points of a library for the tests."""
