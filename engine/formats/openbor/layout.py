"""The commands of `levels.txt` that place the HUD and the built-in screens, and their defaults."""

from collections.abc import Callable, Sequence
from dataclasses import field
from typing import NamedTuple, TypeVar

from engine.content.files import Asset
from engine.content.structs import frozen, struct
from engine.formats.openbor.commands import CommandTable
from engine.formats.openbor.source import IMAGE_ENDINGS, Source
from engine.formats.openbor.text import Line
from engine.formats.openbor.video import Video

MAX_PLAYERS = 4
_SECOND_COLUMN = 180
_SECOND_ROW = 200


class Point(NamedTuple):
    x: int
    y: int


class Label(NamedTuple):
    x: int
    y: int
    font: int


class Bar(NamedTuple):
    width: int
    height: int
    has_no_border: int = 0
    is_ratio: int = 0
    """Else a pixel is a point, and what does not fit lies over it in another colour."""
    is_vertical: int = 0
    border_layer: int = 0
    shadow_layer: int = 0
    fill_layer: int = 0
    back_layer: int = 0


class Ornament(NamedTuple):
    picture: Asset
    x: int
    y: int
    layer: int | None


class Loading(NamedTuple):
    style: int = 0
    """0 is plain; 1 has a backdrop and a bar; 2 a backdrop; 3 a bar."""
    bar_x: int = 0
    bar_y: int = 0
    bar_width: int = 0
    text_x: int = 0
    text_y: int = 0
    font: int = 0


class Clock(NamedTuple):
    x: int = 149
    y: int = 4
    width: int = 21
    height: int = 20
    has_no_border: int = 0
    font: int = 3


class PauseMenu(NamedTuple):
    font: int = 0
    chosen_font: int = 1
    x: int = 0
    y: int = 0
    title_font: int = 3
    title_x: int = 0
    title_y: int = 0


class Bonuses(NamedTuple):
    clear: int = 10000
    life: int = 1000
    rush: int = 100
    grows_by_stage: int = 0


class RushStyle(NamedTuple):
    mode: int = 0
    """0 shows nothing; with 2, the longest rush shows all the time."""
    name: str = ""
    name_font: int = 3
    count_font: int = 3
    best_name: str = ""
    best_name_font: int = 3
    best_count_font: int = 3


@frozen
class SeatLayout:
    life: Point
    mp: Point
    icon: Point
    weapon_icon: Point
    mp_icon: Point
    times: Label
    """The `x` before the number of lives."""
    lives: Label
    ammunition: Label
    score: tuple[Label, ...]
    """One label for the whole of `name-score`, or one for each of its three parts."""
    joining: tuple[Label, ...]
    """The name, `Select Hero` and `Press Start`."""
    rush: tuple[Point, ...]
    """The name and the count, then those of the longest."""
    enemy_life: Point
    enemy_icon: Point
    enemy_name: Label
    select: tuple[Point, ...]
    """On the select screen: the feet, and `Ready!`."""


@frozen
class Layout:
    seats: list[SeatLayout]
    life_bar: Bar
    enemy_bar: Bar
    mp_bar: Bar
    clock: Clock
    ornaments: dict[str, Ornament]
    """By command: `bgicon`, `olicon` and `timeicon`."""
    rush: RushStyle
    pads_scores: bool
    pause: PauseMenu
    tally_title: tuple[Point, ...]
    """One point for the whole title, or one for each of its three words."""
    tally_rows: dict[str, tuple[Point, ...]]
    """By command: the heading, then each player's figure."""
    bonuses: Bonuses
    has_rush_bonus: bool
    backdrops: frozenset[str]
    """Which of `hiscorebg`, `completebg` and `unlockbg` were asked for."""
    boot_loading: Loading
    level_loading: Loading


def _points(numbers: Sequence[int]) -> tuple[Point, ...]:
    return tuple(map(Point, numbers[::2], numbers[1::2]))


def _labels(numbers: Sequence[int]) -> tuple[Label, ...]:
    """Positions, then the font that they share."""
    return tuple(Label(*point, numbers[-1]) for point in _points(numbers[:-1]))


