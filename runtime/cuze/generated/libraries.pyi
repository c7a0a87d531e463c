FILES: tuple[str, ...]
