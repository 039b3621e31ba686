"""The viewer's colours and lettering. They are the same whatever a game's own interface looks like."""

from functools import cache

import numpy as np

from engine.content.files import Files, bundled_folder
from engine.shell.font import Font, Ink
from engine.shell.sprite import Colour, Frame, clip, fill, read_pixels
from engine.viewer.framedata import Phase

PAPER = (20, 19, 32)
CARD = (34, 34, 54)
CHOSEN = (66, 66, 108)
SKY = (70, 76, 104)
GROUND = (52, 56, 80)
FLOOR_LINE = (140, 148, 182)
TEXT = (236, 238, 248)
FAINT = (150, 156, 188)
GOLD = (255, 208, 96)
BODY = (84, 190, 255)
ATTACK = (255, 84, 84)
PIVOT = (255, 255, 255)
GRIP = (255, 224, 64)
PHASES: dict[Phase, Colour] = {
    "plain": (124, 130, 168),
    "startup": (72, 200, 140),
    "active": ATTACK,
    "gap": (224, 164, 84),
    "recovery": (112, 136, 250),
}
LINE = 11
"""Pixels from one row of text to the next."""
WIDEST_TEXT = 4096

Span = tuple[str, Colour]


@cache
def font(colour: Colour = TEXT, bold: bool = False) -> Font:
    sheet = Files(bundled_folder() / "Classic" / "Interface", ()).find(
        "font.png" if bold else "font_small.png"
    )
    assert sheet is not None
    return Font(read_pixels(sheet), np.full((1, len(Ink), 4), (*colour, 255), np.uint8))


def write(
    frame: Frame,
    x: int,
    y: int,
    text: str,
    colour: Colour = TEXT,
    room: int = WIDEST_TEXT,
    bold: bool = False,
) -> int:
    """Cuts the text to fit `room`, and returns the x of its end. Only capitals come in bold."""
    sprite = font(colour, bold).render(text.upper() if bold else text, Ink.PLAIN, room)
    sprite.draw(frame, x, y)
    return x + sprite.width


def flow(entries: list[tuple[Span, Span]], room: int) -> list[list[tuple[int, Span]]]:
    """Sets labelled values in rows, each piece with its x. Only a value longer than a row is broken."""
    rows: list[list[tuple[int, Span]]] = []
    x = room
    for label, (value, colour) in entries:
        indent = font().measure(label[0] + " ") if label[0] else 0
        for number, part in enumerate(font().wrap(value, max(room - indent, 1))):
            if number or x + indent + font().measure(part) > room:
                rows.append([])
                x = 0
            rows[-1] += [(x, label)] * (not number) + [(x + indent, (part, colour))]
            x += indent + font().measure(part) + 10
    return rows


def write_rows(frame: Frame, x: int, y: int, rows: list[list[tuple[int, Span]]]) -> None:
    for number, row in enumerate(rows):
        for offset, (text, colour) in row:
            write(frame, x + offset, y + number * LINE, text, colour)


def blank(width: int, height: int, colour: Colour) -> Frame:
    frame = np.empty((height, width, 3), np.uint8)
    fill(frame, 0, 0, width, height, colour)
    return frame


def draw_box(frame: Frame, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    """An outline with a wash inside."""
    area, _ = clip(frame, x, y, width, height)
    area[...] = (area * np.uint16(13) + np.array(colour, np.uint16) * 3) >> 4
    for edge in (
        (x, y, width, 1),
        (x, y + height - 1, width, 1),
        (x, y, 1, height),
        (x + width - 1, y, 1, height),
    ):
        fill(frame, *edge, colour)


def enlarged(frame: Frame, scale: int) -> Frame:
    return frame.repeat(scale, axis=0).repeat(scale, axis=1)
