"""Failures that players and modders report of other engines. `pytest -m reported` runs a test of each.

Most of those tests stand with their subjects. The ones here cut across several.
"""

import json
import math
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine.replay import Recorder, Replay
from engine.shell import app

from module_kit import BODY, ModuleKit, pak
from workshop import UNITS_PER_PIXEL, Workshop, invoke

TESTS = Path(__file__).parent
REPORTS = """
    needs_another_build old_games_break chain_crashes unnamed_bad_png no_log_on_screen restart_after_each_edit
    stale_cache pads_seen_as_one no_hot_plug settings_for_each_game path_from_elsewhere letter_case
    blocks_while_down effect_outlives_owner terrain_forgotten speed_follows_display state_cannot_be_saved
    replay_drifts logging_desyncs endless_script table_order sdl_missing
"""


def result_of(*arguments):
    result = invoke(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_every_report_has_a_test():
    texts = (file.read_text(encoding="utf-8") for file in TESTS.rglob("test_*.py"))
    marked = {name for text in texts for name in re.findall(r'@pytest\.mark\.reported\("(\w+)"\)', text)}
    assert marked == set(REPORTS.split())


@pytest.mark.reported("restart_after_each_edit")
def test_the_command_line_starts_at_any_level_by_number_or_name(kit):
    for number in (1, 2, 3):
        kit.level("spawn Dummy; coords 200 190; at 0;" * number, number=number)
    run = "run", kit.folder, "--ticks", 9, "--level"
    by_number = [result_of(*run, number) for number in (1, 2, 3)]
    assert by_number == [result_of(*run, f"data/levels/{number}.txt") for number in (1, 2, 3)]
    assert len({result["checksum"] for result in by_number}) == 3


def containers(kit, folder, spell=str):
    """The module as a folder, a zip and a .pak, with its files' names respelt."""
    files = {
        spell(file.relative_to(kit.folder).as_posix()): file.read_bytes()
        for file in (kit.folder / "data").rglob("*.*")
    }
    for name, content in files.items():
        (folder / "My Game" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "My Game" / name).write_bytes(content)
    shutil.make_archive(folder / "My Game", "zip", folder / "My Game")
    (folder / "My Game.pak").write_bytes(pak(files))
    return [folder / f"My Game{ending}" for ending in ("", ".zip", ".pak")]


@pytest.mark.reported("path_from_elsewhere")
def test_any_path_works_from_any_folder(kit, tmp_path_factory, monkeypatch):
    expected = result_of("run", kit.folder, "--ticks", 9)
    root = tmp_path_factory.mktemp("elsewhere")
    (root / "not here").mkdir()
    monkeypatch.chdir(root / "not here")
    for game in containers(kit, root / "Téléchargements (2) [old]"):
        for path in (game, Path("..", game.relative_to(root))):
            assert result_of("run", path, "--ticks", 9) == expected


@pytest.mark.reported("letter_case")
def test_letter_case_is_forgiven_alike_in_every_container_and_check_warns(kit, tmp_path_factory):
    expected = result_of("run", kit.folder, "--ticks", 9)
    for game in containers(kit, tmp_path_factory.mktemp("case"), lambda name: name.replace("chars", "CHARS")):
        assert result_of("run", game, "--ticks", 9) == expected
        assert any("CHARS" in fault["message"] for fault in result_of("check", game))


# By kind: terrain around x 250, and the height at which things come to rest there.
TERRAINS = {
    "floor": ("", 0),
    "wall": ("wall 150 240 0 0 400 400 90 10", 10),
    "platform": ("spawn Stage; coords 350 190; at 0", 10),
    "basemap": ("basemap 150 240 400 90 10 10", 10),
    "hole": ("hole 150 240 0 0 400 400 90", None),
}


@pytest.mark.reported("terrain_forgotten")
@pytest.mark.parametrize(("terrain", "rest"), TERRAINS.values(), ids=TERRAINS)
def test_every_type_of_a_modules_entity_meets_every_terrain(tmp_path, terrain, rest):
    kinds = ("player", "enemy", "npc", "item", "obstacle", "trap", "endlevel")
    kit = ModuleKit(tmp_path).model(
        "Stage", "type none; anim idle; platform -150 150 0 0 400 400 100 10; frame"
    )
    for kind in kinds:
        kit.model(f"A{kind}", f"type {kind}; health 9; aimove nomove; nodrop 1; anim idle; {BODY}; frame")
    game = kit.level(terrain).load()
    for kind in kinds:
        world = game.start(players=["Hero"])
        world.step(ticks=9)
        dropped = world.spawn(f"A{kind}", x=250, depth=190)
        dropped.set("position_offset_y", -40 * UNITS_PER_PIXEL)
        world.step(ticks=200)
        assert (dropped.height if dropped.alive and dropped.height >= 0 else None) == rest, kind


@pytest.mark.reported("terrain_forgotten")
def test_every_kind_of_a_packs_entity_meets_floor_and_pit(tmp_path):
    pack = Workshop(tmp_path / "Test")
    pack.level(length=1200, startX=40, pits=[{"xMin": 200, "xMax": 260, "depthMin": 170, "depthMax": 200}])
    game = pack.load()
    for name in ("Axel", "Galsia", "Apple", "Knife", "Grenade", "Crate"):
        for x in (130, 230):
            world = game.start(players=["Max"])
            world.step(ticks=90)
            role = {"player": 1} if name == "Axel" else {"passive": True}
            dropped = world.spawn(name, x=x, depth=185, **role)
            dropped.set("position_offset_y", -20 * UNITS_PER_PIXEL)
            world.step(ticks=80)
            if x == 130:
                assert (dropped.x, dropped.height) == (x, 0), name
            elif name == "Galsia":  # an enemy falls in only when it is knocked there
                assert dropped.height == 0
                assert not (200 < dropped.x < 260 and 170 < dropped.depth < 200)
            else:
                assert not dropped.alive or dropped.height < 0, name


def play_at(refresh_rate, game, record, monkeypatch, has_vsync=True):
    """Runs the real loop for 3 s of a made-up clock and display. Returns the share of them that it slept."""
    clock = SimpleNamespace(now=0.0, slept=0.0)

    def sleep(time):
        clock.now += time + 0.0001
        clock.slept += time

    def show(_):
        if has_vsync:
            clock.now = math.ceil(clock.now * refresh_rate) / refresh_rate

    def obey(cabinet, _):
        cabinet.is_running = clock.now < 3

    window = SimpleNamespace(refresh_rate=refresh_rate, show=show, set_fullscreen=bool, close=bool)
    monkeypatch.setattr(app, "time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(app, "Window", lambda *_: window)
    monkeypatch.setattr(app.kind_of_cabinet(game), "obey", obey)
    with Recorder(game, record) as recorder:
        app.play(game, recorder, seed=1, opening=game.start(players=game.players[:1]).setup)
    return clock.slept / clock.now


@pytest.mark.reported("speed_follows_display")
@pytest.mark.reported("logging_desyncs")
@pytest.mark.parametrize("kind", ["pack", "module"])
def test_the_window_plays_one_game_at_one_speed_on_any_display(kind, classic, kit, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    kit.write("data/scripts/loud.lua", "function update() print(math.random()) end")
    kit.dummy("aiscript data/scripts/loud.lua", passive=False).level("spawn Dummy; coords 150 190; at 0")
    game, record, runs = classic if kind == "pack" else kit.load(), tmp_path / "run.replay", []
    assert play_at(60, game, None, monkeypatch, has_vsync=False) > 0.95
    for refresh_rate in (30, 60, 144):
        play_at(refresh_rate, game, record, monkeypatch)
        # Playback has no picture, sound or log, and raises if it differs.
        runs.append([world.checksum() for world in Replay(record).play(game)])
    longest = max(runs, key=len)
    for run in runs:
        assert len(run) == pytest.approx(len(longest), abs=game.tick_rate / 10)
        assert len(run) > 2 * game.tick_rate
        assert run == longest[: len(run)]


@pytest.mark.reported("sdl_missing")
def test_installing_brings_sdl_and_no_headless_command_imports_it(kit, tmp_path_factory):
    project = tomllib.loads((TESTS.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert any(re.fullmatch(r"pysdl2-dll[^;]*", each) for each in project["dependencies"])
    folder = tmp_path_factory.mktemp("headless")
    shutil.copytree(kit.write("Tests/a.lua", 'test("a", function() end)').folder, folder / "Game")
    commands = [
        "new Pack",
        "check Game",
        "test Game",
        "run Game --bot --ticks 9 --record a.replay --screenshot a.png --gif a.gif",
        "replay a.replay --headless",
        "view Hero --game Game --json",
        "pack Game",
    ]
    program = f"""
import sys
from engine.cli import main
for command in {commands}:
    assert not main(command.split(), standalone_mode=False), command
sys.exit("sdl2" in sys.modules)"""
    result = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True, check=False)
    assert result.returncode == 0, result.stderr
