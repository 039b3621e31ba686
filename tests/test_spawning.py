"""Spawn events, nativeEvents, and the Lua members that spawn, sound and look around."""

import pytest

from engine import Button

from workshop import UNITS_PER_PIXEL, Workshop, bounds, slots_of

STAND, WALK, JAB, UPPERCUT, OFFENSIVE_SPECIAL = 0, 1, 29, 30, 37
X, DEPTH = 200, 184
HAND = {"x": 2750, "y": 2750}
SHOT = {"entityName": "Bolt", "packName": "Test", "positionOffset": HAND, "velocity": {"x": 250, "y": 0}}

either_way = pytest.mark.parametrize("sign", [1, -1], ids=["right", "left"])


def event(kind, frame=2, **fields):
    return {"type": kind, "frame": frame, **fields}


def shot(**changes):
    return event("SpawnItemEvent", **{**SHOT, **changes})


def summons(**fields):
    return event("SpawnEnemyEvent", entityName="Galsia", packName="Classic", positionOffset=HAND, **fields)


JAB_EVENTS = {
    "Gunner": shot(),
    "Zero": shot(lifetime=0),
    "Brief": shot(lifetime=10),
    "Rising": shot(velocity={"x": 0, "y": 100}),
    "Lobber": shot(velocity={"x": 0, "y": 100}, gravity=True),
    "Piercer": shot(piercing=True),
    "Second": shot(animationId=1),
    "Knifer": shot(entityName="Knife", packName="Classic", animationId=6),
    "Summoner": summons(health=2),
    "Veteran": summons(health=0x1B),
    "Ambusher": summons(health=2, animationId=2 * UPPERCUT),
}
# Each runs once, on the tick after custom_value_1 is set.
SNIPPETS = {
    "Shoot": "print(me.try_spawn_item('Bolt', 2750, 2750, 250, 0, 1, 10).owner.name)",
    "ShootPlain": "print(me:try_spawn_item('Bolt').name)",
    "ShootNothing": "me.try_spawn_item('Bolts')",
    "Flood": "for i = 1, 20000 do if not me.try_spawn_item('Bolt') then print('full') break end end",
    "Shout": "me.play_sound('jump') game.shake(17)",
    "Mumble": "me.play_sound('jmup')",
    "Vanish": "me.remove() print(me.is_alive)",
    "Call": "print(game.spawn('Donovan', 300 * 65.536, 170 * 65.536).is_enemy) game.spawn('Bolt', 0, 12000)",
    "CallNobody": "game.spawn('Donavan', 0, 0)",
    "Crowd": "for i = 1, 20000 do if not game.spawn('Apple', 9000, 12000) then print('full') break end end",
    "Seats": "for n = 1, 4 do local p = game.get_player(n) print(p and p.name .. p.player_number) end",
    "Census": "for other in game.next_entity do print(other.name) end",
    "Purge": "for other in game.next_entity do if other.is_item then other.remove() end end",
    "Armoury": "print(me.weapon and me.weapon.name, me.weapon and me.weapon.owner == me, me.owner)",
    "Disarm": "me.weapon.remove()",
}
ON_REQUEST = """
    function update()
      local me = game.this_entity
      if me.custom_value_1 > 0 then
        me.custom_value_1 = 0
        SNIPPET
      end
    end
"""
LISTENER = """
    function update()
      local me = game.this_entity
      print(me.is_button_held(Button.up), me:is_button_pressed(Button.up))
    end
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("spawning") / "Test")
    tip = {"frame": 0, "combatBounds": bounds((-4, 4), (-4, 4)), "damage": 11}
    pack.entity("Bolt", None, entityType=3, animationsLogic=[{"hitboxes": [tip]}] * 3)
    pack.image("Entities/Bolt/0.png", (8, 8), "white")
    frames = {"frames": [{"imageId": 0, "duration": 4}]}
    pack.write("Entities/Bolt/animations.json", {"animations": [frames] * 3})
    pack.write("Entities/Bolt/spriteSettings.json", {"pivots": [{"x": 4, "y": 4}]})
    for name, launch in JAB_EVENTS.items():
        pack.entity(
            name, "Axel", animationsLogic=slots_of("Axel", slot_29={"hitboxes": [], "events": [launch]})
        )
    pack.entity("Turret", animationsLogic=slots_of("Galsia", slot_0={"duration": 500, "events": [shot()]}))
    lunge = {"duration": 20, "hitboxes": [], "events": []}
    native = {
        "slot_1": {"nativeEvents": [event("HealthEvent", health=-1)]},
        "slot_2": {"nativeEvents": [event("SoundEvent", 10, soundId="laugh")]},
        "slot_37": {**lunge, "nativeEvents": [event("VelocityEvent", x=131.072)]},
    }
    pack.entity("Native", "Axel", animationsLogic=slots_of("Axel", **native))
    for name, snippet in SNIPPETS.items():
        pack.entity(name, "Axel", ai=ON_REQUEST.replace("SNIPPET", snippet))
    pack.entity("Listener", "Axel", ai=LISTENER)
    return pack.load()


def arena(game, name, sign=1):
    world = game.arena()
    return world, world.spawn(name, x=X, depth=DEPTH, player=0, facing_right=sign > 0)


def launch(game, name, sign=1):
    """Stops on the tick on which the jab has spawned something."""
    world, hero = arena(game, name, sign)
    world.step(Button.ATTACK)
    while len(world.entities) == 1 and world.tick < 12:
        world.step()
    [spawned] = [each for each in world.entities if each.name != name]
    return world, hero, spawned


def lifetime(world, entity):
    born = world.tick
    while entity.alive and world.tick < born + 200:
        world.step()
    return world.tick - born


def units(pixels):
    return round(pixels * UNITS_PER_PIXEL, 3)


def run(world, hero):
    hero.set("custom_value_1", 1)
    world.step()
    return [line.text for line in world.read_log()]


@either_way
def test_an_item_starts_and_flies_in_units_forward_and_up(game, sign):
    world, _, bolt = launch(game, "Gunner", sign)
    assert (units(bolt.x - X), units(bolt.height), bolt.depth) == (sign * 2750, 2750, DEPTH)
    world.step(ticks=10)
    assert (units(bolt.x - X), units(bolt.height)) == (sign * 5250, 2750)
    assert (bolt.facing_right, bolt.get("owner").name) == (sign > 0, "Gunner")


@pytest.mark.parametrize(("name", "height"), [("Rising", 3050), ("Lobber", 3050 - 3 * 16.384)])
def test_an_items_velocity_y_is_up_and_gravity_is_optional(game, name, height):
    world, _, bolt = launch(game, name)
    world.step(ticks=3)
    assert units(bolt.height) == pytest.approx(height)


@pytest.mark.parametrize(("name", "ticks"), [("Gunner", 60), ("Zero", 60), ("Brief", 10)])
def test_a_lifetime_of_0_is_60_ticks(game, name, ticks):
    world, _, bolt = launch(game, name)
    assert lifetime(world, bolt) == ticks


@pytest.mark.parametrize(("name", "slot"), [("Gunner", 0), ("Second", 1), ("Knifer", 6)])
def test_an_items_animation_id_is_the_slot(game, name, slot):
    assert launch(game, name)[2].animation == slot


@either_way
@pytest.mark.parametrize(("name", "healths"), [("Gunner", [85, 96]), ("Piercer", [85, 85])])
def test_an_item_goes_at_its_first_hit_unless_piercing_and_draws_no_spark(game, sign, name, healths):
    world, _, bolt = launch(game, name, sign)
    foes = [world.spawn("Galsia", x=X + sign * gap, depth=DEPTH, passive=True) for gap in (90, 140)]
    seen = set()
    for _ in range(45):
        world.step()
        seen |= {each.name for each in world.entities}
    assert ([foe.health for foe in foes], bolt.alive) == (healths, name == "Piercer")
    assert seen == {name, "Bolt", "Galsia"}


@pytest.mark.parametrize("is_launcher_defeated", [False, True])
def test_an_enemys_item_hits_only_players(game, is_launcher_defeated):
    world, hero = arena(game, "Purge", -1)
    turret = world.spawn("Turret", x=X - 150, depth=DEPTH, passive=True)
    friend = world.spawn("Galsia", x=X - 70, depth=DEPTH, passive=True)
    world.step(ticks=5)
    if is_launcher_defeated:
        turret.set("health", 0)
    world.step(ticks=40)
    assert (friend.health, hero.health) == (96, 104 - 11)


@either_way
def test_a_spawned_enemy_appears_at_its_offset_lands_and_fights(game, sign):
    world, hero, foe = launch(game, "Summoner", sign)
    assert (units(foe.x - X), foe.depth) == (sign * 2750, DEPTH)
    assert foe.height == pytest.approx(42, abs=0.5)
    world.step(ticks=600)
    assert (foe.height, hero.health < 104) == (0, True)


@pytest.mark.parametrize(("name", "bars"), [("Summoner", (24, 0)), ("Veteran", (96, 1))])
def test_a_spawned_enemys_health_is_nibble_encoded(game, name, bars):
    _, _, foe = launch(game, name)
    assert (foe.health, foe.get("lives")) == bars


def test_an_enemys_animation_id_is_twice_the_slot(game):
    world, _, foe = launch(game, "Ambusher")
    world.step(ticks=5)
    assert foe.animation == UPPERCUT


def test_native_events_leave_the_walk_to_the_controller(game):
    world, hero = arena(game, "Native")
    world.step(Button.RIGHT, ticks=8)
    assert (hero.x, hero.animation, hero.health) == (X + 10, WALK, 103)


def test_a_native_sound_does_not_change_a_jump(game):
    def jump(name):
        world, hero = arena(game, name)
        heights, heard = [], []
        for _ in range(50):
            world.step(Button.JUMP)
            heights.append(hero.height)
            heard += [each.sound for each in world.events]
        return heights, heard.count(game.sound("laugh"))

    plain, _ = jump("Axel")
    assert jump("Native") == (plain, 1)


@either_way
def test_a_special_with_a_native_lunge_moves_and_is_still_paid_for(game, sign):
    world, hero = arena(game, "Native", sign)
    world.step(Button.SPECIAL | (Button.RIGHT if sign > 0 else Button.LEFT))
    world.step(ticks=5)
    x = hero.x
    world.step(ticks=5)
    assert (hero.animation, hero.x - x) == (OFFENSIVE_SPECIAL, sign * 10)
    world.step(ticks=30)
    assert (hero.animation, hero.health, hero.get("impulse_x")) == (STAND, 96, 0)


@pytest.mark.usefixtures("adapter")
class TestLua:
    @either_way
    def test_try_spawn_item_launches_as_the_event_does(self, game, sign):
        world, hero = arena(game, "Shoot", sign)
        assert run(world, hero) == ["Shoot"]
        [bolt] = [each for each in world.entities if each.name == "Bolt"]
        assert (units(bolt.x - X), units(bolt.height), bolt.animation) == (sign * 2750, 2750, 1)
        assert (bolt.get("impulse_x"), lifetime(world, bolt)) == (sign * 250, 10)

    def test_try_spawn_item_needs_only_a_name(self, game):
        world, hero = arena(game, "ShootPlain")
        assert run(world, hero) == ["Bolt"]
        [bolt] = [each for each in world.entities if each.name == "Bolt"]
        assert (bolt.x, bolt.height, lifetime(world, bolt)) == (X, 0, 60)

    @pytest.mark.parametrize("name", ["Flood", "Crowd"])
    def test_a_full_world_gives_nil(self, game, name):
        warning, printed = run(*arena(game, name))
        assert warning.startswith(f"Scripts/{name.lower()}.lua:5: no room for")
        assert printed == "full"

    @pytest.mark.parametrize("name", ["ShootNothing", "Mumble", "CallNobody"])
    def test_an_unknown_name_is_reported_with_file_and_line(self, game, name):
        world, hero = arena(game, name)
        run(world, hero)
        [error] = world.script_errors
        assert f"{name.lower()}.lua:5" in error

    def test_play_sound_and_shake(self, game):
        world, hero = arena(game, "Shout")
        assert run(world, hero) == []
        sound, shake = world.events
        assert (sound.sound, sound.x, shake.ticks) == (game.sound("jump"), X - world.camera, 17)

    def test_remove_acts_at_the_end_of_the_tick(self, game):
        world = game.arena()
        ghost = world.spawn("Vanish", x=X, depth=DEPTH)
        assert (run(world, ghost), ghost.alive, world.entities) == (["true"], False, [])

    def test_a_removed_player_comes_back(self, game):
        world = game.start(game.levels[0], ["Vanish"])
        run(world, world.players[0])
        world.step(ticks=300)
        assert world.players[0].alive

    def test_a_button_is_pressed_once_and_held_until_let_go(self, game):
        world = game.arena()
        world.spawn("Listener", x=X, depth=DEPTH, player=1)
        for first, second in [(Button.UP, 0), (0, Button.UP), (0, Button.UP), (0, Button.DOWN)]:
            world.step(first, second)
        said = [" ".join(line.text.split()) for line in world.read_log()]
        assert said == ["false false", "true true", "true false", "false false"]

    def test_an_entity_without_a_player_holds_no_button(self, game):
        world, _ = arena(game, "Axel")
        world.spawn("Listener", x=X + 100, depth=DEPTH)
        world.step(Button.UP)
        assert [line.text.split() for line in world.read_log()] == [["false", "false"]]

    def test_spawn_puts_an_entity_of_either_pack_on_the_floor(self, game):
        world, hero = arena(game, "Call")
        assert run(world, hero) == ["true"]
        found = {each.name: each for each in world.entities}
        assert set(found) == {"Call", "Donovan", "Bolt"}
        assert (found["Donovan"].x, found["Donovan"].depth, found["Donovan"].height) == (300, 170, 0)

    def test_get_player_counts_from_1(self, game):
        world, hero = arena(game, "Seats")
        world.spawn("Blaze", x=X + 80, depth=DEPTH, player=2)
        assert run(world, hero) == ["Seats1", "nil", "Blaze3", "nil"]

    def test_next_entity_visits_each_once(self, game):
        world, hero = arena(game, "Census")
        for name in ("Galsia", "Apple", "Bin"):
            world.spawn(name, x=X + 100, depth=DEPTH, passive=True)
        assert sorted(run(world, hero)) == ["Apple", "Bin", "Census", "Galsia"]

    def test_entities_can_be_removed_while_stepping_through_them(self, game):
        world, hero = arena(game, "Purge")
        for name in ("Apple", "Bin", "Galsia", "Knife"):
            world.spawn(name, x=X + 100, depth=DEPTH, passive=True)
        assert (run(world, hero), [each.name for each in world.entities]) == ([], ["Purge", "Galsia"])

    def test_weapon_and_owner(self, game):
        world, hero = arena(game, "Armoury")
        world.spawn("Pipe", x=X, depth=DEPTH)
        assert run(world, hero)[0].split() == ["nil", "nil", "nil"]
        world.step(Button.ATTACK, ticks=20)
        assert run(world, hero)[0].split() == ["Pipe", "true", "nil"]

    def test_removing_a_weapon_frees_the_hand(self, game):
        world, hero = arena(game, "Disarm")
        world.spawn("Pipe", x=X, depth=DEPTH)
        world.step(Button.ATTACK, ticks=20)
        assert (run(world, hero), hero.get("weapon")) == ([], None)
        world.step(Button.ATTACK)
        assert hero.animation == JAB
