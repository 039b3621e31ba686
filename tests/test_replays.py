"""Replays: what they name, where they differ, and what is made of a stranger's."""

import json
import os
import shutil
import zipfile

import pytest

import engine
from engine import ContentError
from engine.replay import Recorder, Replay, ReplayMismatchError, layout, whereabouts
from engine.replay.ingredients import content_of

from replay_kit import FROZEN, copy_of, finish, lines_of, record, rewrite
from workshop import invoke

HEADER, START, HOLD = 1, 2, 4
"""Line numbers."""


@pytest.fixture(scope="module")
def alley():
    return engine.load(FROZEN / "games/Alley")


@pytest.fixture(scope="module")
def recorded(alley, tmp_path_factory):
    record(alley, file := tmp_path_factory.mktemp("recorded") / "run.replay", levels=2)
    return file


@pytest.fixture
def file(recorded, tmp_path):
    return shutil.copy(recorded, tmp_path / "run.replay")


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_it_spans_levels_and_joins(file):
    assert json.loads(invoke("replay", file, "--headless", "--json").stdout)["ticks"] == 300
    assert len(finish(file).players) == 2


def test_a_file_cut_anywhere_plays_as_far_as_it_goes(classic, tmp_path):
    record(classic, file := tmp_path / "run.replay", ticks=23)
    whole, reached = file.read_bytes(), []
    for size in range(whole.index(b'{"check"'), len(whole) + 1):
        file.write_bytes(whole[:size] + b"\0" * (size % 3))
        reached.append(finish(file, classic).tick)
    assert set(reached) == set(range(25)), "a line with no end has one tick more than it has marks"
    assert reached[-1] == 23


class TestDiffering:
    def test_a_changed_script_is_named_with_the_very_tick(self, tmp_path, small_classic):
        yard = copy_of("Yard", tmp_path)
        record(game := engine.load(yard), file := tmp_path / "run.replay")
        born = next(world.tick for world in Replay(file).play(game) if world.script_calls)
        calls = born + 38  # two Weavers count the beats together
        edit(
            yard / "Scripts/weaver.lua", "  return true", "if beats == 77 then me.health = 1 end return true"
        )
        with pytest.raises(ReplayMismatchError) as caught:
            finish(file, game.reloaded())
        assert caught.value.tick == calls
        assert str(caught.value).endswith(
            f"playback first differs from the recording at tick {calls} of 'yard': "
            "the files of 'Yard' have changed since it was recorded: scripts/weaver.lua"
        )

    @pytest.mark.parametrize("tick", [2, 20, 21, 60, 62, 150])
    @pytest.mark.reported("replay_drifts")
    def test_any_tick_is_told_from_its_neighbours(self, alley, file, tick):
        worlds = Replay(file).play(alley)
        next(world for world in worlds if world.tick == tick - 1).players[0].set("health", 50)
        with pytest.raises(ReplayMismatchError, match=f"first differs .* at tick {tick} of .*are the same"):
            list(worlds)

    def test_an_overlay_is_named_apart_from_its_game(self, tmp_path):
        (tmp_path / "Over/chars").mkdir(parents=True)
        hero = shutil.copy(FROZEN / "games/Alley/data/chars/hero.txt", tmp_path / "Over/chars/hero.txt")
        record(
            engine.load(FROZEN / "games/Alley", overlay=tmp_path / "Over"), file := tmp_path / "run.replay"
        )
        assert finish(file).tick == 150
        edit(hero, "speed 10", "speed 12")
        with pytest.raises(ReplayMismatchError, match=r"[^;]*of the overlay [^;]*: data/chars/hero.txt$"):
            finish(file)
        (tmp_path / "Over").rename(tmp_path / "Moved")
        assert "name its overlay with --overlay" in invoke("replay", file, "--headless").output
        assert "first differs" in invoke("replay", file, "--headless", "--overlay", tmp_path / "Moved").output

    def test_a_pack_that_is_drawn_on_and_other_rules_are_named(self, classic, tmp_path):
        record(classic, file := tmp_path / "run.replay", ticks=5)
        content = lines_of(file)[0]["content"] | {"pack base": {"scripts/a.lua": "0"}}
        rules = {"name": "classic", "version": 7}
        rewrite(file, HEADER, {"content": content, "rules": rules, "beltline": "3.1"})
        assert finish(file, classic).tick == 5, "what comes out the same needs no word"
        rewrite(file, HOLD, {"hold": [1]})
        with pytest.raises(ReplayMismatchError) as caught:
            finish(file, classic)
        assert "the pack 'base' have changed since it was recorded: scripts/a.lua (gone)" in str(caught.value)
        assert "version 7 of the classic rules, by Beltline 3.1, and Beltline" in str(caught.value)

    def test_the_other_kind_of_game_is_refused(self, file, classic):
        with pytest.raises(ContentError, match="for the openbor rules, and 'Classic' has the classic ones"):
            finish(file, classic)

    def test_a_level_that_has_gone_is_explained(self, file, tmp_path):
        edit(copy_of("Alley", tmp_path) / "data/levels.txt", "file data/levels/1.txt", "")
        with pytest.raises(ContentError, match=r":2: .*there is no level .*: data/levels.txt"):
            finish(file, engine.load(tmp_path / "Alley"))

    def test_format_1_gives_the_second_in_which_it_differs(self, alley, tmp_path):
        file = shutil.copy(FROZEN / "replays/Alley-format1.replay", tmp_path / "old.replay")
        rewrite(file, 3, {"hold": [1]})
        with pytest.raises(ReplayMismatchError, match=r"at tick 60 of .*, having matched at tick 0"):
            finish(file, alley)


