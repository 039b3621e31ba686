"""Packs as people save them: each gives the same game as the clean one, or a message that names the cause."""

import json
import re
import zipfile

import pytest
from pack_kit import CONFIG, HERO, LEVEL, SAMPLE, SPRITES, THUG, faults_of, furnish, played

import engine
from engine.authoring.json_file import JsonFile
from engine.authoring.schemas import FILES, json_schema
from engine.content.lenient_json import parse_json
from engine.content.wording import unaccented
from engine.lint import survey

from workshop import Workshop, invoke

pytestmark = pytest.mark.usefixtures("little_classic")

KEY, TEXT, NUMBER = r'"[^"]*"(?=:)', r'(?<=: )"[^"]*"', r"(?<= )-?\d+(\.\d+)?(?=,?$)"
LABELS = ('"Big Thug"', '"The alley"', '"Standing"')


def everywhere(pattern, change):
    return lambda text: re.sub(pattern, lambda match: change(match[0]), text, flags=re.MULTILINE)


def with_comments(text):
    text = re.sub(r"(?<=[^,\[{])\n(?= *[\]}])", ",\n", text)
    return '/* "a", {\n*/ ' + text.replace("\n", ' // "walkSpeed": 1, ]\n').replace(": ", ": /* 0 */ ")


SAVINGS = {
    "comments and trailing commas": with_comments,
    "keys in capitals": everywhere(KEY, str.upper),
    "keys in small letters": everywhere(KEY, str.lower),
    "words and names in capitals": everywhere(TEXT, lambda text: text if text in LABELS else text.upper()),
    "numbers in quotes": everywhere(NUMBER, '"{}"'.format),
    "whole numbers with a point": everywhere(NUMBER, lambda number: str(float(number))),
    "truth in quotes": everywhere(r"\b(true|false)\b", lambda truth: f'"{truth.title()}"'),
    "truth as a number": everywhere(r"\b(true|false)\b", lambda truth: str(int(truth == "true"))),
    "double backslashes": lambda text: text.replace("/", "\\\\"),
    "single backslashes": lambda text: text.replace("/", "\\"),
    "curly quotes": everywhere(r'"[^"]*"', lambda text: f"\u201c{text[1:-1]}\u201d"),
    "non-breaking spaces": everywhere(r"^ +|(?<=:) ", lambda spaces: "\xa0" * len(spaces)),
}


def saved(pack, *changes):
    furnish(pack)
    for path, data in SAMPLE.items():
        text = json.dumps(data, indent=1)
        for change in changes:
            text = change(text)
        pack.write(path, text.encode())
    return pack


def traps_of(pack):
    found = (each.message for each in survey(str(pack.root)).diagnostics)
    return sorted(message for message in found if "letter case" not in message)


@pytest.fixture(scope="module")
def clean(tmp_path_factory, little_classic):
    pack = furnish(Workshop(tmp_path_factory.mktemp("clean") / "Test"))
    assert pack.load().diagnostics == []
    return played(pack.load()), traps_of(pack)


@pytest.mark.parametrize("saving", SAVINGS)
def test_it_is_the_same_game_however_it_is_saved(pack, clean, saving):
    game = saved(pack, SAVINGS[saving]).load()
    assert any((pack.root / path).read_text("utf-8") != json.dumps(SAMPLE[path], indent=1) for path in SAMPLE)
    assert game.diagnostics == []
    assert played(game) == clean[0]


def test_check_the_cache_and_a_reload_read_it_alike(pack, clean, tmp_path, monkeypatch):
    monkeypatch.setattr("engine.content.files.SETTLING_NS", 0)
    before = furnish(pack).load()
    saved(
        pack,
        *map(SAVINGS.get, ("numbers in quotes", "keys in capitals", "single backslashes")),
        with_comments,
    )
    assert traps_of(pack) == clean[1]
    assert played(before.reloaded()) == clean[0]
    for _ in range(2):
        assert played(engine.load(pack.root, cache=tmp_path / "cache")) == clean[0]
        assert len(list((tmp_path / "cache").iterdir())) == 1


