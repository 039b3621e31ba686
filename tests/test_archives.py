"""`beltline pack` writes one file that plays anywhere as the game does."""

import json
import os
import shutil
import struct
import zipfile
from pathlib import Path

import pytest

import engine
from engine.content import pak
from engine.lint import Survey, survey

from workshop import Workshop, contents, invoke

THUG = {"entityName": "Thug", "posX": 200, "posY": 184, "health": 3}
CLUTTER = (
    ".git/config",
    ".luarc.json",
    "notes.txt~",
    "old.ZIP",
    "art/hero.psd",
    "art/Thumbs.db",
    "a.txt.bak",
)


@pytest.fixture(autouse=True)
def elsewhere(tmp_path_factory, monkeypatch, small_classic):
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))


@pytest.fixture(autouse=True)
def unchecked(monkeypatch):
    """A check decodes all of Classic's pictures, so only the test of checking has one."""
    monkeypatch.setattr("engine.cli.pack.survey", lambda game, overlay: Survey())


@pytest.fixture
def brawl(pack):
    pack.entity("Thug", ai="function update() game.this_entity.custom_value_1 = 1 end")
    pack.level({"enemies": [THUG]})
    return pack


def packed(*arguments):
    result = invoke("pack", *arguments)
    assert result.exit_code == 0, result.output
    return result.output


def refused(*arguments, status=1):
    before = contents(Path.cwd())
    result = invoke("pack", *arguments)
    assert (result.exit_code, contents(Path.cwd())) == (status, before), result.output
    return result.output


def run(*arguments):
    return json.loads(invoke("run", *arguments, "--bot", "--ticks", 300, "--json").stdout)


def names_in(file):
    with zipfile.ZipFile(file) as archive:
        return archive.namelist()


def test_a_pack_becomes_a_zip_without_clutter_that_plays_the_same(brawl):
    for path in (*CLUTTER, "README.md"):
        brawl.write(path, "x")
    assert "Left out: a.txt.bak" in packed(brawl.root)
    kept = ["Entities/Thug/logic.json", "Levels/test.json", "README.md", "Scripts/thug.lua", "config.json"]
    assert names_in("Test.zip") == [f"Test/{each}" for each in kept]
    assert run("Test.zip") == run(brawl.root)


@pytest.mark.parametrize("suffix", [".zip", ".pak"])
def test_an_archive_depends_only_on_the_files(suffix, kit):
    kit.load()
    first = Path(f"first{suffix}")
    packed(kit.folder, "-o", first)
    twin = shutil.copytree(kit.folder, Path("other", kit.folder.name))
    for file in twin.rglob("*.txt"):
        os.utime(file, (1e9, 1e9))
        file.chmod(0o700)
    for _ in range(2):  # the second time, the first archive lies in the game
        packed(twin, "-o", twin / f"data/again{suffix}")
        assert (twin / f"data/again{suffix}").read_bytes() == first.read_bytes()
    assert run(first) == run(kit.folder)


def test_a_pak_is_laid_out_as_openbor_reads_it_and_holds_only_data(kit):
    kit.load()
    for path in ("OpenBOR.exe", "Logs/log.txt", "README.txt"):
        kit.write(path, "x")
    kit.write("Tests/one.lua", 'test("runs", function() step() end)')
    packed(kit.folder, "-o", "game.pak")
    data = Path("game.pak").read_bytes()
    (position,) = struct.unpack("<I", data[-4:])
    bodies = {}
    while position < len(data) - 4:
        length, offset, size = struct.unpack_from("<III", data, position)
        bodies[data[position + 12 : position + length]] = data[offset : offset + size]
        position += length
    assert data[:8] == b"PACK\0\0\0\0"
    assert bodies[b"data\\models.txt\0"] == (kit.folder / "data/models.txt").read_bytes()
    assert all(name.startswith(b"data\\") for name in bodies)
    assert "1 passed" in invoke("test", "game.pak").output
    packed(kit.folder, "-o", "game.zip")
    outside = [name.partition("/")[2] for name in names_in("game.zip") if "/data/" not in name]
    assert outside == ["README.txt", "Tests/one.lua"]


