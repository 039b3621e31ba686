"""Odd but legal packs neither crash the engine nor leave a level stuck."""

import pytest

import engine
from engine import Bot, Button

from workshop import slots_of


def thug(x, name="Galsia", **fields):
    return {"entityName": name, "posX": x, "posY": 184, **fields}


def finish(world):
    while world.outcome is None and world.tick < 10_000:
        world.step(Bot().buttons(world))
    return world


@pytest.mark.parametrize("name", ["SmallHit", "BigHit", "explosion"])
def test_an_effect_that_the_engine_plays_must_stay_an_effect(pack, name):
    pack.entity(name, name, entityType=3)
    with pytest.raises(engine.ContentError, match="give it 'entityType' 4"):
        pack.load()


def test_a_replacement_in_another_letter_case_is_still_found(pack):
    pack.entity("knife", "Knife", displayName="Shiv")
    pack.level({"enemies": [thug(300, introductionType=3)]})
    world = pack.load().start()
    world.step(ticks=2)
    assert world.entities[1].get("weapon").display_name == "Shiv"


def test_an_enemy_that_never_comes_on_screen_is_brought_there(pack):
    pack.entity(
        "Turret",
        ai="function update() game.this_enemy.check_being_hit() game.this_enemy.apply_default_physics() "
        "return false end",
    )
    pack.level({"enemies": [thug(-100, "Turret")]}, length=900)
    world = finish(pack.load().start())
    assert (world.outcome, world.kills) == ("cleared", 1)


def test_a_player_never_comes_back_over_a_pit(pack):
    pack.level(length=900, startX=16, pits=[{"xMin": 0, "xMax": 45, "depthMin": 0, "depthMax": 224}])
    world = pack.load().start()
    world.players[0].set("health", 0)
    world.step(ticks=900)
    assert (world.seats[0].lives, world.players[0].health) == (2, 104)


def test_a_fallen_mid_boss_does_not_end_the_next_wave(pack):
    pack.level({"enemies": [thug(200, "Barbon", useBossSlot=True)]}, {"enemies": [thug(300, health=9)] * 3})
    world = pack.load().start()
    world.step(ticks=2)
    world.entities[1].set("health", 0)
    world.step(ticks=120)
    assert world.kills == 1
    assert finish(world).kills == 4


def test_the_last_boss_takes_its_gang_with_it(pack):
    late = thug(350, triggerType=3, triggerArgument=2000)
    pack.level({"enemies": [thug(200, "Barbon", useBossSlot=True), thug(390, health=40), late]})
    world = pack.load().start()
    world.step(ticks=2)
    world.entities[1].set("health", 0)
    world.step(ticks=300)
    assert (world.outcome, world.kills) == ("cleared", 2)


@pytest.mark.parametrize("speed", [128, 512])
def test_walk_speed_counts_on_an_enemy_that_inherits_its_ai_data(pack, speed):
    pack.entity("Heir", walkSpeed=speed)
    game = pack.load()
    covered = {}
    for name in ("Galsia", "Heir"):
        world = game.arena()
        world.spawn("Axel", x=100, depth=190, player=0)
        foe = world.spawn(name, x=900, depth=190)
        for decision in range(5):
            foe.set(f"override_aiData_E{decision}", int(decision == 0))
        world.step(ticks=60)
        covered[name] = 900 - foe.x
    assert covered["Heir"] == pytest.approx(covered["Galsia"] * speed / 256, rel=0.02)


def test_a_victims_event_fires_once_in_a_throw_on_the_throwers_clock(pack):
    offsets = [{"frame": 0, "opponentAnimation": 18}, {"frame": 20, "opponentAnimation": 10}]
    pack.entity("Hero", "Axel", slotOverrides=[{"slot": 24, "throwLogic": {"offsets": offsets}}])
    bleeds = {"nativeEvents": [{"type": "HealthEvent", "health": -1}]}
    pack.entity("Foe", animationsLogic=slots_of("Galsia", slot_18=bleeds))
    world = pack.arena()
    world.spawn("Hero", x=100, depth=190, player=0)
    foe = world.spawn("Foe", x=125, depth=190, facing_right=False, passive=True)
    world.step(Button.RIGHT)
    world.step(Button.LEFT | Button.ATTACK, ticks=60)
    assert foe.health == 95


def test_a_seat_between_lives_cannot_be_taken(classic):
    world = classic.start()
    world.players[0].set("health", 0)
    while world.players[0].alive:
        world.step()
    with pytest.raises(ValueError, match="in play already"):
        world.join(0, "Max")


def test_stabbing_does_not_stagger_for_ever(classic):
    world = classic.arena()
    world.spawn("Skate", x=100, depth=190, player=0)
    world.spawn("Knife", x=100, depth=190)
    boss = world.spawn("Abadede", x=145, depth=190, facing_right=False, passive=True)
    while boss.animation != 10:
        world.step(Button.ATTACK * (world.tick % 2))
    assert boss.health == 96 - 3 * 16