@struct
class LayoutReader:
    """Defaults depend on other commands, so lines are only gathered until `finish`."""

    source: Source
    given: dict[str, list[int]] = field(default_factory=dict)
    ornaments: dict[str, Ornament] = field(default_factory=dict)
    rush: RushStyle = field(default_factory=RushStyle)

    def take_numbers(self, line: Line) -> None:
        numbers = [line.integer(index) for index in range(1, len(line.words))]
        self.given[line.command] = numbers + self.given.get(line.command, [])[len(numbers) :]

    def take_flag(self, line: Line) -> None:
        self.given[line.command] = []

    def take_ornament(self, line: Line) -> None:
        if picture := self.source.find(line.text(), IMAGE_ENDINGS):
            layer = line.integer(4) if line.has(4) and line.command != "timeicon" else None
            self.ornaments[line.command] = Ornament(picture, line.integer(2), line.integer(3), layer)
        else:
            line.warn(f"there is no picture '{line.text()}', so none is shown; check the path")

    def take_rush(self, line: Line) -> None:
        number = line.integer
        self.rush = RushStyle(
            number(1), line.text(3), number(4), number(5), line.text(6), number(7), number(8)
        )

    def _get(self, command: str, default: Sequence[int], unsaid: Sequence[int] | None = None) -> list[int]:
        """`unsaid` fills in for a line with too few arguments, where that differs from having no line."""
        if command not in self.given:
            return list(default)
        numbers = self.given[command][: len(default)]
        return numbers + list(unsaid or default)[len(numbers) :]

    def _point(self, command: str, x: int, y: int) -> Point:
        return Point(*self._get(command, (x, y)))

    def _label(self, command: str, x: int, y: int, font: int) -> Label:
        return Label(*self._get(command, (x, y, font), (0, 0, font)))

    def _seat(self, seat: int, above: SeatLayout | None, bar_width: int, select: Sequence[int]) -> SeatLayout:
        """Players 3 and 4 are by default below players 1 and 2."""
        player, enemy, left = f"p{seat + 1}", f"e{seat + 1}", _SECOND_COLUMN * (seat % 2)

        def place(command: str, part: str, x: int, y: int) -> Point:
            if above is None:
                return self._point(command, left + x, y)
            upper: Point = getattr(above, part)
            return self._point(command, upper.x, upper.y + _SECOND_ROW + (part == "enemy_icon"))

        life, icon = place(f"{player}life", "life", 20, 10), place(f"{player}icon", "icon", 2, 2)
        enemy_life = place(f"{enemy}life", "enemy_life", 20, 27)
        enemy_icon = place(f"{enemy}icon", "enemy_icon", 2, 19)
        x, y, right = life.x + 1, icon.y, life.x + bar_width
        score = _labels(self._get(f"{player}score", (x, y, 0, 0, 0, 0, 0), [0] * 7))
        return SeatLayout(
            life=life,
            mp=self._point(f"{player}mp", life.x, life.y + 8),
            icon=icon,
            weapon_icon=place(f"{player}iconw", "weapon_icon", 2, 2),
            mp_icon=self._point(f"mp{seat + 1}icon", 0, 0),
            times=self._label(f"{player}lifex", right + 4, y + 7, 0),
            lives=self._label(f"{player}lifen", above.lives.x if above else right + 11, y, 3),
            ammunition=self._label(f"{player}shoot", 0, 0, 2),
            score=score if any(label.x or label.y for label in score[1:]) else score[:1],
            joining=_labels(self._get(f"{player}namej", (x, y, x, y + 10, x, y, 0), [0] * 7)),
            rush=_points(self._get(f"{player}rush", [0] * 8)),
            enemy_life=enemy_life,
            enemy_icon=enemy_icon,
            enemy_name=self._label(
                f"{enemy}name", above.enemy_name.x if above else enemy_life.x + 1, enemy_icon.y, 0
            ),
            select=_points(select),
        )

    def _select_places(self, seat: int, players: int, video: Video) -> Sequence[int]:
        if any(self._get("p1smenu", (0, 0))):
            return self._get(f"p{seat + 1}smenu", [0] * 4)
        if players > 2:
            x = 111 - 14 * players + seat * (320 - 166 // players) // players + video.shift_x
        else:
            x = 83 + video.shift_x // 2 + seat * (155 + video.shift_x)
        return x, 230 + video.shift_y, x - 16, 225 + video.shift_y

    def finish(self, video: Video, players: int) -> Layout:
        """`players` is the most that any set takes."""
        life_bar = Bar(*self._get("lbarsize", Bar(100, 5)))
        enemy_bar = Bar(*self._get("olbarsize", Bar(0, 0)))
        seats: list[SeatLayout] = []
        for seat in range(MAX_PLAYERS):
            above = seats[seat - 2] if seat >= 2 else None
            seats.append(self._seat(seat, above, life_bar.width, self._select_places(seat, players, video)))
        title = _points(self._get("showcomplete", (75, 60, 0, 0, 0, 0)))
        rows = {"clearbonus": 100, "lifebonus": 120, "rushbonus": 140, "totalscore": 160}
        return Layout(
            seats=seats,
            life_bar=life_bar,
            enemy_bar=enemy_bar if enemy_bar.width else life_bar,
            mp_bar=Bar(*self._get("mpbarsize", Bar(100, 3))),
            clock=Clock(*self._get("timeloc", Clock())),
            ornaments=self.ornaments,
            rush=self.rush,
            pads_scores=any(self._get("scoreformat", [0])),
            pause=PauseMenu(*self._get("pauseoffset", PauseMenu())),
            tally_title=title if title[2].y else title[:1],
            tally_rows={
                command: _points(self._get(command, (10, y, 100, y, 155, y, 210, y, 265, y)))
                for command, y in rows.items()
            },
            bonuses=Bonuses(*self._get("scbonuses", Bonuses())),
            has_rush_bonus="showrushbonus" in self.given and self.rush.mode > 0,
            backdrops=frozenset({"hiscorebg", "completebg", "unlockbg"} & self.given.keys()),
            boot_loading=Loading(*self._get("loadingbg", Loading())),
            level_loading=Loading(*self._get("loadingbg2", Loading())),
        )


Reader = TypeVar("Reader")


def add_commands(table: CommandTable[Reader], layout_of: Callable[[Reader], LayoutReader]) -> None:
    def add(names: str, method: Callable[[LayoutReader, Line], None]) -> None:
        table.add(names, lambda reader, line: method(layout_of(reader), line))

    each_seat = (
        "p#life p#mp p#icon p#iconw mp#icon p#lifex p#lifen p#shoot p#score p#namej p#rush p#smenu "
        "e#life e#icon e#name "
    )
    for seat in range(1, MAX_PLAYERS + 1):
        add(each_seat.replace("#", str(seat)), LayoutReader.take_numbers)
    add(
        "lbarsize olbarsize mpbarsize timeloc scoreformat pauseoffset showcomplete clearbonus lifebonus "
        "rushbonus totalscore scbonuses loadingbg loadingbg2",
        LayoutReader.take_numbers,
    )
    add("showrushbonus hiscorebg completebg unlockbg", LayoutReader.take_flag)
    add("bgicon olicon timeicon", LayoutReader.take_ornament)
    table.inert("lbartext mpbartext", "OpenBOR reads it and draws nothing.")
