"""The tools of `--dev`, on a pack and on a module."""

import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest

from engine import Button
from engine.replay import Replay
from engine.shell.bindings import DEFAULT_BINDINGS, KEY_NAMES
from engine.shell.controls import Command
from engine.shell.dev.keys import Tool
from engine.shell.dev.sketch import BLUE, GOLD, RED, Fill, Outline, Text
from engine.shell.dev.timeline import REWIND_SECONDS
from engine.shell.sdl import sdl2

from dev_kit import PROJECTS, benches, fresh_project, script
from module_kit import ModuleKit
from workshop import invoke

on_a_module = pytest.mark.parametrize("project", ["module"], indirect=True)
"""For what is the same in both kinds: a module is quicker to load."""
on_a_pack = pytest.mark.parametrize("project", ["pack"], indirect=True)


@pytest.fixture
def start(tmp_path):
    with benches(tmp_path / "home") as maker:
        yield maker


@pytest.fixture(params=PROJECTS)
def project(request, tmp_path_factory):
    return fresh_project(request.param, tmp_path_factory)


@pytest.fixture
def bench(start, project):
    bench = start(project.root, players=[project.player])
    bench.run(bench.second)
    return bench


def brawl(bench, look=lambda: None):
    """Returns the checksum after each stretch."""
    checksums = []
    for key in ("Z", "Z", "Left", "X", "Right", "Z"):
        for is_down in True, False:
            bench.keys.hold(key, is_down)
            bench.run(bench.second // 6)
            look()
            checksums.append(bench.world.checksum())
    return checksums


def win(bench):
    bench.until(lambda: bench.find("Dummy"))
    bench.run(bench.second)
    bench.defeat_dummy()
    bench.until(lambda: bench.stage.is_held)
    assert bench.world.outcome == "cleared"


def test_no_tool_has_a_players_key():
    players = {key for layout in DEFAULT_BINDINGS.values() for keys in layout.values() for key in keys}
    assert {tool.value for tool in Tool} <= set(KEY_NAMES.values()) - players


def test_a_key_that_a_player_has_bound_stays_theirs(start, classic, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/settings.json").write_text('{"bindings": {"keyboard1": {"jump": ["F4"]}}}')
    bench = start(classic, "Galsia")
    bench.keys.tap("F4")
    bench.run(10)
    assert bench.world.players[0].height > 0
    assert any("F4 is a player's key" in text for text in bench.says)


@pytest.mark.reported("logging_desyncs")
def test_viewing_changes_no_checksum(start, project):
    bench = start(project.root, players=[project.player])
    plain = bench.world.game.start(players=[project.player], seed=1)
    bench.keys.tap("F2", "Tab", "F3")
    bench.keys.hold("Z")
    bench.run(bench.second)
    pressed_at = next(tick for tick, held in enumerate(bench.session.timeline._buttons) if held[0])
    bench.keys.tap(".", ".", ",", "Tab")
    assert bench.says
    plain.step(ticks=pressed_at)
    plain.step(Button.ATTACK, ticks=bench.world.tick - pressed_at)
    assert bench.world.checksum() == plain.checksum()


def test_rewinding_and_playing_the_same_buttons_gives_the_same_fight(bench):
    tick, before, picture = bench.world.tick, bench.world.checksum(), bench.session.frame().copy()
    first = brawl(bench)
    assert bench.world.hits
    last_picture = bench.session.frame().copy()

    bench.stage.rewind(bench.world.tick - tick)
    assert (bench.world.checksum(), bench.world.hits) == (before, 0)
    assert np.array_equal(bench.session.frame(), picture)
    bench.session.shows_boxes = True
    assert brawl(bench, bench.scene) == first
    assert np.array_equal(bench.session.frame(), last_picture)


@on_a_pack
def test_each_step_back_shows_what_was_shown_then(bench):
    bench.keys.tap("F4")
    bench.keys.hold("Z")
    seen = []
    for _ in range(bench.second * 2 // 3):
        bench.keys.tap(".")
        seen.append((bench.world.checksum(), bench.session.frame().tobytes()))
    assert bench.world.hits == 1, "a step plays the buttons that are held"
    for checksum, picture in reversed(seen[:-1]):
        bench.keys.tap(",")
        assert (bench.world.checksum(), bench.session.frame().tobytes()) == (checksum, picture)
        assert bench.stage.probe.link(bench.find("Dummy"))


@on_a_module
def test_pause_slow_motion_and_held_steps(bench):
    def ticks_in(beats):
        before = bench.world.tick
        for _ in range(beats // 4):
            bench.run(4)
        return bench.world.tick - before

    speeds = []
    for _ in range(4):
        speeds.append(ticks_in(40))
        bench.keys.tap("F3")
    assert speeds == [40, 20, 10, 5]
    bench.keys.tap("F4")
    assert ticks_in(40) == 0
    assert "PAUSED" in bench.says
    tick = bench.world.tick
    bench.keys.hold(".", modifiers=sdl2.KMOD_LSHIFT)
    assert bench.world.tick == tick + 10
    ticks_in(bench.second)
    assert ticks_in(40) == 10
    bench.keys.hold(".", False)
    bench.keys.tap("Return")
    assert (ticks_in(40), bench.stage.bout is None) == (40, False), "start resumes, and opens no menu"


@on_a_module
def test_holding_rewind_scrubs_half_a_minute_with_script_state(bench):
    bench.session.cabinet.follow = lambda _: None  # the HUD and the sound are most of a tick's cost
    bench.run((REWIND_SECONDS + 2) * bench.second)
    latest, count = bench.world.tick, bench.find("Dummy").get("custom_value_1")
    assert len(bench.session.timeline._keyframes) <= 2 * REWIND_SECONDS + 2
    bench.keys.hold("Backspace")
    bench.run(bench.second // 2)
    assert latest - bench.world.tick == bench.second // 2 + 1
    assert "REWIND" in bench.says
    for _ in range(12):
        bench.run(bench.second)
    assert 0 <= (latest - bench.world.tick) / bench.second - REWIND_SECONDS <= 1
    bench.keys.hold("Backspace", False)
    bench.run(5)
    assert count - bench.find("Dummy").get("custom_value_1") == latest - bench.world.tick


def test_a_level_waits_at_its_end_from_where_it_can_be_rewound(start, project, tmp_path):
    project.levels(2)
    bench = start(project.root, players=[project.player])
    first = bench.world
    win(bench)
    tick = first.tick
    bench.run(bench.second)
    assert (first.tick, "Level cleared" in bench.says) == (tick, True)
    bench.stage.rewind(tick - bench.second // 2)
    assert first.outcome is None
    assert bench.find("Dummy").health > 0
    win(bench)
    bench.until(lambda: bench.world not in (None, first), mashing="Return")
    assert bench.world.setup.level == bench.world.game.levels[1]


def test_finishing_a_game_leaves_no_score_or_save(bench, tmp_path):
    win(bench)
    bench.until(lambda: bench.showing.startswith("Title"), mashing="Return")
    assert bench.session.cabinet.scores.table
    assert [file.name for file in (tmp_path / "home").rglob("*")] == ["settings.json"]
    bench.keys.tap("F5")
    assert bench.world.tick <= 2


def test_a_game_over_and_the_continue_after_it_can_be_rewound(start, project):
    project.script.write_text(script("local hero = game.get_player(1)\n  if hero then hero:remove() end"))
    bench = start(project.root, players=[project.player])
    bout = bench.stage.bout

    def credits():
        return bout.campaign.credits[0] if project.player == "Axel" else bout.playthrough.credits(0)

    bench.until(lambda: bench.stage.is_held)
    assert "Game over" in bench.says
    ended_at, before = bench.world.tick, credits()
    bench.until(lambda: bench.world and not bench.world.outcome, mashing="Return")
    bench.run(2)
    assert credits() == before - 1
    bench.stage.rewind(bench.world.tick - ended_at + 1)
    assert (bench.world.outcome, credits()) == (None, before)


def test_restart_repeats_the_level_and_page_keys_change_it(start, project):
    project.levels(3)
    bench = start(project.root, players=[project.player])
    first = brawl(bench)
    bench.beats_a_key = 0
    bench.keys.tap("F5")
    bench.beats_a_key = 1
    assert brawl(bench) == first
    visited = []
    for key in ("PageDown", "PageUp", "PageUp"):
        bench.keys.tap(key)
        visited.append(bench.world.game.levels.index(bench.world.setup.level))
    assert visited == [1, 0, 2]


@on_a_module
def test_losing_the_focus_opens_no_menu_but_escape_does(bench, monkeypatch):
    controls = bench.session.cabinet.controls
    with monkeypatch.context() as patch:
        patch.setattr(controls, "poll", lambda: [Command.SUSPEND])
        bench.run(2)
    assert bench.world
    bench.keys.tap("F4", "Escape")
    assert bench.showing.startswith("Pause")
    assert "F5 LEADS BACK TO THE FIGHT" in bench.says


def test_the_inspector_tells_of_the_enemy_and_follows_keys_and_clicks(start, project):
    project.script.write_text(script("me.custom_value_7 = 12.5\n  return game.tick < 300"))
    bench = start(project.root, "Dummy", players=[project.player])

    def lit():
        marks = bench.scene().sketch.marks
        pairs = pairwise(marks)
        return [b.text for a, b in pairs if isinstance(a, Fill) and a.colour == GOLD and isinstance(b, Text)]

    bench.run(4)
    assert lit() == ["Dummy", "native"]
    bench.run(300)
    assert lit() == ["Dummy", "aiScript"]
    health = bench.find("Dummy").health
    assert {"12.5", f"{health} / {health}", "enemy"} <= set(bench.says)
    bench.keys.tap("Tab")
    assert lit()[0] == project.player
    says = bench.says
    animation, mode = (says[says.index(label) + 1] for label in ("animation", "mode"))
    assert (animation, mode) in {("0  Standing", "standing"), ("1  idle", "idle")}

    picture, dummy, world = bench.scene().picture, bench.find("Dummy"), bench.world
    scale = picture.width / world.width
    bench.overlay.click(picture.x + (dummy.x - world.camera) * scale, picture.y + (dummy.depth - 20) * scale)
    assert lit()[0] == "Dummy"
    row = [
        each for each in bench.scene().sketch.marks if isinstance(each, Text) and each.text == project.player
    ]
    bench.overlay.click(row[-1].x + 2, row[-1].y + 4)
    assert lit()[0] == project.player


def test_a_body_box_lies_on_the_figure_that_it_was_measured_from(start, tmp_path):
    kit = ModuleKit(tmp_path / "Test")
    bench = start(kit.folder, "Dummy")
    bench.keys.tap("F2")
    bench.run(50)
    scene, frame = bench.scene(), bench.world.render()
    scale = scene.picture.width / bench.world.width
    bodies = [mark.area for mark in scene.sketch.marks if isinstance(mark, Outline) and mark.colour == BLUE]
    rows, columns = np.nonzero((frame != kit.load().arena().render()).any(axis=2))
    left, top = (bodies[0].x - scene.picture.x) / scale, (bodies[0].y - scene.picture.y) / scale
    assert (left, top) == pytest.approx((columns.min(), rows.min()), abs=1)
    assert (bodies[0].width / scale, bodies[0].height / scale) == pytest.approx((20, 60), abs=1)

    bench.until(lambda: any(box.damage for box in bench.world.players[0].boxes), mashing="Z")
    assert any(isinstance(mark, Outline) and mark.colour == RED for mark in bench.scene().sketch.marks)


@on_a_module
@pytest.mark.reported("no_log_on_screen")
def test_print_reaches_the_screen_and_the_terminal_once(start, project):
    project.script.write_text(script('if game.tick >= 10 and game.tick < 15 then print("hello", 7) end'))
    bench = start(project.root, "Dummy")
    bench.run(20)
    bench.keys.tap(",", ",")
    assert [line.text for line in bench.terminal if line.kind == "print"] == ["hello\t7"] * 5
    assert {"hello   7", "x5"} <= set(bench.says)


@on_a_module
def test_the_arena_waits_for_its_last_enemy_and_restart_brings_all_back(start, project):
    bench = start(project.root, "Dummy", "Dummy", players=[project.player])

    def dummies():
        return [each for each in bench.world.entities if each.name == "Dummy"]

    dummies()[0].set("health", 0)
    bench.run(3 * bench.second)
    assert sum(each.health > 0 for each in dummies()) == 1, "the last one is left to fight alone"
    bench.keys.tap("F5")
    assert [each.health > 0 for each in dummies()] == [True, True]


@pytest.mark.parametrize("victim", ["me", "game.get_player(1)"])
def test_the_arena_never_dead_ends(start, project, victim):
    project.script.write_text(
        script(f"local it = {victim}\n  if it and game.tick % 50 == 40 then it:remove() end")
    )
    bench = start(project.root, "Dummy", players=[project.player])
    seen, checksums = set(), {}
    bench.session.cabinet.follow = lambda _: None
    for _ in range(120):
        bench.run(bench.second // 10)
        seen |= {each.get("id") for each in bench.world.entities}
        checksums[bench.world.tick] = bench.world.checksum()
    assert len(seen) >= 6
    for tick in sorted(checksums, reverse=True)[::17]:
        bench.stage.rewind(bench.world.tick - tick)
        assert bench.world.checksum() == checksums[tick]


@on_a_module
def test_a_recording_leaves_out_what_was_rewound(bench, tmp_path):
    brawl(bench)
    bench.stage.rewind(bench.second + 7)
    brawl(bench)
    bench.session.timeline.write(tmp_path / "run.jsonl", bench.world.game)
    replay = Replay(tmp_path / "run.jsonl")
    *_, world = replay.play(replay.load_game())
    assert (world.tick, world.checksum()) == (bench.world.tick, bench.world.checksum())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--spawn", "Galsio"], "did you mean 'Galsia'?"),
        (["Rooftops", "--spawn", "Rivit"], "did you mean 'Rivet'?"),
        (["--spawn", "Galsia", "--level", "1"], "leave out --level"),
        (["--spawn", "Galsia", "--record", "run.jsonl"], "leave out --record"),
    ],
)
def test_wrong_usage_is_explained_before_a_window_opens(arguments, message):
    result = invoke(*arguments)
    assert (result.exit_code, message in result.output) == (2, True)


def test_ordinary_play_imports_none_of_it():
    code = "import sys, engine.cli.play, engine.shell.app; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"engine.shell.dev", "watchfiles", "engine.lint", "engine.probe"} & set(modules.split())


@on_a_module
def test_a_killed_sitting_leaves_its_buttons_and_one_that_ends_adds_the_marks(bench, tmp_path):
    timeline, file = bench.session.timeline, tmp_path / "run.jsonl"
    timeline._path = file
    brawl(bench)
    timeline.set_credits(0, 7)
    brawl(bench)
    bench.stage.rewind(7)
    brawl(bench)
    for has_marks in False, True:
        *_, world = Replay(file).play(bench.world.game)
        assert (world.tick, world.checksum()) == (bench.world.tick, bench.world.checksum())
        assert ('"check"' in file.read_text()) == has_marks
        timeline.finish(bench.world.game, has_failed=False)


@on_a_module
@pytest.mark.parametrize(("cost", "count"), [(0.001, 20), (0.06, 2)])
def test_slow_ticks_give_way_to_the_next_frame(bench, cost, count):
    before = bench.world.tick
    bench.session.run(20, lambda: cost * bench.world.tick)
    assert bench.world.tick - before == count