@pytest.mark.parametrize(
    ("path", "written", "words"),
    [
        (HERO, '"walkSpeed": true', "should be a whole number, not true"),
        (HERO, '"JUMPFORCE": false', "'JUMPFORCE' should be a number, not false"),
        (HERO, '"isPlayable": 2', "should be true or false, not 2"),
        (HERO, '"walkSpeed": "1.000"', "write 1000 or 1, whichever is meant"),
        (HERO, '"walkSpeed": "1,000"', "1000 for 1,000"),
        (HERO, '"walkSpeed": 1.5', "should be a whole number, not 1.5"),
        (HERO, '"walkSpeed": 1e999', "should be a whole number, not Infinity"),
        (HERO, '"jumpForce": -Infinity', "should be a finite number"),
        (HERO, '"jumpForce": "NaN"', 'should be a number, not "NaN"'),
        (HERO, '"jumpForce": "1e999"', "should be a finite number"),
        (HERO, '"displayName": "\\ud800"', "half of a character"),
        (HERO, '"walkSpeed": 1, "WalkSpeed": 2', "'WalkSpeed' is given twice, first as 'walkSpeed',"),
        (HERO, '"referenceEntityName": "Galsia\xa0"', "invisible character U+00A0; did you mean 'Galsia'?"),
        (LEVEL, '"length": null', "'length' may not be null"),
        (SPRITES, '"scale": 1,5', "write 1.5 for 1,5"),
        (SPRITES, '"scale": "1,5"', "write 1.5 for 1,5"),
        (LEVEL, '"layers": [{"image": "art\\new.png"}]', "there is no art/new.png"),
    ],
)
def test_what_could_be_misread_is_told_at_its_line(pack, path, written, words):
    rest = {key: value for key, value in SAMPLE[path].items() if f'"{key.lower()}"' not in written.lower()}
    file = furnish(pack).write(path, f"/* a\nnote */ {json.dumps(rest)[:-1]},\n{written}}}".encode())
    (fault,) = faults_of(pack.root)
    assert (fault.file, fault.line) == (str(file), 3)
    assert words in fault.message


def test_names_that_are_asked_for_may_have_any_letter_case(pack):
    furnish(pack).entity(
        "Caller", ai='function on_frame() game.spawn("tHUG", 90, 190) game.this_enemy.play_sound("JUMP") end'
    )
    game = pack.load()
    assert game.start(level="ALLEY", players=["hero"]).setup.players == ("Hero",)
    world = game.arena()
    world.spawn("CALLER", x=100, depth=190)
    world.step(ticks=3)
    assert world.script_errors == []
    assert {each.name for each in world.entities} == {"Caller", "Thug"}


def test_an_accent_that_is_escaped_as_macos_spells_it_names_the_same_entity(pack):
    pack.entity("Zo\xe9", "Apple")
    pack.entity("Heir", None, referenceEntityName="ZOE\u0301")
    assert faults_of(pack.root) == []


def test_a_sound_in_another_letter_case_replaces_classics(pack):
    own = furnish(pack).write("sounds/JUMP.WAV", (pack.root / "Sounds/fists/thump.wav").read_bytes())
    game = pack.load()
    assert [game.sound(name).location for name in ("jump", "Jump")] == [str(own)] * 2
    assert "Sounds/jump.wav" not in [sound.path for sound in game.compiled.sounds]


def test_a_word_processors_spaces_and_quotes_are_lettered_as_plain_ones():
    assert unaccented("Zo\xe9\u2019s\xa0\u201cgang\u201d") == 'Zoe\'s "gang"'


def test_a_comment_silences_a_trap(pack):
    pack.write("Entities/A/logic.json", '{"referenceEntityName": "Galsia",\n"walkSpeed": 2}')
    pack.write(
        "Entities/B/logic.json", '{"referenceEntityName": "Galsia",\n"walkSpeed": 2, // check: ignore\n}'
    )
    assert [re.search(r"\b[AB]\b", each.file)[0] for each in survey(str(pack.root)).diagnostics] == ["A"]