@pytest.mark.parametrize("codec", ["latin-1", "utf-8"])
def test_a_pak_spells_a_name_as_the_modules_text_does(codec, kit):
    kit.load()
    kit.write("data/levels/café.txt", (kit.folder / engine.load(kit.folder).levels[0]).read_bytes())
    kit.write("data/levels.txt", "set One\nfile data/levels/café.txt\n".encode(codec))
    packed(kit.folder, "-o", "game.pak")
    names = [member.name.encode("latin-1") for member in pak.list_members(Path("game.pak"))]
    assert "data/levels/café.txt".encode(codec) in names


def test_an_overlay_is_folded_in(brawl, tmp_path):
    overlay = Workshop(tmp_path / "overlay/Test")
    overlay.entity("Thug", base="Donovan")
    packed(brawl.root, "--overlay", overlay.root)
    assert run("Test.zip") == run(brawl.root, "--overlay", overlay.root)
    assert b"Donovan" in zipfile.Path("Test.zip", "Test/Entities/Thug/logic.json").read_bytes()


def test_the_packs_that_it_leans_on_travel_inside_it(pack, tmp_path):
    """Through a folder known by its config.json, to a zip, and back to the game by its folder's name."""
    deep = Workshop(tmp_path / "Deep")
    deep.entity("Root", base="Donovan", walkSpeed=500)
    shutil.make_archive(deep.root, "zip", deep.root)
    shutil.rmtree(deep.root)
    middle = Workshop(tmp_path / "middle-v2")
    middle.write("config.json", {"name": "Middle"})
    own = {"packName": "Test", "scriptName": "own"}
    middle.entity("Thug", None, referencePackName="Deep", referenceEntityName="Root", aiScript=own)
    Workshop(tmp_path / "Stranger").entity("Nobody")
    pack.write("config.json", {"name": "Street Fight"})
    pack.script("own", "function update() game.this_entity.custom_value_1 = 7 end")
    pack.level({"enemies": [THUG | {"packName": "Middle"}]})
    expected = run(pack.root)
    assert expected["script_calls"] > 0

    assert "needs: Deep, middle-v2." in packed(pack.root, "-o", "renamed.zip")
    Workshop(Path("Deep")).entity("Root")  # a namesake where it is played
    assert run("renamed.zip") == expected
    shutil.unpack_archive("renamed.zip", "unpacked")
    assert run("unpacked/Street Fight") == expected
    packed("renamed.zip", "-o", "again.zip")
    assert Path("again.zip").read_bytes() == Path("renamed.zip").read_bytes()
    assert all(path.exists() for path in engine.load("renamed.zip").watched)


def test_a_pack_named_only_by_its_folder_keeps_that_name(brawl):
    (brawl.root / "config.json").unlink()
    packed(brawl.root, "-o", "v2.zip")
    assert engine.load("v2.zip").name == "Test"


def test_errors_stop_it_and_with_strict_so_do_warnings(kit, monkeypatch):
    monkeypatch.setattr("engine.cli.pack.survey", survey)
    kit.hero("helth 10")
    assert "did you mean 'health'" in refused(kit.folder, "--strict")
    assert "helth" in packed(kit.folder)
    kit.level("spawn Nobody\nat 0")
    assert "mend the errors" in refused(kit.folder)


def test_an_archive_that_would_not_play_is_not_written(brawl):
    brawl.write("Backdrops/sky.old", brawl.image("sky.png", (8, 8), "red").read_bytes())
    brawl.level(layers=[{"image": "Backdrops/sky.old"}])
    assert "left out (Backdrops/sky.old)" in refused(brawl.root)


def test_a_failed_write_keeps_the_earlier_archive(kit, monkeypatch):
    def fill_disk(source, target):
        target.write_bytes(b"half")
        raise OSError(28, "No space left on device")

    Path("game.pak").write_text("earlier")
    monkeypatch.setattr(shutil, "copyfile", fill_disk)
    assert "game.pak: No space" in refused(kit.folder, "-o", "game.pak")


def test_a_wrong_output_is_refused(brawl):
    shutil.make_archive("Test", "zip", brawl.root)
    assert "only an OpenBOR module" in refused(brawl.root, "-o", "game.pak")
    assert "is read from Test.zip" in refused("Test.zip")
    assert ".zip" in refused(brawl.root, "-o", "notes.txt", status=2)
    assert "no folder" in refused(brawl.root, "-o", "absent/game.zip", status=2)
