DIFFICULTIES: tuple[str, ...]
LIVES: int
