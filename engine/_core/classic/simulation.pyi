from engine._core.draw import SpriteBank
from engine._core.simulation import Simulation
from engine._core.tables import ContentTables

HEIGHT: int

class PackSimulation(Simulation):
    def __init__(
        self,
        content: ContentTables,
        sprites: SpriteBank,
        level: int,
        seed: int,
        width: int,
        difficulty: int,
        invincible: bool,
        improved: bool,
    ) -> None: ...
    def use_sprites(self, sprites: SpriteBank) -> None: ...
    def furnish(self) -> None: ...
    def spawn(self, model: int, x: int, depth: int, player: int, contents: int) -> int: ...
    def join(self, player: int, model: int, lives: int, score: int) -> None: ...
    @property
    def clock(self) -> int | None: ...
