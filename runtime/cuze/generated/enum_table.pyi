ENUMS: dict[str, str]
