"""However its text files were saved, a module is the same game, or a message names the cause."""

import re
import shutil
import unicodedata
from pathlib import Path

import pytest
from module_rows import Loaded
from module_sampler import play, text_files, write_sampler

import engine
from engine.content.diagnostics import ContentError, Report
from engine.formats.openbor.text import split_lines

from module_kit import FIGURE, ModuleKit


def essence(folder):
    game = engine.load(folder)
    front, (owner,) = game.module.front_end, game.module.campaigns.sets
    tune, clip = front.stock_scenes["intro"]
    (select,) = front.select_screens.values()
    screens = bool(tune.music), clip[1:], bool(select.background), len(select.allowed)
    entries = [(entry.kind, entry.after, entry.branch) for entry in owner.entries]
    return list(map(str, game.diagnostics)), front.looks, screens, entries, play(game, 2, 260)


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = write_sampler(tmp_path_factory.mktemp("clean")).folder
    return folder, essence(folder)


def resaved(clean, folder, change):
    """`change` takes a file's text and its path, and gives text or bytes."""
    shutil.copytree(clean[0], folder, dirs_exist_ok=True)
    for file in text_files(folder):
        saved = change(file.read_text(encoding="ascii"), file)
        file.write_bytes(saved if isinstance(saved, bytes) else saved.encode())
    return folder


def remarked(text, file):
    return {".txt": "#", ".lua": "--"}.get(file.suffix, "//") + " d\xe9j\xe0\xa0vu \u2014 5\u20ac\n" + text


def commands(change):
    return lambda text, file: change(text) if file.suffix == ".txt" and file.stem != "translation" else text


def shouted(text):
    """But for the words that are shown, and script."""
    return re.sub(r"(?m)^(?!name|alias|rush|renamekey|@cmd).*|^\w+", lambda match: match[0].upper(), text)


