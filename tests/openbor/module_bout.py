"""A fight between the stock fighters of module_kit, played a tick at a time.

Hero stands at x 100 and faces right. His punch reaches x 110 to 150, from 30 to 50 px above the floor.
"""

from itertools import groupby

import pytest

from engine import Button

from module_kit import FIGURE, PALETTE

DEPTH = 190
SECOND = 200
LUA_UNIT = 1000 / 65536  # pixels
PUNCH = "attack.coordinates 60 50 40 20; attack.damage.force 10"
FELLS = "attack.reaction.fall.force 1"
GUARD = "holdblock 2; anim block; frame"
SPARK = "type none; anim idle; offset 50 50; frame data/chars/spark.png"
SPARK_COLOUR = PALETTE[9]
# The figure's colour in each of the colour sets that COLOURFUL gives.
COLOURS = [PALETTE[2], (250, 250, 0), (0, 250, 250), (120, 0, 120), (90, 90, 90)]
COLOURFUL = f"palette {FIGURE}; " + "; ".join(f"alternatepal data/chars/{n}.act" for n in range(1, 5))


def about(figure):
    """Ticks or pixels, within what the traces allow."""
    return pytest.approx(figure, abs=2)


def swing(boxes, animation="attack1"):
    """An animation of three frames, of which the second has these boxes."""
    return f"anim {animation}; delay 5; frame; {boxes}; frame; collision.index 0; attack none; frame"


def punch(lines="", animation="attack1"):
    return swing(f"{PUNCH}; {lines}", animation)


class Bout:
    """`foe` is Dummy, or the second player if `rival` gives lines for one. Both face Hero from `x`."""

    def __init__(self, kit, hero=None, dummy=None, *, rival=None, x=140, depth=DEPTH, seed=0):
        kit.picture("data/chars/spark.png", 100, 104, 9)
        for number, colour in enumerate(COLOURS):
            kit.write(f"data/chars/{number}.act", bytes(colour) * 256)
        if hero is not None:
            kit.hero(f"atchain 1; {hero}")
        if dummy is not None:
            kit.dummy(dummy)
        if rival is not None:
            kit.hero(rival, name="Rival")
        self.world = kit.start(seed=seed)
        self.sounds = []
        self.hero = self.world.players[0]
        if rival is None:
            self.foe = self.spawn("Dummy", x, depth)
        else:
            self.foe = self.spawn("Rival", x, depth, player=1)
        self.run(4)

    def spawn(self, name, x, depth=DEPTH, *, facing_right=False, **more):
        return self.world.spawn(name, x, depth, facing_right=facing_right, **more)

    def run(self, ticks, *buttons):
        for _ in range(ticks):
            self.world.step(*buttons)
            self.sounds += [event.sound.path.rpartition("/")[2] for event in self.world.events if event.sound]
        assert not self.world.script_errors
        return self

    def tap(self, *buttons):
        return self.run(2, *buttons).run(2)

    def until(self, condition, *buttons, limit=2000):
        """Returns the ticks that it took."""
        for ticks in range(limit):
            if condition():
                return ticks
            self.run(1, *buttons)
        pytest.fail(f"still waiting after {limit} ticks")

    def strike(self, button=Button.ATTACK, rival=0):
        """Stops on the tick in which Hero's boxes open. The second player holds `rival` throughout."""
        self.until(lambda: self.hero.animation == "idle", 0, rival)
        self.run(2, 0, rival).run(2, button, rival)
        self.until(lambda: self.hero.frame == 1, 0, rival)
        return self

    def strike_again(self, button=Button.ATTACK, rival=0):
        """Once the immunity that a hit gives has passed."""
        return self.run(40, 0, rival).strike(button, rival)

    def film(self, look, ticks, *buttons):
        """What `look()` gives now and after each tick, without repeats."""
        seen = [look()] + [self.run(1, *buttons) and look() for _ in range(ticks)]
        return [each for each, _ in groupby(seen)]

    def animations(self, entity, ticks, *buttons):
        return self.film(lambda: entity.animation if entity.alive else "gone", ticks, *buttons)

    def all(self, name):
        return [entity for entity in self.world.entities if entity.name == name]

    def colour(self, entity):
        """On the screen, at its waist."""
        row, column = int(entity.depth - entity.height) - 30, int(entity.x) - self.world.camera
        return tuple(int(channel) for channel in self.world.render()[row, column])

    def printed(self):
        return [line.text for line in self.world.read_log()]


def scripted(kit, body, name="mind"):
    """The header line for a Lua `update()` with this body, in which `me` is the entity."""
    kit.write(f"data/scripts/{name}.lua", f"function update()\nlocal me = game.this_entity\n{body}\nend\n")
    return f"aiscript data/scripts/{name}.lua"
