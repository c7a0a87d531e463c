"""Warp IR, which says what a whole warp does, and the passes that choose how a CPU runs a block."""
