from engine._core.scene import PackView
from engine._core.simulation import Simulation
from engine._core.tables import ContentTables

HEIGHT: int

class PackSimulation(Simulation):
    def __init__(
        self,
        content: ContentTables,
        sprites: PackView,
        level: int,
        seed: int,
        width: int,
        difficulty: int,
        invincible: bool,
        improved: bool,
    ) -> None: ...
    def use_sprites(self, sprites: PackView) -> None: ...
    def furnish(self) -> None: ...
    def spawn(self, model: int, x: int, depth: int, player: int, contents: int) -> int: ...
    def join(self, player: int, model: int, lives: int, score: int) -> None: ...
    @property
    def clock(self) -> int | None: ...
