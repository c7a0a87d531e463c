SLOT_COUNT: int
IN_C: tuple[str, ...]
ROWS: tuple[str, ...]
