"""The `cuze` command."""
