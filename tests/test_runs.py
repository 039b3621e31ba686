"""`beltline run --runs`, its statistics, and pictures of a replay."""

import json

import pytest
from PIL import Image

from engine.trials import Estimate
from scripting import host

from workshop import beltline, invoke

SWING = """
function update()
  local me = game.this_enemy
  if game.tick %% 40 == 0 and game.tick < 200 then
    local hero = game.get_player(1)
    hero.health = hero.health - %d - math.random(0, 1)
  end
end
"""


@pytest.fixture
def fight(pack):
    pack.entity("Boss", ai=SWING % 1)
    pack.level({"at": 0, "enemies": [{"entityName": "Boss", "posX": 300, "posY": 184, "health": 2}]})
    return pack


def report(*arguments):
    return json.loads(invoke("run", *arguments, "--json").stdout)


def test_each_trial_is_the_run_of_its_seed_on_any_number_of_cores(fight):
    together = json.loads(beltline("run", fight.root, "--runs", 3, "--seed", 5, "--jobs", 2, "--json").stdout)
    alone = [report(fight.root, "--bot", "--seed", seed) for seed in (5, 6, 7)]
    for key in ("outcome", "ticks", "checksum"):
        assert [trial[key] for trial in together["trials"]] == [each[key] for each in alone]
    assert together["clear_rate"]["mean"] == 1
    assert together["seconds_to_clear"]["mean"] == pytest.approx(sum(each["ticks"] for each in alone) / 180)
    (script,) = together["scripts"]
    assert (script["file"], script["calls"]) == ("Scripts/boss.lua", sum(e["script_calls"] for e in alone))
    assert script["seconds"] > 0
    assert together["sources"][0]["name"] == "Boss"


def test_a_baseline_shows_that_a_boss_got_harder(fight, tmp_path):
    options = ("run", fight.root, "--runs", 6, "--jobs", 1)
    before = tmp_path / "before.json"
    before.write_text(invoke(*options, "--json").stdout)
    assert "harder" not in invoke(*options, "--baseline", before).stdout
    fight.entity("Boss", ai=SWING % 15)
    lines = invoke(*options, "--baseline", before).stdout.splitlines()
    assert [line.split()[0] for line in lines if "harder" in line] == ["Damage", "Boss"]


def test_lost_and_unfinished_runs_are_listed_by_seed(fight):
    assert (
        "Out of ticks with seeds 0, 1."
        in invoke("run", fight.root, "--runs", 2, "--ticks", 5, "--jobs", 1).stdout
    )
    fight.entity("Boss", ai="function update() local p = game.get_player(1); if p then p.health = 0 end end")
    result = report(fight.root, "--runs", 1)
    assert (result["clear_rate"]["mean"], result["lives_lost"]["mean"], result["seconds_to_clear"]) == (
        0,
        3,
        None,
    )


def test_a_run_that_passes_a_limit_is_not_out_of_ticks(fight, monkeypatch):
    monkeypatch.setattr(host, "IN_PLAY", host.IN_PLAY._replace(instructions=1))
    result = invoke("run", fight.root, "--runs", 2, "--ticks", 50, "--jobs", 1)
    assert (result.exit_code, "Out of ticks" in result.stdout) == (1, False)
    assert "Scripts passed a limit with seeds 0, 1." in result.stdout


def test_a_script_error_fails_the_batch(fight):
    fight.entity("Boss", ai="function update()\n  error('[bold]\\27[2J')\nend")
    result = invoke("run", fight.root, "--runs", 2, "--ticks", 50, "--jobs", 1)
    assert result.exit_code == 1
    assert "Scripts/boss.lua:2: [bold]?[2J (seeds 0, 1)" in result.stdout


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["--runs", 0], 2, "--runs"),
        (["--runs", 2, "--gif", "a.gif"], 2, "for one run"),
        (["--jobs", 2], 2, "need --runs"),
        (["--runs", 2, "--baseline", __file__], 1, "this is no report"),
    ],
)
def test_wrong_usage(arguments, status, words):
    result = invoke("run", *arguments)
    assert (result.exit_code, words in result.stderr) == (status, True)


def test_intervals_match_the_tables():
    # Student's t for 9 degrees of freedom is 2.262, and the standard deviation of 1 to 10 is 3.028.
    assert Estimate.of(range(1, 11)) == pytest.approx((5.5, 3.334, 7.666), abs=0.005)
    assert Estimate.of_rate(8, 10) == pytest.approx((0.8, 0.490, 0.943), abs=0.001)
    assert Estimate(10, 7, 13).minus(Estimate(4, 0, 8)) == (6, 1, 11)


@pytest.mark.parametrize("game", ["Classic", "Rooftops"])
def test_a_replay_makes_the_pictures_of_its_run(game, tmp_path):
    def pictures(name):
        return "--gif", tmp_path / f"{name}.gif", "--gif-from", 61, "--screenshot", tmp_path / f"{name}.png"

    invoke("run", game, "--bot", "--ticks", 120, "--record", tmp_path / "a.replay", *pictures("run"))
    assert invoke("replay", tmp_path / "a.replay", *pictures("replay")).exit_code == 0
    for kind in ("gif", "png"):
        assert (tmp_path / f"replay.{kind}").read_bytes() == (tmp_path / f"run.{kind}").read_bytes()
    with Image.open(tmp_path / "replay.gif") as animation:
        assert animation.n_frames == {"Classic": 20, "Rooftops": 6}[game]
