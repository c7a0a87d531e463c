"""An error that ends a command with one line."""

from __future__ import annotations


class Failure(Exception):
    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status
