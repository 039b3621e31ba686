"""The bundled games' own tests pass, and fail when what they test is broken."""

import json
from functools import cache

import pytest

import engine
from engine.content.files import bundled_folder

from workshop import invoke

GAMES = sorted(each.name for each in bundled_folder().iterdir() if each.is_dir() and each.name[0].isupper())
BREAKAGES = {
    "Classic": [
        ("Scripts/dodger.lua", "68 * PIXEL", "8 * PIXEL", "hops away"),
        ("Scripts/bruiser.lua", "not is_armoured(me) and", "", "bounce off"),
    ],
    "Gang": [
        ("Scripts/hothead.lua", "health < me.max", "health <= me.max", "keeps the peace"),
        ("Scripts/shiv.lua", "70 * PIXEL", "50 * PIXEL", "from close by"),
        ("Scripts/moocher.lua", "0.75", "0.8", "one point more"),
        ("Scripts/bouncer.lua", "me.check_being_grabbed() or", "", "can be grabbed"),
        ("Scripts/kingpin.lua", '"Hothead", "Hothead"', '"Hothead"', "roars"),
    ],
    "Hurler": [("Entities/Hurler/logic.json", '"releaseDamage": 48', '"releaseDamage": 40', "Galsia")],
    "Rooftops": [
        ("data/scripts/bollard.lua", "guard_points > 0", "guard_points < 0", "lid blocks"),
        ("data/scripts/slip.lua", "70 * PIXEL", "7 * PIXEL", "hops away"),
        ("data/scripts/ram.lua", "HEAD = 1", "HEAD = 2", "head in reach"),
        ("data/scripts/hoist.lua", "me.velocity_x = goal -", "me.position_x = goal --", "rider"),
    ],
    "Runner": [("Scripts/note_walk.lua", "= 1", "= 2", "until he walks again")],
    "Strongbox": [("Levels/payday.json", "Cash Bag", "Apple", "holds cash")],
}
"""A file, a piece of it, what replaces that, and words from the name of the test that must notice."""
load = cache(engine.load)


@pytest.mark.parametrize("game", GAMES)
def test_a_bundled_games_tests_pass(game, adapter, monkeypatch):
    monkeypatch.setattr(engine, "load", load)
    result = invoke("test", game)
    assert (result.exit_code, result.stderr) == (0, ""), result.output


@pytest.mark.parametrize("game", GAMES)
def test_breaking_a_game_fails_its_tests(game, tmp_path):
    for file, before, after, _ in BREAKAGES[game]:
        text = (bundled_folder() / game / file).read_text()
        assert text.count(before) == 1
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text(text.replace(before, after))
    result = invoke(
        "test", game, "--overlay", tmp_path, "--json", *(f"-k{row[3]}" for row in BREAKAGES[game])
    )
    failures = [test["failure"] for test in json.loads(result.stdout)["tests"]]
    assert len(failures) == len(BREAKAGES[game])
    assert all(each and "Tests" in each["trace"][0]["file"] for each in failures), "no script should fail"
