"""Which controller runs: events, aiScript, the animation's script, referenceBehaviour, the native one."""

from itertools import groupby, product

import pytest

from engine import Button
from engine._core.classic.modes import MODES

from workshop import UNITS_PER_PIXEL, Workshop, bounds, slots_of

STAND, WALK, HURT, KNOCKED_DOWN, LYING, RISING, JAB = 0, 1, 9, 10, 11, 12, 29
AI, ANIMATION = 1, 2
ENDINGS = {"True": "return true", "False": "return false", "Nothing": ""}
WOUND = {"type": "HealthEvent", "frame": 0, "health": -10}
GLIDE = {"type": "VelocityEvent", "frame": 0, "x": 100}


def signing(digit, ending=""):
    """A script that appends its digit to custom_value_1, and keeps the health that it saw."""
    return f"""
        function update()
          local me = game.this_entity
          me.custom_value_1 = me.custom_value_1 * 10 + {digit}
          me.custom_value_{digit + 1} = me.health
          {ending}
        end
    """


def gated(digit):
    """Signs, and stops the chain while custom_value_9 holds its digit."""
    return signing(digit, f"return me.custom_value_9 ~= {digit}")


COUNTER = """
    function update()
      local me = game.this_entity
      me.custom_value_1 = me.custom_value_1 + 1
    end
"""
GUARDED = """
    function update()
      local me = game.this_enemy
      if me.custom_value_1 == 0 and me.check_being_hit() then
        me.custom_value_2 = me.custom_value_2 + 1
      end
      return false
    end
"""
WHO = """
    function update()
      local me = game.this_entity
      me.custom_value_1 = game.this_enemy and game.this_enemy.id or -1
      me.custom_value_2 = game.this_player and game.this_player.id or -1
    end
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("chain") / "Test")

    def add(name, base="Axel", ai=None, slot=0, **fields):
        pack.entity(name, base, ai, animationsLogic=slots_of(base, **{f"slot_{slot}": fields}))

    for (ai, ai_ending), (own, own_ending) in product(ENDINGS.items(), repeat=2):
        script = pack.script(f"animation{own}", signing(ANIMATION, own_ending))
        links = {"ai": signing(AI, ai_ending), "script": script}
        add(f"Native{ai}{own}", **links)
        add(f"Referring{ai}{own}", **links, events=[WOUND], referenceBehaviour="standing")
    signed = {"ai": signing(AI), "script": pack.script("signed", signing(ANIMATION))}
    add("Eventful", **signed, events=[WOUND])
    add("EventfulFoe", "Galsia", events=[WOUND])
    add("NoEvents", events=[])
    add("Glider", ai=signing(AI, "return false"), events=[GLIDE])
    add("Faller", events=[{**GLIDE, "y": 300}], referenceBehaviour="falling")
    add("Performer", referenceBehaviour="performing")
    add("Jabber", slot=JAB, script=pack.script("jab", COUNTER))
    add("Numb", "Galsia", script=pack.script("numb", "function update() return false end"))
    for name, blow in {"Sting": {"duration": 1}, "Press": {}, "Floor": {"knockDown": True}}.items():
        hitbox = {"frame": 0, "combatBounds": bounds((8, 50)), "damage": 5, **blow}
        add(name, duration=5000, hitboxes=[hitbox])
    gate = pack.script("gate", gated(ANIMATION))
    gates = {f"slot_{slot}": {"script": gate} for slot in range(len(slots_of("Galsia")))}
    pack.entity("Gated", ai=gated(AI), animationsLogic=slots_of("Galsia", **gates))
    pack.entity("Counter", ai=COUNTER)
    pack.entity("Heir", referencePackName="Test", referenceEntityName="Counter")
    pack.entity("JabberHeir", referencePackName="Test", referenceEntityName="Jabber")
    pack.entity("Guarded", ai=GUARDED)
    pack.entity("Replaced", ai="function update() return false end")
    pack.entity("Augmented", ai="function update() return true end")
    pack.entity("WhoFoe", ai=WHO)
    pack.entity("WhoHero", "Axel", ai=WHO)
    return pack.load()


@pytest.fixture
def world(game, adapter):
    world = game.arena()
    yield world
    assert world.script_errors == []


def hero(world, name):
    return world.spawn(name, x=200, depth=190, player=0)


def foe(world, name, x=245, passive=True):
    return world.spawn(name, x=x, depth=190, facing_right=False, passive=passive)


@pytest.mark.parametrize("last_link", ["Native", "Referring"])
@pytest.mark.parametrize(("ai", "own"), list(product(ENDINGS, repeat=2)))
def test_false_stops_the_chain_and_anything_else_goes_on(world, last_link, ai, own):
    player = hero(world, last_link + ai + own)
    world.step(Button.RIGHT)
    assert player.get("custom_value_1") == (1 if ai == "False" else 12)
    assert player.x == (200 if "False" in (ai, own) else 201.25)


def test_events_come_before_both_scripts_and_stop_neither(world):
    player = hero(world, "Eventful")
    world.step()
    assert [player.get(f"custom_value_{n}") for n in (1, 2, 3)] == [12, 94, 94]


@pytest.mark.parametrize(("name", "x", "slot"), [("Eventful", 200, STAND), ("NoEvents", 202.5, WALK)])
def test_events_skip_the_native_controller_and_an_empty_list_does_not(world, name, x, slot):
    player = hero(world, name)
    world.step(Button.RIGHT, ticks=2)
    assert (player.x, player.animation) == (x, slot)


def test_events_skip_an_enemys_native_ai(world):
    hero(world, "Axel")
    enemy = foe(world, "EventfulFoe", x=350, passive=False)
    world.step(ticks=50)
    assert (enemy.x, enemy.depth, enemy.animation) == (350, 190, STAND)


def test_a_script_cannot_stop_the_events_or_their_physics(world):
    player = hero(world, "Glider")
    world.step(ticks=4)
    assert player.x == pytest.approx(200 + 4 * 100 / UNITS_PER_PIXEL)


def test_events_with_a_reference_behaviour_move_once_a_tick(world):
    player = hero(world, "Faller")
    world.step(ticks=4)
    assert player.x == pytest.approx(200 + 4 * 100 / UNITS_PER_PIXEL)
    assert player.height == pytest.approx(4 * 300 / UNITS_PER_PIXEL - 0.25 * (1 + 2 + 3))


def test_a_reference_behaviour_runs_in_place_of_the_modes_own(world):
    player = hero(world, "Performer")
    world.step(Button.RIGHT, ticks=10)
    assert (player.x, player.animation) == (200, STAND)


@pytest.mark.parametrize("name", ["Jabber", "JabberHeir"])
def test_an_animations_script_runs_on_each_of_its_ticks_and_no_other(world, name):
    player = hero(world, name)
    world.step(ticks=5)
    world.step(Button.ATTACK)
    world.step(ticks=40)
    assert player.get("custom_value_1") == slots_of("Axel")[JAB]["duration"]


def test_ai_script_runs_every_tick_in_every_state(world):
    player = hero(world, "Axel")
    enemy = foe(world, "Counter", x=320, passive=False)
    modes = set()

    def play(ticks):
        for _ in range(ticks):
            world.step()
            if enemy.alive:
                assert enemy.get("custom_value_1") == world.tick
                modes.add("paused" if enemy.get("is_paused") else enemy.get("object_mode"))

    while player.health == 104 and world.tick < 2000:
        play(1)
    enemy.set("is_passive", True)
    for blow, health in [("Sting", 96), ("Floor", 96), ("Sting", 1)]:
        enemy.set("health", health)
        world.spawn(blow, x=enemy.x - 30, depth=enemy.depth, passive=True)
        play(250)
    states = ["standing", "attacking", "hurt", "knocked_down", "lying", "rising", "dying"]
    assert modes >= {"paused", *(MODES[state] for state in states)}
    assert not enemy.alive


@pytest.mark.parametrize(("stopper", "signature"), [(AI, 1), (ANIMATION, 12)])
@pytest.mark.parametrize(
    ("attacker", "health", "state"),
    [
        ("Sting", 96, "hurt"),
        ("Floor", 96, "knocked_down"),
        ("Floor", 96, "lying"),
        ("Floor", 96, "rising"),
        ("Floor", 1, "dying"),
    ],
)
def test_the_chain_keeps_its_order_and_stops_in_every_reaction(
    world, attacker, health, state, stopper, signature
):
    hero(world, attacker)
    enemy = foe(world, "Gated")
    enemy.set("health", health)

    def signed():
        enemy.set("custom_value_1", 0)
        world.step()
        return enemy.get("custom_value_1")

    while enemy.get("object_mode") != MODES[state] and world.tick < 300:
        assert signed() == 12
    place = (enemy.x, enemy.height)
    enemy.set("custom_value_9", stopper)
    assert {signed() for _ in range(100)} == {signature}
    assert (enemy.get("object_mode"), (enemy.x, enemy.height)) == (MODES[state], place)
    enemy.set("custom_value_9", 0)
    world.step(ticks=200)
    assert enemy.animation == STAND if health > 1 else not enemy.alive


def test_ai_script_is_not_inherited(world):
    heir = foe(world, "Heir")
    world.step(ticks=10)
    assert (heir.get("custom_value_1"), world.script_calls) == (0, 0)


def test_custom_values_belong_to_each_instance(world):
    elder = foe(world, "Counter")
    world.step(ticks=7)
    younger = foe(world, "Counter")
    world.step(ticks=3)
    assert [each.get("custom_value_1") for each in (elder, younger)] == [10, 3]


def test_the_running_entity_is_this_enemy_or_this_player(world):
    player, enemy = hero(world, "WhoHero"), foe(world, "WhoFoe")
    world.step()
    assert (enemy.get("custom_value_1"), enemy.get("custom_value_2")) == (enemy.get("id"), -1)
    assert (player.get("custom_value_1"), player.get("custom_value_2")) == (-1, player.get("id"))


def test_returning_true_leaves_the_native_ai_as_it_is(game, adapter):
    def path(name):
        world = game.arena(seed=3)
        hero(world, "Axel")
        enemy = foe(world, name, x=350, passive=False)
        places = []
        for _ in range(400):
            world.step()
            places.append((enemy.x, enemy.depth, enemy.animation))
        return places

    assert path("Augmented") == path("Galsia")
    assert len(set(path("Augmented"))) > 1
    assert set(path("Replaced")) == {(350, 190, STAND)}


def test_a_replacing_script_without_physics_does_not_move(world):
    enemy = foe(world, "Replaced")
    enemy.set("impulse_x", 100)
    enemy.set("position_offset_y", -20 * UNITS_PER_PIXEL)
    world.step(ticks=10)
    assert (enemy.x, enemy.height) == (245, 20)


@pytest.mark.parametrize("name", ["Replaced", "Numb"])
def test_a_replacing_script_that_skips_check_being_hit_takes_no_hit(world, name):
    player, enemy = hero(world, "Press"), foe(world, name)
    for _ in range(10):
        world.step()
        assert not player.get("is_paused")
        assert world.entities == [player, enemy]
    assert (enemy.health, enemy.animation, world.hits, world.seats[0].score) == (96, STAND, 0, 0)


@pytest.mark.parametrize(("attacker", "health"), [("Sting", 96), ("Press", 91)])
def test_an_untaken_contact_lapses_but_a_hitbox_still_there_makes_another(world, attacker, health):
    hero(world, attacker)
    enemy = foe(world, "Guarded")
    enemy.set("custom_value_1", 1)
    world.step()
    enemy.set("custom_value_1", 0)
    world.step(ticks=10)
    assert enemy.health == health


@pytest.mark.parametrize(
    ("attacker", "reaction"), [("Sting", [HURT, STAND]), ("Floor", [KNOCKED_DOWN, LYING, RISING, STAND])]
)
def test_check_being_hit_takes_the_hit_and_plays_the_reaction_out(world, attacker, reaction):
    hero(world, attacker)
    enemy = foe(world, "Guarded")
    world.step()
    assert (enemy.health, enemy.get("custom_value_2"), world.hits) == (91, 1, 1)
    slots = []
    for _ in range(200):
        world.step()
        slots.append(enemy.animation)
    assert [slot for slot, _ in groupby(slots)] == reaction
