"""Writes on a frame, by pixel or on the grid of lines and columns that menus use."""

from engine.shell.module.art import Art
from engine.shell.sprite import Frame

NAME_COLUMN, VALUE_COLUMN = -8, 6


class Page:
    """Lines and columns count from the middle of the screen, in cells of the font in use."""

    def __init__(self, art: Art, frame: Frame) -> None:
        self._art = art
        self.frame = frame

    def write(self, x: int, y: int, font: int, text: str) -> None:
        self._art.font(font).draw(self.frame, x, y, text)

    def column_x(self, font: int, column: int) -> int:
        return self._art.video.width // 2 + column * (self._art.font(font).cell_width + 1)

    def line_y(self, font: int, line: int) -> int:
        return self._art.video.height // 2 + line * (self._art.font(font).height + 1)

    def centre_at(self, y: int, font: int, text: str, shift: int = 0) -> None:
        self.write((self._art.video.width - self._art.font(font).measure(text)) // 2 + shift, y, font, text)

    def centre(self, line: int, font: int, text: str) -> None:
        self.centre_at(self.line_y(font, line), font, text)

    def cell(self, column: int, line: int, font: int, text: str) -> None:
        self.write(self.column_x(font, column), self.line_y(font, line), font, text)

    def pair(self, line: int, font: int, name: str, value: object) -> None:
        self.cell(NAME_COLUMN, line, font, name)
        self.cell(VALUE_COLUMN, line, font, str(value))
