"""A game's text and names, as editors, file managers and archivers leave them."""

import io
import struct
import unicodedata
import zipfile
import zlib

import pytest
from file_kit import as_folder, as_pak, as_zip, held, zipped

import engine
from engine.content.diagnostics import Report
from engine.content.files import Files, UnreadableError, decode_text
from engine.content.missing import report_gaps
from engine.content.text import decode_reporting
from engine.formats.marks import PACK_MARKS
from engine.formats.openbor.container import is_module, open_files
from engine.formats.openbor.source import Source
from engine.formats.searching import unwrapped

from module_kit import ModuleKit, pak
from workshop import invoke

TEXT = '{"name":\n"Zoé’s"}\n'  # noqa: RUF001
PACK = {"config.json": b'{"formatVersion": 1}', "Entities/A b/logic.json": b"{}", "Scripts/a.lua": b"--"}
MODULE = {"data/levels.txt": b"set One", "data/models.txt": b"", "data/scripts/a.c": b"//"}
JUNK = {"__MACOSX/._config.json": b"x", ".DS_Store": b"x"}
CONTAINERS = [as_folder, as_zip, as_pak]


def nfd(text):
    return unicodedata.normalize("NFD", text)


def inside(folder, files):
    return {folder + path: content for path, content in files.items()}


def warnings_of(files):
    report = Report()
    report_gaps(files, report)
    return [each.message for each in report.diagnostics]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_in_any_form_is_the_same_text_without_a_warning(encoding, mark):
    report = Report()
    for text in (TEXT, nfd(TEXT), TEXT.replace("\n", "\r\n"), TEXT.replace("\n", "\r")):
        assert decode_reporting((mark + text).encode(encoding), "a.json", report) == TEXT
    assert not report.diagnostics


@pytest.mark.parametrize(
    ("data", "line", "words"),
    [
        (TEXT.encode("cp1252"), 2, 'Windows-1252, and this may be wrong: "Zoé'),
        ('-- Имя\n\nname = "Имя" -- "'.encode("cp1251"), 3, '"Èìÿ"'),
        ('x = "a--é"'.encode("cp1252"), 1, '"a--é"'),
        (b'\xef\xbb\xbf\n"Zo\xe9"', 2, "not UTF-8"),
        ('\n\n"Zo\ud800e"'.encode("utf-16", "surrogatepass"), 3, "not UTF-16"),
    ],
)
def test_a_word_that_may_be_misread_is_named_with_its_line(data, line, words):
    report = Report()
    decode_reporting(data, "a", report)
    [fault] = report.diagnostics
    assert (fault.severity, fault.line) == ("warning", line)
    assert words in fault.message


@pytest.mark.parametrize("text", ["x = 1 -- Имя", "--[[\nИмя]]", '{"comment": "Имя"} // Имя', "/* \n Имя */"])
def test_a_code_page_in_comments_changes_nothing_and_is_not_mentioned(text):
    report = Report()
    decode_reporting(text.encode("cp1251"), "a", report)
    assert not report.diagnostics


def test_a_million_accents_on_one_letter_are_no_trouble():
    assert decode_text(("e" + "\u0301\u0316" * 100_000).encode()).startswith("é")


def test_a_pack_from_a_mac_and_from_notepad_plays_by_its_accented_names(pack, tmp_path, small_classic):
    logic = '{"referenceEntityName": "Axel", "aiScript": {"scriptName": "Sé"}}'
    pack.write(nfd("Entities/Zoé/logic.json"), logic.encode("utf-16-le"))
    pack.write(nfd("Scripts/sé.lua"), 'function update() print("é") end'.encode("cp1252"))
    pack.write(nfd("Packs/Thé/Entities/Imp/logic.json"), {"referenceEntityName": "Galsia"})
    pack.entity("Ogre", None, referencePackName="Thé", referenceEntityName="Imp")
    pack.level()
    game = pack.load()
    assert "Zoé" in game.players
    assert "Ogre" in game.enemies
    assert [("Windows-1252" in each.message, each.file[-4:]) for each in game.diagnostics] == [(True, ".lua")]


