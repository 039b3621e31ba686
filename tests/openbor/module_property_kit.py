"""Plays a short scene twice, with and without one script statement, and films both.

Scripts here are OpenBOR Script with two short cuts. `foe.hp` and `foe.hp = 5;` are get_entity_property and
set_entity_property with that property's constant, and `foe.bind.target` goes on into the part's own family.
A word in capitals is its openborconstant(). `tick` counts steps from 1, and `now` is the world's clock.

Hero (`self`) stands at x 100 and runs the scripts. Dummy (`foe`) is at x 130, and `other` at x 280.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from module_bout import COLOURS
from module_script_kit import NAME_FOE, hook, logged

FAMILIES = {
    "bind": "bind",
    "faction": "faction",
    "model_data": "model",
    "damage_on_landing": "damage_on_landing",
    "item_data": "item",
    "rush": "rush",
    "recursive_damage": "recursive_damage",
    "animation": "animation",
}
PATH = r"\b(?:self|foe|other)(?:\.[a-z_0-9]+)+"
PICTURE_TICKS = (24, 34, 44, 54)


def _call(verb, path, *value):
    subject, _, name = path.rpartition(".")
    family = FAMILIES[subject.rpartition(".")[2]] if "." in subject else "entity"
    subject = _call("get", subject) if "." in subject else subject
    return f"{verb}_{family}_property({', '.join([subject, f'{family}_property_{name}'.upper(), *value])})"


def expand(script):
    script = re.sub(rf"({PATH}) = ([^;]*)", lambda found: _call("set", found[1], found[2]), script)
    script = re.sub(PATH, lambda found: _call("get", found[0]), script)
    return re.sub(r"\b[A-Z]+_[A-Z_0-9]+\b", r'openborconstant("\g<0>")', script)


class Pose(NamedTuple):
    x: float
    depth: float
    height: float
    facing_right: bool
    health: int
    mp: int
    animation: str
    frame: int
    label: str
    shown_health: int
    shown_mp: int


class Track(dict):
    """An entity's poses, by tick. It lacks the ticks in which the entity is not in the world."""

    @property
    def last(self):
        return self[max(self)]

    def played(self, animation):
        return any(pose.animation == animation for pose in self.values())

    def keeps(self, name, since=12):
        return len({getattr(pose, name) for tick, pose in self.items() if tick >= since}) == 1


class Film:
    def __init__(self):
        self.tracks = {}
        self.pictures = []
        self.seats = {}

    def __getattr__(self, name):
        return self.tracks.get({"foe": "dummy"}.get(name, name), Track())


@dataclass
class Scene:
    """`write` runs in the tick or ticks `at`, after what `given` has for that tick.

    `shows` says from a Film whether the write took effect; without it the pictures must differ.
    """

    write: str
    shows: object = None
    given: str | dict = ""
    at: int | range = 10
    ticks: int = 60
    keys: dict = field(default_factory=dict)  # by the tick from which they are held
    hero: str = ""
    dummy: str = ""
    other: str | None = None  # lines for a second enemy; or a whole model, if they give a type
    other_entry: str = "coords 280 190"  # "" for one that the level does not spawn
    entry: str = "coords 130 190"
    level: str = ""
    active: bool = False
    players: tuple = ("Hero",)

    def build(self, kit):
        scripts = dict(self.given) if isinstance(self.given, dict) else {10: self.given}
        scripts = {tick: f"{body};" if body else "" for tick, body in scripts.items()}
        ticks = self.at if isinstance(self.at, range) else range(self.at, self.at + 1)
        steps = "".join(f"if (tick == {tick}) {{ {body} }}" for tick, body in scripts.items())
        steps += (
            f'if (getglobalvar("on") && tick >= {ticks.start} && tick < {ticks.stop}) {{ {self.write}; }}'
        )
        switch = hook(kit, "onspawnscript", expand('setglobalvar("on", 1); self.exists = 0;'))
        kit.model("Switch", f"type none; {switch}; anim idle; frame")
        for number, colour in enumerate(COLOURS):
            kit.write(f"data/chars/{number}.act", bytes(colour) * 256)
        kit.model("Food", "type item; health 5; anim idle; bbox 40 90 20 10; frame")
        level = f"{self.level}; spawn Dummy; {self.entry}; at 0{self._add_other(kit)}"
        prelude = (
            'void other = getglobalvar("other"); int now = openborvariant("elapsed_time"); '
            "int tick = now + 1;"
        )
        kit.hero(f"{hook(kit, 'script', prelude + expand(steps))}; {self.hero}")
        kit.dummy(f"{hook(kit, 'onspawnscript', NAME_FOE)}; {self.dummy}", passive=not self.active)
        return kit.level(level).load()

    def _add_other(self, kit):
        if self.other is None:
            return ""
        own = re.sub(r"(\w+script) \{(.*?)\}", lambda it: hook(kit, it[1], expand(f"{it[2]};")), self.other)
        lines = hook(kit, "onspawnscript", 'setglobalvar("other", self);') + f"; {own}"
        if "Other" in self.players:
            kit.hero(lines, name="Other")
        elif "type " in lines:
            kit.model("Other", lines)
        else:
            kit.dummy(lines, name="Other")
        return f"; spawn Other; {self.other_entry}; at 0" if self.other_entry else ""

    def film(self, game, writes=True):
        world, film, held, names = game.start(level=1, players=list(self.players), seed=0), Film(), 0, {}
        if writes:
            world.spawn("Switch", 0, 190)
        for tick in range(1, self.ticks + 1):
            held = self.keys.get(tick, held)
            world.step(held)
            for each in world.entities:
                name = names.get(each) or names.setdefault(each, each.name.lower())
                place = (each.x, each.depth, each.height, each.facing_right)
                state = (each.health, each.get("mp"), each.animation, each.frame, each.display_name)
                state += (each.get("shown_health"), each.get("shown_mp"))
                film.tracks.setdefault(name, Track())[tick] = Pose(*place, *state)
            if self.shows is None and tick in PICTURE_TICKS:
                film.pictures.append(world.render().tobytes())
            if tick in (12, self.ticks):
                film.seats[tick] = world.seats[0]
        film.log = logged(world)
        return film

    def check(self, kit):
        game = self.build(kit)
        written, control = self.film(game), self.film(game, writes=False)
        if self.shows is None:
            assert written.pictures != control.pictures
        else:
            assert self.shows(written), "the write had not that effect"
            assert not self.shows(control), "that happens without the write too"