@pytest.mark.parametrize(
    ("version", "words"),
    [
        ("2", "has format version 2, and this Beltline reads up to 1; update Beltline"),
        ('"2.0"', "has format version 2,"),
        *(
            (each, f"is {each}, which is no version")
            for each in ("0", "-1", "1.5", "true", '"v1"', "[1]", "NaN")
        ),
    ],
)
@pytest.mark.reported("needs_another_build")
def test_an_unknown_format_is_all_that_is_said(pack, tmp_path, version, words):
    newer = Workshop(tmp_path / "Newer")
    config = newer.write(CONFIG, f'{{"name": {{"en": "Newer"}}, "novelty": 1,\n"FormatVersion": {version}}}')
    newer.entity("Novel", walkSpeed=[1], novelty=2)
    for name in ("A", "B"):
        pack.entity(name, None, referencePackName="Newer", referenceEntityName="Novel")
    for game in (newer, pack) if version in ("2", "0") else (newer,):
        (fault,) = faults_of(game.root)
        assert (fault.file, fault.line, fault.severity) == (str(config), 2, "error")
        assert words in fault.message
        result = invoke("check", game.root, "--json")
        assert (result.exit_code, [each["message"] for each in json.loads(result.output)]) == (
            1,
            [fault.message],
        )
        assert invoke("run", game.root).exit_code == 1


def test_an_archive_keeps_comments_and_states_every_format(pack, tmp_path):
    furnish(pack).write(CONFIG, '{\n  "hasImprovements": true // at last\n}')
    base = Workshop(tmp_path / "base-2")
    base.write(CONFIG, '{"NAME": "Base", /* mine */}')
    base.entity("Quick")
    unused = Workshop(tmp_path / "Unused")
    heir = '{// "packName": "Unused",\n"REFERENCEPACKNAME": "%s", "referenceEntityName": "Quick",}'
    pack.write("Entities/Heir/logic.json", heir % "Base")

    assert invoke("pack", pack.root, "-o", tmp_path / "out.zip").exit_code == 0
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert not any(unused.root.name in name for name in archive.namelist())
        texts = [archive.read(f"Test/{path}").decode() for path in (CONFIG, f"Packs/base-2/{CONFIG}")]
        assert archive.read("Test/Entities/Heir/logic.json").decode() == heir % "base-2"
    assert texts == [
        '{\n  "hasImprovements": true, // at last\n  "name": "Test",\n  "formatVersion": 1\n}',
        '{"NAME": "Base", /* mine */ "formatVersion": 1}',
    ]


def test_new_keeps_comments_and_tells_editors_to_allow_them(pack):
    saved(pack, SAVINGS["keys in capitals"], with_comments)
    settings = pack.write(".vscode/settings.json", '{\n  "files.associations": {"*.x": "c"}, // mine\n}')
    before = (pack.root / THUG).read_text()
    assert invoke("new", "editor-files", "--in", pack.root).exit_code == 0
    assert re.sub(r'"\$schema": "[^"]*", ', "", (pack.root / THUG).read_text()) == before
    assert parse_json((pack.root / THUG).read_text())["$schema"].endswith("logic.json")
    assert "}, // mine\n" in settings.read_text()
    assert parse_json(settings.read_text())["files.associations"].items() >= {
        ("*.x", "c"),
        ("**/Levels/*.json", "jsonc"),
    }
    assert all(
        json_schema(name)["allowComments"] and json_schema(name)["allowTrailingCommas"] for name in FILES
    )

    assert invoke("new", "level", "Again", "--from", "alley", "--in", pack.root).exit_code == 0
    (copied,) = pack.root.glob("Levels/*again.json")
    assert copied.read_text() == (pack.root / LEVEL).read_text().replace("The alley", "Again")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_an_edit_keeps_every_other_byte(encoding, line_end):
    def content(text):
        return text.replace("\n", line_end).encode(encoding)

    file = JsonFile(content("// é {\n{\n\t\u201ca\u201d: [1,], \u201cb\u201d: null // é\n}"))
    file.extend(("a",), [2])
    file.put(("B",), "é")
    file.put(("c",), 3)
    file.put_first("d", 4)
    edited = '// é {\n{\n\t"d": 4,\n\t\u201ca\u201d: [1, 2], \u201cb\u201d: "\\u00e9", // é\n\t"c": 3\n}'
    assert bytes(file) == content(edited)
