"""Taking hold, keeping it and letting go; the vault; and grabs from Lua."""

import pytest

from engine import Button

from dojo import (
    AIR_THROW,
    ATOMIC_DROP,
    BACK_THROW,
    BAR,
    FORWARD,
    FRONT_THROW,
    GRAB_ATTACK,
    GRAB_FINISHER,
    GRAB_OFFSETS,
    HELD_BACK,
    HELD_FRONT,
    HELD_HIT,
    HOLD_BACK,
    HOLD_FRONT,
    KNOCKED_DOWN,
    LIFE,
    LINE,
    LYING,
    STAND,
    START,
    STATIC_ATTACK,
    VAULT,
    VAULT_THROW,
    add_striker,
    alone,
    either_side,
    either_way,
    every_fighter,
    face_off,
    facing,
    holding,
    lift,
    stages,
    vault,
    wait_for,
)
from workshop import UNITS_PER_PIXEL, Workshop, trace

POSES = {"front": (HOLD_FRONT, HELD_FRONT), "back": (HOLD_BACK, HELD_BACK)}
OTHER_SIDE = {"front": "back", "back": "front"}
SCRIPTS = {
    "Spinner": "if not me.grab_partner then me.is_facing_right = not me.is_facing_right end",
    "Contrary": "me.is_facing_right = me.custom_value_1 > 0",
    "Willing": """
        me.custom_value_1 = me.check_being_grabbed() and 1 or 0
        me.check_being_hit()
        me.apply_default_physics()
        return false""",
    "Slippery": "me.check_being_hit() return false",
    "Fickle": "if me.custom_value_1 == 0 then me.check_being_grabbed() end return false",
    "Wrestler": """
        local order = me.custom_value_1
        me.custom_value_1 = 0
        if order == 1 then me.custom_value_2 = me.try_grab() and 1 or 0 end
        if order == 2 then me.custom_value_2 = me:try_grab(game.get_player(2), 60 * 65.536) and 1 or 0 end
        if order == 3 then me.set_animation(24) end
        if order == 4 then me.remove() end""",
    "Quitter": "if me.custom_value_1 == 1 then me.remove() end",
}
GRAB_NEAREST, GRAB_SECOND_PLAYER, THROW, LEAVE = 1, 2, 3, 4


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("grabs") / "Test")
    for name, body in SCRIPTS.items():
        source = f"function update()\nlocal me = game.this_enemy\n{body}\nend"
        pack.entity(name, "Signal" if name == "Wrestler" else "Galsia", ai=source)
    pack.entity("Stout", heldFrontGrabOffset=50, heldBackGrabOffset=29)
    pack.entity("Dogged", "Axel", grabComboRepetitions=4)
    add_striker(pack, "Poker")
    add_striker(pack, "Killer", damage=LIFE)
    return pack.load()


def assert_held(hero, foe, side, offset):
    sign = facing(hero)
    assert (hero.animation, foe.animation) == POSES[side]
    assert (foe.x - hero.x, foe.depth, foe.height, hero.height) == (sign * offset, hero.depth, 0, 0)
    assert facing(foe) == (sign if side == "back" else -sign)
    assert (hero.get("grab_partner"), foe.get("grab_partner")) == (foe, hero)


def is_free(*entities):
    return all(each.get("grab_partner") is None for each in entities)


def command(world, wrestler, order):
    """Returns what the last try_grab gave."""
    wrestler.set("custom_value_1", order)
    world.step(ticks=2)
    assert world.script_errors == []
    return bool(wrestler.get("custom_value_2"))


@either_way
@either_side
@every_fighter
def test_the_victim_snaps_to_the_grab_offset(game, fighter, side, sign):
    _, hero, foe = holding(game, fighter, sign, side)
    assert facing(hero) == sign
    assert_held(hero, foe, side, GRAB_OFFSETS[fighter][side])


@either_way
@every_fighter
@pytest.mark.parametrize(("side", "offset"), [("front", 50), ("back", 29)])
def test_the_victims_own_held_offset_wins(game, fighter, side, offset, sign):
    _, hero, foe = holding(game, fighter, sign, side, foe="Stout")
    assert_held(hero, foe, side, offset)


@either_way
def test_a_grab_begins_at_28_px(game, sign):
    world, hero, _ = face_off(game, "Max", sign, gap=50)
    wait_for(world, lambda: hero.get("grab_partner"), FORWARD[sign])
    assert hero.x == START + sign * (50 - 28)


@either_way
def test_nobody_is_grabbed_by_standing_still_or_walking_away(game, sign):
    world, hero, _ = face_off(game, sign=sign, gap=20)
    assert all(trace(world, 10, lambda: is_free(hero)))
    assert all(trace(world, 10, lambda: is_free(hero), FORWARD[-sign]))


