"""What a probe sees, and that looking changes nothing."""

import pytest

import engine
from engine import Box, Button
from engine.probe import Harm, Probe, ScriptMeter

from workshop import bounds, trace

PUNCH = "function update() local me = game.this_entity; if game.tick == 1 then me.set_animation(29) end end"


def duel(pack, **options):
    world = pack.arena(**options)
    hero = world.spawn("Axel", x=100, depth=190, player=0)
    return world, hero, world.spawn("Thug", x=130, depth=190, facing_right=False, passive=True)


@pytest.mark.parametrize(
    ("ai", "standing", "link"),
    [
        ("true", {}, "native"),
        ("false", {}, "aiScript"),
        ("true", {"script": {"scriptName": "stop"}}, "animation script"),
        ("true", {"referenceBehaviour": "standing"}, "referenceBehaviour"),
        ("true", {"events": [{"type": "VelocityEvent", "frame": 0}]}, "events"),
    ],
)
def test_the_link_that_ends_a_tick_is_named(pack, ai, standing, link):
    pack.script("stop", "function update() return false end")
    pack.entity("Thug", ai=f"function update() return {ai} end", slotOverrides=[{"slot": 0, **standing}])
    world, _, thug = duel(pack)
    probe = Probe(world)
    assert probe.link(thug) is None
    world.step(ticks=2)
    assert probe.link(thug) == link


def test_a_stagger_is_a_reaction(pack):
    pack.entity("Thug")
    world, _, thug = duel(pack)
    probe = Probe(world)
    assert "reaction" in trace(world, 10, lambda: probe.link(thug), Button.ATTACK)


def test_a_module_tells_a_replacing_script_from_native_ai():
    world = engine.load("Rooftops").arena()
    world.spawn("Dex", x=100, depth=200, player=0)
    ram, slip = (world.spawn(name, x=300, depth=200) for name in ("Ram", "Slip"))
    probe = Probe(world)
    world.step(ticks=4)
    assert (probe.link(ram), probe.link(slip)) == ("aiScript", "native")


def test_boxes_are_placed_and_mirrored(pack):
    hitbox = {"frame": 0, "damage": 9, "combatBounds": bounds((10, 40), (50, 60), (-4, 6))}
    body = {"frame": 0, "combatBounds": bounds((-5, 15))}
    pack.entity("Thug", slotOverrides=[{"slot": 0, "hitboxes": [hitbox], "bodyBoxes": [body]}])
    assert duel(pack)[2].boxes == [Box(None, 115, 135, 0, 80, 182, 198), Box(9, 90, 120, 50, 60, 186, 196)]


@pytest.mark.parametrize("invincible", [False, True])
def test_a_punch_is_blamed_on_its_enemy_and_move(pack, invincible):
    pack.entity("Thug", ai=PUNCH, slotOverrides=[{"slot": 29, "name": "Jab"}])
    world, _, _ = duel(pack, invincible=invincible)
    probe = Probe(world)
    world.step(ticks=40)
    assert probe.read_harms() == [Harm(0, 4, "attack", "Thug", "Jab (29)")]
    assert probe.read_harms() == []


def test_a_special_and_a_script_are_causes_too(pack):
    pack.entity("Thug", ai="function update() if game.tick == 0 then game.get_player(1).health = 100 end end")
    world, _, _ = duel(pack)
    probe = Probe(world)
    world.step(Button.SPECIAL, ticks=120)
    assert probe.read_harms() == [Harm(0, 4, "script", "Thug", None), Harm(0, 8, "own move", "Axel", None)]


@pytest.mark.parametrize(
    ("level", "cause"),
    [
        ({"pits": [{"xMin": 100, "xMax": 200, "depthMin": 0, "depthMax": 300}]}, "pit"),
        ({"clock": 1}, "clock"),
    ],
)
def test_the_level_itself_can_hurt(pack, level, cause):
    galsia = {"entityName": "Galsia", "posX": 3300, "posY": 184}
    pack.level({"at": 3000, "enemies": [galsia]}, length=4000, **level)
    world = pack.load().start()
    probe = Probe(world)
    world.step(Button.RIGHT, ticks=300)
    assert probe.read_harms()[0] == Harm(0, 104, cause, None, None)


@pytest.mark.parametrize("game", ["Gang", "Rooftops"])
def test_harms_add_up_to_the_health_lost_and_change_nothing(game):
    loaded = engine.load(game)
    watched, unwatched = loaded.arena(seed=2), loaded.arena(seed=2)
    for world in (unwatched, watched):
        hero = world.spawn(loaded.players[0], x=100, depth=200, player=0)
        world.spawn("Shiv" if game == "Gang" else "Ram", x=220, depth=200)
    probe, meter, full = Probe(watched), ScriptMeter(watched), hero.health
    while hero.health > full - 20:
        watched.step()
    unwatched.step(ticks=watched.tick)
    assert sum(harm.amount for harm in probe.read_harms()) == full - hero.health
    assert sum(cost.calls for cost in meter.costs().values()) == watched.script_calls
    assert watched.checksum() == unwatched.checksum()
