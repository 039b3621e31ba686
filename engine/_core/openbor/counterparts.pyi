from typing import Protocol

from engine._core.handover import Handover
from engine._core.openbor.view import ModuleView
from engine._core.tables import ContentTables

class _Names(Protocol):
    def text(self, number: int) -> int: ...
    def track(self, number: int) -> int: ...
    def sprite(self, number: int) -> int: ...
    def steps_done(self, count: int) -> int: ...

class Counterparts(Handover):
    def __init__(
        self,
        old: ContentTables,
        new: ContentTables,
        models: list[int],
        scripts: list[int],
        level: int,
        old_view: ModuleView,
        new_view: ModuleView,
        names: _Names,
    ) -> None: ...
    def pointer_for(self, pointer: int) -> int: ...