@either_way
@pytest.mark.parametrize(("depth", "grabbed"), [(4, True), (-4, True), (20, False), (-20, False)])
def test_only_an_enemy_in_line_is_grabbed(game, depth, grabbed, sign):
    world, hero = alone(game, sign=sign)
    world.spawn("Galsia", x=START + sign * 45, depth=LINE + depth, passive=True)
    world.step(FORWARD[sign], ticks=60)
    assert is_free(hero) != grabbed


@either_way
@either_side
def test_an_idle_partner_can_be_grabbed(game, side, sign):
    _, hero, partner = holding(game, "Axel", sign, side, foe="Blaze", player=1)
    assert_held(hero, partner, side, GRAB_OFFSETS["Axel"][side])


@either_way
def test_partners_who_both_walk_pass_each_other(game, sign):
    world, hero, partner = face_off(game, sign=sign, foe="Blaze", player=1)
    assert all(trace(world, 40, lambda: is_free(hero, partner), FORWARD[sign], FORWARD[-sign]))


@either_way
@either_side
@pytest.mark.parametrize("gap", [45, 46])
def test_the_side_is_the_grabbers_even_if_a_script_turns_the_victim(game, side, gap, sign):
    _, hero, foe = holding(game, "Axel", sign, side, foe="Spinner", gap=gap)
    taken = "front" if hero.animation == HOLD_FRONT else "back"
    assert_held(hero, foe, taken, GRAB_OFFSETS["Axel"][taken])


@either_way
@either_side
def test_a_script_cannot_turn_a_held_victim(game, side, sign):
    world, hero, foe = face_off(game, sign=sign, foe="Contrary", side=side)
    foe.set("custom_value_1", facing(foe))
    wait_for(world, lambda: hero.get("grab_partner"), FORWARD[sign])
    foe.set("custom_value_1", -facing(foe))
    world.step(ticks=5)
    assert_held(hero, foe, side, GRAB_OFFSETS["Axel"][side])


@either_way
@every_fighter
def test_a_grab_attack_shows_slot_8_and_then_the_hold_goes_on(game, fighter, sign):
    world, hero, foe = holding(game, fighter, sign)
    world.step(FORWARD[sign] | Button.ATTACK)
    shown = trace(world, 70, lambda: (hero.animation, foe.animation, foe.health < BAR))
    assert {victim for slot, victim, struck in shown if slot == GRAB_ATTACK and struck} == {HELD_HIT}
    assert_held(hero, foe, "front", GRAB_OFFSETS[fighter]["front"])


def test_grab_combo_repetitions_counts_the_blows(game):
    world, hero, _ = holding(game, "Dogged")
    slots = []
    for _ in range(5):
        world.step(Button.RIGHT | Button.ATTACK)
        slots.append(hero.animation)
        world.step(ticks=30)
    assert slots == [GRAB_ATTACK] * 4 + [GRAB_FINISHER]


@either_way
@every_fighter
@pytest.mark.parametrize(
    ("side", "lean", "slot"),
    [
        ("front", 1, GRAB_ATTACK),
        ("front", 0, STATIC_ATTACK),
        ("front", -1, FRONT_THROW),
        *[("back", lean, BACK_THROW) for lean in (1, 0, -1)],
    ],
)
def test_attack_in_a_hold_hurts_by_the_move_for_its_direction(game, fighter, side, lean, slot, sign):
    world, hero, foe = holding(game, fighter, sign, side)
    world.step(Button.ATTACK | FORWARD.get(sign * lean, Button.NONE))
    assert hero.animation == slot
    wait_for(world, lambda: foe.health < BAR, limit=120)


@either_way
@either_side
def test_the_victim_breaks_free_after_150_ticks(game, side, sign):
    world, hero, foe = face_off(game, sign=sign, side=side)
    wait_for(world, lambda: hero.get("grab_partner"), FORWARD[sign])
    foe.set("is_passive", False)
    assert wait_for(world, lambda: is_free(hero, foe)) == pytest.approx(150, abs=1)
    foe.set("is_passive", True)
    world.step(ticks=40)
    assert (hero.animation, foe.animation, hero.health, foe.health) == (STAND, STAND, LIFE, BAR)


def test_a_blow_starts_the_150_ticks_again(game):
    world, hero, foe = holding(game)
    foe.set("is_passive", False)
    world.step(ticks=100)
    world.step(Button.RIGHT | Button.ATTACK)
    assert not any(trace(world, 148, lambda: is_free(hero, foe)))
    wait_for(world, lambda: is_free(hero, foe), limit=30)


