"""`beltline new`: what it makes plays and passes its own tests, and nothing of the author's is lost."""

import codecs
import json
import shlex
import shutil
import stat
import tomllib
from pathlib import Path

import pytest

import engine
from engine.authoring import draft
from engine.authoring.pack_workplace import PackWorkplace

from workshop import contents, invoke

KINDS = {"pack": (), "module": ("--module",)}


@pytest.fixture(scope="module")
def starters(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starters")
    for kind, options in KINDS.items():
        assert invoke("new", folder / kind / "Game", *options).exit_code == 0
    return folder


@pytest.fixture
def enter(starters, tmp_path, monkeypatch, small_classic):
    """Goes into a fresh copy of the starter of that kind."""

    def enter(kind):
        monkeypatch.chdir(shutil.copytree(starters / kind / "Game", tmp_path / "Game"))
        return Path.cwd()

    return enter


def succeed(*arguments):
    result = invoke(*arguments)
    assert result.exit_code == 0, result.output
    return result.output


def refuse(*arguments, status=1):
    before = contents(Path.cwd())
    result = invoke(*arguments)
    assert (result.exit_code, contents(Path.cwd())) == (status, before), result.output
    return result.output


@pytest.mark.parametrize("kind", KINDS)
def test_a_new_game_and_all_that_is_added_to_it_check_pass_their_tests_and_are_cleared(kind, enter):
    enter(kind)
    succeed("new", "enemy", "Brute", "--replace", "--from", "prowler")
    succeed("new", "fighter", "Zed")
    advice = succeed("new", "level", "Docks")
    succeed("check", "--strict", ".")
    assert " 0 failed" in succeed("test", ".")
    assert json.loads(succeed("run", ".", "--bot", "--json"))["outcome"] == "cleared"
    assert succeed(*shlex.split(advice.splitlines()[-1], comments=True)[1:]).startswith("cleared")
    game = engine.load(".")
    assert {"Prowler", "Brute"} <= set(game.enemies)
    assert "Zed" in game.players
    assert "docks" in game.levels[1]


@pytest.mark.parametrize(("kind", "options"), [("pack", ()), ("module", ("--replace",))])
def test_an_enemys_tests_fail_when_its_script_does_nothing(kind, options, enter):
    root = enter(kind)
    succeed("new", "enemy", "Brute", *options)
    (script,) = root.glob("**/[Ss]cripts/brute.lua")
    script.write_text(f"function update() return {'false' if options else 'true'} end")
    assert invoke("test", ".").exit_code == 1


def test_bosses_and_fighters_serve_as_bases(pack):
    workplace = PackWorkplace(pack.root)
    for base in ("Abadede", "Electra", "Zamza", "Skate"):
        workplace.add_enemy(f"Plodding {base}", base, replaces_ai=True)
    workplace.draft.commit()
    assert " 0 failed" in succeed("test", pack.root)


def test_a_base_may_be_given_by_its_name_on_screen(enter):
    root = enter("pack")
    succeed("new", "fighter", "Zed", "--from", "dex")
    logic = json.loads((root / "Entities/Zed/logic.json").read_text())
    assert (logic["referenceEntityName"], logic["walkSpeed"], logic["jumpForce"]) == ("Axel", 320, 311)


def test_an_enemy_takes_a_classic_ones_place_only_on_purpose(enter):
    enter("pack")
    assert "--from Galsia" in refuse("new", "enemy", "galsia")
    succeed("new", "enemy", "Galsia", "--from", "Galsia")
    world = engine.load(".").arena()
    world.spawn("Galsia", x=100, depth=190)
    world.step()
    assert world.script_calls == 1


@pytest.mark.parametrize(
    ("kind", "inner"), [("pack", "Entities/Prowler"), ("module", "data/chars"), ("module", "data")]
)
def test_the_game_is_found_from_inside_or_by_option(kind, inner, enter, monkeypatch):
    root = enter(kind)
    monkeypatch.chdir(root / inner)
    succeed("new", "enemy", "One")
    monkeypatch.chdir(root.parent)
    assert "--in Game" in refuse("new", "enemy", "Two", status=2)
    assert "'One' already" in refuse("new", "enemy", "One", "--in", "Game")
    assert (root / "Tests/one.lua").is_file()


def test_any_folder_with_scripts_is_not_taken_for_a_game(tmp_path, monkeypatch):
    (tmp_path / "scripts").mkdir()
    monkeypatch.chdir(tmp_path)
    assert "not in a game" in refuse("new", "enemy", "Brute", status=2)


@pytest.mark.parametrize(
    ("kind", "arguments", "message"),
    [
        ("pack", ("enemy", "PROWLER"), "an entity 'Prowler' already"),
        ("pack", ("enemy", "../Out"), "use only letters"),
        ("pack", ("enemy", "aux"), "Windows"),
        ("pack", ("enemy", "x" * 41), "40 characters"),
        ("pack", ("enemy", "Brute", "--from", "Galsya"), "did you mean 'Galsia'"),
        ("pack", ("enemy", "Brute", "--from", "Apple"), "Apple cannot be the base of an enemy"),
        ("pack", ("fighter", "Zed", "--from", "Galsia"), "use one of Axel"),
        ("pack", ("level", "First Steps"), "'1-first-steps' already"),
        ("pack", ("level", "Two", "--from", "1-neon-ro"), "did you mean '1-neon-row'"),
        ("pack", ("Entities",), "exists already"),
        ("pack", ("Classic",), "choose another name"),
        ("pack", ("enemy", "Brute", "--in", "Gang"), "no game at Gang"),
        ("module", ("enemy", "rivet"), "a model 'Rivet' already"),
        ("module", ("enemy", "Big Joe"), "in a module"),
        ("module", ("enemy", "Brute", "--from", "Crate"), "use one of Rivet, Prowler"),
        ("module", ("level", "First-Steps"), "exists already"),
    ],
)
def test_a_bad_request_is_explained_and_changes_nothing(kind, arguments, message, enter):
    enter(kind)
    assert message in refuse("new", *arguments)


def test_a_misspelt_kind_does_not_become_a_game(enter):
    enter("pack")
    assert "did you mean 'enemy'" in refuse("new", "enemey", "Brute", status=2)


def test_a_file_in_the_way_is_kept_whatever_its_letter_case(enter):
    (enter("pack") / "Tests/BRUTE.lua").write_text("-- mine")
    assert "BRUTE.lua exists already" in refuse("new", "enemy", "Brute")


def test_a_broken_game_is_not_added_to(enter):
    (enter("pack") / "Scripts/prowler.lua").write_text("function update(")
    assert "prowler.lua:1" in refuse("new", "enemy", "Brute")


def test_a_game_can_start_in_a_fresh_repository_and_is_named_safely(tmp_path, monkeypatch):
    (tmp_path / "run/.git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    assert "beltline test ./run" in succeed("new", "run", "--module")
    assert (tmp_path / "run/.git").is_dir()


def test_a_failure_at_the_last_file_undoes_the_others(enter, monkeypatch):
    def fill_disk(file, content):
        raise OSError(28, "No space left on device", str(file))

    enter("module")
    monkeypatch.setattr(draft, "write_whole", fill_disk)
    assert "models.txt: No space" in refuse("new", "enemy", "Brute")


def test_an_addition_that_would_not_load_is_taken_back(enter, monkeypatch):
    enter("module")
    monkeypatch.setattr(
        "engine.authoring.module_workplace.ModuleWorkplace._copy_model", lambda *_: "data/gone.txt"
    )
    assert "nothing has been changed" in refuse("new", "fighter", "Zed")


@pytest.mark.parametrize(
    ("mark", "codec", "line_end", "tail"),
    [
        (b"", "cp1252", "\r\n", b""),
        (codecs.BOM_UTF8, "utf-8", "\n", b""),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n", b""),
        (b"", "cp1252", "\r", b"\0\0"),
    ],
)
def test_a_modules_lists_keep_every_byte(mark, codec, line_end, tail, enter):
    def encoded(text):
        return mark + text.replace("\n", line_end).encode(codec) + tail

    root = enter("module")
    models, levels = root / "data/models.txt", root / "data/levels.txt"
    listed = models.read_text() + "# José’s, with no line end"  # noqa: RUF001
    played = "set Story # façile\nz 158 218\nfile data/levels/first-steps.txt # one\n{}end\n"
    models.write_bytes(encoded(listed))
    models.chmod(0o640)
    levels.write_bytes(encoded(played.format("")))
    succeed("new", "enemy", "Brute")
    succeed("new", "level", "two", "--from", "first-steps")
    assert models.read_bytes() == encoded(f"{listed}\nknow Brute      data/chars/brute/brute.txt\n")
    assert stat.S_IMODE(models.stat().st_mode) == 0o640
    assert levels.read_bytes() == encoded(played.format("next\nfile    data/levels/two.txt\n"))


def test_a_module_whose_folder_is_its_data_is_added_to_in_place(enter, monkeypatch):
    root = enter("module")
    monkeypatch.chdir((root / "data").rename(root.parent / "Bare"))
    succeed("new", "enemy", "Brute")
    assert "3 passed" in succeed("test", ".")
    assert not Path("data").exists()


def test_a_packs_new_level_is_played_last(enter):
    root = enter("pack")
    (root / "Levels/1-first-steps.json").rename(root / "Levels/9-first-steps.json")
    succeed("new", "level", "Back Alley", "--from", "9-first-steps")
    assert engine.load(".").levels == ["9-first-steps", "10-back-alley"]
    assert json.loads((root / "Levels/10-back-alley.json").read_text())["displayName"] == "Back Alley"


def test_the_templates_are_in_the_wheel():
    project = Path(__file__).parents[1]
    patterns = tomllib.loads((project / "pyproject.toml").read_text())["tool"]["setuptools"]["package-data"]
    package = project / "engine/authoring"
    shipped = {file for pattern in patterns["engine.authoring"] for file in package.glob(pattern)}
    assert shipped >= set((package / "templates").rglob("*.*"))
