FILES: tuple[str, ...]
MATHS_SONAMES: tuple[str, ...]
