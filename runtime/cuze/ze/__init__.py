"""Owning wrappers over Level Zero handles. A status that is not success becomes an exception."""
