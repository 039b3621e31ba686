"""Every member of the property table takes every hostile value, and the world goes on.

A fault shows as a crash or a hang, or as a difference between the adapters or after a restore.
`make sanitize` sees more. BELTLINE_HOSTILE_ROUNDS adds seeds.
"""

import contextlib
import random

import module_script_fuzz
import pytest
from hostile_kit import ROUNDS, VALUE_COUNT, library, look_everywhere, lua_cases, script_cases
from test_api_values import HOSTILE

from engine import Button
from engine._core.properties import PROPERTIES
from engine.arguments import check_carry
from scripting import ADAPTER_VARIABLE

from module_kit import ModuleKit
from workshop import Workshop

# The Imp tries each value in turn in the case that its custom_value_1 names, on an enemy or on the player.
SWEEP = """
assert(VALUE_COUNT == %d)
local case, cast = nil, {}
local function standing(entity, x)
  return entity and entity.is_alive and entity or game.spawn(FOE, x * 65.536, 190 * 65.536)
end
function update()
  local me = game.this_entity
  if not cast.gone then
    cast.gone = game.spawn(FOE, 0, 190 * 65.536)
    cast.gone.remove()
  end
  cast.hero, cast.foe = standing(game.get_player(1) or cast.hero, 100), standing(cast.foe, 135)
  if me.custom_value_1 > 0 and game.tick %% 2 == 0 then
    case = case or case_at(me.custom_value_1)
    me.custom_value_2 = me.custom_value_2 + 1
    local number = me.custom_value_2
    local roles = { victim = cast.foe, other = cast.hero, gone = cast.gone }
    if me.custom_value_4 == 1 then
      roles.victim, roles.other = cast.hero, cast.foe
    end
    me.custom_value_3 = me.custom_value_3 + attempt(case, number, roles, number + me.custom_value_1)
  end
  return false
end
"""
ALIKE = {f"custom_value_{number}" for number in range(2, 10)}
DRAIN = "; ".join(f"attack.damage.recursive.{each}" for each in ("mode hp", "force 1", "time 900", "rate 30"))
AT_RANDOM = """
local kept
local function anyone(me)
  local found = me
  for _ = 1, math.random(0, 1) * math.random(12) do
    found = game.next_entity(found) or game.next_entity()
  end
  return found or game.next_entity()
end
local function misbehave_now()
  local me, count = game.this_entity, 0
  for _ in game.next_entity do count = count + 1 end
  local case = case_at(math.random(CASE_COUNT))
  if count < 40 or not (case[3]:find("spawn") or case[3] == "projectile") then
    local cast = { victim = anyone(me), other = anyone(me), gone = kept }
    kept = math.random(9) == 1 and cast.other or kept
    print(attempt(case, math.random(VALUE_COUNT), cast, math.random(99)))
  end
end
function main()
  if math.random(RARITY) == 1 then pcall(misbehave_now) end
end
update, on_frame = main, main
oncreate, ondestroy = LIFETIME and main, LIFETIME and main
"""


def sweep_script(cases, model, foe, is_module):
    return f"local FOE = {foe!r} " + library(cases, model, is_module) + SWEEP % VALUE_COUNT


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("hostile") / "Test")
    cases = lua_cases("pack")
    pack.entity("Imp", "Apple", ai=sweep_script(cases, "Knife", "Galsia", False))
    wild = pack.script(
        "wild", "local RARITY, LIFETIME = 6, nil " + library(cases, "Knife", False) + AT_RANDOM
    )
    for base in ("Axel", "Max", "Galsia", "Signal", "Knife"):
        pack.entity(f"Wild{base}", base, aiScript=wild)
    return pack.load(), cases, "Axel"


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    kit = ModuleKit(tmp_path_factory.mktemp("hostile"))
    cases = lua_cases("module") + script_cases()
    kit.write("data/scripts/imp.lua", sweep_script(cases, "Dummy", "Dummy", True))
    kit.model(
        "Imp", "type none; aiscript data/scripts/imp.lua; offscreenkill 32767; anim idle; loop 1; frame"
    )
    kit.hero(f"anim attack1; attack 60 50 40 20 1; {DRAIN}; frame; frame")
    kit.dummy("health 900", passive=False)
    kit.level("wall 200 200 0 0 30 30 20 20; hole 20 230 0 0 40 40 30")
    return kit.load(), cases, "Hero"


def sweep(game, cases, fighter, on_player):
    """The checksum after each case, and how many of its calls were taken."""
    world = game.start(players=[fighter]) if game.module else game.arena()
    if not game.module:
        world.spawn(fighter, 100, 190, player=0)
    imp = world.spawn("Imp", 250, 170)
    world.step(ticks=5)
    world.step(Button.ATTACK, ticks=12)
    saved, results = world.snapshot(), {}
    stages = [2] * VALUE_COUNT if ROUNDS else [24, 2 * VALUE_COUNT - 24]
    for number, case in cases:
        imp.set("custom_value_4", int(on_player))
        imp.set("custom_value_1", number)
        for stage, ticks in enumerate(stages):
            world.step((Button.ATTACK, Button.RIGHT, Button.JUMP)[(number + stage) % 3], ticks=ticks)
            checksum = look_everywhere(world) if ROUNDS or stage == number % 2 else world.checksum()
        assert all("budget" in error for error in world.script_errors), (case, world.script_errors)
        results[case] = checksum, imp.get("custom_value_3") if imp.alive else 1
        world.snapshot()
        world.restore(saved)
    return results


