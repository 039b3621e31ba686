"""A mutated module either plays, or is refused with a file and a line. BELTLINE_MUTATIONS sets the rounds."""

import os
import random
from contextlib import contextmanager
from pathlib import Path

import pytest
from module_arcade import module_arcades
from module_sampler import play, text_files, write_sampler

import engine
from engine.content.diagnostics import ContentError
from engine.formats.openbor.compatibility import commands_of
from engine.lint import diagnose
from engine.viewer.modules import study_module_entity

from module_kit import FIGURE

ROUNDS = int(os.environ.get("BELTLINE_MUTATIONS", "6"))
FIRST = int(os.environ.get("BELTLINE_FIRST_MUTATION", "0"))
NUMBERS = [
    "0",
    "0",
    "0",
    "1",
    "1",
    "1",
    "2",
    "3",
    "-1",
    "-2",
    "7",
    "40",
    "256",
    "1000",
    "0.5",
    "0.00001",
    "-0.00002",
    "50%",
    "1e99",
    "32767",
    "-32767",
    "65536",
    "2147483647",
    "2147483647",
    "-2147483648",
    "-2147483648",
    "99999999999",
    "1,5",
]
WORDS = f"""none this all Hero Thug Bike Crate Pipe Armed Blade Gate again burn normal1000 freespecial a + ""
    \xff \xa0 xrepeat scale rotate left up in 4096x1 1x1 {FIGURE} data/bgs/sky.png data/sounds/go.wav
    data/levels/1.txt data/chars/hero.txt data/scenes/intro.gif data/scripts/thug.lua""".split(" ")
SECTIONS = {
    "video.txt": "video.txt",
    "models.txt": "models.txt",
    "levels.txt": "levels.txt",
    "lifebar.txt": "lifebar.txt",
    "menu.txt": "menu.txt",
    "script.txt": "script.txt",
    "select.txt": "Select screens",
    "chars": "Models",
    "levels": "Levels",
    "scenes": "Scenes",
}
# With random arguments these nearly always refuse the module, and then nothing else is tried.
PICKY = """type subtype subclass anim load know aiscript com cancel collision.index name @cmd @script spawn
    item 2pitem 3pitem 4pitem weapon allowselect file set video levels models animationscript"""
APT_LINES = {
    "Models": [
        *(
            f"type {kind}"
            for kind in ("enemy", "npc", "item", "obstacle", "trap", "text", "steamer", "pshot")
        ),
        *(f"subtype {kind}" for kind in ("biker", "arrow", "chase", "follow", "weapon", "project", "touch")),
        *(f"anim {name}\nframe {FIGURE}" for name in ("idle", "spawn", "walk1000", "fall", "pain", "jump")),
        *(f"{cue}frame 0 1\nsubentity {name}" for cue in ("spawn", "summon") for name in ("Thug", "Hero")),
        *("subclass Hero", "subclass Thug", "load Hero", "weapons Hero Thug", "rider Bike", "knife Thug"),
        *("collision.index 63", "cancel 0 9 0 a freespecial", "attack1000 0 0 300 300 1", "flash Thug"),
    ],
    "Levels": [
        "direction left",
        "direction up",
        "direction in",
        "spawn Hero\nat 0",
        "item Bike",
        "weapon Thug",
    ],
    "levels.txt": ["set Other", "skipselect", "skipselect Thug", "end", "next", "file data/levels/2.txt"],
    "video.txt": ["video 1x1", "video 4096x8", "video 7x900", "video 1"],
}


def command(dice, section):
    if section in APT_LINES and dice.random() < 0.2:
        return dice.choice(APT_LINES[section])
    names = [name for name in commands_of(section) if name not in PICKY.split() or dice.random() < 0.02]
    arguments = dice.choices(NUMBERS, k=dice.choice([1, 2, 4, 10, 18]))
    if dice.random() < 0.3:
        arguments[dice.choice([0, 0, -1])] = dice.choice(WORDS).strip("\n") or FIGURE
    return " ".join([dice.choice(names).replace("#", "7"), *arguments])