@pytest.mark.parametrize("container", CONTAINERS)
@pytest.mark.parametrize("stored", ["utf-8", "nfd", "cp1252"])
def test_a_module_finds_a_name_however_it_is_stored_and_written(tmp_path, container, stored):
    name = "data/Été/Œuf é.txt"
    if container is as_zip and stored == "cp1252":
        name, stored = "data/Été/Øuf é.txt", "cp850"
    raw = nfd(name).encode() if stored == "nfd" else name.encode(stored)
    source = Source(open_files(container(tmp_path, {**MODULE, raw: b"found"})), Report())
    for spelling in (name, name.lower(), name.upper().replace("/", "\\")):
        for written in (spelling.encode(), nfd(spelling).encode(), spelling.encode("cp1252")):
            asset = source.find(written.decode("latin-1"))
            assert (asset.path, asset.read()) == (name, b"found")


def test_a_zips_field_for_unicode_names_is_heeded(tmp_path):
    raw, name = "Scripts/Имя.lua".encode("cp866"), "Scripts/Имя.lua".encode()
    extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(raw)) + name
    files = Files(as_zip(tmp_path, {raw: b"--"}, extra=extra), PACK_MARKS)
    assert held(files) == {"Scripts/Имя.lua": b"--"}


@pytest.mark.parametrize("container", CONTAINERS)
def test_clutter_and_backslashes_make_no_difference(tmp_path, container):
    files = {path.replace("/", "\\"): content for path, content in MODULE.items()}
    files |= {**JUNK, "data/Thumbs.db": b"x", "data/scripts/desktop.ini": b"x", "data/._levels.txt": b"x"}
    opened = open_files(container(tmp_path, files))
    assert (held(opened), warnings_of(opened)) == (MODULE, [])


@pytest.mark.parametrize("container", CONTAINERS)
def test_of_two_files_that_differ_in_case_one_is_used_and_the_other_named(tmp_path, container):
    path = container(tmp_path, {**MODULE, "data/A.gif": b"upper", "data/a.gif": b"lower"})
    if path.is_dir() and (path / "data/A.gif").read_bytes() == b"lower":
        pytest.skip("this disk ignores letter case")
    files = open_files(path)
    assert files.find("data/a.gif").read() == b"upper"
    [message] = warnings_of(files)
    assert message.startswith("'data/a.gif' is left out, since it has the same name as 'data/A.gif'")


@pytest.mark.parametrize("container", [as_folder, as_zip])
@pytest.mark.parametrize("game", [PACK, MODULE], ids=["pack", "module"])
@pytest.mark.parametrize("wrapper", ["./", "Game/", "./Game v1.2/Game/", "a/b/c/"])
def test_folders_and_notes_around_a_game_are_seen_through(tmp_path, container, game, wrapper):
    notes = {} if wrapper == "./" else {"README.txt": b"x", "Docs/manual.pdf": b"x"}
    files = {**inside(wrapper, game), **inside("__MACOSX/" + wrapper, game), **JUNK, **notes}
    path = tmp_path / unwrapped(str(container(tmp_path, files)))
    assert is_module(path) is (game is MODULE)
    assert held(open_files(path) if game is MODULE else Files(path, PACK_MARKS)) == game


def test_a_zip_of_what_is_in_data_is_a_module(tmp_path):
    file = as_zip(tmp_path, {path.removeprefix("data/"): content for path, content in MODULE.items()})
    assert is_module(file)
    assert held(open_files(file)) == MODULE


def test_a_pack_stays_one_whatever_lies_within_it(tmp_path):
    assert not is_module(as_zip(tmp_path, {**PACK, "old.pak": pak(MODULE), **inside("Old/", MODULE)}))


