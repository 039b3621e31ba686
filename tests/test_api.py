"""The Python API's handles, players and argument checks."""

import json
import subprocess
import sys

import numpy as np
import pytest

import engine
from engine import Button


@pytest.fixture
def world(classic):
    return classic.arena(seed=1)


def test_spawn_puts_an_idle_entity_on_the_floor(world):
    foe = world.spawn("Galsia", x=140.5, depth=190, facing_right=False, passive=True)
    assert (foe.name, foe.x, foe.depth, foe.height) == ("Galsia", 140.5, 190, 0)
    assert (foe.facing_right, foe.animation, foe.frame, foe.alive) == (False, 0, 0, True)
    assert (world.entities, world.players) == ([foe], [])


def test_a_passive_enemy_decides_nothing(world):
    hero = world.spawn("Axel", x=100, depth=190, player=0)
    foe = world.spawn("Galsia", x=130, depth=190, passive=True)
    world.step(ticks=600)
    assert (foe.x, foe.facing_right, hero.health, world.outcome) == (130, True, 104, None)


def test_a_handle_raises_once_its_entity_has_left_though_the_slot_is_reused(world):
    foe = world.spawn("Galsia", x=140, depth=190)
    foe.set("health", 0)
    world.step(ticks=300)
    heir = world.spawn("Galsia", x=140, depth=190)
    assert not foe.alive
    assert foe != heir
    for field in ("name", "x", "health", "animation"):
        with pytest.raises(engine.EntityGoneError):
            getattr(foe, field)
    with pytest.raises(engine.EntityGoneError):
        foe.set("health", 5)


def test_restoring_brings_a_handle_back(world):
    foe = world.spawn("Galsia", x=140, depth=190)
    saved, checksum = world.snapshot(), world.checksum()
    foe.set("health", 0)
    assert world.checksum() != checksum
    world.step(ticks=300)
    world.restore(saved)
    assert (foe.alive, world.tick, world.checksum()) == (True, 0, checksum)


def test_each_argument_of_step_is_one_player(classic):
    world = classic.start(players=["Axel"])
    second = world.join(2, "axel")
    first, empty, third = world.players
    starts = first.x, third.x
    world.step(Button.RIGHT, Button.RIGHT, Button.LEFT, ticks=8)
    assert (first.x - starts[0], third.x - starts[1], empty.alive, second) == (10, -10, False, third)


def test_carry_takes_lives_and_score_to_the_next_level(classic):
    world = classic.start(players=[None, "Axel"])
    world.players[1].set("health", 0)
    while not world.hits or world.seats[0].lives == 3:
        world.step(0, engine.Bot(1).buttons(world))
    (seat,) = classic.start(carry=json.loads(json.dumps(world.carry))).seats
    assert (seat.number, seat.lives, seat.score) == (1, 2, world.seats[0].score)
    assert seat.score > 0


@pytest.mark.parametrize("width", [320, 400])
def test_render_gives_rgb_and_changes_nothing(classic, width):
    world = classic.start(width=width)
    checksum = world.checksum()
    frame = world.render()
    assert (frame.shape, frame.dtype, world.checksum()) == ((224, width, 3), np.uint8, checksum)
    assert len(np.unique(frame.reshape(-1, 3), axis=0)) > 100


def test_a_hit_is_heard(world):
    world.spawn("Axel", x=100, depth=190, player=0)
    world.spawn("Galsia", x=140, depth=190, passive=True)
    world.step(Button.ATTACK, ticks=10)
    assert [event.sound.path for event in world.events] == ["Sounds/swing.wav", "Sounds/hit_light.wav"]
    world.step()
    assert world.events == []


def test_a_full_world_says_so(world):
    for _ in range(8192):
        world.spawn("Galsia", x=100, depth=190)
    with pytest.raises(ValueError, match="at most 8192"):
        world.spawn("Galsia", x=100, depth=190)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda world: world.spawn("Galsya", 0, 0), "did you mean 'Galsia'"),
        (lambda world: world.spawn("Axel", float("nan"), 0), "x must be within"),
        (lambda world: world.spawn("Axel", 0, 0, player=4), "from 0 to 3"),
        (lambda world: [world.join(0, "Axel") for _ in range(2)], "in play already"),
        (lambda world: world.step(0, 0, 0, 0, 0), "at most 4"),
        (lambda world: world.step(ticks=-1), "ticks must be"),
        (lambda world: world.spawn("Axel", 0, 0).set("name", 1), "read-only"),
        (lambda world: world.game.start(level=99), "no level 99"),
        (lambda world: world.game.start(players=["Galsia"]), "no fighter 'Galsia'"),
        (lambda world: world.game.start(difficulty="hardd"), "did you mean 'hard'"),
        (lambda world: world.game.start(width=500), "320 or 400"),
    ],
)
def test_a_bad_argument_is_explained(world, call, words):
    with pytest.raises(ValueError, match=words):
        call(world)


def test_headless_use_never_imports_sdl(tmp_path):
    program = f"""
import sys
from engine.cli import main
main(["run", "--ticks", "5", "--screenshot", {str(tmp_path / "a.png")!r}], standalone_mode=False)
sys.exit("sdl2" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
    assert (tmp_path / "a.png").stat().st_size > 0
