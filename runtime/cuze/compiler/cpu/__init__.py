"""The CPU back end: a warp is a vector."""
