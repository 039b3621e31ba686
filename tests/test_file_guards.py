"""No path leaves a game, and no folder or archive is too much for the loader."""

import os
import re
import stat
import struct
import tracemalloc
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from file_kit import as_folder, as_pak, as_zip, held, zipped

import engine
from engine.authoring.archive import file_name
from engine.content import archives, listing, zips
from engine.content.excerpts import lines_of
from engine.content.files import Files, UnreadableError
from engine.content.missing import why_missing
from engine.content.paths import MAX_DEPTH
from engine.formats.marks import PACK_MARKS
from engine.formats.openbor.container import open_files
from engine.lint import survey
from engine.testing.suite import Suite

from module_kit import ModuleKit, pak
from workshop import contents, invoke

MODULE = {"data/levels.txt": b"set One", "data/models.txt": b""}
CONTAINERS = [as_folder, as_zip, as_pak]
CANARY = "canary"


@pytest.fixture
def outside(tmp_path):
    """A folder beside the game, whose files nothing may read."""
    folder = tmp_path / "outside"
    folder.mkdir()
    for name, text in {"a.txt": CANARY, "a.c": f"{CANARY} {{", "a.lua": f'print("{CANARY}")'}.items():
        (folder / name).write_text(text)
    return folder


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("this user may not make links")


def ways_out(outside, name):
    """Each path to a file outside, with words from the reason for refusing it."""
    return {
        f"../outside/{name}": "leads out of the game",
        f"data\\..\\..\\outside\\{name}": "leads out of the game",
        f"{outside}/{name}": "never absolute",
        f"Q:\\outside\\{name}": "never absolute",
        f"\\\\.\\outside\\{name}": "never absolute",
        f"data/there/{name}": "'data/there' is a link that leads out",
        f"data/{name}": f"'data/{name}' is a link that leads out",
    }


def with_links(root, outside):
    link(root / "data/there", outside)
    for file in outside.iterdir():
        link(root / "data" / file.name, file)


def test_a_pack_is_told_why_each_way_out_is_refused(pack, outside, small_classic):
    pack.image("../outside/a.png", (8, 8), "red")
    with_links(pack.root, outside)
    ways = ways_out(outside, "a.png")
    pack.level(layers=[{"image": path} for path in ways])
    with pytest.raises(engine.ContentError) as caught:
        pack.load()
    errors = [each for each in caught.value.diagnostics if each.severity == "error"]
    assert [words in each.message for each, words in zip(errors, ways.values(), strict=True)] == [True] * 7


@pytest.mark.parametrize(
    ("file", "line", "name"),
    [
        ("data/levels.txt", "@include {}", "a.txt"),
        ("data/levels.txt", "file {}", "a.txt"),
        ("data/models.txt", "load Other {}", "a.txt"),
        ("data/scripts/update.c", '#include "{}"', "a.c"),
        ("data/chars/hero.txt", "aiscript {}", "a.lua"),
        ("data/chars/hero.txt", "frame {}", "a.txt"),
        ("data/levels/1.txt", "music {}", "a.txt"),
    ],
)
def test_a_module_is_told_why_each_way_out_is_refused(tmp_path, outside, file, line, name):
    kit = ModuleKit(tmp_path / "game").write("data/scripts/update.c", "void main() {}\n")
    with_links(kit.folder, outside)
    ways, text = ways_out(outside, name), (kit.folder / file).read_text()
    lines = (line.format(path).replace("Other", f"Other{number}") for number, path in enumerate(ways))
    kit.write(file, text + "\n".join(lines))
    found = survey(str(kit.folder))
    told = {each.line: each.message for each in found.diagnostics if Path(each.file) == kit.folder / file}
    for number, words in enumerate(ways.values(), text.count("\n") + 1):
        assert words in told[number]
    assert not any(CANARY in each.message + found.sources.line_of(each) for each in found.diagnostics)


