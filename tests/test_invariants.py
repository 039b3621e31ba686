"""Seeded random play, checked every tick for what must never happen."""

import random

import pytest

from engine import Bot, Button
from engine._core.classic.modes import MODES

from workshop import Workshop

NAMES = {number: name for name, number in MODES.items()}
DOWN = {"knocked_down", "lying", "rising", "dying", "shocked", "thrown", "plunging"}
HOLDING = {"grabbing", "vaulting", "carrying", "throwing"}
HELD = {"held", "thrown"}
# All that may follow each state of being down. A safe landing is "performing", a dropped victim "falling".
SEQUELS = {
    "knocked_down": {"lying", "performing", "plunging"},
    "lying": {"rising", "dying", "plunging"},
    "rising": {"knocked_down", "plunging"},
    "dying": {"plunging"},
    "shocked": {"knocked_down", "plunging"},
    "thrown": {"knocked_down", "standing", "falling", "hurt"},
    "plunging": set(),
}
FIGHTERS = ["Axel", "Max", "Blaze", "Skate"]
DIRECTIONS = [0, Button.LEFT, Button.RIGHT, Button.RIGHT, Button.UP, Button.DOWN, Button.RIGHT | Button.DOWN]
ACTIONS = [0, 0, 0, Button.ATTACK, Button.ATTACK, Button.JUMP, Button.SPECIAL, Button.ATTACK | Button.JUMP]


def mode(entity):
    return NAMES[entity.get("object_mode")]


def fighters_in(world):
    return [each for each in world.entities if each.get("is_enemy") or each.get("player_number")]


class Masher:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.held = 0

    def buttons(self):
        if self.dice.random() < 0.15:
            self.held = self.dice.choice(DIRECTIONS) | self.dice.choice(ACTIONS)
        return self.held


def check(world, before):
    """Returns each fighter's mode, to pass in after the next tick. One that has finished rising is up."""
    now = {}
    for each in fighters_in(world):
        now[each] = state = mode(each)
        partner = each.get("grab_partner")
        if state in DOWN:
            assert not each.get("is_attacking"), (world.tick, each, state)
            assert not each.get("is_vulnerable"), (world.tick, each, state)
        if before.get(each) in DOWN and state != before[each]:
            assert state in SEQUELS[before[each]], (world.tick, each, before[each], state)
        assert (partner is not None) == (state in HOLDING | HELD), (world.tick, each, state)
        if state == "rising" and each.get("is_animation_over"):
            now[each] = "standing"
        if partner:
            assert partner.get("grab_partner") == each
            assert (state in HOLDING) == (mode(partner) in HELD)
    return now


@pytest.mark.parametrize("seed", range(16))
@pytest.mark.reported("blocks_while_down")
def test_after_random_play_nobody_acted_while_down_and_the_stage_can_be_won(classic, seed):
    dice = random.Random(seed)
    players = dice.choices(FIGHTERS, k=dice.choice([1, 2, 4]))
    world = classic.start(
        classic.levels[seed % len(classic.levels)],
        players,
        seed,
        invincible=True,
        width=dice.choice([320, 400]),
        improvements=dice.random() < 0.5,
    )
    mashers = [Masher(dice.random()) for _ in players]
    bots = [Bot(seat) for seat in range(len(players))]
    modes = {}
    while world.outcome is None and world.tick < 60_000:
        if world.tick % 900 < 450:
            world.step(*(each.buttons() for each in mashers))
        else:
            world.step(*(each.buttons(world) for each in bots))
        modes = check(world, modes)
    assert (world.outcome, world.script_errors, world.read_log()) == ("cleared", [], [])


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    """A floor with a pit, and entities that leave the world when told to."""
    pack = Workshop(tmp_path_factory.mktemp("yard") / "Yard")
    leaves = (
        "function update() if game.this_entity.custom_value_1 == 1 then game.this_entity.remove() end end"
    )
    for name in [*FIGHTERS, "Galsia"]:
        pack.entity(name, name, ai=leaves)
    pack.level(length=800, clock=0, pits=[{"xMin": 20, "xMax": 90, "depthMin": 200, "depthMax": 224}])
    return pack.load()


def strike(world, entity):
    world.spawn("Explosion", entity.x, entity.depth)


def kill(world, entity):
    entity.set("health", 0)


def drop_in_pit(world, entity):
    for each in (entity, entity.get("grab_partner")):
        each.set("position_x", 50 * 65.536)
        each.set("position_y", 210 * 65.536)


def remove(world, entity):
    entity.set("custom_value_1", 1)


@pytest.mark.parametrize("way_out", [strike, kill, drop_in_pit, remove])
@pytest.mark.parametrize("whom", ["holder", "victim"])
@pytest.mark.parametrize("fighter", FIGHTERS)
@pytest.mark.reported("effect_outlives_owner")
def test_every_way_out_of_a_hold_frees_both_parties(yard, fighter, whom, way_out):
    for seed in range(12):
        dice = random.Random(seed)
        world = yard.start(players=[fighter], seed=seed)
        hero = world.players[0]
        foe = world.spawn("Galsia", hero.x + 40, hero.depth, facing_right=seed % 2 == 0, passive=True)
        while not hero.get("grab_partner"):
            world.step(Button.RIGHT)
        # Part-way through a hold, a grab attack, a throw, a vault or a carry.
        world.step(dice.choice([0, Button.ATTACK, Button.ATTACK | Button.LEFT, Button.JUMP]))
        world.step(ticks=dice.randrange(4))
        assert hero.get("grab_partner") == foe
        way_out(world, hero if whom == "holder" else foe)

        modes = {}
        for _ in range(120):
            world.step()
            modes = check(world, modes)
        assert not set(modes.values()) & (HOLDING | HELD)
        world.step(ticks=200)
        assert all(mode(each) == "standing" for each in (hero, foe) if each.alive)
