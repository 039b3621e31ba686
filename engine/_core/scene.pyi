from engine._core.draw import SpriteBank
from engine._core.plates import Press

class PackView(SpriteBank):
    @property
    def press(self) -> Press: ...
