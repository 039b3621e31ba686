"""Plays one scene twice, with and without a call to changeentityproperty().

Scripts here are shorthand: `get(` and `set(` are the two built-ins, and a word in capitals is a constant.
"""

import re
import zlib
from typing import NamedTuple

from module_bout import COLOURS
from module_script_kit import FOE_AHEAD, logged, stage

from engine import Button

PROBES = {
    "x": lambda entity: entity.x,
    "z": lambda entity: entity.depth,
    "y": lambda entity: entity.height,
    "direction": lambda entity: int(entity.facing_right),
    "health": lambda entity: entity.health,
    "mp": lambda entity: entity.get("mp"),
    "animation": lambda entity: entity.animation,
    "frame": lambda entity: entity.frame,
}
MODELS = {"hero": "Hero", "foe": "Dummy"}


def spelt_out(script):
    script = re.sub(r"\bget\(", "getentityproperty(", re.sub(r"\bset\(", "changeentityproperty(", script))
    return re.sub(r'(?<!")\b[A-Z]+\d?_[A-Z_\d]+\b', r'openborconstant("\g<0>")', script)


def furnish(kit):
    """Colour sets, a second look for Hero, a platform and a crate."""
    for number, colour in enumerate(COLOURS):
        kit.write(f"data/chars/{number}.act", bytes(colour) * 256)
    kit.picture("data/sprites/shadow3.png", 30, 8, 5)
    kit.hero("speed 20; anim idle; frame; anim attack1; frame; attack 60 50 40 20 30; frame", name="Armed")
    kit.model("Slab", "type none; anim idle; platform 20 120 0 0 60 60 40 20; frame")
    kit.model("Crate", "type obstacle; health 50; anim idle; bbox 40 40 20 60; frame")
    kit.model("Sword", "type item; subtype weapon; weapnum 2; anim idle; bbox 40 40 20 60; frame")


class Trial(NamedTuple):
    script: str
    """Runs in tick `at`. `self` is Hero, at x 100, and `foe` is Dummy, at x 130 unless `level` differs."""
    probe: str
    """As `hero.x`, at the last tick; or `picture` or `play`, which must merely differ at some time."""
    expected: object = None
    """Measured in OpenBOR."""
    keys: str = ""
    """As `right:20-60 attack:70`."""
    ticks: int = 100
    hero: str = ""
    dummy: str = ""
    level: str = FOE_AHEAD
    first: str = ""
    """Runs in both plays, just before `script`."""
    at: int = 10
    then: dict | None = None
    """More for both plays, by tick."""
    passive: bool = True

    def both_ways(self, kit):
        """Without the script, then with it. Hero's `nolife`, which only the HUD heeds, is the switch."""
        first = f"{self.first};" if self.first else ""
        gated = f'int writes = get(self, "nolife"); {first} if (writes) {{ {self.script}; }}'
        scripts = {self.at: gated} | {tick: f"{script};" for tick, script in (self.then or {}).items()}
        scripts = {tick: spelt_out(script) for tick, script in scripts.items()}
        world = stage(kit, scripts, self.hero, self.dummy, self.level, passive=self.passive)
        start = world.snapshot()
        usual = self.play(world)
        world.restore(start)
        world.players[0].set("hides_life_bar", True)
        return usual, self.play(world)

    def buttons(self, tick):
        held = 0
        for name, first, last in re.findall(r"(\w+):(\d+)-?(\d*)", self.keys):
            if int(first) <= tick <= int(last or int(first) + 3):
                held |= Button[name.upper()]
        return held

    def play(self, world):
        film = []
        for tick in range(1, self.ticks + 1):
            world.step(self.buttons(tick))
            if self.probe == "picture" and tick % 13 == 0:
                film.append(zlib.crc32(world.render().tobytes()))
            elif self.probe == "play" and tick % 5 == 0:
                film.append([[probe(each) for probe in PROBES.values()] for each in world.entities])
        logged(world)
        return film or self.reading(world)

    def reading(self, world):
        if self.probe == "score":
            return world.seats[0].score
        who, what = self.probe.split(".")
        found = [each for each in world.entities if each.name == MODELS[who]]
        return PROBES[what](found[0]) if found else "gone"