def test_scripts_reach_nothing_outside_as_they_run(tmp_path, outside):
    kit = ModuleKit(tmp_path / "game")
    with_links(kit.folder, outside)
    link(kit.folder / "data/scripts/a.lua", outside / "a.lua")
    ways = {path.replace("\\", "/"): words for path, words in ways_out(outside, "a.txt").items()}
    opens = "".join(f'log(openfilestream("{path}"));' for path in ways)
    saves = 'void s = createfilestream(); filestreamappend(s, "x", 0); savefilestream(s, "../outside/a.txt");'
    kit.write("data/scripts/level.c", f"void main() {{ {opens} {saves} }}")
    names = ("a", "../a", "../../../outside/a", (outside / "a").as_posix())
    tries = "".join(f'print((pcall(require, "{name}")))\n' for name in names)
    kit.write("data/scripts/mind.lua", f"{tries} function update() end").hero(
        "aiscript data/scripts/mind.lua"
    )
    result = invoke("run", kit.folder, "--ticks", 2)
    assert CANARY not in result.output
    assert len(re.findall(r"(?m) -1$", result.output)) == len(ways)
    assert len(re.findall(r"(?m)^false$", result.output)) == len(names)
    assert all(f"'{path}', which is missing: " in result.output for path in ways)
    assert (outside / "a.txt").read_text() == CANARY


def test_an_overlay_an_archive_and_the_tests_leave_links_out(tmp_path, outside, monkeypatch):
    kit = ModuleKit(tmp_path / "game")
    with_links(kit.folder, outside)
    link(kit.folder / "Tests", outside)
    link(tmp_path / "over/data/b.txt", outside / "a.txt")
    monkeypatch.chdir(tmp_path)
    result = invoke("pack", kit.folder, "--overlay", tmp_path / "over", "-o", "out.zip")
    assert "'data/b.txt' is left out, since it is a link that leads out" in result.output
    assert not any(CANARY.encode() in data for data in held(open_files(tmp_path / "out.zip")).values())
    assert not Suite(engine.load(kit.folder / "data")).files


def test_a_carried_pack_is_never_one_outside(pack, tmp_path, small_classic):
    pack.write("../Far/Other/Entities/Imp/logic.json", {"referenceEntityName": "Galsia"})
    link(pack.root / "Packs/Other", tmp_path / "Far/Other")
    if os.sep == "/":
        pack.write("Packs\\Other\\a\\b", "")
    pack.entity("Thug", None, referencePackName="Other", referenceEntityName="Imp")
    with pytest.raises(engine.ContentError, match="no pack 'Other'"):
        pack.load()


@pytest.mark.parametrize(
    ("path", "target", "command"),
    [
        (".beltline/lua/beltline.lua", "a.lua", ("new", "editor-files")),
        (".vscode", ".", ("new", "editor-files")),
        ("data/scripts", ".", ("new", "enemy", "Imp")),
        ("game.pak", "a.txt", ("pack",)),
    ],
)
def test_the_tools_write_nothing_through_a_link(tmp_path, outside, monkeypatch, path, target, command):
    kit, before = ModuleKit(tmp_path / "game"), contents(outside)
    link(kit.folder / path, outside / target)
    monkeypatch.chdir(kit.folder)
    result = invoke(*command)
    assert (result.exit_code > 0, contents(outside)) == (True, before)
    assert re.search("through a link|game.pak is a link", result.output)


def test_a_junction_is_known_by_where_it_leads(tmp_path, outside, monkeypatch):
    """To `scandir` it is a plain folder."""
    root = as_folder(tmp_path, {**MODULE, "data/joined/a.txt": b"x"})
    monkeypatch.setattr(listing, "HAS_JUNCTIONS", True)
    real = os.path.realpath
    monkeypatch.setattr(
        "os.path.realpath", lambda path, **_: str(outside) if str(path).endswith("joined") else real(path)
    )
    assert held(open_files(root)) == MODULE


