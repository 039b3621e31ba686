"""A module's attacks visit only the types that they can hurt. They must hit as if they tried everybody."""

import math
import random
from typing import NamedTuple

import pytest
from crowd_kit import FARTHEST, crowds, move, overlap, placed, random_boxes, seeded
from hypothesis import given
from hypothesis import strategies as st
from module_script_kit import hook

from module_kit import ModuleKit

HEALTH = 50_000
STRIKING_TICK = 12
AXES = ("x", "height", "depth")
TYPES = ["player", "enemy", "npc", "obstacle"]
# Their slots, once they have left, put latecomers among those who came before.
PASSER_BY = "type enemy; lifespan 0.01; anim idle; frame"


class Kind(NamedTuple):
    name: str
    type: str
    new_type: str
    """Which it takes just before it strikes."""
    groups: list
    hurts_types: list
    hurts_groups: list
    rule: str
    attacks: list
    bodies: list
    first_damage: int
    """Each attack box of the module does its own damage, which tells who hit with which."""

    def __repr__(self):
        return self.name

    def hurts(self, other, other_type):
        by_type, by_group = other_type in self.hurts_types, bool({*self.hurts_groups} & {*other.groups})
        return {"": by_group, "type_inclusive": by_group and by_type, "type_exclusive": by_type}[self.rule]


def kinds():
    dice = random.Random(8)

    def some(choices):
        return dice.sample(choices, dice.randint(1, len(choices) - 1))

    def boxes():
        """A file cannot give a box no depth at all."""
        return [box for box in random_boxes(dice) if any(box.depth)]

    return [
        Kind(
            f"Kind{number}",
            kind,
            dice.choice([kind, *TYPES]),
            some("abc"),
            some(TYPES),
            some("abc"),
            dice.choice(["", "type_inclusive", "type_exclusive"]),
            boxes(),
            boxes(),
            1 + 64 * number,
        )
        for number, kind in enumerate(TYPES * 6)
    ]


KINDS = kinds()
XS = st.sampled_from([0, 200, 4000, -32000, FARTHEST]) | st.integers(-32000, FARTHEST)
DEPTHS = st.sampled_from([190, 190, 0, -FARTHEST, FARTHEST])


def outline(box):
    """In a picture whose feet are at (50, 100)."""
    (left, right), (low, high), (far, near) = box[:3]
    return f"{50 + left} {100 - high} {right - left} {high - low} {-far} {near}"


def model_text(kit, kind):
    strike = f"""if (openborvariant("elapsed_time") == {STRIKING_TICK}) {{
        changeentityproperty(self, "type", openborconstant("TYPE_{kind.new_type.upper()}"));
        performattack(self, openborconstant("ANI_ATTACK1"));
    }}"""
    bodies = [f"collision.index {index}; bbox {outline(box)}" for index, box in enumerate(kind.bodies)]
    attacks = [
        f"collision.index {index}; attack.coordinates {outline(box)}"
        f"; attack.damage.force {kind.first_damage + index}; attack.reaction.pain.disable 1"
        for index, box in enumerate(kind.attacks)
    ]
    return "; ".join(
        [
            f"type {kind.type}; health {HEALTH}; offscreenkill {FARTHEST}; {hook(kit, 'script', strike)}",
            f"faction_group_member {' '.join(kind.groups)}",
            f"faction_type_damage_direct {' '.join(kind.hurts_types)}",
            f"faction_group_damage_direct {' '.join(kind.hurts_groups)} {kind.rule}",
            *["anim idle", *bodies, "frame"],
            *["anim attack1", *bodies, *attacks, "frame"],
        ]
    )


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    kit = ModuleKit(tmp_path_factory.mktemp("scan")).rules("versusdamage 1").model("PasserBy", PASSER_BY)
    for kind in KINDS:
        kit.model(kind.name, model_text(kit, kind))
    return kit.load()


def expected_damage(crowd):
    """They strike in turn, from whole pixels, and the first hit makes its victim immune to the rest."""
    crowd = [each._replace(**{axis: math.trunc(getattr(each, axis)) for axis in AXES}) for each in crowd]
    attacks = [[placed(box, each) for box in each.kind.attacks] for each in crowd]
    for place, victim in enumerate(crowd):
        bodies = [placed(box, victim) for box in victim.kind.bodies]
        damages = (
            damage
            for turn, attacker in enumerate(crowd)
            if turn != place
            and attacker.kind.hurts(victim.kind, victim.kind.new_type if turn > place else victim.kind.type)
            for damage, attack in enumerate(attacks[turn], attacker.kind.first_damage)
            if any(overlap(attack, body) for body in bodies)
        )
        yield next(damages, 0)


def assemble(world, crowd, dice):
    """Gives each entity its member. Some come late, and take the slots of others who have left."""

    def spawn(name):
        return world.spawn(name, x=200, depth=190, passive=True)

    members, early = {}, dice.randrange(len(crowd))
    for member in crowd[:early]:
        if dice.random() < 0.3:
            spawn("PasserBy")
        members[spawn(member.kind.name)] = member
    world.step(ticks=STRIKING_TICK - 1)
    members |= {spawn(member.kind.name): member for member in crowd[early:]}
    world.step()
    return members


def test_a_crowd_takes_the_hits_that_an_all_pairs_check_finds(game):
    seen = []

    @seeded
    @given(crowds(KINDS, XS, DEPTHS), st.randoms(use_true_random=True))
    def check(crowd, dice):
        world = game.arena()
        members = assemble(world, crowd, dice)
        entities = world.entities
        for entity in entities:
            move(entity, members[entity])
        world.step()
        taken = [HEALTH - entity.health for entity in entities]
        assert not world.script_errors
        assert taken == list(expected_damage([members[entity] for entity in entities]))
        seen.extend(taken)

    check()
    assert 0.1 < seen.count(0) / len(seen) < 0.9, "the crowds should be neither all hits nor all misses"
