"""A module's HUD: bars and pictures in the order of their layers, and then all text."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine._core.strokes import Stroke, paint
from engine._core.surface import Surface
from engine.formats.openbor.layout import Bar, Label, Point, SeatLayout
from engine.formats.openbor.levels import LevelDefinition
from engine.module_world import ModuleWorld
from engine.readings import SeatReading, Vitals
from engine.shell.module.art import PLAIN, Art
from engine.shell.module.bars import LIFE_COLOURS, MP_COLOURS, Meter, by_layer, outline
from engine.shell.module.roster import Choice

BLINK_TICKS = 200
PROMPT_TICKS = 400
"""`Press Start` and the credits take turns of this length."""
HIGHEST_COUNT = 99
RUSH_ALWAYS_SHOWS_BEST = 2
ARROW_MARGIN, ARROW_Y, ARROW_PIVOT = 40, 60, Point(35, 23)
TIME_OVER = Point(113, 110)

ABOVE_FLOOR = 10050
"""The `z` of a bar's shadow, less the floor's near edge. A Stroke's layer counts from there."""
ICON_Z = 10000
OVERLAY_LAYER = 20000
TEXT_LAYER = 2**32
TEXT_Z = 0x0FFFFFFF
MP_ICONS = ((0.25, "iconmplow"), (0.75, "iconmphalf"), (1, "iconmphigh"))
"""Each is for less than that share."""
MOST_STANDING_BARS = 64
KEPT_PARTS = 128
"""Of each kind."""


class Lobby(NamedTuple):
    """What the HUD shows that a world does not know."""

    credits: Sequence[int]
    """For each seat of the set."""
    choosing: Mapping[int, Choice]
    countdown: int | None = None
    """What is left of the time to continue, once every player is out."""


def shows_arrow(world: ModuleWorld) -> bool:
    ticks = world.go_timer
    return ticks > 0 and ticks % BLINK_TICKS < BLINK_TICKS // 2


def _shows_credits(world: ModuleWorld) -> bool:
    return world.tick // PROMPT_TICKS % 2 == 1


def _mood(entity: Vitals) -> str:
    """Which icon it shows."""
    if entity.health <= 0:
        return "icondie"
    return "iconpain" if entity.is_reacting else "iconget" if entity.is_getting else "icon"


def _mp_icons(share: float) -> list[str]:
    """The first of these that the model has is shown."""
    fitting = [icon for limit, icon in MP_ICONS if share < limit] or ["iconmpmax"]
    return ["iconmpnone", *fitting] if share <= 0 else fitting


@dataclass(slots=True)
class _LifeBar:
    """It glides on every tick, so its filling is replaced where it stands among the other strokes."""

    meter: Meter
    entity: Vitals
    filling: Sequence[Stroke]
    health: int | None = None
    places: tuple[int, int] = (0, 0)


