"""A module as a folder, a zip or a .pak."""

import shutil
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.files import UnreadableError, bundled_folder
from engine.formats.openbor.container import is_module, open_files

from module_kit import pak

FILES = {"data\\Levels.txt": b"set One", "DATA/chars/caf\xe9.txt": b"name Cafe", "data/empty.txt": b""}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize(("name", "mark"), [("game.pak", b"PACK"), ("game.PAK", b"XXXX"), ("game", b"PACK")])
def test_a_pak_is_read_whatever_the_case_or_slashes(tmp_path, name, mark):
    file = write(tmp_path / name, pak(FILES, mark))
    files = open_files(file)
    assert is_module(file)
    assert [files.find(path.swapcase()).read() for path in FILES] == list(FILES.values())
    assert files.find("data/levels.txt").location == f"{file}/data/Levels.txt"
    assert files.find("data/models.txt") is None


def test_a_folder_its_data_folder_and_a_zip_are_alike(tmp_path):
    write(tmp_path / "Game/Data/levels.txt", b"set One")
    zips = [
        tmp_path / shutil.make_archive(tmp_path / name, "zip", root, base)
        for name, root, base in [("bare", tmp_path / "Game", "Data"), ("wrapped", tmp_path, "Game")]
    ]
    for path in tmp_path / "Game", tmp_path / "Game/Data", *zips:
        assert is_module(path)
        assert open_files(path).find("data/levels.txt").read() == b"set One"


def test_a_pack_is_no_module(tmp_path):
    assert not is_module(bundled_folder() / "Classic")
    assert not is_module(tmp_path / "absent")
    assert not is_module(write(tmp_path / "notes.txt", b"hello"))


@pytest.mark.parametrize("overlay", ["over", "over/data"])
def test_an_overlay_replaces_and_adds_files(tmp_path, overlay):
    write(tmp_path / "over/data/levels.txt", b"set Two")
    write(tmp_path / "over/data/scripts/new.lua", b"--")
    files = open_files(write(tmp_path / "game.pak", pak(FILES)), tmp_path / overlay)
    paths = "data/levels.txt", "data/scripts/new.lua", "data/chars/caf\xe9.txt"
    assert [files.find(path).read() for path in paths] == [b"set Two", b"--", b"name Cafe"]


def _with_first_record(**fields):
    data = bytearray(pak(FILES))
    for name, value in fields.items():
        start = struct.unpack("<I", data[-4:])[0]
        struct.pack_into("<I", data, start + 4 * ("length", "offset", "size").index(name), value)
    return bytes(data)


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"PACK", "too short"),
        (pak(FILES)[:-9], "cut short"),
        (pak(FILES, version=1), "version is 1"),
        (pak({}), "directory is missing"),
        (_with_first_record(length=0), "entry 1 of its directory"),
        (_with_first_record(length=2**32 - 1), "entry 1 of its directory"),
        (_with_first_record(offset=2**32 - 1), "beyond its end"),
        (_with_first_record(size=2**31), "beyond its end"),
    ],
)
def test_a_damaged_pak_is_refused_with_the_reason(tmp_path, content, fault):
    with pytest.raises(UnreadableError, match=fault):
        open_files(write(tmp_path / "game.pak", content))


def test_a_pak_that_shrinks_while_open_gives_an_error_and_no_short_read(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.content.files.SETTLING_NS", 0)  # or so new a file would be read at once
    file = write(tmp_path / "game.pak", pak(FILES))
    asset = open_files(file).find("data/levels.txt")
    file.write_bytes(b"PACK")
    with pytest.raises(UnreadableError, match="shrunk"):
        asset.read()


@settings(max_examples=100, deadline=None)
@given(st.dictionaries(st.integers(0, len(pak(FILES)) - 1), st.integers(0, 255), max_size=4))
def test_any_damage_is_an_unreadable_error_or_harmless(tmp_path_factory, changes):
    data = bytes(changes.get(place, byte) for place, byte in enumerate(pak(FILES)))
    try:
        files = open_files(write(tmp_path_factory.getbasetemp() / "fuzzed.pak", data))
    except UnreadableError:
        return
    assert all(asset.read() in data for asset in files.under(""))
