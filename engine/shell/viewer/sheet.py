"""A contact sheet: a card for each animation, with every frame side by side."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from engine.shell.sprite import Frame
from engine.shell.viewer import charts, ink
from engine.shell.viewer.stage import Look, draw_stage, extent_of
from engine.viewer.artwork import Extent
from engine.viewer.framedata import units
from engine.viewer.subject import Clip, Spot, Subject

GUTTER, PADDING, CELL_GAP = 8, 6, 2
CELL_MARGIN, HEADROOM = 5, 12
CAPTION_HEIGHT = 15
NARROWEST_CELL, NARROWEST_CARD, NARROWEST_ATTACK_CARD = 44, 76, 236
HEADING_HEIGHT = 46
NARROWEST_SHEET, SHORTEST_ROW, WIDEST_SHEET = 500, 720, 4000
LARGEST_DOUBLED = 1_000_000
"""Pixels. A smaller sheet is drawn at twice the size, unless a scale is asked for."""
MOST_PIXELS = 170_000_000
"""More than programs that show pictures will usually open."""

Size = tuple[int, int]


def _shelve(sizes: Sequence[Size], room: int, gap: int) -> tuple[list[tuple[int, int]], Size]:
    """Sets rectangles in rows, in order. Returns the corner of each, and the size of the whole."""
    corners, x, y, right, bottom = [], 0, 0, 0, 0
    for width, height in sizes:
        if x and x + width > room:
            x, y = 0, bottom + gap
        corners.append((x, y))
        right, bottom = max(right, x + width), max(bottom, y + height)
        x += width + gap
    return corners, (right, bottom)


def _evened(sizes: Sequence[Size], room: int) -> int:
    """The least room that needs no more rows, so that the last row is not left nearly empty."""

    def depth(width: int) -> int:
        return _shelve(sizes, width, CELL_GAP)[1][1]

    return bisect_left(range(room), True, key=lambda width: depth(width) <= depth(room))


def _cells(clip: Clip, look: Look) -> Iterator[Extent]:
    """All are equally tall, so that the floor runs through them."""
    extents = [extent_of(cel, look) for cel in clip.cels]
    whole = Extent.around(extents)
    top = whole.top - (HEADROOM if clip.hits else CELL_MARGIN)
    for extent in extents:
        margin = max(CELL_MARGIN, (NARROWEST_CELL - extent.width + 1) // 2)
        yield Extent(extent.left - margin, top, extent.right + margin, whole.bottom + CELL_MARGIN + 1)


class _Card:
    def __init__(self, clip: Clip, look: Look, room: int) -> None:
        self._clip, self._look = clip, look
        self._cells = list(_cells(clip, look))
        sizes = [(cell.width, cell.height + CAPTION_HEIGHT) for cell in self._cells]
        self._corners, (width, height) = _shelve(sizes, _evened(sizes, room - 2 * PADDING), CELL_GAP)
        least = NARROWEST_ATTACK_CARD if clip.is_attack else NARROWEST_CARD
        title = min(ink.font(bold=True).measure(clip.title.upper()), room - 2 * PADDING)
        self._room = max(width, least, title)
        self._figures = charts.figures(clip, self._room)
        self._top = PADDING + ink.LINE + 2
        self._figures_top = self._top + height + 1
        self.size = self._room + 2 * PADDING, self._figures_top + len(self._figures) * ink.LINE + PADDING - 2

    def draw(self, frame: Frame) -> None:
        """`frame` is the card's own part of the sheet."""
        frame[...] = ink.CARD
        ink.write(frame, PADDING, PADDING - 1, self._clip.title, ink.GOLD, self._room, bold=True)
        for cel, cell, (left, top) in zip(self._clip.cels, self._cells, self._corners, strict=True):
            x, y = PADDING + left, self._top + top
            picture = draw_stage((cell.width, cell.height), (-cell.left, -cell.top), cel, Spot(), self._look)
            frame[y : y + cell.height, x : x + cell.width] = picture
            charts.draw_caption(frame, x, y + cell.height, cell.width, self._clip, cel)
        ink.write_rows(frame, PADDING, self._figures_top, self._figures)


def contact_sheet(subject: Subject, look: Look, scale: int | None = None) -> Frame:
    """Roughly square, however much there is. Raises ValueError if it would be too large to open."""
    area = sum(math.prod(_Card(clip, look, WIDEST_SHEET).size) for clip in subject.clips)
    room = max(SHORTEST_ROW, min(round(math.sqrt(area * 1.5)), WIDEST_SHEET))
    cards = [_Card(clip, look, room) for clip in subject.clips]
    corners, (width, height) = _shelve([card.size for card in cards], room, GUTTER)
    width, height = max(width, NARROWEST_SHEET) + 2 * GUTTER, HEADING_HEIGHT + height + GUTTER
    scale = scale or (2 if width * height <= LARGEST_DOUBLED else 1)
    if width * height * scale**2 > MOST_PIXELS:
        raise ValueError(
            f"the sheet would be {width * scale} by {height * scale} pixels; "
            "lower --scale or choose an --animation"
        )

    sheet = ink.blank(width, height, ink.PAPER)
    end = ink.write(sheet, GUTTER, GUTTER - 2, subject.title, ink.GOLD, bold=True)
    ink.write(sheet, end + 8, GUTTER - 2, subject.game + f", palette {look.palette}" * bool(look.palette))
    ink.write(sheet, GUTTER, GUTTER + 10, f"{units(subject)} Under each #frame are its ticks.", ink.FAINT)
    charts.draw_key(sheet, GUTTER + 1, GUTTER + 22)
    for card, (left, top) in zip(cards, corners, strict=True):
        x, y = GUTTER + left, HEADING_HEIGHT + top
        card.draw(sheet[y : y + card.size[1], x : x + card.size[0]])
    return ink.enlarged(sheet, scale)