@pytest.mark.parametrize("container", [as_folder, as_zip])
def test_a_download_of_openbor_with_one_pak_plays_as_the_module(tmp_path, container):
    kit = ModuleKit(tmp_path / "loose")
    files = {
        "OpenBOR.exe": b"MZ",
        "Paks/menu.pak": b"",
        "Paks/My Game.pak": pak(held(open_files(kit.folder))),
    }
    download = container(tmp_path, inside("Release/", files))
    runs = [invoke("run", each, "--bot", "--ticks", 50, "--json").stdout for each in (download, kit.folder)]
    assert runs[0] == runs[1] != ""
    assert invoke("check", download).exit_code == 0


@pytest.mark.parametrize("container", [as_folder, as_zip])
@pytest.mark.parametrize(
    ("files", "names"),
    [
        ({**inside("One/", PACK), **inside("Two/", PACK)}, "One, Two"),
        ({**inside("One/", MODULE), **inside("Two/", MODULE)}, "One, Two"),
        ({"Paks/a.pak": b"", "Paks/b.pak": b""}, "Paks/a.pak, Paks/b.pak"),
    ],
)
def test_none_of_several_games_is_picked(tmp_path, container, files, names):
    with pytest.raises(engine.ContentError, match=rf"several games \({names}\)"):
        engine.load(container(tmp_path, files))


@pytest.mark.parametrize("note", ["Levels.txt", "Docs/models.txt"])
def test_a_note_with_the_name_of_a_modules_file_does_not_hide_the_module(tmp_path, note):
    assert held(open_files(as_zip(tmp_path, {**inside("Game/", MODULE), note: b"notes"}))) == MODULE


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_may_be_compressed_in_other_ways(tmp_path, method):
    files = {**PACK, "long.txt": bytes(range(256)) * 500, "empty.txt": b""}
    assert held(Files(as_zip(tmp_path, files, method), PACK_MARKS)) == files


def with_field(offset, value):
    """A zip with one 16-bit field of its directory's first entry changed."""
    data = bytearray(zipped(PACK))
    struct.pack_into("<H", data, data.index(b"PK\1\2") + offset, value)
    return bytes(data)


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.rar", b"Rar!\x1a\7\1\0" + bytes(99), "a RAR archive, which Beltline cannot open; unpack it"),
        ("a.pak", b"Rar!\x1a\7\1\0" + bytes(99), "a RAR archive"),
        ("a.zip", b"7z\xbc\xaf\x27\x1c" + bytes(99), "a 7-Zip archive"),
        ("a.zip", b"<!DOCTYPE html><p>Sign in", "is a web page"),
        ("a.zip", b"", "is empty"),
        ("a.zip", zipped(PACK)[:-30], "cut short"),
        ("a.zip", with_field(8, 1), "with a password"),
        ("a.zip", with_field(10, 9), "compressed with Deflate64"),
        ("a.zip", zipped({"photo.jpg": b"x"}), "no game in it"),
        ("a.zip", zipped({"Game.zip": zipped(PACK)}), "another archive, Game.zip"),
        ("a.zip", zipped({"Game.pak": pak(MODULE)[:-9]}), "not a sound .pak"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_archive_that_cannot_be_played_says_why(tmp_path, name, data, words):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(engine.ContentError, match=words):
        engine.load(tmp_path / name)


def test_a_damaged_member_is_never_read_as_something_else(tmp_path):
    data = zipped({"config.json": b"0123456789"}, zipfile.ZIP_STORED).replace(b"456", b"654")
    assert zipfile.ZipFile(io.BytesIO(data)).namelist() == ["config.json"]
    (tmp_path / "a.zip").write_bytes(data)
    with pytest.raises(UnreadableError, match="damaged in its zip"):
        Files(tmp_path / "a.zip", PACK_MARKS).find("config.json").read()


def test_a_member_with_no_name_or_a_garbled_one_is_no_crash(tmp_path):
    data = zipped({"": b"x", "config.json": b"{}", "é.txt": b"x"}).replace("é".encode(), b"\xff\xff", 1)
    (tmp_path / "a.zip").write_bytes(data)
    files = Files(tmp_path / "a.zip", PACK_MARKS)
    assert [asset.path for asset in files.under("")] == ["config.json", "é.txt"]
    with pytest.raises(UnreadableError, match="damaged in its zip"):
        files.find("é.txt").read()
