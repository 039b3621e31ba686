"""Weapons: attacking, overlays, wear and throwing."""

import numpy as np
import pytest

from engine import Button

from workshop import Workshop, bounds, classic_json, slots_of

STAND, KNOCKED_DOWN, JAB, STAB, THROW = 0, 10, 29, 42, 44
LYING = 11
FLYING, GROUNDED, BLINKING = 6, 8, 10
X, DEPTH = 200, 184
HURL = Button.ATTACK | Button.JUMP
RELEASE_TICKS = {"Axel": 7, "Blaze": 12, "Skate": 5, "Max": 9}
ATTACK_SLOTS = {"Knife": 42, "Pipe": 43, "Sword": 45, "Kunai": 46}
# Pixels a tick, and the weapon's slot in flight.
FLIGHTS = {"Knife": (8, 6), "Pipe": (5, 10), "Sword": (4, 10), "Kunai": (6, 6), "Grenade": (3, 10)}
MAGENTA, GREEN = (255, 0, 255), (0, 255, 0)

either_way = pytest.mark.parametrize("sign", [1, -1], ids=["right", "left"])


def overlay(x=-20, y=-62, direction=6, behind=False):
    return {"position": {"x": x, "y": y}, "direction": direction, "showBehind": behind}


OVERLAYS = {
    **{f"Angle{n}": overlay(direction=n) for n in range(8)},
    "Front": overlay(),
    "Behind": overlay(behind=True),
    "Pocket": None,
}