def with_commands(dice, lines, section):
    for _ in range(1 + len(lines) // 8 if section else 0):
        lines.insert(dice.randint(min(len(lines), 3), len(lines)), command(dice, section))


def with_numbers(dice, lines, section):
    for number in dice.sample(range(len(lines)), len(lines) // 4 if section else 0):
        words = lines[number].split(" ")
        lines[number] = " ".join(dice.choice(NUMBERS) if word.isdigit() else word for word in words)


def with_lines_moved(dice, lines, _):
    first = dice.randrange(len(lines))
    run = lines[first : first + dice.choice([1, 1, 3, 40])]
    if dice.random() < 0.6:
        del lines[first : first + len(run)]
    place = dice.randint(0, len(lines))
    lines[place:place] = run * dice.choice([0, 1, 3])


def with_bytes(dice, lines, _):
    number = dice.randrange(len(lines))
    place = dice.randint(0, len(lines[number]))
    stray = dice.choice([*"\0\x1a\r\t#\"'\\/@-.,%\xa0", "\xff\xfe", chr(dice.randrange(256)), "9" * 600])
    lines[number] = lines[number][:place] + stray + lines[number][place + dice.randrange(2) :]


@contextmanager
def mutated(folder, seed):
    dice, originals = random.Random(seed), {file: file.read_bytes() for file in text_files(folder)}
    for file, data in originals.items():
        mutate = dice.choices(
            [with_commands, with_numbers, with_lines_moved, with_bytes, None], [20, 8, 1, 1, 20]
        )
        if mutate[0]:
            lines = data.decode("latin-1").split("\n")
            mutate[0](dice, lines, SECTIONS.get(file.name) or SECTIONS.get(file.parent.name))
            file.write_bytes("\n".join(lines).encode("latin-1"))
    try:
        yield dice
    finally:
        for file, data in originals.items():
            file.write_bytes(data)


def go_through_screens(arcade, dice):
    for _ in range(45):
        if not arcade.cabinet.is_running:
            return
        arcade.keys.tap(dice.choice(["Return", "Z", "Z", "Z", "Z", "Z", "X", "Right"]))
        arcade.run({"LoadingScreen": 30, "PlayerSelect": 120, "FadeOut": 100}.get(arcade.showing, 3))


def try_everything(folder, dice, start):
    """Returns the errors, if it is refused."""
    assert all(Path(each.file).exists() and each.line >= 1 for each in diagnose(folder))
    try:
        game = engine.load(folder)
    except ContentError as error:
        return [each for each in error.diagnostics if each.severity == "error"] or pytest.fail("no error")
    *_, level = (name for name, each in zip(game.levels, game.module.levels, strict=True) if not each.fault)
    play(game, level, 400, seed=dice.randrange(99))
    for model in game.module.models:
        study_module_entity(game, model.name)
    go_through_screens(start(game), dice)
    return []


@pytest.fixture(scope="module")
def sampler(tmp_path_factory):
    return write_sampler(tmp_path_factory.mktemp("sampler")).folder


@pytest.fixture
def start(tmp_path):
    with module_arcades(tmp_path) as start:
        yield start


def test_the_sampler_itself_is_sound_and_reaches_its_last_level(sampler, start):
    game = engine.load(sampler)
    arcade = start(game)
    go_through_screens(arcade, random.Random(0))
    assert game.diagnostics == []
    assert {"Cutscene", "MainMenu", "PlayerSelect", "StageTally"} <= set(arcade.visited)
    assert arcade.visited.count("LoadingScreen") == 3


@pytest.mark.parametrize("seed", range(FIRST, FIRST + ROUNDS))
@pytest.mark.reported("chain_crashes")
def test_a_mutated_module_plays_or_is_refused(sampler, start, seed):
    with mutated(sampler, seed) as dice:
        for fault in try_everything(sampler, dice, start):
            assert Path(fault.file).exists()
            assert fault.line >= 1
