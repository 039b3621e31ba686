"""Sets text in a module's fonts."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache

from engine._core.strokes import Decal, Stroke, paint
from engine.formats.openbor.fonts import Glyph, Lettering
from engine.shell.font import Font, Ink
from engine.shell.sprite import Frame, decal_of


class Typeface(ABC):
    cell_width: int
    height: int
    measure: Callable[[str], int]

    @abstractmethod
    def strokes(self, x: int, y: int, text: str, layer: int = 0) -> list[Stroke]: ...

    def draw(self, frame: Frame, x: int, y: int, text: str) -> None:
        paint(frame, self.strokes(x, y, text))


class SheetFont(Typeface):
    def __init__(self, lettering: Lettering) -> None:
        self.cell_width, self.height = lettering.sheet.cell_width, lettering.sheet.height
        self.measure = lettering.measure
        self._lettering = lettering
        self._decal = lru_cache(maxsize=1024)(self._make_decal)

    def _make_decal(self, glyph: Glyph) -> Decal:
        return decal_of(glyph.pixels, self._lettering.sheet.is_masked)

    def strokes(self, x: int, y: int, text: str, layer: int = 0) -> list[Stroke]:
        """One for each glyph, so that a new score needs no new picture."""
        strokes = []
        for row, line in enumerate(text.split("\n")):
            left, top = x, y + row * self.height
            for glyph in self._lettering.glyphs(line):
                strokes.append(self._decal(glyph).at(left, top, layer))
                left += glyph.advance
        return strokes


class BorrowedFont(Typeface):
    """One of Beltline's own, for a font that the module lacks. Text wider than `room` is cut short."""

    def __init__(self, font: Font, ink: Ink, cell_width: int, height: int, room: int) -> None:
        self.cell_width, self.height = cell_width, height
        self.measure = font.measure
        self._font = font
        self._ink = ink
        self._room = room

    def strokes(self, x: int, y: int, text: str, layer: int = 0) -> list[Stroke]:
        top = y + (self.height - self._font.height) // 2
        return [self._font.render(text, self._ink, self._room).decal.at(x, top, layer)]
