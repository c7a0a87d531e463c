"""The entry points of cuSOLVER."""
