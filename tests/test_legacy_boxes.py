"""Legacy hit and body boxes, their flags on combatBounds, and electric hits."""

import pytest

from engine import Button

from workshop import UNITS_PER_PIXEL, Workshop, bounds, slots_of

KNOCKED_DOWN, ELECTROCUTED = 10, 13
X, DEPTH = 200, 184
POINT = bounds((0, 0), (0, 0), (0, 0))
# Stays at the height of custom_value_1, and takes hits.
FLOAT = """
    function update()
      local me = game.this_entity
      me.position_offset_y = -me.custom_value_1
      me.check_being_hit()
      return false
    end
"""

either_way = pytest.mark.parametrize("sign", [1, -1], ids=["right", "left"])
either_rules = pytest.mark.parametrize("improvements", [False, True], ids=["original", "improved"])


def legacy(x, y, width, height):
    return {"x": x, "y": y, "width": width, "height": height}


FISTS = {
    "Rectangle": {"hitBox": legacy(10, 30, 40, 20)},
    "Negative": {"hitBox": legacy(10, -30, 40, -20)},
    "Line": {"hitBox": legacy(0, 0, 50, 60)},
    "FlaggedLine": {"combatBounds": bounds((0, 50), (60, 60), (-30, 30)), "legacyHitRules": True},
    "Both": {"hitBox": legacy(0, 0, 90, 60), "combatBounds": bounds((10, 50), (30, 50))},
    "Dot": {"combatBounds": bounds((40, 40), (0, 0), (0, 0))},
    "High": {"hitBox": legacy(0, 0, 50, 63)},
    "Low": {"hitBox": legacy(0, 0, 50, 58)},
    "Modern": {"combatBounds": bounds((0, 50), (63, 63))},
    "Taser": {"combatBounds": bounds((0, 50)), "electric": True, "knockDown": True},
    "Buzzer": {"combatBounds": bounds((0, 50)), "electric": True},
}
BODIES = {
    "Point": {"combatBounds": POINT},
    "Column": {"boundingBox": legacy(0, 0, 12, 60)},
    "FlaggedColumn": {"combatBounds": bounds((-12, 12), (0, 60)), "legacyHeightRules": True},
    "PlainColumn": {"combatBounds": bounds((-12, 12), (0, 60))},
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("legacy") / "Test")

    def attacker(name, fist, depth=8):
        jab = {"duration": 12, "hitboxes": [{"frame": 2, "duration": 2, "damage": 5, **fist}]}
        slots = slots_of("Axel", slot_29={**jab, "bodyBoxes": []})
        body = bounds((-8, 8), depth=(-depth, depth))
        pack.entity(name, "Axel", globalCombatBounds=body, animationsLogic=slots)

    for name, fist in FISTS.items():
        attacker(name, fist)
    attacker("Thin", FISTS["Line"], depth=3)
    attacker("FlaggedThin", FISTS["FlaggedLine"], depth=3)
    for name, body in BODIES.items():
        slots = slots_of("Galsia", slot_0={"bodyBoxes": [{"frame": 0, **body}]})
        pack.entity(name, ai=FLOAT, animationsLogic=slots)
    pack.entity("Global", ai=FLOAT, globalBodyBox=legacy(0, 0, 30, 60))
    return pack.load()


def jab(game, attacker, victim, gap=40, height=0, nearer=0, sign=1, **options):
    world = game.arena(**options)
    world.spawn(attacker, x=X, depth=DEPTH, player=0, facing_right=sign > 0)
    foe = world.spawn(victim, x=X + sign * gap, depth=DEPTH + nearer, passive=True)
    foe.set("custom_value_1", height * UNITS_PER_PIXEL)
    world.step(Button.ATTACK)
    while world.tick < 8 and not world.hits:
        world.step()
    return world, foe


def reach(game, attacker, victim, axis, values, **place):
    """Those of `values` at which the jab lands."""
    return [each for each in values if jab(game, attacker, victim, **{**place, axis: each})[0].hits]


@either_way
@either_rules
@pytest.mark.parametrize("attacker", ["Rectangle", "Negative", "Both"])
def test_a_hit_box_is_a_rectangle_from_x_and_y(game, sign, improvements, attacker):
    options = {"sign": sign, "improvements": improvements}
    assert reach(game, attacker, "Point", "gap", [9, 10, 50, 51], height=40, **options) == [10, 50]
    assert reach(game, attacker, "Point", "height", [29, 30, 50, 51], **options) == [30, 50]