@either_way
@either_side
def test_holding_back_for_20_ticks_lets_go(game, side, sign):
    world, hero, foe = holding(game, sign=sign, side=side)
    world.step(FORWARD[-sign], ticks=15)
    world.step()
    assert wait_for(world, lambda: is_free(hero, foe), FORWARD[-sign]) == 20


@either_way
@pytest.mark.parametrize("striker", ["Poker", "Killer"])
def test_a_hit_on_the_holder_frees_both(game, striker, sign):
    world, hero, foe = holding(game, sign=sign)
    world.spawn(striker, x=hero.x, depth=LINE, passive=True)
    world.step(ticks=2)
    assert hero.health < LIFE
    assert is_free(hero, foe)
    wait_for(world, lambda: foe.animation == STAND, limit=40)


@either_way
def test_a_blow_that_defeats_the_victim_frees_the_holder(game, sign):
    world, hero, foe = holding(game, sign=sign)
    foe.set("health", 1)
    world.step(FORWARD[sign] | Button.ATTACK)
    wait_for(world, lambda: foe.animation == KNOCKED_DOWN, limit=20)
    wait_for(world, lambda: hero.animation == STAND, limit=30)
    assert is_free(hero, foe)


@either_way
@either_side
@pytest.mark.parametrize("fighter", ["Axel", "Blaze", "Skate"])
def test_a_vault_goes_over_the_victim_to_the_other_side(game, fighter, side, sign):
    world, hero, foe = holding(game, fighter, sign, side)
    stance = (foe.x, foe.facing_right)
    world.step(Button.JUMP)
    shown = trace(world, 60, lambda: (hero.animation, hero.height))
    assert stages(slot for slot, _ in shown) == [VAULT, POSES[OTHER_SIDE[side]][0]]
    assert max(height for _, height in shown) > 0
    assert (facing(hero), (foe.x, foe.facing_right)) == (-sign, stance)
    assert_held(hero, foe, OTHER_SIDE[side], GRAB_OFFSETS[fighter][OTHER_SIDE[side]])


@either_way
@either_side
@pytest.mark.parametrize(
    ("fighter", "slot"), [("Axel", BACK_THROW), ("Blaze", BACK_THROW), ("Skate", VAULT_THROW)]
)
def test_attack_in_a_vault_throws_on_landing(game, fighter, slot, side, sign):
    world, hero, foe = holding(game, fighter, sign, side)
    vault(world, hero, attack=True)
    lands_in_front = side == "back" and slot == BACK_THROW
    assert (hero.animation, hero.height) == (FRONT_THROW if lands_in_front else slot, 0)
    wait_for(world, lambda: foe.animation == LYING, limit=120)
    assert foe.health < BAR


@either_way
@either_side
def test_max_jumps_with_his_victim(game, side, sign):
    world, hero, foe = holding(game, "Max", sign, side)
    lift(world, hero, falling=True)
    assert (hero.animation, foe.height) == (VAULT, hero.height)
    wait_for(world, lambda: hero.height == 0)
    assert (foe.height, foe.health, facing(hero)) == (0, BAR, sign)


@either_way
@pytest.mark.parametrize(
    ("side", "falling", "moves"),
    [
        ("front", False, {AIR_THROW}),
        ("front", True, set()),
        ("back", False, set()),
        ("back", True, {ATOMIC_DROP}),
    ],
)
def test_max_throws_rising_from_the_front_and_drops_falling_from_behind(game, side, falling, moves, sign):
    world, hero, _ = holding(game, "Max", sign, side)
    lift(world, hero, falling)
    world.step(Button.ATTACK)
    assert set(trace(world, 3, lambda: hero.animation)) - {VAULT} == moves


@either_way
def test_the_atomic_drop_floors_for_70_on_landing(game, sign):
    world, hero, foe = holding(game, "Max", sign, "back")
    lift(world, hero, falling=True)
    world.step(Button.ATTACK)
    world.step()
    while hero.height > 0:
        assert (hero.animation, foe.animation, foe.health) == (ATOMIC_DROP, 23, BAR)
        world.step()
    wait_for(world, lambda: foe.health < BAR, limit=5)
    assert (foe.health, foe.animation) == (BAR - 70, KNOCKED_DOWN)
    world.step(ticks=200)
    assert (hero.animation, foe.animation, foe.health) == (STAND, STAND, BAR - 70)
    assert is_free(hero, foe)