def block_art(pack, name, size, colour, animations):
    pack.image(f"Entities/{name}/0.png", size, colour)
    pack.write(f"Entities/{name}/animations.json", {"animations": animations})
    pack.write(f"Entities/{name}/spriteSettings.json", {"pivots": [{"x": size[0] // 2, "y": 0}]})


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("weapons") / "Test")
    for name in FLIGHTS:
        pack.entity(f"My {name}", name)
    pack.entity("My Blaze", "Blaze")
    pack.entity("Stabber", "Axel", animationsLogic=slots_of("Axel", slot_43=None)[:45])
    pack.entity("Clumsy", "Axel", animationsLogic=slots_of("Axel")[:STAB])
    pack.entity("Monk", "Axel", canUseWeapons=False)
    pack.entity("Quick", "Axel", animationsLogic=slots_of("Axel", slot_44={"weaponThrowFrame": 2}))
    prod = {"frame": 0, "combatBounds": bounds((-30, 30)), "damage": 1}
    pack.entity("Prodder", animationsLogic=slots_of("Galsia", slot_0={"hitboxes": [prod]}))
    still = {"imageId": 0, "duration": 10}
    for name, weapon in OVERLAYS.items():
        pack.entity(name, "Axel")
        block_art(pack, name, (40, 80), GREEN, [{"frames": [{**still, "weapon": weapon}]}])
    pack.entity("Brick", "Knife")
    block_art(pack, "Brick", (8, 4), MAGENTA, [{"frames": [still]}] * 12)
    return pack.load()


def armed(game, weapon="Knife", fighter="Axel", sign=1, **options):
    world = game.arena(**options)
    hero = world.spawn(fighter, x=X, depth=DEPTH, player=0, facing_right=sign > 0)
    held = world.spawn(weapon, x=X, depth=DEPTH)
    world.step(Button.ATTACK)
    world.step(ticks=30)
    assert hero.get("weapon").name == weapon
    return world, hero, held


def wait_for(world, condition, limit=300):
    for ticks in range(limit):
        if condition():
            return ticks
        world.step()
    pytest.fail(f"nothing happened in {limit} ticks")


def release(world, hero, buttons=HURL):
    world.step(buttons)
    wait_for(world, lambda: hero.get("weapon") is None, limit=30)


def fetch(world, hero, weapon):
    for axis in ("position_x", "position_y"):
        hero.set(axis, weapon.get(axis))
    world.step(Button.ATTACK)
    world.step(ticks=30)


def box_of(world, colour):
    """Left, top, right and bottom of the pixels of that colour, the last two exclusive."""
    rows, columns = np.nonzero((world.render() == colour).all(axis=2))
    return (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1) if rows.size else None


@either_way
@pytest.mark.parametrize("fighter", RELEASE_TICKS)
@pytest.mark.parametrize(("weapon", "slot"), ATTACK_SLOTS.items())
def test_each_weapon_has_its_attack_and_it_lands(game, sign, fighter, weapon, slot):
    world, hero, _ = armed(game, weapon, fighter, sign)
    foe = world.spawn("Galsia", x=X + sign * 45, depth=DEPTH, passive=True)
    world.step(Button.ATTACK)
    assert hero.animation == slot
    world.step(ticks=70)
    assert (foe.health < 96, hero.get("weapon").name) == (True, weapon)


@pytest.mark.parametrize(("weapon", "slot"), ATTACK_SLOTS.items())
def test_a_custom_weapon_attacks_as_its_reference(game, weapon, slot):
    world, hero, _ = armed(game, f"My {weapon}")
    world.step(Button.ATTACK)
    assert hero.animation == slot


@pytest.mark.parametrize("weapon", ATTACK_SLOTS)
@pytest.mark.parametrize(("fighter", "slot"), [("Stabber", STAB), ("Clumsy", STAND)])
def test_a_missing_slot_falls_back_to_42_and_then_to_nothing(game, weapon, fighter, slot):
    world, hero, _ = armed(game, weapon, fighter)
    world.step(Button.ATTACK)
    assert hero.animation == slot
    world.step(ticks=40)
    world.step(Button.RIGHT, ticks=4)
    assert (hero.x, hero.get("weapon").name) == (X + 5, weapon)


@pytest.mark.parametrize(
    ("fighter", "weapon", "improvements", "slot"),
    [
        ("Blaze", "Knife", True, 50),
        ("My Blaze", "My Knife", True, 50),
        ("Blaze", "Knife", False, 42),
        ("Blaze", "Kunai", True, 46),
        ("Axel", "Knife", True, 42),
    ],
)
def test_blazes_improved_knife(game, fighter, weapon, improvements, slot):
    world, hero, _ = armed(game, weapon, fighter, improvements=improvements)
    world.step(Button.ATTACK)
    assert hero.animation == slot


def test_a_fighter_who_cannot_use_weapons_punches_over_one(game):
    world = game.arena()
    hero = world.spawn("Monk", x=X, depth=DEPTH, player=0)
    world.spawn("Knife", x=X, depth=DEPTH)
    world.step(Button.ATTACK)
    assert (hero.animation, hero.get("weapon")) == (JAB, None)


def test_food_is_eaten_with_a_weapon_in_hand(game):
    world, hero, _ = armed(game)
    hero.set("health", 50)
    fetch(world, hero, world.spawn("Apple", x=X, depth=DEPTH))
    assert (hero.health, hero.get("weapon").name) == (82, "Knife")


@either_way
@pytest.mark.parametrize("direction", range(8))
def test_an_overlay_is_negative_forward_and_up_and_picks_the_sprite(game, sign, direction):
    _, _, knife = armed(game, "Knife", f"Angle{direction}", sign)
    assert (knife.x, knife.height, knife.depth) == (X + sign * 20, 62, DEPTH)
    assert (knife.animation, knife.facing_right) == (direction, sign > 0)


@either_way
@pytest.mark.parametrize(("fighter", "visible"), [("Front", (16, 24)), ("Behind", (20, 24))])
def test_a_weapon_is_drawn_at_the_overlay_before_or_behind_its_holder(game, sign, fighter, visible):
    world, _, _ = armed(game, "Brick", fighter, sign)
    left, _, right, floor = box_of(world, GREEN)
    near, far = sorted((left + right) // 2 + sign * each for each in visible)
    assert box_of(world, MAGENTA) == (near, floor - 66, far, floor - 62)


def test_a_frame_without_an_overlay_hides_the_weapon(game):
    world, _, _ = armed(game, "Brick", "Pocket")
    assert box_of(world, MAGENTA) is None


def test_a_weapon_keeps_up_with_a_jump(game):
    world, hero, knife = armed(game)
    world.step(Button.RIGHT | Button.JUMP, ticks=20)
    position = classic_json("Axel", "animations.json")["animations"][2]["frames"][hero.frame]["weapon"]
    assert hero.height > 30
    assert (hero.x - knife.x, hero.height - knife.height) == tuple(
        position["position"][axis] for axis in "xy"
    )


def test_axels_standing_knife_is_62_px_up(game):
    world, hero, knife = armed(game)
    wait_for(world, lambda: hero.frame == 0)
    assert knife.height == 62


def knock_away(world, hero):
    prodder = world.spawn("Prodder", x=hero.x, depth=hero.depth, passive=True)
    world.step(ticks=2)
    prodder.set("position_x", 200_000)


def throw_at_a_foe(world, hero):
    foe = world.spawn("Galsia", x=hero.x + 75, depth=hero.depth, passive=True)
    release(world, hero)
    wait_for(world, lambda: foe.health < 96)
    foe.set("position_x", 200_000)


@pytest.mark.parametrize("weapon", [*ATTACK_SLOTS, "My Knife"])
@pytest.mark.parametrize("lose", [knock_away, throw_at_a_foe])
def test_a_weapon_survives_three_drops_and_then_blinks_away(game, weapon, lose):
    world, hero, held = armed(game, weapon)
    for _ in range(3):
        lose(world, hero)
        assert hero.get("weapon") is None
        world.step(ticks=120)
        assert (held.animation, held.get("object_mode"), held.height) == (LYING, GROUNDED, 0)
        fetch(world, hero, held)
        assert hero.get("weapon").name == weapon
    lose(world, hero)
    wait_for(world, lambda: held.get("object_mode") == BLINKING)
    fetch(world, hero, held)
    world.step(ticks=90)
    assert (hero.get("weapon"), held.alive) == (None, False)


@either_way
@pytest.mark.parametrize(("fighter", "tick"), [*RELEASE_TICKS.items(), ("My Blaze", 12), ("Quick", 2)])
def test_a_throw_leaves_60_px_ahead_and_52_up_on_the_fighters_tick(game, sign, fighter, tick):
    world, hero, knife = armed(game, "Knife", fighter, sign)
    release(world, hero)
    assert (hero.animation, hero.get("current_animation_frame")) == (THROW, tick)
    assert (knife.x, knife.height, knife.depth) == (X + sign * 60, 52, DEPTH)
    assert knife.get("owner").name == fighter


@either_way
@pytest.mark.parametrize("prefix", ["", "My "], ids=["classic", "custom"])
@pytest.mark.parametrize("weapon", FLIGHTS)
def test_each_weapon_flies_at_its_speed_in_its_slot(game, sign, prefix, weapon):
    world, hero, held = armed(game, prefix + weapon, sign=sign)
    release(world, hero)
    world.step(ticks=5)
    assert (sign * (held.x - X) - 60) / 5 == FLIGHTS[weapon][0]
    assert (held.animation, held.get("object_mode")) == (FLIGHTS[weapon][1], FLYING)


@either_way
@pytest.mark.parametrize("weapon", [*ATTACK_SLOTS, "My Pipe"])
def test_a_thrown_weapon_floors_one_foe_for_8_without_a_spark(game, sign, weapon):
    world, hero, _ = armed(game, weapon, sign=sign)
    near, far = (world.spawn("Galsia", x=X + sign * gap, depth=DEPTH, passive=True) for gap in (110, 170))
    release(world, hero)
    wait_for(world, lambda: near.health < 96)
    assert (near.health, near.animation) == (96 - 8, KNOCKED_DOWN)
    assert {each.name for each in world.entities} == {"Axel", "Galsia", weapon}
    world.step(ticks=60)
    assert sign * (near.x - X) > 110
    assert (far.health, hero.health, world.seats[0].score) == (96, 104, 80)


def test_a_thrown_weapon_passes_a_partner_and_breaks_a_container(game):
    world, hero, _ = armed(game)
    partner = world.spawn("Max", x=X + 90, depth=DEPTH, player=1)
    container = world.spawn("Bin", x=X + 160, depth=DEPTH)
    release(world, hero)
    world.step(ticks=20)
    assert (partner.health, container.animation) == (104, 1)


@either_way
@pytest.mark.parametrize("weapon", ["Grenade", "My Grenade"])
def test_attack_lobs_a_grenade_whose_explosion_hurts_everybody(game, sign, weapon):
    world, hero, grenade = armed(game, weapon, sign=sign)
    release(world, hero, Button.ATTACK)
    wait_for(world, lambda: not grenade.alive)
    [blast] = [each for each in world.entities if each.name == "Explosion"]
    foe = world.spawn("Galsia", x=blast.x + 20, depth=DEPTH, passive=True)
    hero.set("position_x", blast.get("position_x"))
    world.step(ticks=12)
    assert sign * (blast.x - X) > 60
    assert (foe.animation, hero.animation) == (KNOCKED_DOWN, KNOCKED_DOWN)
    assert 96 - foe.health == 104 - hero.health > 0


def test_a_hit_during_the_wind_up_drops_the_weapon_unthrown(game):
    world, hero, knife = armed(game, "Knife", "Blaze")
    world.step(HURL, ticks=3)
    knock_away(world, hero)
    world.step(ticks=120)
    assert (knife.get("object_mode"), abs(knife.x - X) < 100) == (GROUNDED, True)


def test_a_second_weapon_leaves_only_one_in_hand(game):
    world, hero, knife = armed(game)
    pipe = world.spawn("Pipe", x=X, depth=DEPTH)
    fetch(world, hero, pipe)
    world.step(ticks=90)
    assert [each.name for each in (knife, pipe) if each.height > 0] == [hero.get("weapon").name]