@pytest.mark.parametrize("kind", ["pack", "module"])
def test_every_member_takes_every_value_alike_on_both_adapters(kind, request, monkeypatch):
    game, cases, fighter = request.getfixturevalue(kind)
    of_lua = set(lua_cases(kind))
    every = list(enumerate(cases, 1))
    # OpenBOR Script has so many members that an ordinary run repeats only some.
    some = [(number, case) for number, case in every if ROUNDS or number % 16 == 0 or case in of_lua]
    on_enemy = sweep(game, every, fighter, on_player=False)
    on_player = sweep(game, some, fighter, on_player=True)
    monkeypatch.setenv(ADAPTER_VARIABLE, "portable")
    assert sweep(game, some, fighter, on_player=True) == on_player
    unreached = [case for case, (_, taken) in on_enemy.items() if not taken]
    assert len(unreached) < len(cases) / 30, unreached


@pytest.mark.parametrize("kind", ["pack", "module"])
def test_every_field_takes_every_value_from_python(kind, request):
    game, _, fighter = request.getfixturevalue(kind)
    world = game.arena()
    pair = world.spawn(fighter, 100, 190, player=0), world.spawn(game.enemies[0], 135, 190)
    saved = world.snapshot()
    for field in (each for each in PROPERTIES if each.owner == "entity" and each.parameters is None):
        for value in [*HOSTILE, pair[0]] if field.writable and field.name not in ALIKE else [1]:
            checksum = world.checksum()
            try:
                for entity in pair:
                    entity.set(field.name, value)
            except ValueError as error:
                message = str(error)
            else:
                world.step(Button.ATTACK, ticks=8)
                look_everywhere(world)
                world.restore(saved)
                continue
            assert f"'{field.name}'" in message
            assert world.checksum() == checksum, (field.name, value)


def play_twice(world, dice, reinforce, reloaded):
    """Each round is played again from a snapshot, and the last ends with a reload."""
    for _ in range(4):
        reinforce(world, dice)
        moves = [[dice.getrandbits(7) & dice.getrandbits(7) for _ in range(2)] for _ in range(8)]
        saved, runs = world.snapshot(), []
        for _ in range(2):
            world.restore(saved)
            runs.append([world.step(*buttons, ticks=8) or world.checksum() for buttons in moves])
            runs[-1].append(look_everywhere(world))
        assert runs[0] == runs[1]
    check_carry(world.carry)
    assert all("budget" in error for error in world.script_errors), world.script_errors
    assert len(world.read_log()) > 5
    world.reload(reloaded)
    world.step(Button.ATTACK, ticks=20)
    look_everywhere(world)


def seeds():
    return [(seed, ("direct", "portable")[seed % 4 == 1]) for seed in range(2 + ROUNDS)]


@pytest.fixture(scope="module")
def next_pack(pack):
    return pack[0].reloaded()


@pytest.mark.parametrize(("seed", "adapter"), seeds())
def test_random_calls_in_a_pack_repeat_after_a_restore(pack, next_pack, seed, adapter, monkeypatch):
    def reinforce(world, dice):
        for name in ("WildGalsia", "WildSignal", "WildKnife", "WildMax"):
            world.spawn(name, world.camera + dice.randrange(40, 140), 190)

    monkeypatch.setenv(ADAPTER_VARIABLE, adapter)
    world = pack[0].start(players=["WildAxel", "WildMax"], seed=seed, improvements=seed % 3 == 0)
    play_twice(world, random.Random(seed), reinforce, next_pack)


@pytest.fixture(scope="module")
def wild_module(tmp_path_factory):
    kit = ModuleKit(tmp_path_factory.mktemp("wild"))
    mischief = library(lua_cases("module") + script_cases(), "Club", True) + AT_RANDOM
    game = module_script_fuzz.write_module(kit, mischief)
    with module_script_fuzz.hooks_in_lua():
        return game, game.reloaded()


@pytest.mark.parametrize(("seed", "adapter"), seeds())
def test_random_calls_in_every_hook_of_a_module_repeat_after_a_restore(
    wild_module, seed, adapter, monkeypatch
):
    def reinforce(world, dice):
        with contextlib.suppress(ValueError):  # a script may have moved the player to another seat
            module_script_fuzz.reinforce(world, dice)

    monkeypatch.setenv(ADAPTER_VARIABLE, adapter)
    game, reloaded = wild_module
    play_twice(game.start(players=["Hero", "Hero"], seed=seed), random.Random(seed), reinforce, reloaded)