@pytest.mark.usefixtures("adapter")
class TestFromLua:
    @either_way
    @either_side
    def test_check_being_grabbed_is_true_while_held(self, game, side, sign):
        world, hero, foe = face_off(game, sign=sign, foe="Willing", side=side)
        assert not any(trace(world, 5, lambda: foe.get("custom_value_1"), FORWARD[sign]))
        wait_for(world, lambda: hero.get("grab_partner"), FORWARD[sign])
        world.step()
        assert all(trace(world, 20, lambda: foe.get("custom_value_1")))
        assert_held(hero, foe, side, GRAB_OFFSETS["Axel"][side])
        world.step(FORWARD[-sign], ticks=25)
        assert (foe.get("custom_value_1"), world.script_errors) == (0, [])

    @either_way
    def test_a_replacing_script_that_asks_is_struck_and_thrown(self, game, sign):
        world, hero, foe = holding(game, sign=sign, foe="Willing")
        world.step(FORWARD[sign] | Button.ATTACK)
        world.step(ticks=40)
        assert foe.health == BAR - 8
        world.step(FORWARD[-sign] | Button.ATTACK)
        world.step(ticks=220)
        assert (foe.health, foe.animation, hero.animation) == (BAR - 8 - 24, STAND, STAND)

    @either_way
    @pytest.mark.parametrize("name", ["Slippery", "Fickle"])
    def test_a_replacing_script_that_did_not_just_ask_cannot_be_grabbed(self, game, name, sign):
        world, hero, foe = face_off(game, sign=sign, foe=name)
        world.step(ticks=3)
        foe.set("custom_value_1", 1)
        assert all(trace(world, 60, lambda: is_free(hero, foe), FORWARD[sign]))

    @either_way
    @pytest.mark.parametrize(("gap", "grabbed"), [(28, True), (29, False), (-20, False)])
    def test_try_grab_reaches_28_px_ahead(self, game, gap, grabbed, sign):
        world, hero, wrestler = face_off(game, sign=sign, foe="Wrestler", gap=gap)
        wrestler.set("is_facing_right", sign < 0)
        world.step()
        assert command(world, wrestler, GRAB_NEAREST) == grabbed
        assert hero.animation == (HELD_FRONT if grabbed else STAND)

    @either_way
    @pytest.mark.parametrize(("gap", "depth", "grabbed"), [(60, 0, True), (61, 0, False), (40, 20, False)])
    def test_try_grab_takes_a_target_and_a_range(self, game, gap, depth, grabbed, sign):
        world, hero, wrestler = face_off(game, sign=sign, foe="Wrestler", gap=20)
        second = world.spawn("Max", x=wrestler.x - sign * gap, depth=LINE + depth, player=1)
        world.step()
        assert command(world, wrestler, GRAB_SECOND_PLAYER) == grabbed
        assert wrestler.get("grab_partner") == (second if grabbed else None)
        assert is_free(hero)

    def test_try_grab_fails_on_somebody_already_held(self, game):
        world, hero, first = face_off(game, foe="Wrestler", gap=20)
        second = world.spawn("Wrestler", x=first.x, depth=LINE, facing_right=False, passive=True)
        world.step()
        assert command(world, first, GRAB_NEAREST)
        second.set("position_x", (hero.x + 20) * UNITS_PER_PIXEL)
        assert not command(world, second, GRAB_NEAREST)
        assert hero.get("grab_partner") == first

    @either_way
    def test_try_grab_and_set_animation_make_a_throw(self, game, sign):
        world, hero, wrestler = face_off(game, sign=sign, foe="Wrestler", gap=20)
        world.step()
        command(world, wrestler, GRAB_NEAREST)
        command(world, wrestler, THROW)
        assert hero.animation == 18
        wait_for(world, lambda: hero.animation == LYING)
        assert hero.health == LIFE - 12

    @pytest.mark.parametrize("orders", [[LEAVE], [THROW, LEAVE]], ids=["hold", "throw"])
    def test_removing_the_holder_frees_the_victim(self, game, orders):
        world, hero, wrestler = face_off(game, foe="Wrestler", gap=20)
        world.step()
        assert command(world, wrestler, GRAB_NEAREST)
        for order in orders:
            wrestler.set("custom_value_1", order)
            world.step(ticks=18)
        wait_for(world, lambda: hero.animation == STAND)
        assert (wrestler.alive, is_free(hero), hero.height, hero.health) == (False, True, 0, LIFE)

    @pytest.mark.parametrize("fighter", ["Axel", "Max"])
    @pytest.mark.parametrize("buttons", [Button.NONE, Button.JUMP, Button.LEFT | Button.ATTACK])
    def test_removing_the_victim_frees_the_holder(self, game, fighter, buttons):
        world, hero, foe = holding(game, fighter, foe="Quitter")
        world.step(buttons, ticks=10)
        foe.set("custom_value_1", 1)
        wait_for(world, lambda: hero.animation == STAND, limit=90)
        assert (foe.alive, is_free(hero), hero.height) == (False, True, 0)
