"""Draws the viewer's window, and says what lies under the mouse."""

from collections.abc import Iterator

from engine.content.definitions import Box
from engine.shell.sprite import Frame, fill
from engine.shell.viewer import charts, ink
from engine.shell.viewer.desk import Desk
from engine.shell.viewer.stage import Look, draw_stage, extent_of, follow, sweep_of
from engine.viewer.artwork import Extent
from engine.viewer.framedata import damage_text, phase_at
from engine.viewer.subject import Cel, Clip, Subject

WIDTH, HEIGHT = 640, 400
LIST = Extent(0, 18, 140, 372)
STAGE = Extent(144, 18, 636, 296)
TIMELINE = Extent(144, 314, 636, 314 + charts.BAR_HEIGHT)
FIGURES_TOP, FIGURE_ROWS = 334, 3
KEYS_TOP = 375
LIST_ROWS = LIST.height // ink.LINE
MOST_BOX_ROWS, MOST_FAULT_ROWS = 8, 10
FLOOR_DEPTH = 22
ALARM = (120, 24, 36)
KEYS = {
    "Up/Down": "animation",
    "Left/Right": "frame",
    "Shift+Left/Right": "tick",
    "Space": "play",
    "Home": "first frame",
    "L": "loop",
    "S": "slow",
    "F": "flip",
    "P": "palette",
    "+/-": "zoom",
    "B": "boxes",
    "F11": "full screen",
    "Esc": "quit",
}
PHASE_NAMES = {"plain": "", "startup": "start-up", "gap": "between hits"}