def test_links_within_a_game_are_followed_but_not_in_circles(tmp_path):
    root = as_folder(tmp_path, {"a/x.txt": b"x"})
    for name, target in {"b": "a", "y.txt": "a/x.txt", "a/up": "..", "self": "self", "lost": "none"}.items():
        link(root / name, target)
    files = Files(root, ())
    assert held(files) == {"a/x.txt": b"x", "b/x.txt": b"x", "y.txt": b"x"}
    assert sorted(files.skipped) == ["a/up", "b/up", "lost", "self"]


def test_a_folder_is_not_unwrapped_through_a_link(tmp_path):
    link(tmp_path / "download/Game", ModuleKit(tmp_path / "other").folder)
    with pytest.raises(engine.ContentError, match="not a pack"):
        engine.load(tmp_path / "download")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes")
def test_a_pipe_is_never_opened(pack, tmp_path, small_classic):
    (tmp_path / "Beside").mkdir()
    pipes = [pack.root / "pipe.json", tmp_path / "Beside/config.json", tmp_path / "pipe.pak"]
    for pipe in pipes:
        os.mkfifo(pipe)
    pack.entity("Thug", None, referencePackName="Elsewhere", referenceEntityName="Thug")
    with pytest.raises(engine.ContentError, match="no pack 'Elsewhere'") as caught:
        pack.load()
    assert any(
        "'pipe.json' is left out, since it is a pipe" in str(each) for each in caught.value.diagnostics
    )
    assert lines_of(str(pipes[0])) == []
    with pytest.raises(engine.ContentError, match="no such game"):
        engine.load(pipes[2])


@pytest.mark.parametrize("container", [as_zip, as_pak])
def test_members_that_climb_out_of_an_archive_are_left_out(tmp_path, container):
    files = open_files(container(tmp_path, {**MODULE, "../a.txt": b"x", "data\\..\\..\\b.txt": b"x"}))
    assert (held(files), sorted(files.skipped)) == (MODULE, ["../a.txt", "../b.txt"])


def test_a_link_in_a_zip_is_no_file(tmp_path, outside):
    file = as_zip(tmp_path, {"config.json": b"{}"})
    with zipfile.ZipFile(file, "a") as archive:
        entry = zipfile.ZipInfo("Scripts/a.lua")
        entry.external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(entry, str(outside / "a.lua"))
    files = Files(file, PACK_MARKS)
    assert files.find("Scripts/a.lua") is None
    assert "is a link" in why_missing(files, "scripts\\A.lua")


def test_a_name_in_an_unknown_code_page_is_given_as_the_cause(tmp_path):
    files = Files(as_zip(tmp_path, {"Scripts/Имя.lua".encode("cp866"): b"--"}), PACK_MARKS)
    assert "code page" in why_missing(files, "Scripts/Имя.lua")
    assert why_missing(files, "Scripts/typo.lua") is None


@pytest.mark.parametrize(
    ("name", "safe"),
    [
        ("../../up", "_.._up"),
        ("C:\\x", "C__x"),
        ("CON", "_CON"),
        ("nul .v2", "_nul .v2"),
        ("Game. ", "Game"),
        ("..", "Game"),
        ("x" * 999, "x" * 60),
    ],
    ids=lambda name: name[:9],
)
def test_a_games_name_makes_a_plain_file_name(name, safe):
    assert file_name(SimpleNamespace(name=name)) == safe


@pytest.mark.parametrize("name", ["...pak", "..pak", "Game. .pak"])
def test_a_modules_name_makes_a_plain_folder_for_its_saves(kit, name):
    (kit.folder / name).write_bytes(pak(held(open_files(kit.folder))))
    assert re.fullmatch(r"[^/\\]*\w", engine.load(kit.folder / name).save_name)


@pytest.mark.parametrize("container", CONTAINERS)
def test_the_size_of_a_file_has_a_limit(tmp_path, container, monkeypatch):
    monkeypatch.setattr(listing, "MAX_FILE_BYTES", 100)
    files = open_files(container(tmp_path, {**MODULE, "data/a": bytes(100), "data/b": bytes(101)}))
    assert files.find("data/a").read() == bytes(100)
    with pytest.raises(UnreadableError, match="larger than the limit"):
        files.find("data/b").read()


