"""`beltline test`: where it finds tests, what it prints and writes, and its exit status."""

import json
import os
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import engine
from engine.authoring.archive import write_archive
from engine.content.files import bundled_folder

from workshop import Workshop, beltline, invoke

MIXED = """
test("adds up", function() print("fine") end)
test("falls \\27[31m<short>", function()
  spawn_player()
  step(30)
  print("so far")
  assert_equal(1 + 1, 3)
end)
"""
PASSING = 'test("%s", function() end)'


def names(*arguments):
    return [each["name"] for each in json.loads(invoke("test", *arguments, "--json").stdout)["tests"]]


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    pack = Workshop(tmp_path_factory.mktemp("packs") / "Test")
    return pack, pack.load()


@pytest.fixture
def pack(loaded, monkeypatch):
    """An empty pack. Only its tests change, so the command need not load it again."""
    pack, game = loaded
    shutil.rmtree(pack.root / "Tests", ignore_errors=True)

    def load(path, overlay):
        assert Path(path).resolve() == game.path
        return game

    monkeypatch.setattr(engine, "load", load)
    return pack


@pytest.fixture
def mixed(pack, monkeypatch):
    pack.write("Tests/sums.lua", MIXED)
    monkeypatch.chdir(pack.root)
    return pack


@pytest.fixture
def module(tmp_path):
    root = tmp_path / "Module"
    shutil.copytree(bundled_folder() / "Rooftops/data", root / "data")
    for folder, name in ((root / "Tests", "beside"), (root / "data/tests", "inside")):
        folder.mkdir()
        (folder / f"{name}.lua").write_text(PASSING % name)
    return root


def test_the_report_names_each_test_and_explains_each_failure(mixed):
    result = invoke("test")
    assert result.exit_code == 1
    assert result.stdout.replace("\\", "/").splitlines() == [
        "Tests/sums.lua",
        "  ok    adds up",
        "  FAIL  falls ?[31m<short>",
        "",
        "FAIL falls ?[31m<short>",
        "  Tests/sums.lua:6: expected 3, got 2",
        "      assert_equal(1 + 1, 3)",
        "  at tick 30, with seed 0",
        "  printed:",
        "      tick 30: so far",
        "",
        "1 passed, 1 failed",
    ]
    assert "tick 0: fine" in invoke("test", "-v").stdout


def test_the_manuals_report_is_what_the_command_prints(pack, monkeypatch):
    manual = (Path(__file__).parents[1] / "docs/testing.md").read_text()
    source, report = (re.search(rf"```{kind}\n(.*?)```", manual, re.DOTALL)[1] for kind in ("lua", "text"))
    pack.write("Tests/punching.lua", source.replace("44", "40"))
    monkeypatch.chdir(pack.root)
    assert invoke("test").stdout.replace("\\", "/") == report


def test_json_and_junit_tell_the_same(mixed):
    report = json.loads(invoke("test", "--json", "--junit", "out.xml").stdout)
    assert (report["game"], report["passed"], report["failed"]) == ("Test", 1, 1)
    file = str(Path("Tests/sums.lua"))
    assert report["tests"][1] == {
        "file": file,
        "line": 2,
        "name": "falls \x1b[31m<short>",
        "seed": 0,
        "passed": False,
        "ticks": 30,
        "failure": {
            "message": "expected 3, got 2",
            "trace": [{"file": file, "line": 6, "source": "assert_equal(1 + 1, 3)"}],
        },
        "output": [{"tick": 30, "kind": "test", "text": "so far"}],
        "pictures": [],
    }
    (suite,) = ElementTree.parse("out.xml").getroot()
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert [case.get("name") for case in suite] == ["adds up", "falls ?[31m<short>"]
    assert [each.get("message") for each in suite.iter("failure")] == ["expected 3, got 2"]


def test_tests_are_chosen_by_name_or_file(mixed, monkeypatch):
    mixed.write("Tests/more/other.lua", PASSING % "other")
    assert invoke("test", "-k", "ADDS").exit_code == 0
    assert names("-k", "adds", "-k", "more/") == ["other", "adds up"]
    assert names("other.lua") == ["other"]
    monkeypatch.chdir("Tests/more")
    assert len(names()) == 3
    monkeypatch.chdir(mixed.root.parent)
    assert names("Test/Tests/more/other.lua") == names("Test", "more/other.lua") == ["other"]


def test_finding_no_tests_is_a_failure(pack):
    def complaint(*arguments):
        result = invoke("test", pack.root, *arguments)
        assert (result.exit_code, result.stdout) == (1, "")
        return result.stderr

    assert "has no tests" in complaint()
    pack.write("Tests/a.lua", "function test_it() end")
    assert "declare each with test(" in complaint()
    pack.write("Tests/a.lua", PASSING % "one")
    assert "matches -k two" in complaint("-k", "two")


