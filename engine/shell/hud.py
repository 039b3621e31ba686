"""Where each part of the HUD goes."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from engine import Asset, Entity, Seat, World
from engine._core.strokes import Stroke, tint
from engine.shell.font import Font, Ink
from engine.shell.gauges import Gauges
from engine.shell.skin import Fill, Skin
from engine.shell.sprite import Sprite

PLAYER_HEALTH = 104
HEALTH_PER_TILE = 4
FOE_FILLS = (Fill.FOE, Fill.ONE_SPARE, Fill.MORE_SPARES)
"""By the number of spare bars."""
SEAT_INKS = (Ink.GOLD, Ink.ICE, Ink.ROSE, Ink.FIRE)
LOW_CLOCK = 10
LEAST_STREAK = 2
MAX_BOSS_BARS = 2
GO_PERIOD, GO_SHOWN = 30, 21
"""Ticks of each blink, and how many of them show the arrow."""
TITLE_SECONDS = 2.5
TITLE_SLIDE_SECONDS = 0.25
TITLE_SHADE = 64, 64, 64

# Pixels.
TOP = 4
BESIDE_PORTRAIT = 21
BAR_ENDS = 4
BAR_DROP = 11
ROW_HEIGHT = 22
BOSS_BAR_LENGTH = 144
TITLE_TOP = 76
GO_TOP = 80


class Notice(NamedTuple):
    """What a seat's corner shows in place of a player."""

    heading: str
    text: str
    is_choice: bool = False
    """The heading is then a fighter, between arrows and beside its portrait."""
    portrait: Asset | None = None


class Layout(NamedTuple):
    lefts: tuple[int, ...]
    """By seat."""
    tile_width: int
    has_clock_gap: bool
    """Without one the clock goes to the bottom right, and the streaks close up to make room."""

    @property
    def is_compact(self) -> bool:
        return len(self.lefts) > 2

    @property
    def bar_length(self) -> int:
        return PLAYER_HEALTH // HEALTH_PER_TILE * self.tile_width


LAYOUTS = {
    (400, 2): Layout((6, 247), 4, True),
    (320, 2): Layout((6, 193), 3, True),
    (400, 4): Layout((6, 96, 227, 317), 2, True),
    (320, 4): Layout((1, 81, 161, 241), 2, False),
}
"""By screen width and the seats to make room for."""


