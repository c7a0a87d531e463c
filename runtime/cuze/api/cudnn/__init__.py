"""The entry points of cuDNN."""