def test_content_is_the_same_whatever_the_line_ends_letter_case_or_container(alley, tmp_path):
    with zipfile.ZipFile(tmp_path / "Other.zip", "w") as archive:
        for file in sorted((FROZEN / "games/Alley").rglob("*.*"), reverse=True):
            data = file.read_bytes() if file.suffix == ".png" else file.read_bytes().replace(b"\n", b"\r\n")
            archive.writestr(f"Top/{file.relative_to(FROZEN / 'games/Alley').as_posix().upper()}", data)
    for other in tmp_path / "Other.zip", FROZEN / "games/Alley.pak":
        assert content_of(engine.load(other)) == content_of(alley)


class TestFindingItsGame:
    @pytest.fixture
    def home(self, tmp_path, monkeypatch):
        home = (tmp_path / "users/alice").resolve()
        home.mkdir(parents=True)
        monkeypatch.setenv("HOME", str(home))
        monkeypatch.setenv("USERPROFILE", str(home))
        return home

    @pytest.mark.parametrize("folder", ["users/alice/Videos", "shared"])
    def test_it_never_names_the_home_and_may_move_alone(self, home, tmp_path, folder):
        (tmp_path / folder).mkdir()
        record(engine.load(copy_of("Alley", home / "Games")), file := tmp_path / folder / "run.replay")
        assert "alice" not in file.read_text()
        assert finish(file.rename(tmp_path / "run.replay")).tick == 150

    @pytest.mark.parametrize("game_goes_to", ["moved/games/Alley", "moved/Alley"])
    def test_it_moves_with_its_game_or_finds_it_beside_itself(self, tmp_path, game_goes_to):
        record(engine.load(copy_of("Alley", tmp_path / "games")), file := tmp_path / "run.replay")
        (tmp_path / "moved/games").mkdir(parents=True)
        shutil.move(tmp_path / "games/Alley", tmp_path / game_goes_to)
        assert finish(file.rename(tmp_path / "moved/run.replay")).tick == 150

    @pytest.mark.parametrize("way", ["//host/share/Game", "/net/host/Game", "../" * 40 + "net/host/Game"])
    def test_a_share_is_not_so_much_as_looked_at(self, tmp_path, way):
        """Only names are worked with here, so nothing is opened even if this fails."""
        if os.name == "nt" and "net" in way:
            pytest.skip("Windows has no such folder")
        assert list(whereabouts._candidates([way], tmp_path / "a.replay")) == [tmp_path.resolve() / "Game"]

    @pytest.mark.parametrize("key", ["paths", "overlayPaths"])
    @pytest.mark.parametrize("way", ["~/", "~/..", "nothing", "a\0b", "\ud800"])
    def test_a_home_or_what_holds_it_is_not_read(self, file, home, key, way):
        for folder in home, home.parent:
            (folder / "Scripts").mkdir()
        rewrite(file, HEADER, {key: [way]})
        with pytest.raises(ContentError, match=r"run.replay:1: error: the replay needs"):
            Replay(file).load_game()

    def test_what_is_no_game_is_not_loaded(self, file, tmp_path):
        (tmp_path / "letters").mkdir()
        (tmp_path / "diary.txt").write_text("canary")
        rewrite(file, HEADER, {"paths": ["letters", "diary.txt"]})
        with pytest.raises(ContentError, match="the replay needs"):
            Replay(file).load_game()

    def test_what_is_no_part_of_a_game_is_laid_over_it_only_on_request(self, file, tmp_path):
        (tmp_path / "letters").mkdir()
        (tmp_path / "letters/diary.txt").write_text("canary")
        rewrite(file, HEADER, {"overlayPaths": ["letters"]})
        with pytest.raises(ContentError, match=r"the replay needs letters.* --overlay"):
            Replay(file).load_game()
        assert Replay(file).load_game(overlay=tmp_path / "letters").asset("data/diary.txt")

    def test_bundled_is_only_a_name(self, file, tmp_path):
        for name in str(copy_of("Alley", tmp_path)), "../mods/Classic", "", "__pycache__":
            rewrite(file, HEADER, {"paths": None, "bundled": name})
            with pytest.raises(ContentError, match="there is no bundled game"):
                Replay(file).load_game()


