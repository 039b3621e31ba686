"""Kills, crashes, full disks and homes that cannot be written."""

import errno
import json
import os
import shutil
import signal
import stat
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from module_arcade import module_arcades

import engine
from engine.cli.output import show_log_line
from engine.content.writing import write_whole
from engine.replay import Recorder, Replay
from engine.shell import app, storage
from engine.shell.module.progress import Progress, SavedGame
from engine.shell.module.script_saves import ScriptSaves
from engine.shell.namesakes import save_key
from engine.shell.scores import HighScores, Score
from engine.shell.settings import Settings

from replay_kit import FROZEN, copy_of, finish, record
from shell_support import environment
from workshop import contents, invoke

ALLEY = FROZEN / "games/Alley"
on_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, users and limits of that kind")


@pytest.fixture(scope="module")
def alley():
    return engine.load(ALLEY)


def fill_the_disk(*_, **__):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class Full:
    """A file on a disk that fills half way through a write."""

    def __init__(self, file):
        self._file = file

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()

    def write(self, data):
        self._file.write(data[: len(data) // 2])
        fill_the_disk()


def break_step(patch, step):
    opened = Path.open

    def open_badly(path, mode="r", *arguments, **options):
        if "w" not in mode:
            return opened(path, mode, *arguments, **options)
        return fill_the_disk() if step == "open" else Full(opened(path, mode, *arguments, **options))

    if step in ("open", "write"):
        patch.setattr(Path, "open", open_badly)
    else:
        patch.setattr(os if step == "fsync" else Path, step, fill_the_disk)


def saved_game(stage):
    return SavedGame(1, stage, [], [], [])


KINDS = {
    "settings.json": (
        lambda home, warn: Settings(home, "A", {}, warn),
        lambda file, number: file.choose("lives", number),
        lambda file: file.options.lives,
    ),
    "scores.json": (
        lambda home, warn: HighScores(home, "A", warn),
        lambda file, number: file.add(Score(score=number)),
        lambda file: file.table and file.table[0].score,
    ),
    "saves/A.json": (
        lambda home, warn: Progress(home, "A", warn),
        lambda file, number: file.save(0, saved_game(number)),
        lambda file: file.saved(0) and file.saved(0).stage,
    ),
    "saves/A/script-files.json": (
        lambda home, warn: ScriptSaves(home, "A", warn),
        lambda file, number: file.keep({"n": str(number)}),
        lambda file: int(file.files.get("n", 0)),
    ),
}
"""How to open each, to put a number in it and to get that back."""


@pytest.mark.parametrize("name", KINDS)
class TestEachFile:
    @pytest.mark.parametrize("step", ["mkdir", "open", "write", "fsync", "replace"])
    def test_a_fault_at_any_step_leaves_it_whole_and_is_told_once(self, tmp_path, name, step):
        (load, put, get), warnings = KINDS[name], []
        put(file := load(tmp_path, warnings.append), 4)
        before = contents(tmp_path)
        with pytest.MonkeyPatch.context() as patch:
            break_step(patch, step)
            put(file, 5)
            put(file, 6)
        assert (contents(tmp_path), get(file), len(warnings)) == (before, 6, 1)
        assert os.strerror(errno.ENOSPC) in warnings[0]
        put(file, 7)
        assert get(load(tmp_path, pytest.fail)) == 7, "there is room again"

    @pytest.mark.parametrize("damage", [b"", b"\0" * 40, b'{"formatVersion": 1, "ga', b"[1]", b"[" * 3000])
    def test_a_damaged_one_is_set_aside(self, tmp_path, name, damage):
        (load, put, get), warnings, path = KINDS[name], [], tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(damage)
        put(load(tmp_path, warnings.append), 5)
        assert path.with_suffix(".damaged-1.json").read_bytes() == damage
        assert (warnings[0].startswith(f"{path}:1: "), get(load(tmp_path, pytest.fail))) == (True, 5)

    def test_one_that_cannot_be_set_aside_is_not_overwritten(self, tmp_path, name, monkeypatch):
        (load, put, get), warnings, path = KINDS[name], [], tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("{")
        monkeypatch.setattr(Path, "rename", fill_the_disk)
        put(file := load(tmp_path, warnings.append), 5)
        assert (path.read_text(), get(file), len(warnings)) == ("{", 5, 2)

    @pytest.mark.parametrize("text", ['{"formatVersion": 2}', '// new\n{"FormatVersion": "2", "sets": 1,}'])
    def test_a_newer_one_is_left_alone(self, tmp_path, name, text):
        (load, put, get), warnings, path = KINDS[name], [], tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        put(file := load(tmp_path, warnings.append), 5)
        assert (path.read_text(), get(file), len(warnings), len(os.listdir(path.parent))) == (text, 5, 1, 1)  # noqa: PTH208
        assert "newer Beltline" in warnings[0]

    def test_unknown_keys_and_comments_are_kept(self, tmp_path, name):
        (load, put, get), path = KINDS[name], tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text('{"later": {"a": [1]} // mine\n}')
        for number in 5, 6:
            put(load(tmp_path, len), number)
        assert ('"later": {"a": [1]}, // mine' in path.read_text(), get(load(tmp_path, len))) == (True, 6)


def test_scores_that_had_to_wait_join_those_of_a_second_game(tmp_path):
    first, second = (HighScores(tmp_path, "A", len) for _ in range(2))
    with pytest.MonkeyPatch.context() as patch:
        break_step(patch, "write")
        first.add(Score(score=1))
    second.add(Score(score=2))
    first.add(Score(score=3))
    assert [each.score for each in HighScores(tmp_path, "A", pytest.fail).table] == [3, 2, 1]


def test_the_largest_script_save_is_not_taken_for_damage(tmp_path):
    ScriptSaves(tmp_path, "A", pytest.fail).keep({"a": "\xff" * 2**20})
    assert len(ScriptSaves(tmp_path, "A", pytest.fail).files["a"]) == 2**20


@on_posix
def test_a_link_stays_one_a_mode_is_kept_and_a_pipe_is_written_into(tmp_path):
    (real := tmp_path / "real").touch(0o600)
    (link := tmp_path / "link").symlink_to(real)
    write_whole(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (True, b"new", 0o600)
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"through")
        assert (reader.read(), pipe.is_fifo()) == (b"through", True)


class TestNamesakes:
    def test_packs_keep_apart_and_keep_their_own_through_an_edit_and_a_move(self, tmp_path, small_classic):
        def key(root, length=None):
            if length:
                (root / "Levels/yard.json").write_text(json.dumps({"length": length}))
            return save_key(tmp_path / "home", engine.load(root), pytest.fail)

        one, two = copy_of("Yard", tmp_path / "one"), copy_of("Yard", tmp_path / "two")
        assert [key(one), key(two), key(two, 600), key(one, 700)] == ["Yard", "Yard", "Yard-2", "Yard"]
        assert key(two.rename(tmp_path / "Yard"), 800) == "Yard-2"

    def test_modules_that_open_alike_keep_apart_even_in_one_place(self, tmp_path):
        def key(*enemies):
            root = tmp_path / "bor"
            shutil.rmtree(root, ignore_errors=True)
            shutil.copytree(ALLEY, root)
            for name in enemies:
                model = (root / "data/chars/dummy.txt").read_text().replace("Dummy", name)
                (root / f"data/chars/{name}.txt").write_text(model)
                with (root / "data/models.txt").open("a") as models:
                    models.write(f"load {name} data/chars/{name}.txt\n")
            return save_key(tmp_path / "home", engine.load(root), pytest.fail)

        first, other, next_version = key(*"abcde"), key(*"vwxyz"), key(*"abcdf")
        assert (other, next_version) == (f"{first}-2", first)


def test_a_user_with_no_home_plays_and_is_told_once(alley, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with module_arcades("") as start:
        for name in "user_config_path", "user_cache_path":
            monkeypatch.setattr(storage.platformdirs, name, lambda *_, **__: Path("~/.config/beltline"))
        arcade = start(alley)
        arcade.new_game()
        arcade.reach_level()
        assert (storage.cache_folder(), contents(tmp_path)) == (None, {})
    assert ["no home folder" in line.text for line in arcade.log] == [True]


def test_a_log_on_a_full_disk_stops_nothing(monkeypatch):
    monkeypatch.setattr("click.echo", echo := Mock(side_effect=fill_the_disk))
    show_log_line(engine.LogLine("warning", "the disk is full"))
    assert echo.call_count == 1


def test_watching_a_replay_writes_nothing(alley, tmp_path, monkeypatch):
    record(alley, file := tmp_path / "run.replay", ticks=25)
    (home := tmp_path / "home").mkdir()
    (home / "scores.json").write_text("{damaged")
    for name, value in {"BELTLINE_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none"}.items():
        monkeypatch.setenv(name, str(value))
    assert finish(file).save_count
    assert app.watch(alley, Replay(file).play(alley))
    assert contents(home) == {home / "scores.json": b"{damaged"}


HANGS = """
import pathlib, sys, time, engine, engine.replay
game = engine.load(sys.argv[1])
with engine.replay.Recorder(game, pathlib.Path(sys.argv[2])) as recorder:
    recorder.begin(world := game.start())
    for _ in range(70):
        recorder.step(engine.Button.RIGHT)
    world.step = lambda *_: (print("hanging", flush=True), time.sleep(60))
    recorder.step(int(sys.argv[3]))
"""


@on_posix
@pytest.mark.parametrize(("how", "buttons"), [("SIGKILL", 2), ("SIGTERM", 16)])
def test_a_killed_game_leaves_every_tick_and_the_one_that_hung(alley, tmp_path, how, buttons):
    command = [sys.executable, "-c", HANGS, ALLEY, tmp_path / "run.replay", str(buttons)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as game:
        assert game.stdout.readline() == b"hanging\n"
        game.send_signal(getattr(signal, how))
    world = finish(tmp_path / "run.replay", alley)
    assert (world.tick, world.held(0)) == (71, buttons)


@pytest.mark.parametrize("kind", [MemoryError, KeyboardInterrupt])
def test_a_tick_that_raises_is_kept(alley, tmp_path, kind):
    def crash():
        with Recorder(alley, tmp_path / "run.replay") as recorder:
            recorder.begin(world := alley.start())
            recorder.step(2)
            world.step = Mock(side_effect=kind)
            recorder.step(32)

    with pytest.raises(kind):
        crash()
    world = finish(tmp_path / "run.replay", alley)
    assert (world.tick, world.held(0)) == (2, 32)


@pytest.mark.parametrize("more", [[], ["--level", 1], ["--dev"]])
def test_a_game_that_fails_to_start_leaves_the_old_replay(tmp_path, monkeypatch, more):
    (file := tmp_path / "best.replay").write_text("precious")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setattr("engine.shell.window.Window.__init__", fill_the_disk)
    assert invoke("play", ALLEY, "--record", file, *more).exit_code == 1
    assert contents(tmp_path) == {file: b"precious"}


CRAMPED = """
import os, resource, sys
from engine.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2)
main(sys.argv[2:])
"""


@on_posix
def test_a_run_outlasts_a_disk_that_really_fills(alley, tmp_path):
    (gif := tmp_path / "a.gif").write_text("old")
    files = ["--record", tmp_path / "a.replay", "--gif", gif, "--screenshot", tmp_path / "a.png"]
    arguments = ["2000", "run", ALLEY, "--bot", "--ticks", "400", "--json", *files]
    result = subprocess.run([sys.executable, "-B", "-c", CRAMPED, *arguments], capture_output=True, text=True)
    assert (result.returncode, json.loads(result.stdout)["ticks"]) == (1, 400)
    assert [result.stderr.count(f"{name}: cannot be written") for name in ("a.replay", "a.gif")] == [1, 1]
    assert (gif.read_text(), list(tmp_path.glob("*.tmp"))) == ("old", [])
    assert 0 < finish(tmp_path / "a.replay", alley).tick < 400


QUITS_AT_TICK_20 = """
import os, signal, engine
step = engine.World.step
def step_and_quit(world, *buttons):
    step(world, *buttons)
    if world.tick == 20:
        os.kill(os.getpid(), signal.SIGTERM)
engine.World.step = step_and_quit
"""


@on_posix
def test_developer_play_needs_no_room_at_all(tmp_path):
    variables = environment(SDL_VIDEODRIVER="dummy", BELTLINE_HOME=str(tmp_path))
    command = [sys.executable, "-B", "-c", QUITS_AT_TICK_20 + CRAMPED, "0", ALLEY, "--dev"]
    result = subprocess.run(
        [*command, "--record", tmp_path / "a.replay"],
        env=variables,
        capture_output=True,
        text=True,
        timeout=99,
    )
    assert (result.returncode, result.stderr.count("cannot be written"), contents(tmp_path)) == (0, 2, {})


@pytest.mark.skipif(not Path("/dev/full").is_char_device(), reason="needs a device that is always full")
def test_play_outlasts_its_recording_and_says_so_in_the_window(alley, tmp_path):
    with module_arcades(tmp_path) as start:
        arcade = start(alley, record=Path("/dev/full"), opening=alley.start().setup)
        arcade.reach_level()
        arcade.run(100)
        assert arcade.world.tick > 100
        assert ["nothing more is recorded" in line.text for line in arcade.log] == [True]
        assert (arcade.director.frame() != arcade.screen.draw()).any()
