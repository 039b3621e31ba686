"""Lays out the panels around the game's picture, and knows what a click lands on."""

from typing import NamedTuple

from engine import Entity
from engine.shell.dev.boxes import Lens, draw_boxes, draw_pointer
from engine.shell.dev.inspector import cast_of, examine
from engine.shell.dev.keys import Tool
from engine.shell.dev.messages import draw_console
from engine.shell.dev.session import Session
from engine.shell.dev.sidebar import Sidebar
from engine.shell.dev.sketch import (
    BACKDROP,
    BLUE,
    DIM,
    GOLD,
    GREEN,
    INK,
    LARGE,
    NORMAL,
    RAISED,
    RED,
    SMALL,
    Colour,
    Rect,
    Sketch,
    faded,
    measure,
    shorten,
    tag_width,
)
from engine.shell.window import Size, fit

SIDEBAR_WIDTH = 290
TRANSPORT_HEIGHT, CONSOLE_HEIGHT, LEGEND_ROW = 32, 132, 28
PANELS_HEIGHT = TRANSPORT_HEIGHT + CONSOLE_HEIGHT + LEGEND_ROW
SEAM = 2
LEGEND = (
    ("F1", "panels", Tool.PANELS),
    ("F2", "boxes", Tool.BOXES),
    ("F3", "slow", Tool.SLOW),
    ("F4", "pause", Tool.PAUSE),
    ("F5", "restart", Tool.RESTART),
    (",", "step back", Tool.STEP_BACK),
    (".", "step", Tool.STEP),
    ("Backspace", "rewind", Tool.REWIND),
    ("Tab", "or click: inspect", Tool.INSPECT),
    ("PgUp", "", Tool.PREVIOUS_LEVEL),
    ("PgDn", "level", Tool.NEXT_LEVEL),
)
ENDINGS = {"cleared": ("Level cleared", GREEN), "game_over": ("Game over", RED)}


class Scene(NamedTuple):
    """What a window shows."""

    picture: Rect
    sketch: Sketch


def _fit_or_shrink(picture: Size, room: Size) -> tuple[int, int, int, int]:
    scale = min(room[0] / picture[0], room[1] / picture[1])
    if scale >= 1:
        return fit(picture, room)
    width, height = (max(round(length * scale), 1) for length in picture)
    return (room[0] - width) // 2, (room[1] - height) // 2, width, height


def _legend_places(width: float) -> list[tuple[float, int]]:
    """The x and the row of each key."""
    x, row, places = 10.0, 0, []
    for key, meaning, _ in LEGEND:
        span = tag_width(key) + 5 + measure(meaning, SMALL)
        if x + span > width:
            x, row = 10, row + 1
        places.append((x, row))
        x += span + (14 if meaning else 0)
    return places


