"""A module's HUD: bars and pictures in the order of their layers, and then all text."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine import Entity, Seat
from engine.formats.openbor.layout import Bar, Label, Point, SeatLayout
from engine.formats.openbor.levels import LevelDefinition
from engine.module_world import ModuleWorld
from engine.shell.module.art import PLAIN, Art
from engine.shell.module.bars import LIFE_COLOURS, MP_COLOURS, Stroke, bar_strokes, outline
from engine.shell.module.roster import Choice
from engine.shell.sprite import Frame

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


class Lobby(NamedTuple):
    """What the HUD shows that a world does not know."""

    credits: Sequence[int]
    """For each seat of the set."""
    choosing: Mapping[int, Choice]
    countdown: int | None = None
    """What is left of the time to continue, once every player is out."""


def shows_arrow(world: ModuleWorld) -> bool:
    return world.go_timer > 0 and world.go_timer % BLINK_TICKS < BLINK_TICKS // 2


def _mood(entity: Entity) -> str:
    """Which icon it shows."""
    if entity.health <= 0:
        return "icondie"
    return "iconpain" if entity.get("is_reacting") else "iconget" if entity.get("is_getting") else "icon"


def _mp_icons(share: float) -> list[str]:
    """The first of these that the model has is shown."""
    fitting = [icon for limit, icon in MP_ICONS if share < limit] or ["iconmpmax"]
    return ["iconmpnone", *fitting] if share <= 0 else fitting


class Hud:
    """For one frame."""

    def __init__(
        self,
        art: Art,
        world: ModuleWorld,
        level: LevelDefinition,
        lobby: Lobby,
        pickup_ages: Mapping[int, int],
    ) -> None:
        self._art = art
        self._layout = art.layout
        self._world = world
        self._level = level
        self._lobby = lobby
        self._pickup_ages = pickup_ages
        self._strokes: list[Stroke] = []
        self._icon_layer = self._layer_at(ICON_Z)

    def draw(self) -> Frame:
        """Over the scene."""
        playing = {seat.number: seat for seat in self._world.seats if seat.lives}
        self._add_ornaments()
        for number, places in enumerate(self._layout.seats):
            if (seat := playing.get(number)) and seat.entity:
                self._add_player(seat, seat.entity, places)
            elif number not in playing and number < len(self._lobby.credits):
                self._add_vacancy(number, places)
        if self._art.has_standing_bars:
            for entity in self._world.entities:
                self._add_standing_bar(entity)
        self._add_clock()
        if shows_arrow(self._world) and self._world.go_direction:
            self._add_arrow(self._world.go_direction < 0)
        return self._paint()

    def _paint(self) -> Frame:
        """What scripts drew goes between the strokes, by its `z`."""
        world, floor = self._world, self._level.z_max + ABOVE_FLOOR
        pixels = bytearray(world.height * world.width * 3)
        frame = np.frombuffer(pixels, np.uint8).reshape(world.height, world.width, 3)
        depths, done = world.script_depths, None
        for stroke in sorted(self._strokes, key=lambda stroke: stroke.layer):
            z = min(stroke.layer + floor, TEXT_Z)
            if done is None or bisect_left(depths, done) < bisect_left(depths, z):
                world.render_part(pixels, done, z)
                done = z
            stroke.painter(frame, *stroke.arguments)
        if done is None or (depths and depths[-1] >= done):
            world.render_part(pixels, done, TEXT_LAYER)
        return frame

    def _layer_at(self, z: int) -> int:
        return z - self._level.z_max - ABOVE_FLOOR

    def _write(self, label: Label, text: object) -> None:
        self._strokes.append(Stroke(TEXT_LAYER, self._art.font(label.font).draw, (*label[:2], str(text))))

    def _add_icon(self, point: Point, name: str, palette: int, *commands: str) -> None:
        looks = self._art.models[name].looks
        if picture := next(filter(None, map(looks.icons.get, commands)), None):
            colours = self._art.palette(name, palette) if palette and looks.icon_uses_palette else None
            self._strokes.append(Stroke(self._icon_layer, self._art.sprite(picture, colours).draw, point))

    def _add_icon_of(self, point: Point, entity: Entity, *commands: str) -> None:
        """A weapon's model that has no such icon keeps its holder's."""
        worn = entity.get("model_name")
        name = worn if self._art.models[worn].looks.icons.keys() & commands else entity.name
        self._add_icon(point, name, entity.get("palette"), *commands)

    def _add_face(self, point: Point, entity: Entity) -> None:
        self._add_icon_of(point, entity, _mood(entity))

    def _add_bar(self, bar: Bar, point: Point, entity: Entity, of: str = "health") -> None:
        values = entity.get(f"shown_{of}"), entity.get(f"max_{of}")
        colours = MP_COLOURS if of == "mp" else LIFE_COLOURS
        self._strokes += bar_strokes(self._art.looks, bar, *point, *values, colours)

    def _add_ornaments(self) -> None:
        usual = {
            "bgicon": self._layer_at(ABOVE_FLOOR // 2),
            "timeicon": self._icon_layer,
            "olicon": OVERLAY_LAYER,
        }
        for command, (picture, x, y, z) in self._layout.ornaments.items():
            layer = usual[command] if z is None else self._layer_at(z)
            sprite = self._art.sprite(self._art.file(picture))
            self._strokes.append(Stroke(layer, sprite.draw, (x + self._art.video.shift_x, y)))

    def _add_player(self, seat: Seat, entity: Entity, places: SeatLayout) -> None:
        parts = [entity.display_name, "-", self._art.score(seat.score)]
        for label, text in zip(places.score, parts if places.score[1:] else [" ".join(parts)], strict=True):
            self._write(label, text)
        self._add_face(places.icon, entity)
        if weapon := entity.get("weapon"):
            self._add_icon_of(places.weapon_icon, weapon, "iconw")
            if (ammunition := entity.get("ammunition")) > 0:
                self._write(places.ammunition, ammunition)
        self._write(places.times, "x")
        self._write(places.lives, seat.lives)
        self._add_rush(seat, places)
        self._add_bar(self._layout.life_bar, places.life, entity)
        if (foe := seat.opponent) and not foe.get("hides_life_bar"):
            self._write(places.enemy_name, foe.display_name)
            self._add_face(places.enemy_icon, foe)
            self._add_bar(self._layout.enemy_bar, places.enemy_life, foe)
        elif seat.pickup and not foe:
            self._add_pickup(seat.pickup, self._pickup_ages.get(seat.number, 0), places)
        if most := entity.get("max_mp"):
            icons = _mp_icons(entity.get("shown_mp") / most)
            self._add_icon_of(places.mp_icon, entity, *icons)
            self._add_bar(self._layout.mp_bar, places.mp, entity, "mp")

    def _add_pickup(self, name: str, age: int, places: SeatLayout) -> None:
        """Food shows what it heals as a bar, which drains by a point a tick."""
        traits = self._art.models[name].traits
        if not traits["hides_life_bar"]:
            self._write(places.enemy_name, name)
            self._add_icon(places.enemy_icon, name, 0, "icondie")
            values = traits["health"] - age, traits["health"]
            self._strokes += bar_strokes(self._art.looks, self._layout.enemy_bar, *places.enemy_life, *values)

    def _add_rush(self, seat: Seat, places: SeatLayout) -> None:
        style = self._layout.rush
        is_rushing = style.mode and seat.streak > 1
        if is_rushing:
            self._write(Label(*places.rush[0], style.name_font), style.name)
            self._write(Label(*places.rush[1], style.count_font), seat.streak)
        if is_rushing or style.mode == RUSH_ALWAYS_SHOWS_BEST:
            self._write(Label(*places.rush[2], style.best_name_font), style.best_name)
            self._write(Label(*places.rush[3], style.best_count_font), seat.best_streak)

    def _add_vacancy(self, seat: int, places: SeatLayout) -> None:
        say, credits, is_barred = self._art.say, self._lobby.credits[seat], self._world.joining_barred
        name, prompt, invitation = places.joining
        if choice := self._lobby.choosing.get(seat):
            self._write(name, choice.name)
            self._write(prompt, say("Please Wait" if is_barred else "Select Hero"))
            self._add_icon(places.icon, *choice, "icon")
        elif not credits:
            self._write(invitation, say("GAME OVER"))
        elif self._world.tick // PROMPT_TICKS % 2:
            self._write(invitation, say("Credit %i", credits))
        else:
            self._write(invitation, say("Please Wait" if is_barred else "Press Start"))

    def _add_standing_bar(self, entity: Entity) -> None:
        """That of a model, such as a boss, that places its own."""
        looks = self._art.models[entity.name].looks
        if looks.life_bar and looks.life_position:
            self._add_bar(Bar(*looks.life_bar), Point(*looks.life_position), entity)
        if looks.name_position:
            self._write(Label(*looks.name_position, PLAIN), entity.display_name)
        if looks.icon_position and (looks.life_bar or looks.life_position or looks.name_position):
            self._add_face(Point(*looks.icon_position), entity)

    def _add_clock(self) -> None:
        clock, video, colours = self._layout.clock, self._art.video, self._art.looks.colours
        if self._world.time_over:
            label = Label(TIME_OVER.x + video.shift_x, TIME_OVER.y + video.shift_y, clock.font)
            self._write(label, self._art.say("TIME OVER"))
        if self._level.notime:
            return
        x, count = clock.x + video.shift_x, self._lobby.countdown
        shown = self._world.clock or 0 if count is None else count
        self._write(Label(x + 2, clock.y + 2, clock.font), f"{min(shown, HIGHEST_COUNT):02}")
        for lift, colour in enumerate(() if clock.has_no_border else ("blackbox", "whitebox")):
            box = x - lift, clock.y - lift, clock.width + 1, clock.height + 1
            self._strokes.append(Stroke(lift, outline, (*box, colours[colour])))

    def _add_arrow(self, points_left: bool) -> None:
        art = self._art
        own = art.picture("data/sprites/arrowl") if points_left else None
        is_mirrored = points_left and not own
        if picture := own or art.picture("data/sprites/arrow"):
            sprite = art.sprite(picture, None, is_mirrored)
            x = ARROW_MARGIN if points_left else art.video.width - ARROW_MARGIN
            x -= sprite.width - ARROW_PIVOT.x if is_mirrored else ARROW_PIVOT.x
            y = ARROW_Y + art.video.shift_y - ARROW_PIVOT.y
            self._strokes.append(Stroke(self._icon_layer, sprite.draw, (x, y)))
