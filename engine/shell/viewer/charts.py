"""Frame data in a picture: the figures, the timeline and the key to the colours."""

from bisect import bisect_right
from itertools import accumulate

from engine.shell.sprite import Frame, fill
from engine.shell.viewer import ink
from engine.viewer.framedata import describe, phase_at, phase_of
from engine.viewer.subject import Cel, Clip

BAR_HEIGHT = 13
_LABEL_COLOURS = {
    "Start-up": ink.PHASES["startup"],
    "Active": ink.PHASES["active"],
    "Recovery": ink.PHASES["recovery"],
}
_KEY = (
    ("body", ink.BODY),
    ("attack", ink.ATTACK),
    ("pivot", ink.PIVOT),
    ("weapon", ink.GRIP),
    ("start-up", ink.PHASES["startup"]),
    ("active", ink.PHASES["active"]),
    ("between hits", ink.PHASES["gap"]),
    ("recovery", ink.PHASES["recovery"]),
)


def figures(clip: Clip, room: int) -> list[list[tuple[int, ink.Span]]]:
    """Rows for `ink.write_rows`."""
    columns = describe(clip)
    notes = columns.pop("Notes")
    entries = [
        ((heading.lower(), _LABEL_COLOURS.get(heading, ink.FAINT)), (text, ink.TEXT))
        for heading, text in columns.items()
    ]
    return ink.flow([*entries, (("", ink.FAINT), (notes, ink.FAINT))], room)


def draw_key(frame: Frame, x: int, y: int) -> None:
    for name, colour in _KEY:
        fill(frame, x, y + 3, 6, 5, colour)
        x = ink.write(frame, x + 8, y, name, ink.FAINT) + 8


def length_text(cel: Cel) -> str:
    return "held" if cel.is_held else str(cel.ticks)


class Timeline:
    """A block for each cel. One that lasts over a second is drawn as a second, to leave the rest room."""

    def __init__(self, clip: Clip, tick_rate: int, width: int) -> None:
        self._clip = clip
        sums = list(accumulate((min(cel.ticks, tick_rate) for cel in clip.cels), initial=0))
        self._edges = [each * width // max(sums[-1], 1) for each in sums]

    def _x(self, index: int, offset: int) -> int:
        left, right = self._edges[index : index + 2]
        return left + (right - left) * offset // max(self._clip.cels[index].ticks, 1)

    def moment_at(self, x: int) -> tuple[int, int]:
        """The cel's index, and the tick within it."""
        x = max(0, min(x, self._edges[-1] - 1))
        index = min(bisect_right(self._edges, x), len(self._clip.cels)) - 1
        left, right = self._edges[index : index + 2]
        return index, (x - left) * self._clip.cels[index].ticks // max(right - left, 1)

    def draw(self, frame: Frame, x: int, y: int, current: int, offset: int | None = None) -> None:
        """Marks the cel that is `current`, and the tick if there is an `offset` within it."""
        clip = self._clip
        events = [launch.tick for launch in clip.launches] + ([clip.throw.release] if clip.throw else [])
        for index, cel in enumerate(clip.cels):
            left, right = self._edges[index : index + 2]
            cuts = [tick - cel.start for tick in events if cel.start <= tick < cel.end]
            for cut in sorted({0, *cuts}):
                red, green, blue = (
                    each if index == current else each * 5 // 8
                    for each in ink.PHASES[phase_at(clip, cel.start + cut)]
                )
                start = self._x(index, cut)
                fill(
                    frame, x + start, y, max(right - start - 1, right > start), BAR_HEIGHT, (red, green, blue)
                )
            for cut in cuts:
                fill(frame, x + self._x(index, cut) - 1, y - 2, 2, BAR_HEIGHT + 2, ink.GOLD)
            if (spare := right - left - ink.font().measure(length_text(cel))) > 0:
                ink.write(frame, x + left + spare // 2, y + 1, length_text(cel))
        if offset is not None:
            left, right = self._x(current, offset), self._x(current, offset + 1)
            for row in (y - 3, y + BAR_HEIGHT + 1):
                fill(frame, x + left, row, max(right - left - 1, 3), 2, ink.PIVOT)


def draw_caption(frame: Frame, x: int, y: int, width: int, clip: Clip, cel: Cel) -> None:
    """Under a picture: its phase as a colour, its frame's number and its ticks."""
    fill(frame, x, y, width, 3, ink.PHASES[phase_of(clip, cel)])
    number, length = f"#{cel.number}  ", length_text(cel)
    left = x + max(width - ink.font().measure(number + length), 0) // 2
    ink.write(frame, ink.write(frame, left, y + 4, number, ink.FAINT), y + 4, length)