class Overlay:
    """It only reads the world."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._picture = Rect(0, 0, 0, 0)
        self._rows: list[tuple[Rect, Entity]] = []

    def click(self, x: float, y: float) -> None:
        world = self._session.stage.world
        entity = next((entity for area, entity in self._rows if area.holds(x, y) and entity.alive), None)
        if world and self._picture.holds(x, y):
            entity = Lens(world, self._picture).entity_at(world.entities, x, y)
        if entity:
            self._session.inspector.choose(entity)

    def compose(self, picture: Size, window: Size, zoom: float = 1) -> Scene:
        """The sizes are in pixels, of which `zoom` make a point."""
        session, sketch = self._session, Sketch()
        has_panels = session.shows_panels or bool(session.console.errors)
        room = window
        if has_panels:
            room = window[0] - round(SIDEBAR_WIDTH * zoom), window[1] - round(PANELS_HEIGHT * zoom)
        left, top, *size = _fit_or_shrink(picture, room)
        self._picture = Rect(*(each / zoom for each in (left, 0 if has_panels else top, *size)))
        world = session.stage.world
        cast = cast_of(world) if world else []
        subject = session.inspector.subject(cast) if has_panels else None
        sketch.clip(self._picture)
        if world:
            lens = Lens(world, self._picture)
            if session.shows_boxes:
                draw_boxes(sketch, lens, cast)
            if subject:
                draw_pointer(sketch, lens, subject)
        self._draw_notices(sketch, has_panels)
        self._rows = []
        if has_panels:
            self._draw_panels(sketch, window[0] / zoom, window[1] / zoom, cast, subject)
        return Scene(self._picture, sketch)

    def _draw_panels(
        self, sketch: Sketch, width: float, height: float, cast: list[Entity], subject: Entity | None
    ) -> None:
        session, places = self._session, _legend_places(width)
        floor = height - LEGEND_ROW * (places[-1][1] + 1)
        transport = Rect(0, self._picture.bottom, width - SIDEBAR_WIDTH, TRANSPORT_HEIGHT)
        self._draw_transport(sketch, transport)
        console = Rect(0, transport.bottom + SEAM, transport.width, floor - transport.bottom - SEAM)
        draw_console(sketch, console, session.console)
        sidebar = Sidebar(sketch, Rect(transport.right + SEAM, 0, SIDEBAR_WIDTH - SEAM, floor))
        if subject and (world := session.stage.world):
            sidebar.describe(examine(world, subject, session.stage.probe.link(subject)))
            self._rows = sidebar.list_cast(cast, subject)
        else:
            sidebar.heading("NOTHING TO INSPECT" if session.stage.world else "F5 LEADS BACK TO THE FIGHT")
        sketch.clip(Rect(0, floor, width, height - floor))
        lit = {
            Tool.BOXES: session.shows_boxes,
            Tool.SLOW: session.slowdown > 1,
            Tool.PAUSE: session.is_paused,
        }
        for (key, meaning, tool), (x, row) in zip(LEGEND, places, strict=True):
            colours = (BACKDROP, GOLD) if lit.get(tool) or tool in session.keys.held else (INK, RAISED)
            cap = sketch.tag(x, floor + LEGEND_ROW * row + 5, key, *colours)
            sketch.write(cap.right + 5, cap.y + 2, meaning, DIM, SMALL)

    def _state(self) -> tuple[str, Colour]:
        session = self._session
        speed = f" 1/{session.slowdown}" if session.slowdown > 1 else ""
        if session.is_rewinding:
            return f"REWIND{speed}", BLUE
        if session.is_paused or session.stage.is_held:
            return "PAUSED", GOLD
        return (f"SLOW{speed}", GOLD) if speed else ("PLAYING", GREEN)

    def _draw_transport(self, sketch: Sketch, area: Rect) -> None:
        sketch.panel(area)
        state, colour = self._state()
        sketch.tag(area.x + 10, area.y + 7, state, BACKDROP, colour)
        world, timeline = self._session.stage.world, self._session.timeline
        if world is None:
            return
        sketch.write(area.x + 104, area.y + 7, f"tick {world.tick}")
        past = min(timeline.position - timeline.earliest, timeline.reach)
        bar = Rect(area.right - 96 - area.width / 4, area.y + 13, area.width / 4, 6)
        sketch.write(
            area.x + 196, area.y + 7, shorten(world.setup.level or "arena", bar.x - area.x - 206), DIM
        )
        sketch.fill(bar, RAISED)
        sketch.fill(bar._replace(width=bar.width * past / timeline.reach), BLUE)
        sketch.write_before(
            area.right - 10, area.y + 9, f"{past // world.game.tick_rate} s to rewind", DIM, SMALL
        )

    def _draw_notices(self, sketch: Sketch, has_panels: bool) -> None:
        session, picture = self._session, self._picture
        if session.console.errors:
            sketch.outline(picture, RED, 3)
        if not has_panels and (state := self._state())[0] != "PLAYING":
            sketch.tag(picture.x + 8, picture.bottom - 26, state[0], BACKDROP, state[1])
        world = session.stage.world
        if world and world.outcome and session.stage.is_held:
            heading, colour = ENDINGS[world.outcome]
            advice = f"{session.cabinet.key('start').title()} goes on, Backspace rewinds, F5 restarts"
            band = Rect(picture.x, picture.y + picture.height / 4, picture.width, 68)
            sketch.fill(band, faded(BACKDROP, 215))
            for text, ink, size, drop in (heading, colour, LARGE, 10), (advice, INK, NORMAL, 39):
                sketch.write(band.x + (band.width - measure(text, size)) / 2, band.y + drop, text, ink, size)