@either_way
@either_rules
@pytest.mark.parametrize("attacker", ["Line", "FlaggedLine"])
def test_a_hit_box_at_the_origin_is_a_line_at_its_height(game, sign, improvements, attacker):
    options = {"sign": sign, "improvements": improvements}
    assert reach(game, attacker, "Point", "height", [0, 30, 59, 60, 61], **options) == [60]
    assert reach(game, attacker, "Point", "gap", [-1, 0, 50, 51], height=60, **options) == [0, 50]


@either_way
@pytest.mark.parametrize("attacker", ["Line", "FlaggedLine"])
def test_a_lines_spark_is_at_its_tip(game, sign, attacker):
    world, _ = jab(game, attacker, "Galsia", gap=35, sign=sign)
    assert [(each.x, each.height) for each in world.entities if each.name == "SmallHit"] == [
        (X + sign * 50, 60)
    ]


@pytest.mark.parametrize(("attacker", "depth"), [("Line", 8), ("Thin", 3), ("FlaggedThin", 3)])
def test_a_legacy_attack_is_as_deep_as_its_attacker(game, attacker, depth):
    tried = [-depth - 1, -depth, depth, depth + 1]
    assert reach(game, attacker, "Point", "nearer", tried, height=60) == [-depth, depth]


@either_way
@pytest.mark.parametrize(("victim", "half"), [("Column", 12), ("FlaggedColumn", 12), ("Global", 30)])
def test_a_legacy_body_extends_its_width_to_each_side(game, sign, victim, half):
    tried = [39 - half, 40 - half, 40 + half, 41 + half]
    assert reach(game, "Dot", victim, "gap", tried, sign=sign) == tried[1:3]


@either_rules
@pytest.mark.parametrize("victim", ["Column", "Global"])
def test_a_legacy_body_is_as_tall_as_its_height(game, improvements, victim):
    landed = [jab(game, name, victim, improvements=improvements)[0].hits for name in ("Line", "High")]
    assert landed == [1, 0]


@pytest.mark.parametrize("victim", ["Column", "FlaggedColumn", "Global"])
@pytest.mark.parametrize(
    ("attacker", "nearer", "original", "improved"), [("High", -4, 1, 0), ("Low", 4, 0, 1)]
)
def test_two_legacy_boxes_meet_by_screen_rows_or_by_height(
    game, victim, attacker, nearer, original, improved
):
    landed = [jab(game, attacker, victim, nearer=nearer, improvements=each)[0].hits for each in (False, True)]
    assert landed == [original, improved]


@pytest.mark.parametrize(("attacker", "victim"), [("High", "PlainColumn"), ("Modern", "Column")])
def test_one_plain_box_is_enough_to_meet_by_height(game, attacker, victim):
    assert reach(game, attacker, victim, "height", [0, 3], nearer=-4, improvements=False) == [3]


def slots_after_hit(world, victim):
    slots = []
    while victim.animation != KNOCKED_DOWN and len(slots) < 100:
        slots.append(victim.animation)
        world.step()
    return slots


@either_way
@pytest.mark.parametrize("attacker", ["Taser", "Buzzer"])
def test_an_electric_hit_plays_slot_13_for_32_ticks_and_then_floors(game, sign, attacker):
    world, foe = jab(game, attacker, "Galsia", sign=sign)
    while foe.get("is_paused"):
        world.step()
    assert slots_after_hit(world, foe) == [ELECTROCUTED] * 32
    world.step(ticks=10)
    assert (foe.health, sign * (foe.x - X) > 40) == (96 - 5, True)


@pytest.mark.parametrize("source", ["Electra", "Electric Floor"])
def test_electra_and_the_electric_floor_electrocute(game, source):
    slots = set()
    # Electra draws her attacks at random, and only one of them is electric.
    for seed in range(4):
        world = game.arena(seed=seed)
        hero = world.spawn("Axel", x=X, depth=DEPTH, player=0)
        world.spawn(source, x=X + (100 if source == "Electra" else 0), depth=DEPTH)
        while world.tick < 2000 and hero.alive:
            slots.add(hero.animation)
            world.step()
    assert ELECTROCUTED in slots