SAVINGS = {
    "utf-8": remarked,
    **{
        encoding: lambda text, file, encoding=encoding: (
            remarked(text, file).replace("\n", "\r\n").encode(encoding)
        )
        for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
    },
    "mark before a command": lambda text, _: text.encode("utf-8-sig"),
    "cr": lambda text, _: text.replace("\n", "\r"),
    "doubled cr, no last line end": lambda text, _: text.rstrip().replace("\n", "\r\r\n"),
    "ctrl-z": lambda text, _: text.rstrip() + "\x1a",
    "tabs": commands(lambda text: text.replace(" ", " \t").replace("\n", "\t\n\t")),
    "lines of hard spaces": commands(lambda text: text.replace("\n", "\n\xa0 \xa0\n")),
    "capitals": commands(shouted),
    "backslashes": lambda text, _: re.sub(r"data/\S*", lambda path: path[0].replace("/", "\\"), text),
    "quoted paths": commands(lambda text: re.sub(r"data/\S*", r'"\g<0>"', text)),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_text_file_may_be_saved_so(clean, tmp_path, saving):
    assert essence(resaved(clean, tmp_path, SAVINGS[saving])) == clean[1]


@pytest.mark.parametrize(
    ("name", "encoding", "form"),
    [
        ("mes h\xe9ros 2", "utf-8", "NFD"),
        ("c\u0153ur d\u2019or", "cp1252", "NFC"),
        ("\xe9t\xe9 \u0433\u0435\u0440\u043e\u0438", "utf-16", "NFC"),
        ("\u0413\u0435\u0440\u043e\u0438", "cp1251", "NFC"),
        ("\u82f1\u96c4", "gbk", "NFC"),
        ("\u30bd\u30fc\u30c9", "cp932", "NFC"),  # with the byte of a backslash
    ],
    ids=["utf-8", "cp1252", "utf-16", "cp1251", "gbk", "cp932"],
)
def test_paths_may_have_spaces_and_accents(clean, tmp_path, name, encoding, form):
    def moved(text, _):
        return text.replace("data/chars/", f"data/chars/{name}/").encode(encoding)

    chars = resaved(clean, tmp_path, moved) / "data/chars"
    spare = chars.rename(tmp_path / "spare")
    chars.mkdir()
    spare.rename(chars / unicodedata.normalize(form, name))
    assert essence(tmp_path) == clean[1]


def reading(text, read="integer"):
    report = Report()
    lines = list(split_lines(text if isinstance(text, bytes) else text.encode(), "file", report))
    numbers = [getattr(line, read)() for line in lines]
    return numbers, [(each.line, each.message) for each in report.diagnostics]


@pytest.mark.parametrize(
    ("text", "read", "numbers", "cause"),
    [
        ('health "100"', "integer", [0], "write 100 without quotes"),
        ("speedf \u201c1.5\u201d", "number", [0], "write 1.5 without quotes"),
        ("move \u22125", "integer", [0], "write -5, with a plain minus"),
        ("speedf 1,5", "number", [1], "'1,5' counts as 1 in 'speedf'; write '1.5'"),
        ("coords 1,5", "raw", [65536], "write '1.5'"),
        ("speedf -.5", "number", [0], "write '-0.5'"),
        ("health 1,000", "integer", [1], "write 1000"),
        ("health 1.000", "integer", [1], "write 1000"),
        ("bbox 10,20,30,40", "integer", [10], "put spaces between numbers"),
        ("health 1O0", "integer", [1], "'1O0' counts as 1"),
        ("health 1e3", "integer", [1], "'1e3' counts as 1"),
        ('drawmethod "256"', "is_number", [False], "without quotes"),
        ("health\xa0100", "integer", [], "no-break space (U+00A0) here, so the line is skipped"),
        (b"\xa0\xa0health 100", "integer", [], "no-break space"),
        ("health 100\xa0x", "integer", [100], "no-break space (U+00A0) here, so it is read as a part"),
        ("\u200bhealth 100", "integer", [], "zero width space"),
        ("\x1ahealth 100", "integer", [], "Ctrl-Z"),
        (" \ufeffhealth 100", "integer", [], "byte order mark"),
        ("health 100" + " " * 501 + "1", "integer", [100], "only the first 511 characters"),
    ],
)
def test_what_openbor_misreads_is_read_alike_with_its_cause(text, read, numbers, cause):
    found, [(line, message)] = reading(text, read)
    assert (found, line) == (numbers, 1)
    assert cause in message


@pytest.mark.parametrize(
    "text",
    [
        "bbox 1, 2, 3, 4",
        "health 1 #\xa0" + "x" * 600,
        "health 1" + " " * 502 + "1",
        "rush 1 Big\xa0Joe voil\xe0",
        "rush 1 \u71c7\u50f5".encode("gbk") + b"\x81\xa0",
    ],
    ids=["commas", "comment", "longest", "names", "gbk"],
)
def test_what_is_read_as_meant_has_no_warning(text):
    assert reading(text) == ([1], [])


def told(kit):
    try:
        diagnostics = Loaded(kit.folder).diagnostics
    except ContentError as error:
        diagnostics = error.diagnostics
    return [(Path(each.file).name, each.message) for each in diagnostics]


@pytest.fixture
def kit(tmp_path):
    return ModuleKit(tmp_path)


def test_utf8_that_the_fonts_would_show_keeps_its_bytes_and_is_a_warning(kit):
    kit.level("spawn Dummy; alias Andr\xe9; at 0")
    [(file, message)] = told(kit)
    assert (file, message[:20]) == ("1.txt", "'Andr\xe9' is in UTF-8,")
    assert Loaded(kit.folder).compiled.texts == ["Andr\xc3\xa9"]
    assert told(kit.write("data/menu.txt", "fontmbs 1")) == []


def test_a_name_saved_in_two_encodings_is_explained(kit):
    kit.level("spawn Andr\xe9; at 0").write("data/chars/dummy.txt", b"name Andr\xe9\n")
    assert [message for _, message in told(kit) if "not saved alike" in message]


def test_a_space_in_a_name_or_an_ambiguous_path_is_a_warning(kit):
    kit.picture("data/chars/figure 2.png", 9, 9).write("data/video.txt", "scenes data/my scenes/")
    kit.dummy("anim pain; frame data/chars/figure 2.png").level("spawn Dummy; alias Big Joe; at 0")
    assert [message.partition("; ")[2] for _, message in told(kit)] == [
        'write "data/chars/figure 2.png" in quotes',
        "write 'Big_Joe'",
        'write "data/my scenes/" in quotes',
    ]
    assert Loaded(kit.folder).module.models[1].animations["pain"].frames[0].picture.asset.path == FIGURE


def test_a_nul_in_a_script_is_a_warning(kit):
    [(file, message)] = told(kit.write("data/scripts/update.c", "void main() {}\0 void lost() {}"))
    assert (file, "NUL" in message) == ("update.c", True)


def test_a_hard_space_in_lua_is_named(kit):
    kit.dummy("aiscript data/ai.lua").write("data/ai.lua", "-- caf\xe9\nfunction\xa0update() end")
    [(file, message)] = told(kit)
    assert (file, "no-break space (U+00A0)" in message) == ("ai.lua", True)


@pytest.mark.parametrize(("gap", "cause"), [("\0", "NUL"), ("\xa0", "no-break space")])
def test_a_refusal_shows_the_unseen_cause(kit, gap, cause):
    with pytest.raises(ContentError, match=cause):
        kit.write("data/levels.txt", f"set Story\nfile{gap}data/levels/1.txt").load()