def fitting_zoom(subject: Subject) -> int:
    """The largest at which most of its animations fit the stage."""
    extents = [Extent.around(extent_of(cel, Look()) for cel in clip.cels) for clip in subject.clips[:12]]
    zooms = [
        min(STAGE.width // max(each.width, 1), (STAGE.height - FLOOR_DEPTH) // max(each.height, 1))
        for each in extents
    ]
    return max(1, min(sorted(zooms)[len(zooms) // 4], 4))


def _box_text(box: Box) -> str:
    return (
        f"x {box.x_min} to {box.x_max}, height {box.height_min} to {box.height_max}, "
        f"depth {box.depth_min} to {box.depth_max}"
    )


def _box_rows(cel: Cel) -> Iterator[tuple[ink.Span, str]]:
    if cel.source:
        yield (cel.source.file, ink.TEXT), f"pivot {cel.source.pivot_x}, {cel.source.pivot_y}"
    for box, damage, knocks_down in cel.blows:
        yield (f"attack {damage_text(damage, knocks_down)}", ink.ATTACK), _box_text(box)
    for box in cel.bodies:
        yield ("body", ink.BODY), _box_text(box)
    if not cel.bodies:
        yield ("no body", ink.BODY), "it cannot be hit"
    if cel.grip:
        yield ("weapon", ink.GRIP), f"x {cel.grip[0]}, height {cel.grip[1]}"


class Panels:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._first_row = 0
        self._swept: tuple[Clip, Look, Extent] | None = None
        self._keys = ink.flow([((key, ink.GOLD), (does, ink.FAINT)) for key, does in KEYS.items()], WIDTH - 8)

    @property
    def _timeline(self) -> charts.Timeline:
        return charts.Timeline(self._desk.clip, self._desk.subject.tick_rate, TIMELINE.width)

    def click(self, x: int, y: int) -> None:
        row = self._first_row + (y - LIST.top) // ink.LINE
        if x < LIST.right and LIST.top <= y < LIST.bottom and row < len(self._desk.subject.clips):
            self._desk.choose(row)
        self.drag(x, y)

    def drag(self, x: int, y: int) -> None:
        if x >= LIST.right and STAGE.bottom <= y < FIGURES_TOP + ink.LINE:
            self._desk.go_to(*self._timeline.moment_at(x - TIMELINE.left))

    def draw(self) -> Frame:
        desk, frame = self._desk, ink.blank(WIDTH, HEIGHT, ink.PAPER)
        ink.write(frame, 4, 4, desk.subject.title, ink.GOLD, LIST.width - 4, bold=True)
        self._draw_list(frame)
        self._draw_heading(frame)
        self._draw_stage(frame[STAGE.top : STAGE.bottom, STAGE.left : STAGE.right])
        self._draw_moment(frame)
        self._timeline.draw(frame, TIMELINE.left, TIMELINE.top, desk.index, desk.offset)
        ink.write_rows(frame, STAGE.left, FIGURES_TOP, charts.figures(desk.clip, STAGE.width)[:FIGURE_ROWS])
        fill(frame, 0, KEYS_TOP - 3, WIDTH, HEIGHT, ink.CARD)
        ink.write_rows(frame, 4, KEYS_TOP, self._keys)
        return frame

    def _draw_list(self, frame: Frame) -> None:
        clips, choice = self._desk.subject.clips, self._desk.choice
        first = max(choice + 2 - LIST_ROWS, min(self._first_row, choice - 1))
        first = self._first_row = max(min(first, len(clips) - LIST_ROWS), 0)
        fill(frame, LIST.left, LIST.top, LIST.width, LIST.height - 1, ink.CARD)
        for row, clip in enumerate(clips[first : first + LIST_ROWS]):
            y, is_chosen = LIST.top + row * ink.LINE, first + row == choice
            if is_chosen:
                fill(frame, LIST.left, y, LIST.width, ink.LINE, ink.CHOSEN)
            if clip.is_attack:
                fill(frame, LIST.left + 2, y + 4, 3, 3, ink.ATTACK)
            ink.write(
                frame, LIST.left + 7, y, clip.title, ink.GOLD if is_chosen else ink.TEXT, LIST.width - 11
            )
        if len(clips) > LIST_ROWS:
            top, height = (rows * LIST.height // len(clips) for rows in (first, LIST_ROWS))
            fill(frame, LIST.right - 2, LIST.top + top, 2, height, ink.FAINT)

    def _draw_heading(self, frame: Frame) -> None:
        desk = self._desk
        speed = "playing" if desk.slowdown == 1 else f"playing at 1/{desk.slowdown}"
        settings = (
            speed if desk.is_playing else "paused",
            "loop" if desk.repeats else "once",
            f"palette {desk.look.palette}" if desk.subject.palette_count > 1 else "one palette",
            f"zoom {desk.look.zoom}",
        )
        text = ", ".join(settings)
        left = STAGE.right - ink.font().measure(text)
        ink.write(frame, left, 4, text, ink.FAINT)
        ink.write(frame, STAGE.left, 4, desk.clip.title, ink.TEXT, left - STAGE.left - 8, bold=True)

    def _draw_stage(self, area: Frame) -> None:
        desk, look = self._desk, self._desk.look
        size = -(-STAGE.width // look.zoom), -(-STAGE.height // look.zoom)
        origin = size[0] // 2, (STAGE.height - FLOOR_DEPTH) // look.zoom
        if self._swept is None or self._swept[0] is not desk.clip or self._swept[1] != look:
            self._swept = desk.clip, look, sweep_of(desk.clip, look)
        origin = follow(origin, size, self._swept[2], desk.cel, desk.spot, look)
        area[...] = draw_stage(size, origin, desk.cel, desk.spot, look)[: STAGE.height, : STAGE.width]
        if desk.fault:
            lines = [*ink.font().wrap(desk.fault, STAGE.width - 8)][:MOST_FAULT_ROWS]
            fill(area, 0, 0, STAGE.width, (len(lines) + 1) * ink.LINE + 6, ALARM)
            ink.write(area, 4, 3, "Showing the last good version", ink.GOLD)
            ink.write_rows(area, 4, 3 + ink.LINE, [[(0, (line, ink.TEXT))] for line in lines])
        elif look.shows_boxes:
            for row, (label, numbers) in zip(range(MOST_BOX_ROWS), _box_rows(desk.cel), strict=False):
                y = 3 + row * ink.LINE
                ink.write(area, ink.write(area, 4, y, *label) + 4, y, numbers)

    def _draw_moment(self, frame: Frame) -> None:
        desk, y = self._desk, STAGE.bottom + 3
        phase = phase_at(desk.clip, desk.tick)
        remark = ", held" if desk.cel.is_held else "" if desk.cel.ticks else ", skipped in play"
        end = ink.write(frame, STAGE.left, y, f"frame {desk.cel.number}, tick {desk.tick}{remark}")
        ink.write(frame, end + 8, y, PHASE_NAMES.get(phase, phase), ink.PHASES[phase])
        rate = f"{desk.subject.tick_rate} ticks a second, floor marks 10 px apart"
        ink.write(frame, STAGE.right - ink.font().measure(rate), y, rate, ink.FAINT)