@pytest.mark.parametrize("container", CONTAINERS)
def test_the_number_of_files_has_a_limit(tmp_path, container, monkeypatch):
    path = container(tmp_path, {f"{number}.txt": b"" for number in range(10)})
    monkeypatch.setattr(listing, "MAX_ENTRIES", 10)
    assert len(held(Files(path, ()))) == 10
    monkeypatch.setattr(listing, "MAX_ENTRIES", 9)
    with pytest.raises(UnreadableError, match="more than 9 files"):
        Files(path, ())


def test_links_cannot_multiply_a_folder_without_end(tmp_path, monkeypatch):
    monkeypatch.setattr(listing, "MAX_ENTRIES", 200)
    for depth in range(30):
        for name in "ab":
            link(tmp_path / f"{depth}/{name}", f"../{depth + 1}")
    with pytest.raises(UnreadableError, match="more than 200 files"):
        Files(tmp_path, ())


@pytest.mark.parametrize("container", CONTAINERS)
def test_the_depth_of_folders_has_a_limit(tmp_path, container):
    deepest = "d/" * MAX_DEPTH
    files = Files(container(tmp_path, {f"{deepest}a": b"", f"{deepest}d/b": b""}), ())
    assert list(held(files)) == [f"{deepest}a"]
    assert f"more than {MAX_DEPTH} folders deep" in why_missing(files, f"{deepest}d/b")


def test_a_zips_list_of_files_has_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(zips, "MAX_DIRECTORY_BYTES", 70_000)
    with pytest.raises(UnreadableError, match="list of files"):
        Files(as_zip(tmp_path, {"a" * 40_000: b"", "b" * 40_000: b""}), ())


def test_a_zip_padded_with_notes_is_refused(tmp_path):
    with pytest.raises(UnreadableError, match="4 KiB of notes"):
        Files(as_zip(tmp_path, dict.fromkeys("abc", b""), extra=bytes(60_000)), ())


def test_an_archive_may_grow_only_so_much(tmp_path, monkeypatch):
    file = as_zip(tmp_path, {"config.json": bytes(1 << 20)})
    monkeypatch.setattr(archives, "SMALL_BYTES", 1 << 20)
    assert Files(file, PACK_MARKS).find("config.json")
    monkeypatch.setattr(archives, "SMALL_BYTES", (1 << 20) - 1)
    with pytest.raises(UnreadableError, match="would unpack to 1 MiB"):
        Files(file, PACK_MARKS)


def test_a_pak_cannot_name_one_body_over_and_over(tmp_path):
    size, record = 1 << 20, struct.Struct("<III8s")
    directory = b"".join(record.pack(record.size, 8, size, b"%d" % number) for number in range(300))
    (tmp_path / "a.pak").write_bytes(
        pak({"a": bytes(size)})[: 8 + size] + directory + struct.pack("<I", 8 + size)
    )
    with pytest.raises(UnreadableError, match="would unpack to 300 MiB"):
        open_files(tmp_path / "a.pak")


def test_a_zip_cannot_name_one_body_over_and_over(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("config.json", os.urandom(1000))
        archive.filelist *= 3
    with pytest.raises(UnreadableError, match="overlap"):
        Files(tmp_path / "a.zip", PACK_MARKS)


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_member_that_lies_about_its_size_is_not_unpacked(tmp_path, method):
    data = bytearray(zipped({"config.json": bytes(2 << 20)}, method))
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, 10)
    if method == zipfile.ZIP_LZMA:
        struct.pack_into("<I", data, data.index(b"config.json") + 16, 4096)  # its dictionary would count
    (tmp_path / "a.zip").write_bytes(data)
    tracemalloc.start()
    try:
        with pytest.raises(UnreadableError, match="damaged"):
            Files(tmp_path / "a.zip", PACK_MARKS).find("config.json").read()
        assert tracemalloc.get_traced_memory()[1] < 1 << 20
    finally:
        tracemalloc.stop()
