"""The entry points of cuFFT."""
