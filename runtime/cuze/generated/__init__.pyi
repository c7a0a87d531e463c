from typing import Any

# The modules of a library that has no stub of its own here.
def __getattr__(name: str) -> Any: ...
