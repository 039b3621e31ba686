"""Whatever the Python API is given, it works, or says what is wrong and leaves the world as it was."""

import copy
import dataclasses
import gc
import inspect
import json
import pickle
import re
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from module_script_kit import hook

import engine
from engine import Button
from engine.arguments import check_carry
from engine.probe import Probe, ScriptMeter

from module_kit import ModuleKit

MANUAL = (Path(__file__).parents[1] / "docs/python.md").read_text(encoding="utf-8")
HOSTILE = [
    *(None, True, -1, 4, 100, 2**31, -(2**31) - 1, 2**63, -(2**63), 2**64, 10**400, -(10**5000)),
    *(0.5, float("nan"), float("inf"), -1e308, 1j, Fraction(10**400), Decimal("NaN"), np.int64(1)),
    *("", "no", "1", "9" * 5000, "\0", "\udc80", b"x", bytearray(3), [], [None] * 5, [[]], [1], {}, {"a": 1}),
    *(np.zeros(3), object(), int),
]
# Python's own words, which name no argument.
OBSCURE = (
    "not supported between",
    "unsupported operand",
    "to C ",
    "has no ",
    "not all arguments",
    "iterable",
)


@pytest.fixture(scope="module")
def module(tmp_path_factory):
    kit = ModuleKit(tmp_path_factory.mktemp("api"))
    script = 'setglobalvar("calls", getglobalvar("calls") ? 2 : 1); drawbox(0, 0, 9, 9, 5, 1, 0);'
    kit.hero(hook(kit, "script", script) + "; " + hook(kit, "onspawnscript", script))
    return kit.load()


@pytest.fixture(params=["classic", "module"])
def game(request):
    return request.getfixturevalue(request.param)


def public_methods(thing):
    """Those that the manual has."""
    methods = inspect.getmembers(type(thing), inspect.isfunction)
    return {name: getattr(thing, name) for name, _ in methods if re.search(rf"[`.]{name}\(", MANUAL)}


def variations(method, usual):
    """Its arguments by name, with each in turn replaced by each hostile value."""
    parameters = inspect.signature(method).parameters.values()
    names = [each.name for each in parameters if each.kind != each.VAR_POSITIONAL]
    needed = {
        each.name: usual[each.name]
        for each in parameters
        if each.name in names and each.default is each.empty
    }
    for name in names:
        for value in HOSTILE:
            yield name, {**needed, name: value}


def is_refused(call, what):
    try:
        call()
    except (TypeError, ValueError) as error:
        message = str(error)
    else:
        return False
    assert not any(words in message for words in OBSCURE), f"{what}: {message}"
    return True


def test_every_argument_of_every_method_of_a_world_is_checked(game):
    world = game.start()
    world.step(ticks=3)
    saved, checksum = world.snapshot(), world.checksum()
    usual = {"name": game.players[0], "x": 100, "depth": 190, "player": 1, "credits": 1, "names": ()}
    usual |= {"saved": saved, "game": game, "entity": None, "low": None, "high": 10}
    usual["pixels"] = bytearray(world.render().size)
    refusals = 0
    for name, method in public_methods(world).items():
        for changed, given in variations(method, usual):
            if is_refused(lambda: method(**given), f"{name}({changed}=)"):  # noqa: B023
                assert world.checksum() == checksum, (name, changed)
                refusals += 1
            else:
                world.step()
                world.restore(saved)
    assert refusals > 10 * len(HOSTILE)


def test_every_argument_of_every_method_of_a_game_is_checked(game):
    for name, method in public_methods(game).items():
        for changed, given in variations(method, {"name": game.players[0], "path": "x", "tell": print}):
            is_refused(lambda: method(**given), f"{name}({changed}=)")  # noqa: B023


@pytest.mark.parametrize("buttons", [None, "1", 0.5, float("nan"), 2**31, -(2**63), 10**400, [1]])
def test_buttons_are_whole_numbers(classic, buttons):
    world = classic.arena()
    with pytest.raises((TypeError, ValueError), match="buttons must be"):
        world.step(0, buttons)
    assert world.tick == 0