@pytest.mark.parametrize(
    "arguments", [(), ("Gang", "Runner"), ("Rooftops", "none.lua"), ("Gang", "--seeds", 0)]
)
def test_wrong_usage_has_status_2(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert invoke("test", *arguments).exit_code == 2


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("\nlocal = 1", "bad.lua:2: <name> expected"),
        ("\nspawn('Galsia')", "bad.lua:2: 'spawn()' works only inside a test"),
        (f"{PASSING % 'x'}\n{PASSING % 'x'}", "bad.lua:2: this file has a test called 'x' already"),
        ("\ntest('x', { level = 9 }, function() end)", "bad.lua:2: there is no level 9"),
        ("\x1bLua", "bad.lua:1: attempt to load a binary chunk"),
    ],
)
def test_a_broken_file_fails_and_the_others_still_run(pack, source, complaint):
    pack.write("Tests/bad.lua", source.encode())
    pack.write("Tests/good.lua", PASSING % "good")
    result = invoke("test", pack.root)
    assert result.exit_code == 1
    assert complaint in result.stdout
    assert result.stdout.endswith("1 passed, 1 failed\n")


def test_several_seeds_expose_a_flaky_test(pack):
    pack.write(
        "Tests/luck.lua",
        """
        test("tossed", function() assert_equal(math.random(2), 1) end)
        test("pinned", { seed = 77 }, function() end)
        """,
    )
    runs = json.loads(invoke("test", pack.root, "--seed", 5, "--seeds", 8, "--json").stdout)["tests"]
    assert [each["seed"] for each in runs] == [*range(5, 13), 77]
    unlucky = [str(each["seed"]) for each in runs if not each["passed"]]
    line = f"tossed (flaky: {len(unlucky)} of 8 seeds fail: {', '.join(unlucky)})"
    assert line in invoke("test", pack.root, "--seed", 5, "--seeds", 8).stdout
    assert invoke("test", pack.root, "--seed", unlucky[0]).exit_code == 1


WALK = 'test("../A walk", function() spawn_player() hold("right") step(seconds(0.5)) assert(false) end)'


def pictures_in(folder):
    with Image.open(folder / "1-a-walk.png") as still, Image.open(folder / "1-a-walk.gif") as film:
        return still.size, film.n_frames >= 10


def test_a_failure_is_pictured(pack, tmp_path):
    pack.write("Tests/walk.lua", WALK)
    assert "1-a-walk.gif" in invoke("test", pack.root, "--pictures", tmp_path / "shots").stdout
    assert pictures_in(tmp_path / "shots") == ((400, 224), True)


def test_a_modules_failure_is_pictured_without_sdl(module, tmp_path):
    (module / "Tests/walk.lua").write_text(WALK)
    (tmp_path / "sdl2.py").write_text("raise SystemExit('SDL was imported')")
    path = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))
    result = beltline("test", module, "--pictures", tmp_path / "shots", PYTHONPATH=path)
    assert (result.returncode, result.stderr) == (1, "")
    assert pictures_in(tmp_path / "shots") == ((400, 240), True)


def test_a_module_has_tests_beside_data_or_inside(module, tmp_path):
    archive = shutil.make_archive(tmp_path / "module", "zip", module)
    assert names(module) == names(module / "data") == names(archive) == ["beside", "inside"]
    (tmp_path / "over/Tests").mkdir(parents=True)
    (tmp_path / "over/Tests/Beside.lua").write_text(PASSING % "replaced")
    assert names(module, "--overlay", tmp_path / "over") == ["replaced", "inside"]


def test_a_pak_runs_its_tests_and_quotes_them(module, tmp_path):
    (module / "Tests/sums.lua").write_text('test("adds", function()\n  assert_equal(1 + 1, 3)\nend)')
    archive = tmp_path / "a module.pak"
    write_archive(engine.load(module), archive)
    assert names(archive, "beside.lua", "inside.lua") == ["beside", "inside"]
    result = invoke("test", archive)
    assert result.exit_code == 1
    assert "data/tests/sums.lua:2: expected 3, got 2\n      assert_equal(1 + 1, 3)" in result.stdout.replace(
        "\\", "/"
    )


def test_tests_are_no_part_of_the_game(loaded, module):
    pack, game = loaded
    before = [game.digest, engine.load(module).digest]
    pack.write("Tests/a.lua", "not Lua at all")
    (module / "data/tests/inside.lua").write_text("not Lua at all")
    games = [engine.load(root) for root in (pack.root, module)]
    assert [(game.digest, game.diagnostics) for game in games] == [(digest, []) for digest in before]
