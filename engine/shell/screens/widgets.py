"""Panels, menus and prompts."""

from collections.abc import Sequence

from engine.shell.cabinet import Cabinet
from engine.shell.font import Ink
from engine.shell.skin import Skin
from engine.shell.sprite import Colour, Frame, Sprite, fill

OUTLINE = (20, 12, 36)
RIM = (124, 124, 172)
PANEL = (28, 18, 48)
HIGHLIGHT = (80, 56, 120)
SEAT_COLOURS = ((255, 196, 56), (132, 176, 236), (248, 88, 160), (255, 132, 80))
ROW_HEIGHT = 13


def blinks(seconds: float) -> bool:
    return seconds % 1 < 0.7


def panel(frame: Frame, x: int, y: int, width: int, height: int, rim: Colour = RIM) -> None:
    """With clipped corners, like the portrait frame. The inside begins three pixels in."""
    for inset, colour in enumerate((OUTLINE, rim, OUTLINE)):
        fill(frame, x + inset + 1, y + inset, width - 2 * inset - 2, height - 2 * inset, colour)
        fill(frame, x + inset, y + inset + 1, width - 2 * inset, height - 2 * inset - 2, colour)
    fill(frame, x + 3, y + 3, width - 6, height - 6, PANEL)


def centred_panel(frame: Frame, y: int, width: int, height: int) -> int:
    """Returns its left edge."""
    left: int = (frame.shape[1] - width) // 2
    panel(frame, left, y, width, height)
    return left


def centre(sprite: Sprite, frame: Frame, x: int, y: int) -> None:
    sprite.draw(frame, x - sprite.width // 2, y)


def align_right(sprite: Sprite, frame: Frame, x: int, y: int) -> None:
    sprite.draw(frame, x - sprite.width, y)


def heading(skin: Skin, frame: Frame, text: str, y: int = 8, ink: Ink = Ink.GOLD) -> None:
    skin.large.render(text, ink, frame.shape[1]).draw_centred(frame, y)


def pips(frame: Frame, x: int, y: int, lit: int, count: int, colour: Colour = SEAT_COLOURS[0]) -> None:
    """A meter, 6 px to a step and level with a line of text at `y`."""
    for number in range(count):
        fill(frame, x + 6 * number, y + 2, 5, 5, colour if number < lit else HIGHLIGHT)
        if number < lit:
            fill(frame, x + 6 * number, y + 2, 5, 1, (255, 251, 208))


def prompts(skin: Skin, frame: Frame, *pairs: tuple[str, str]) -> None:
    """A line along the bottom of keys, each with what it does."""
    gap, y = 14, len(frame) - 12
    parts = [
        (skin.bold.render(key, Ink.GOLD), skin.small.render(f" {meaning}", Ink.PLAIN))
        for key, meaning in pairs
    ]
    fill(frame, 0, y - 2, frame.shape[1], len(frame), OUTLINE)
    x = (frame.shape[1] + gap - sum(key.width + meaning.width + gap for key, meaning in parts)) // 2
    for key, meaning in parts:
        key.draw(frame, x, y)
        meaning.draw(frame, x + key.width, y)
        x += key.width + meaning.width + gap


class Menu:
    """A column of items that any device steers."""

    def __init__(self, cabinet: Cabinet, items: Sequence[str]) -> None:
        self._cabinet = cabinet
        self.items = items
        self.row = 0

    @property
    def item(self) -> str:
        return self.items[self.row]

    def steer(self) -> None:
        if step := self._cabinet.presses.down:
            self.row = (self.row + step) % len(self.items)
            self._cabinet.play("menu_move")

    def draw(self, frame: Frame, top: int) -> None:
        skin = self._cabinet.skin
        for row, item in enumerate(self.items):
            text, y = skin.bold.render(item, Ink.GOLD if row == self.row else Ink.ICE), top + ROW_HEIGHT * row
            text.draw_centred(frame, y)
            if row == self.row:
                left = (frame.shape[1] - text.width) // 2
                align_right(skin.right, frame, left - 3, y)
                skin.left.draw(frame, left + text.width + 3, y)
