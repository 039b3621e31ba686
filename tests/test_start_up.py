"""What makes a start quick: the cache of loaded packs, and the libraries that are done without."""

import gc
import subprocess
import sys
import weakref
from dataclasses import replace

import pytest

import engine
from engine.content import files
from engine.formats.pack import cache, loading
from engine.shell import memory
from engine.shell.scores import HighScores, Score

from shell_support import environment, switched_on
from workshop import Workshop


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "cache"


@pytest.fixture
def loads(monkeypatch, pack, small_classic):
    """The packs that were really loaded. Files count as settled at once."""
    monkeypatch.setattr(files, "SETTLING_NS", 0)
    pack.level()  # since Classic's need the fighters that are hidden
    seen, read_shelf = [], loading.read_shelf
    monkeypatch.setattr(loading, "read_shelf", lambda shelf: seen.append(shelf) or read_shelf(shelf))
    return seen


def test_a_cached_pack_is_the_same_game(pack, folder, loads):
    pack.script("helper", "return {speed = 2}")
    pack.entity("Thug", ai="local h = require('helper') function update() print(h.speed) end", colour=1)
    pack.image("Entities/Thug/0.png", (8, 8), "red")
    pack.level({"enemies": [{"entityName": "Thug", "posX": 300, "posY": 180}]})
    fresh, cached = (engine.load(pack.root, cache=folder) for _ in range(2))
    assert len(loads) == 1
    assert replace(cached.definition, find_asset=None) == replace(fresh.definition, find_asset=None)
    assert cached.diagnostics == fresh.diagnostics != []
    assert cached.watched == fresh.watched
    assert cached.asset("interface/GO.png") == fresh.asset("Interface/go.png") is not None
    worlds = [game.start() for game in (fresh, cached)]
    for world in worlds:
        world.step(ticks=200)
    assert worlds[0].checksum() == worlds[1].checksum()
    assert (worlds[0].render() == worlds[1].render()).all()
    assert worlds[1].read_log()[0].text == "2"
    pack.entity("Second")
    worlds[1].reload(cached.reloaded())
    assert "Second" in worlds[1].game.enemies


def test_an_edit_or_a_fault_is_never_hidden(pack, folder, loads):
    pack.entity("Thug", displayName="One")
    picture = pack.image("Entities/Thug/0.png", (8, 8), "red")
    engine.load(pack.root, cache=folder)
    pack.entity("Thug", displayName="Two")
    assert engine.load(pack.root, cache=folder).profile("Thug").display_name == "Two"
    picture.write_bytes(b"no picture")
    with pytest.raises(engine.ContentError, match=r"0\.png"):
        engine.load(pack.root, cache=folder)


def test_a_pack_that_comes_to_stand_in_for_a_named_one_is_noticed(pack, folder, loads):
    pack.entity("Thug")
    engine.load(pack.root, cache=folder)
    Workshop(pack.root.with_name("Classic"))
    with pytest.raises(engine.ContentError, match="no entity 'Galsia'"):
        engine.load(pack.root, cache=folder)


def test_files_that_were_just_written_are_not_trusted(pack, folder, monkeypatch, loads):
    monkeypatch.setattr(files, "SETTLING_NS", 10**18)
    engine.load(pack.root, cache=folder)
    assert not folder.exists()


def test_a_damaged_cache_is_replaced_and_old_entries_go(pack, folder, loads, monkeypatch):
    engine.load(pack.root, cache=folder)
    (entry,) = folder.iterdir()
    whole = entry.read_bytes()
    for damaged in (whole.replace(b'"Axel"', b'"Axle"'), b"\xff\n"):
        entry.write_bytes(damaged)
        assert "Axel" in engine.load(pack.root, cache=folder).players
        assert entry.read_bytes() == whole
    monkeypatch.setattr(cache, "MOST_ENTRIES", 1)
    engine.load(pack.root, overlay=pack.root / "Levels", cache=folder)
    assert (len(list(folder.iterdir())), entry.exists()) == (1, False)


def test_a_cache_that_cannot_be_written_is_done_without(pack, folder, loads):
    folder.write_text("a file is in the way")
    assert "Axel" in engine.load(pack.root, cache=folder).players


@pytest.mark.parametrize("game", ["Classic", "Rooftops"])
def test_a_second_start_needs_no_pydantic(game, tmp_path):
    HighScores(tmp_path, game, pytest.fail).add(Score(score=5))
    heavy = "pydantic", *(["engine._core.openbor.script.declared"] if game == "Classic" else [])
    code = f"""
import sys
from engine.cli import main
from engine.shell import memory
from engine.content import files
files.SETTLING_NS = 0
memory.settle = lambda: sys.exit(10 + any(map(sys.modules.get, {heavy})))
main(["play", "{game}"])"""
    variables = environment(SDL_VIDEODRIVER="dummy", BELTLINE_HOME=str(tmp_path))
    runs = [subprocess.run([sys.executable, "-c", code], env=variables, check=False) for _ in range(2)]
    assert runs[1].returncode == 10


def test_a_new_level_lets_go_of_the_last(classic, tmp_path):
    with switched_on(tmp_path) as switch_on, memory.starting():
        cabinet = switch_on(classic).cabinet
        memory.settle()
        gc.disable()
        world = classic.start()
        past = weakref.ref(world)
        for _ in range(2):
            cabinet.follow(world)
            world = classic.start()
        assert past() is None
    assert gc.isenabled()