def places_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places_in(value[key], (*path, key))


def changed_at(carry, path, value):
    holder = carry = copy.deepcopy(carry)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return carry


def test_every_part_of_a_carry_is_checked(game):
    world = game.start()
    world.step(ticks=3)
    carry = {**json.loads(json.dumps(world.carry)), "credits": [1], "stage": 1}

    def play(carry):
        world = game.start(carry=carry)
        world.step(Button.ATTACK, ticks=2)
        check_carry(world.carry)

    for path in list(places_in(carry))[1:]:
        for value in (None, -1, 2**31 - 1, 10**400, float("nan"), "x", [[1]], {"a": 1}):
            is_refused(lambda: play(changed_at(carry, path, value)), path)  # noqa: B023


@pytest.mark.parametrize(
    ("given", "error", "words"),
    [
        ({"seed": "1"}, TypeError, "seed must be a whole number, not str"),
        ({"invincible": "false"}, TypeError, "invincible must be True or False, not str"),
        ({"players": [1]}, TypeError, "name of the fighter must be a str, not int"),
        ({"level": 1.5}, TypeError, "level, if it is no name, must be a whole number"),
        ({"carry": {"stage": 1}}, ValueError, "carry lacks 'players'"),
        ({"carry": {"players": [{"name": "Axel", "lives": 1}]}}, ValueError, r"\[0\] lacks 'score'"),
        ({"carry": {"players": [{"name": "Axel", "lives": 2**40, "score": 0}]}}, ValueError, "'lives'] must"),
    ],
)
def test_a_fault_in_a_start_is_named(classic, given, error, words):
    with pytest.raises(error, match=words):
        classic.start(**given)


def test_a_snapshot_of_another_game_or_width_is_refused(classic, module):
    world = classic.start()
    checksum = world.checksum()
    for other in (module.start(), classic.start(width=320)):
        with pytest.raises(ValueError, match="another game or screen width"):
            world.restore(other.snapshot())
    assert world.checksum() == checksum


def test_a_snapshot_with_script_state_is_refused_by_another_world(module):
    world, other = module.start(), module.start()
    with pytest.raises(ValueError, match="only into the world that made it"):
        world.restore(other.snapshot())


def test_a_forged_snapshot_is_refused(classic, module):
    world = classic.start()
    saved, checksum = world.snapshot(), world.checksum()
    altered = copy.copy(saved)
    object.__setattr__(altered, "_memory", b"\xff" * len(saved._memory))
    parts = [getattr(saved, each.name) for each in dataclasses.fields(saved) if each.init]
    for forged in (
        dataclasses.replace(saved, _memory=saved._memory[:100]),
        dataclasses.replace(module.start().snapshot(), _game=classic, _setup=saved._setup, _scripts=None),
        engine.Snapshot(*parts),
        altered,
    ):
        with pytest.raises(ValueError, match="did not come from snapshot"):
            world.restore(forged)
    world.restore(copy.copy(saved))
    assert world.checksum() == checksum


def test_an_entity_of_another_world_is_not_taken_for_its_twin(classic):
    world, other = classic.start(), classic.start()
    assert world.players[0] != other.players[0]
    with pytest.raises(ValueError, match="another world"):
        Probe(world).link(other.players[0])


@pytest.mark.parametrize("make", [Probe, ScriptMeter, engine.Bot, engine.Bot().buttons])
def test_none_is_no_world_and_no_player(make):
    with pytest.raises(TypeError, match="not None"):
        make(None)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickle.dumps])
def test_a_world_is_not_copied(classic, duplicate):
    with pytest.raises(TypeError, match="use snapshot"):
        duplicate(classic.arena())


def test_frames_and_entities_outlast_their_world(game):
    world = game.start()
    frame, view, (hero,) = world.render(), np.asarray(world.render_surface()), world.players
    expected, x = frame.copy(), hero.x
    del world
    gc.collect()
    game.arena().render_surface()
    assert (frame == expected).all()
    assert (view == expected).all()
    assert hero.x == x
