class Code: ...

GETTERS: dict[str, Code]
SETTERS: dict[str, Code]
