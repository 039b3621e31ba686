from engine.content.compiler import Rows

NO_INDEX: int
ROLES: dict[str, int]
EFFECTS: dict[str, int]
AXES: dict[str, int]
ITEM_KINDS: dict[str, int]
SIDES: dict[str | None, int]
AI_COLUMN_COUNT: int
CUES: dict[str, int]

class ContentTables:
    def __init__(self, rows: Rows) -> None: ...