class Hud:
    """For one level. Its strokes are kept until what they show changes, and then most parts are reused.

    So each kept part must follow from its arguments alone, and its list must not be changed.
    """

    def __init__(self, art: Art, level: LevelDefinition) -> None:
        self.level = level
        self._art = art
        self._layout = art.layout
        self._icon_layer = self._layer_at(ICON_Z)
        self._shown: tuple[object, ...] = ()
        self._life_bars: list[_LifeBar] = []
        self._strokes: list[Stroke] = []
        self._ornaments = self._make_ornaments()
        kept = lru_cache(maxsize=KEPT_PARTS)
        self._text = kept(self._make_text)
        self._icon = kept(self._make_icon)
        self._meter = kept(self._make_meter)
        self._vacancy = kept(self._make_vacancy)
        self._clock = kept(self._make_clock)

    def draw(self, world: ModuleWorld, lobby: Lobby, pickup_ages: Mapping[int, int]) -> Surface:
        """Over the scene."""
        names = self._art.with_standing_bars
        standing = world.read_models(names)[:MOST_STANDING_BARS] if names else []
        shown = (
            world.glance(),
            standing,
            _shows_credits(world),
            shows_arrow(world),
            [*lobby.credits],
            {**lobby.choosing},
            lobby.countdown,
            {**pickup_ages},
        )
        if shown != self._shown:
            self._shown = ()  # in case a picture proves unreadable
            self._compose(world, standing, lobby, pickup_ages)
            self._shown = shown
        for bar in self._life_bars:
            if (health := world.read_health(bar.entity)) != bar.health:
                bar.health, (back, front) = health, bar.places
                self._strokes[back], self._strokes[front] = bar.meter.filling(health)
        if depths := world.script_depths:
            return self._interleave(world, depths)
        surface = world.render_surface()
        paint(surface, self._strokes)
        return surface

    def _interleave(self, world: ModuleWorld, depths: list[int]) -> Surface:
        """What scripts drew goes between the strokes, by its `z`."""
        surface, strokes, floor = Surface(world.width, world.height), self._strokes, self._layer_at(0)

        def z_of(stroke: Stroke) -> int:
            return min(stroke.layer - floor, TEXT_Z)

        start, done = 0, None
        while start < len(strokes):
            z = z_of(strokes[start])
            world.render_part(surface, done, z)
            nearer = bisect_left(depths, z)
            end = bisect_right(strokes, depths[nearer], key=z_of) if nearer < len(depths) else len(strokes)
            paint(surface, strokes[start:end])
            start, done = end, z
        if done is None or depths[-1] >= done:
            world.render_part(surface, done, TEXT_LAYER)
        return surface

    def _compose(
        self, world: ModuleWorld, standing: Sequence[Vitals], lobby: Lobby, pickup_ages: Mapping[int, int]
    ) -> None:
        strokes, self._life_bars = self._ornaments.copy(), []
        for number, (places, seat) in enumerate(zip(self._layout.seats, world.read_seats(), strict=False)):
            if seat and seat.entity:
                strokes += self._player(seat, seat.entity, places, pickup_ages.get(number, 0))
            elif not seat and number < len(lobby.credits):
                choice, credits = lobby.choosing.get(number), lobby.credits[number]
                strokes += self._vacancy(number, choice, credits, world.joining_barred, _shows_credits(world))
        for entity in standing:
            strokes += self._standing_bar(entity)
        strokes += self._clock(
            world.clock or 0 if lobby.countdown is None else lobby.countdown, world.time_over
        )
        if shows_arrow(world) and world.go_direction:
            strokes += self._arrow(world.go_direction < 0)
        self._strokes = by_layer(strokes)
        for bar in self._life_bars:
            bar.places = self._strokes.index(bar.filling[0]), self._strokes.index(bar.filling[1])

    def _layer_at(self, z: int) -> int:
        return z - self.level.z_max - ABOVE_FLOOR

    def _make_text(self, label: Label, text: str | int) -> list[Stroke]:
        return self._art.font(label.font).strokes(label.x, label.y, str(text), TEXT_LAYER)

    def _make_icon(self, point: Point, name: str, worn: str, palette: int, *commands: str) -> list[Stroke]:
        """A weapon's model, `worn`, that has no such icon keeps its holder's."""
        if self._art.models[worn].looks.icons.keys() & commands:
            name = worn
        looks = self._art.models[name].looks
        if picture := next(filter(None, map(looks.icons.get, commands)), None):
            colours = self._art.palette(name, palette) if palette and looks.icon_uses_palette else None
            return [self._art.sprite(picture, colours).decal.at(*point, self._icon_layer)]
        return []

    def _icon_of(self, point: Point, entity: Vitals, *commands: str) -> list[Stroke]:
        return self._icon(point, entity.name, entity.model_name, entity.palette, *commands)

    def _make_meter(self, bar: Bar, point: Point, most: int, colours: Sequence[str] = LIFE_COLOURS) -> Meter:
        return Meter(self._art.looks, bar, *point, most, colours)

    def _life_bar(self, bar: Bar, point: Point, entity: Vitals) -> list[Stroke]:
        """Empty, for `draw` to fill."""
        meter = self._meter(bar, point, entity.max_health)
        if strokes := meter.strokes(0):
            self._life_bars.append(_LifeBar(meter, entity, strokes[:2]))
        return strokes

    def _make_ornaments(self) -> list[Stroke]:
        usual = {
            "bgicon": self._layer_at(ABOVE_FLOOR // 2),
            "timeicon": self._icon_layer,
            "olicon": OVERLAY_LAYER,
        }
        strokes = []
        for command, (picture, x, y, z) in self._layout.ornaments.items():
            layer = usual[command] if z is None else self._layer_at(z)
            sprite = self._art.sprite(self._art.file(picture))
            strokes.append(sprite.decal.at(x + self._art.video.shift_x, y, layer))
        return strokes

    def _player(self, seat: SeatReading, entity: Vitals, places: SeatLayout, pickup_age: int) -> list[Stroke]:
        strokes = []
        parts = [entity.alias, "-", self._art.score(seat.score)]
        for label, text in zip(places.score, parts if places.score[1:] else [" ".join(parts)], strict=True):
            strokes += self._text(label, text)
        strokes += self._icon_of(places.icon, entity, _mood(entity))
        if seat.weapon:
            strokes += self._icon_of(places.weapon_icon, seat.weapon, "iconw")
            if entity.ammunition > 0:
                strokes += self._text(places.ammunition, entity.ammunition)
        strokes += self._text(places.times, "x")
        strokes += self._text(places.lives, seat.lives)
        if self._layout.rush.mode:
            strokes += self._rush(seat, places)
        strokes += self._life_bar(self._layout.life_bar, places.life, entity)
        if (foe := seat.opponent) and not foe.hides_life_bar:
            strokes += self._text(places.enemy_name, foe.alias)
            strokes += self._icon_of(places.enemy_icon, foe, _mood(foe))
            strokes += self._life_bar(self._layout.enemy_bar, places.enemy_life, foe)
        elif seat.pickup and not foe:
            strokes += self._pickup(seat.pickup, pickup_age, places)
        if most := entity.max_mp:
            strokes += self._icon_of(places.mp_icon, entity, *_mp_icons(entity.shown_mp / most))
            strokes += self._meter(self._layout.mp_bar, places.mp, most, MP_COLOURS).strokes(entity.shown_mp)
        return strokes

    def _pickup(self, name: str, age: int, places: SeatLayout) -> list[Stroke]:
        """Food shows what it heals as a bar, which drains by a point a tick."""
        traits = self._art.models[name].traits
        if traits["hides_life_bar"]:
            return []
        meter = self._meter(self._layout.enemy_bar, places.enemy_life, traits["health"])
        return [
            *self._text(places.enemy_name, name),
            *self._icon(places.enemy_icon, name, name, 0, "icondie"),
            *meter.strokes(traits["health"] - age),
        ]

    def _rush(self, seat: SeatReading, places: SeatLayout) -> list[Stroke]:
        style, strokes = self._layout.rush, []
        if seat.streak > 1:
            strokes += self._text(Label(*places.rush[0], style.name_font), style.name)
            strokes += self._text(Label(*places.rush[1], style.count_font), seat.streak)
        if seat.streak > 1 or style.mode == RUSH_ALWAYS_SHOWS_BEST:
            strokes += self._text(Label(*places.rush[2], style.best_name_font), style.best_name)
            strokes += self._text(Label(*places.rush[3], style.best_count_font), seat.best_streak)
        return strokes

    def _make_vacancy(
        self, seat: int, choice: Choice | None, credits: int, is_barred: bool, shows_credits: bool
    ) -> list[Stroke]:
        say, places = self._art.say, self._layout.seats[seat]
        name, prompt, invitation = places.joining
        if choice:
            return [
                *self._text(name, choice.name),
                *self._text(prompt, say("Please Wait" if is_barred else "Select Hero")),
                *self._icon(places.icon, choice.name, choice.name, choice.palette, "icon"),
            ]
        if not credits:
            return self._text(invitation, say("GAME OVER"))
        if shows_credits:
            return self._text(invitation, say("Credit %i", credits))
        return self._text(invitation, say("Please Wait" if is_barred else "Press Start"))

    def _standing_bar(self, entity: Vitals) -> list[Stroke]:
        """That of a model, such as a boss, that places its own."""
        looks, strokes = self._art.models[entity.name].looks, []
        if looks.life_bar and looks.life_position:
            strokes += self._life_bar(Bar(*looks.life_bar), Point(*looks.life_position), entity)
        if looks.name_position:
            strokes += self._text(Label(*looks.name_position, PLAIN), entity.alias)
        if looks.icon_position:
            strokes += self._icon_of(Point(*looks.icon_position), entity, _mood(entity))
        return strokes

    def _make_clock(self, count: int, time_over: bool) -> list[Stroke]:
        clock, video, colours = self._layout.clock, self._art.video, self._art.looks.colours
        strokes = []
        if time_over:
            label = Label(TIME_OVER.x + video.shift_x, TIME_OVER.y + video.shift_y, clock.font)
            strokes += self._text(label, self._art.say("TIME OVER"))
        if self.level.notime:
            return strokes
        x = clock.x + video.shift_x
        strokes += self._text(Label(x + 2, clock.y + 2, clock.font), f"{min(count, HIGHEST_COUNT):02}")
        for lift, colour in enumerate(() if clock.has_no_border else ("blackbox", "whitebox")):
            edges = x - lift, clock.y - lift, clock.width + 1, clock.height + 1
            strokes += outline(*edges, colours[colour], lift)
        return strokes

    def _arrow(self, points_left: bool) -> list[Stroke]:
        art = self._art
        own = art.picture("data/sprites/arrowl") if points_left else None
        is_mirrored = points_left and not own
        if picture := own or art.picture("data/sprites/arrow"):
            sprite = art.sprite(picture, None, is_mirrored)
            x = ARROW_MARGIN if points_left else art.video.width - ARROW_MARGIN
            x -= sprite.width - ARROW_PIVOT.x if is_mirrored else ARROW_PIVOT.x
            return [sprite.decal.at(x, ARROW_Y + art.video.shift_y - ARROW_PIVOT.y, self._icon_layer)]
        return []
