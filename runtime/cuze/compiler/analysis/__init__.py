"""What the lanes of a warp have in common, and where they part."""
