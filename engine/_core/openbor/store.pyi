from typing import Any

from engine._core.tables import ContentTables

def blank_rows() -> dict[str, dict[str, Any]]: ...

class ModuleContent(ContentTables):
    def __init__(self, rows: object, module: object) -> None: ...