class Hud:
    """Lays out one frame's HUD."""

    def __init__(self, skin: Skin, gauges: Gauges, notices: Mapping[int, Notice]) -> None:
        self._skin = skin
        self._gauges = gauges
        self._strokes: list[Stroke] = []
        self._height, self._width = gauges.world.height, gauges.world.width
        self._notices = notices
        self._seats = [seat for seat in gauges.world.seats if seat.number not in notices]
        last = max([*notices, *(seat.number for seat in self._seats)], default=0)
        self._layout = LAYOUTS[self._width, 4 if last > 1 else 2]

    def strokes(self) -> list[Stroke]:
        world = self._gauges.world
        bosses = self._gauges.bosses()[:MAX_BOSS_BARS]
        self._markers(world)
        for number, notice in self._notices.items():
            self._notice(number, notice)
        floor = self._height - 2
        for boss in bosses:
            floor -= ROW_HEIGHT
            left = (self._width - BESIDE_PORTRAIT - BOSS_BAR_LENGTH - BAR_ENDS) // 2
            self._foe(boss, left, floor, BOSS_BAR_LENGTH, self._skin.bold, Ink.ROSE)
        for seat in self._seats:
            left = self._layout.lefts[seat.number]
            bottom = self._player(seat, left)
            if seat.opponent and seat.opponent not in bosses and not seat.opponent.get("is_item"):
                length = self._length(seat.opponent)
                self._foe(seat.opponent, left, bottom, length, self._skin.small, Ink.PLAIN)
            if seat.streak >= LEAST_STREAK:
                self._streak(seat.streak, left if self._layout.has_clock_gap else 4 + left * 7 // 8, floor)
        if world.clock is not None:
            self._clock(world.clock)
        if world.go_timer and (phase := -world.go_timer % GO_PERIOD) < GO_SHOWN:
            self._put(self._skin.go, self._width - self._skin.go.width - 12 + phase // 4, GO_TOP)
        self._title(world)
        return self._strokes

    def _put(self, sprite: Sprite, x: int, y: int) -> None:
        self._strokes.append(sprite.decal.at(x, y))

    def _markers(self, world: World) -> None:
        """Over the heads of players who share a fighter."""
        if len(self._seats) < 2:
            return
        names = [seat.name for seat in self._seats if seat.lives]
        for seat in self._seats:
            if seat.entity and names.count(seat.name) > 1:
                tag, arrow = (
                    self._skin.bold.render(f"{seat.number + 1}P", SEAT_INKS[seat.number]),
                    self._skin.down,
                )
                x = int(seat.entity.x) - world.camera
                y = int(seat.entity.depth - seat.entity.height) - self._skin.stature(seat.name) - arrow.height
                self._put(arrow, x - arrow.width // 2, y)
                self._put(tag, x - tag.width // 2, y - tag.height + 3)

    def _notice(self, number: int, notice: Notice) -> None:
        skin = self._skin
        font = skin.small if self._layout.is_compact else skin.bold
        left, room = self._layout.lefts[number], BESIDE_PORTRAIT + self._layout.bar_length + BAR_ENDS
        heading_room = room
        if notice.is_choice:
            self._put(skin.portrait(notice.portrait), left, TOP)
            left, room = left + BESIDE_PORTRAIT, room - BESIDE_PORTRAIT
            heading_room = room - skin.left.width - skin.right.width
            self._put(skin.left, left, TOP + 1)
            self._put(skin.right, left + room - skin.right.width, TOP + 1)
        heading = font.render(notice.heading, SEAT_INKS[number], heading_room)
        text = font.render(notice.text, Ink.PLAIN)
        self._put(heading, left + (room - heading.width) // 2, TOP + 1)
        self._put(text, left + (room - text.width) // 2, TOP + BAR_DROP)

    def _length(self, entity: Entity) -> int:
        """More health than a player's is squeezed into a bar of a player's length."""
        tiles = math.ceil(min(entity.get("max_health"), PLAYER_HEALTH) / HEALTH_PER_TILE)
        return int(max(tiles, 1) * self._layout.tile_width)

    def _bar(self, entity: Entity | None, length: int, fill: Fill) -> Sprite:
        filled = trailing = 0
        if entity:
            full = max(entity.get("max_health"), 1)
            filled, trailing = (
                math.ceil(min(max(health, 0), full) * length / full)
                for health in (entity.health, self._gauges.trailing(entity))
            )
        return self._skin.bar(length, filled, trailing, fill, self._layout.tile_width)

    def _player(self, seat: Seat, left: int) -> int:
        """Returns the row at which the opponent goes."""
        skin = self._skin
        x = left + BESIDE_PORTRAIT
        bar = self._bar(seat.entity, self._layout.bar_length, Fill.PLAYER)
        right = x + bar.width
        font = skin.small if self._layout.is_compact else skin.bold
        score = font.render(f"{seat.score:06}", Ink.GOLD)
        lives = font.render(f"x{seat.lives}", Ink.ICE if seat.lives else Ink.ALARM)
        corner = lives if self._layout.is_compact else score
        self._put(skin.portrait(seat.portrait), left, TOP)
        self._put(font.render(seat.display_name.upper(), Ink.ICE, bar.width - corner.width - 1), x, TOP + 1)
        self._put(corner, right - corner.width, TOP + 1)
        self._put(bar, x, TOP + BAR_DROP)
        if self._layout.is_compact:
            self._put(score, right - score.width, TOP + BAR_DROP + bar.height)
            return TOP + ROW_HEIGHT + 6
        self._put(lives, right + 2, TOP + BAR_DROP)
        return TOP + ROW_HEIGHT

    def _foe(self, foe: Entity, left: int, top: int, length: int, font: Font, ink: Ink) -> None:
        x = left + BESIDE_PORTRAIT
        spare_bars = max(foe.get("lives"), 0)
        bar = self._bar(foe, length, FOE_FILLS[min(spare_bars, len(FOE_FILLS) - 1)])
        room = max(length, self._layout.bar_length) + BAR_ENDS
        count = font.render(f"+{spare_bars}" if spare_bars else "", Ink.GOLD)
        name = font.render(foe.display_name.upper(), ink, room - count.width - 1)
        self._put(self._skin.portrait(foe.portrait, tuple(foe.palette_swaps.items())), left, top)
        self._put(name, x, top + 1)
        self._put(count, x + max(bar.width - count.width, name.width + 1), top + 1)
        self._put(bar, x, top + BAR_DROP)

    def _streak(self, hits: int, left: int, floor: int) -> None:
        number = self._skin.large.render(str(hits), Ink.ROSE)
        word = self._skin.bold.render("HITS!", Ink.GOLD)
        self._put(number, left, floor - number.height)
        self._put(word, left + number.width + 2, floor - word.height - 3)

    def _clock(self, count: int) -> None:
        digits = self._skin.large.render(f"{count:02}", Ink.ALARM if count <= LOW_CLOCK else Ink.FIRE)
        if self._layout.has_clock_gap:
            self._put(digits, (self._width - digits.width) // 2, TOP + 1)
        else:
            self._put(digits, self._width - digits.width - 4, self._height - digits.height - 2)

    def _title(self, world: World) -> None:
        seconds = world.tick / world.game.tick_rate
        if seconds >= TITLE_SECONDS or not (world.title and world.setup.level):
            return
        text = world.title.upper()
        font = self._skin.large if self._skin.large.measure(text) <= self._width else self._skin.bold
        title = font.render(text, Ink.ICE, self._width)
        leaving = max(1 - (TITLE_SECONDS - seconds) / TITLE_SLIDE_SECONDS, 0)
        middle, reach = TITLE_TOP + font.height * 2 // 5, round((font.height // 2 + 3) * (1 - leaving**2))
        self._strokes.append(tint(0, middle - reach, self._width, 2 * reach, TITLE_SHADE))
        self._put(title, (self._width - title.width) // 2 - round(leaving * self._width), TITLE_TOP)