def start(**changes):
    setup = {"level": "1", "players": ["Hero"], "seed": 0, "difficulty": "normal", "width": 320}
    return {"start": setup | {"invincible": False, "carry": None, "improvements": False} | changes}


@pytest.mark.parametrize(
    ("number", "change", "words"),
    [
        (HEADER, {"formatVersion": "2"}, "'formatVersion' should be a whole number"),
        (HEADER, {"formatVersion": 3}, "does not read; update it"),
        (HEADER, {"checksumVersion": 99}, "does not read; update it"),
        (HEADER, {"paths": []}, "'paths'"),
        (HEADER, {"paths": None}, "neither 'paths' nor 'bundled'"),
        (HEADER, {"rules": "classic"}, "'rules' should be an object"),
        (HEADER, {"content": {"game": []}}, "'content.game'"),
        (HEADER, "import os", "not a Beltline replay"),
        (START, {"start": {"x": 1}}, "'start.level' is missing"),
        (START, start(seed=1.5), "'start.seed'"),
        (START, start(players=["Hero"] * 5), "'start.players'"),
        (START, start(level="x" * 5000), "at most 4096 characters"),
        (START, start(invincible="no"), "true or false"),
        (START, start(carry={"players": [{"name": "Hero", "lives": 2**31, "score": 0}]}), "players.0.lives"),
        (START, start(carry={"players": [], "scripts": {"variables": [[]], "files": {}}}), "variables"),
        (START, '{"check": 1, "tick": 0}', "no level has started"),
        (HOLD, "{oops", "not a JSON object"),
        (HOLD, "[" * 5000, "not a JSON object"),
        (HOLD, '{"a": 1}', "it has none of"),
        (HOLD, {"hold": "x"}, "'hold'"),
        (HOLD, {"hold": [True]}, "'hold.0'"),
        (HOLD, {"ticks": -1}, "'ticks'"),
        (HOLD, {"ticks": 21}, "4 characters for each"),
        (HOLD, {"marks": "\x1b" * 80}, "'marks'"),
        (HOLD, {"extra": 1}, "'extra' is unknown"),
        (HOLD, '{"join": 4, "name": "Hero", "lives": 1}', "'join'"),
        (HOLD, '{"purse": 0, "credits": NaN}', "'credits'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_field_is_named_with_its_line_before_anything_is_played(file, number, change, words):
    rewrite(file, number, change)
    with pytest.raises(ContentError, match=rf"run.replay:{number}: error: ") as caught:
        Replay(file)
    assert words in str(caught.value)


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_LINE_BYTES", "MAX_LINES", "MAX_LEVELS", "MAX_TICKS"])
def test_each_limit_holds_at_its_edge_and_no_recording_passes_it(alley, file, monkeypatch, limit):
    text = file.read_text()
    edge = {
        "MAX_BYTES": len(text),
        "MAX_LINE_BYTES": max(map(len, text.split("\n"))),
        "MAX_LINES": text.count("\n"),
        "MAX_LEVELS": 2,
        "MAX_TICKS": 300,
    }[limit]
    monkeypatch.setattr(layout, limit, edge)
    assert finish(file, alley).tick == 150
    monkeypatch.setattr(layout, limit, edge - 1)
    with pytest.raises(ContentError, match=r"at most|not a Beltline replay"):
        Replay(file)
    if limit in ("MAX_BYTES", "MAX_LINES", "MAX_LEVELS"):
        with pytest.raises(OSError, match="as long as a replay may be"):
            record(alley, file, levels=2)
        assert finish(file, alley).tick == 150


def test_buttons_that_a_world_would_refuse_do_not_spoil_the_recording(alley, tmp_path):
    with Recorder(alley, tmp_path / "run.replay") as recorder:
        recorder.begin(alley.start())
        for buttons in [0] * 5, [2**40]:
            with pytest.raises(ValueError, match="buttons"):
                recorder.step(*buttons)
        recorder.step(2)
    assert finish(tmp_path / "run.replay", alley).tick == 1
