from collections.abc import Callable

from engine._core.handover import Handover
from engine._core.tables import ContentTables

class PackHandover(Handover):
    def __init__(
        self,
        old: ContentTables,
        new: ContentTables,
        models: list[int],
        scripts: list[int],
        level: int,
        follow_waves: Callable[[int, bool, int], tuple[int, bool, int]],
        palette_counts: list[int],
    ) -> None: ...
