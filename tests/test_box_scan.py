"""A pack's scan files victims by faction and place. It must find the hits that trying every pair finds."""

import random
from typing import NamedTuple

import pytest
from crowd_kit import FARTHEST, crowds, move, overlap, placed, random_boxes, seeded
from hypothesis import given
from hypothesis import strategies as st

from workshop import Workshop, bounds, slots_of

HEALTH = 50_000
# Whom the hitboxes of each side hit, by the entity of Classic that stands for it.
VICTIMS = {
    "Axel": {"Galsia", "Crate"},
    "Galsia": {"Axel", "Crate"},
    "Crate": {"Axel", "Galsia"},
    "BigHit": {"Axel", "Galsia", "Crate"},
}


class Kind(NamedTuple):
    name: str
    side: str
    hitboxes: list
    bodies: list
    first_damage: int
    """Each hitbox of the pack does its own damage, which tells who hit with which."""

    def __repr__(self):
        return self.name


def usable_hitbox(box):
    """A legacy hitbox is as deep as its attacker, here 8 px each way, and one at the feet is a mere line."""
    return box._replace(depth=(-8, 8), legacy=0 not in box.x) if box.legacy else box


def kinds():
    dice = random.Random(8)
    sides = ["Axel", "Galsia"] * 10 + ["Crate"] * 4 + ["BigHit"] * 2
    return [
        Kind(
            f"Kind{number}",
            side,
            [*map(usable_hitbox, random_boxes(dice))],
            random_boxes(dice),
            1 + 64 * number,
        )
        for number, side in enumerate(sides)
    ]


KINDS = kinds()
# The grid of places wraps round every 4,096 px along the level and every 128 px in depth.
XS = st.sampled_from([0, 200, 4096, 4296, -4096, -FARTHEST, FARTHEST]) | st.integers(-FARTHEST, FARTHEST)
DEPTHS = st.sampled_from([180, 180, 180 + 128, 128, 0, -FARTHEST, FARTHEST])


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("scan") / "Test")
    for kind in KINDS:
        hitboxes = [
            {"frame": 0, "combatBounds": bounds(*box[:3]), "damage": damage, "legacyHitRules": box.legacy}
            for damage, box in enumerate(kind.hitboxes, kind.first_damage)
        ]
        bodies = [
            {"frame": 0, "combatBounds": bounds(*box[:3]), "legacyHeightRules": box.legacy}
            for box in kind.bodies
        ]
        slots = slots_of(kind.side, slot_0={"duration": 200, "hitboxes": hitboxes, "bodyBoxes": bodies})
        pack.entity(kind.name, kind.side, animationsLogic=slots, globalCombatBounds={"enabled": False})
    return pack.load()


def meet(hitbox, attacker, body, victim, improvements):
    """Under the original rules two legacy boxes meet by their rows on the screen, and not by height."""
    if hitbox.legacy and body.legacy and not improvements:
        hitbox = hitbox._replace(height=[edge - attacker.depth for edge in hitbox.height])
        body = body._replace(height=[edge - victim.depth for edge in body.height])
    return overlap(hitbox, body)


def expected_damage(crowd, improvements):
    """One hit a tick: that of the first attacker to touch, with the first of its hitboxes that does."""
    hitboxes = [[placed(box, each) for box in each.kind.hitboxes] for each in crowd]
    for victim in crowd:
        bodies = [placed(box, victim) for box in victim.kind.bodies]
        damages = (
            damage
            for attacker, boxes in zip(crowd, hitboxes, strict=True)
            if victim.kind.side in VICTIMS[attacker.kind.side]
            for damage, hitbox in enumerate(boxes, attacker.kind.first_damage)
            if any(meet(hitbox, attacker, body, victim, improvements) for body in bodies)
        )
        yield next(damages, 0)


def test_a_crowd_takes_the_hits_that_an_all_pairs_check_finds(game):
    seen = []

    @seeded
    @given(crowds(KINDS, XS, DEPTHS), st.booleans())
    def check(crowd, improvements):
        world = game.arena(improvements=improvements)
        entities = [world.spawn(each.kind.name, x=200, depth=180, passive=True) for each in crowd]
        for entity, member in zip(entities, crowd, strict=True):
            entity.set("health", HEALTH)
            move(entity, member)
        world.step()
        taken = [HEALTH - entity.health for entity in entities]
        assert taken == list(expected_damage(crowd, improvements))
        seen.extend(taken)

    check()
    assert 0.1 < seen.count(0) / len(seen) < 0.9, "the crowds should be neither all hits nor all misses"
