"""Adds the samples that tests/frozen lacks, and never changes one: `python tests/freeze.py`.

docs/saves.md says when.
"""

import hashlib
import inspect
import json
from pathlib import Path

import click

import engine
from engine._core.checksum import CHECKSUM_VERSION
from engine.cli import main
from engine.content.files import bundled_folder
from engine.replay import FORMAT_VERSION, Recorder, Replay
from engine.replay.ingredients import GAME, content_of, rules_of

FROZEN = Path(__file__).resolve().parent / "frozen"
LONGEST_SECONDS = 240


def games():
    """The bundled ones, and those that are frozen here."""
    bundled = [each for each in bundled_folder().iterdir() if each.is_dir() and each.name[0].isalpha()]
    return [*sorted(bundled), *sorted((FROZEN / "games").iterdir())]


def sample_for(game):
    """Named for all that may make it another: the game's own files, and each version."""
    mark = hashlib.sha256(json.dumps(content_of(game)[GAME]).encode()).hexdigest()[:8]
    versions = f"format{FORMAT_VERSION}-checksum{CHECKSUM_VERSION}-rules{rules_of(game)['version']}"
    return FROZEN / "replays" / f"{game.path.name}-{mark}-{versions}.replay"


def record_bots(game, file):
    """They play each of the game's own levels through, with the fighters taking turns."""
    has_levels = game.module or any(path.startswith("levels/") for path in content_of(game)[GAME])
    carry = None
    with Recorder(game, file) as recorder:
        for number, level in enumerate(game.levels if has_levels else game.levels[:1]):
            fighter = game.players[number % len(game.players)]
            world = game.start(level, [fighter], number, carry=carry, invincible=True)
            recorder.begin(world)
            bot = engine.Bot(0)
            while not world.outcome and world.tick < LONGEST_SECONDS * game.tick_rate:
                recorder.step(bot.buttons(world))
            carry = world.carry


def result_of(file, game=None):
    replay, ticks = Replay(file), {}
    for world in replay.play(game or replay.load_game()):
        ticks[world] = world.tick
    return {"ticks": sum(ticks.values()), "checksum": world.checksum()}


def _signature(name, function):
    yield name
    if inspect.isfunction(function):
        for number, each in enumerate(inspect.signature(function).parameters.values()):
            place = f" at {number}" if each.kind is each.POSITIONAL_OR_KEYWORD else ""
            yield f"{name}({each.name}{place})"


def _commands(name, command, parent=None):
    yield name
    context = click.Context(command, parent, **command.context_settings)
    for parameter in command.get_params(context):
        if isinstance(parameter, click.Option):
            yield from (f"{name} {option}" for option in parameter.opts)
    if isinstance(command, click.Group):
        for each in command.list_commands(context):
            yield from _commands(f"{name} {each}", command.get_command(context, each), context)


def interface():
    """Every name, parameter, command and option that a program may rely on."""
    found = set(_commands("beltline", main))
    for name, value in ({each: getattr(engine, each) for each in engine.__all__} | _REPLAYS).items():
        found.update(_signature(name, value))
        if inspect.isclass(value):
            for member in {*vars(value), *inspect.get_annotations(value)}:
                if not member.startswith("_"):
                    found.update(_signature(f"{name}.{member}", vars(value).get(member)))
    return found | {f"Button.{name} = {int(button)}" for name, button in engine.Button.__members__.items()}


_REPLAYS = {"Recorder": Recorder, "Replay": Replay}


def freeze():
    for path in games():
        game = engine.load(path)
        if not (file := sample_for(game)).exists():
            record_bots(game, file)
            if not game.is_bundled:  # the second way to it is of this computer
                header, rest = file.read_bytes().split(b"\n", 1)
                header = json.loads(header)
                file.write_bytes(json.dumps(header | {"paths": header["paths"][:1]}).encode() + b"\n" + rest)
            print("recorded", file.name)
    expected = json.loads((FROZEN / "expected.json").read_bytes())
    for file in sorted(FROZEN.rglob("*.replay")):
        if (name := file.relative_to(FROZEN).as_posix()) not in expected:
            expected[name] = result_of(file)
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(result)}" for name, result in expected.items())
    (FROZEN / "expected.json").write_bytes(f"{{\n{lines}\n}}\n".encode())
    names = FROZEN / "interface.txt"
    promised = {*names.read_text(encoding="utf-8").splitlines(), *interface()}
    names.write_bytes("".join(f"{name}\n" for name in sorted(promised)).encode())


if __name__ == "__main__":
    freeze()
