"""The limits on entities, and on the spawns and the searching of one tick, under both rule sets."""

import time

import pytest
from module_script_kit import hook

from engine import Button

from workshop import bounds

ENTITIES, KEPT_FOR_PLAYERS, SPAWNS = 8192, 4, 4096
FULL = "a world holds at most 8,192 entities"
TOO_FAST = "at most 4,096 entities may appear in one tick"
CROWDED = "after 4,000,000 comparisons in one tick"
STILL = "type none; anim idle; loop 1; frame"

pytestmark = pytest.mark.quick_packs


def warnings(world):
    assert world.script_errors == []
    return [line.text for line in world.read_log() if line.kind == "warning"]


def counts(world, ticks):
    return [world.step() or len(world.entities) for _ in range(ticks)]


def fill(world, name, count=ENTITIES, **options):
    return [world.spawn(name, 200, 190, **options) for _ in range(count)]


def test_a_script_is_told_each_limit_once_with_its_line(pack, adapter):
    pack.entity(
        "Queen",
        ai="""
        function update()
          local made = 0
          while game.spawn("apple", 9000, 12000) do
            made = made + 1
          end
          print(made)
        end""",
    )
    world = pack.arena()
    world.spawn("Queen", 100, 190, passive=True)
    world.step(ticks=4)
    log = world.read_log()
    assert [int(line.text) for line in log if line.kind == "print"] == [SPAWNS, 4091, 0, 0]
    first, second = (line.text for line in log if line.kind == "warning")
    assert f"queen.lua:3: no room for 'Apple': {TOO_FAST}" in first
    assert f"queen.lua:3: no room for 'Apple': {FULL}" in second
    assert len(world.entities) == ENTITIES - KEPT_FOR_PLAYERS


def test_openbor_script_is_told_with_its_own_line(kit):
    body = '\nsetspawnentry("name", "Mote"); setspawnentry("coords", 9, 190, 0);\nwhile (spawn()) { }'
    line = hook(kit, "script", body)
    world = kit.model("Mote", STILL).hero(line).start()
    assert counts(world, 3) == [1, 1 + SPAWNS, ENTITIES - KEPT_FOR_PLAYERS]
    assert [f"{line.split()[1]}:3: no room for 'Mote'" in each for each in warnings(world)] == [True, True]


def test_a_model_that_spawns_itself_fills_the_world_and_names_its_file(kit):
    kit.model(
        "Blob", "type none; anim idle; loop 1; delay 1; subentity Blob; spawnframe 1 0 0 0 0; frame; frame"
    )
    world = kit.level("spawn Blob; coords 200 190; at 0").start()
    world.step(ticks=80)
    (warning,) = (each for each in warnings(world) if FULL in each)
    assert "blob.txt: no room for 'Blob'" in warning
    assert len(world.entities) == ENTITIES - KEPT_FOR_PLAYERS
    assert world.join(1, "Hero").alive


def test_an_event_that_spawns_its_own_kind_leaves_room_for_a_player(pack):
    event = {"type": "SpawnEnemyEvent", "frame": 1, "packName": "Test", "entityName": "Blob"}
    pack.entity("Blob", animationsLogic=[{"duration": 3, "events": [event]}])
    world = pack.arena(invincible=True)
    world.spawn("Axel", 100, 190, player=0).set("health", 0)
    world.spawn("Blob", 900, 190, passive=True)
    world.step(ticks=100)
    assert len(world.entities) >= ENTITIES - KEPT_FOR_PLAYERS - 1
    (warning,) = (each for each in warnings(world) if FULL in each)
    assert "logic.json: no room for 'Blob'" in warning
    assert world.join(1, "Axel").alive


def test_a_packs_wave_waits_for_room(pack):
    pack.level({"at": 0, "enemies": [{"entityName": "Galsia", "posX": 300, "posY": 190}] * 2})
    world = pack.load().start()
    apples = fill(world, "Apple", ENTITIES - KEPT_FOR_PLAYERS - 2)
    assert counts(world, 3) == [ENTITIES - KEPT_FOR_PLAYERS] * 3
    (warning,) = warnings(world)
    assert f"no room for 'Galsia': {FULL}" in warning
    apples[0].set("position_x", -90000)
    world.step(ticks=2)
    assert [each.name for each in world.entities].count("Galsia") == 2


def test_a_modules_level_waits_for_the_next_tick(kit):
    world = kit.model("Mote", STILL).level("spawn Mote; coords 9 190; at 0;" * (SPAWNS + 1)).start()
    assert counts(world, 2) == [1 + SPAWNS, 2 + SPAWNS]
    (warning,) = warnings(world)
    assert TOO_FAST in warning


def test_nobody_joins_a_world_that_the_api_has_filled(kit):
    world = kit.model("Mote", STILL).load().arena()
    fill(world, "Mote")
    checksum = world.checksum()
    with pytest.raises(ValueError, match="at most 8192"):
        world.join(0, "Hero")
    assert (world.checksum(), world.players, warnings(world)) == (checksum, [], [])


def brawl(world, hero, foe):
    """The player, who comes last, still lands a hit, and a restore repeats the ticks."""
    saved, start = world.snapshot(), time.thread_time()
    world.step(Button.ATTACK, ticks=3)
    assert time.thread_time() - start < 2
    assert sum(CROWDED in each for each in warnings(world)) == 1
    assert foe.health < foe.get("max_health")
    checksum = world.checksum()
    world.restore(saved)
    world.step(Button.ATTACK, ticks=3)
    assert (world.checksum(), hero.alive) == (checksum, True)


def test_a_full_pack_world_that_attacks_on_one_spot_goes_on(pack):
    blow = {"frame": 0, "combatBounds": bounds((-9, 9), (0, 90)), "damage": 0}
    for name, base in (("Friend", "Axel"), ("Enemy", "Galsia")):
        pack.entity(name, base, animationsLogic=[{"duration": 900, "hitboxes": [blow]}])
    pack.entity("Hero", "Axel", animationsLogic=[{"duration": 900, "hitboxes": [{**blow, "damage": 1}]}])
    world = pack.arena()
    fill(world, "Friend", 4090)
    fill(world, "Enemy", 4090, passive=True)
    foe = world.spawn("Galsia", 900, 190, passive=True)
    hero = world.spawn("Hero", 900, 190, player=0)
    hero.set("is_passive", True)
    brawl(world, hero, foe)


def test_a_full_module_world_that_attacks_on_one_spot_goes_on(kit):
    kit.dummy(
        "candamage enemy; hostile enemy; anim idle; loop 1; attack 0 0 9 9 1; frame",
        name="Rabble",
        passive=False,
    )
    kit.hero("anim idle; loop 1; attack 60 50 40 20 5; frame; anim attack1; attack 60 50 40 20 5; frame")
    world = kit.load().arena()
    fill(world, "Rabble", 8180)
    foe = world.spawn("Dummy", 930, 190)
    brawl(world, world.spawn("Hero", 900, 190, player=0), foe)
