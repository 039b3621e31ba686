"""Saving files under `--dev`, with the real watcher and no window."""

import shutil
import time

import pytest
from watchfiles import Change

import engine
from engine.replay import Replay
from engine.shell.dev.watcher import _lasting

from dev_kit import COUNTER, PROJECTS, area_of, benches, fresh_project, script, silence
from module_kit import PALETTE, ModuleKit
from workshop import UNITS_PER_PIXEL, Workshop

on_a_module = pytest.mark.parametrize("project", ["module"], indirect=True)
"""For what is the same in both kinds: a module is quicker to load."""
on_a_pack = pytest.mark.parametrize("project", ["pack"], indirect=True)


@pytest.fixture
def start(tmp_path):
    with benches(tmp_path / "home") as maker:
        yield maker


@pytest.fixture(params=PROJECTS)
def project(request, tmp_path_factory):
    return fresh_project(request.param, tmp_path_factory)


@pytest.fixture
def bench(start, project):
    bench = start(project.root, players=[project.player])
    bench.run(bench.second)
    return bench


def custom_value(bench, number):
    bench.run(2)
    return bench.find("Dummy").get(f"custom_value_{number}")


@pytest.mark.reported("stale_cache")
def test_each_kind_of_file_shows_in_the_running_fight(start, project, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    bench = start(project.root, players=[project.player])
    bench.run(bench.second)
    world, tick, cabinet = bench.world, bench.world.tick, bench.session.cabinet
    with bench.saving():
        project.script.write_text(script("me.custom_value_3 = 7"))
    assert (bench.world, bench.world.tick) == (world, tick)
    assert custom_value(bench, 3) == 7
    assert any(text.startswith("reloaded dummy.lua in") for text in bench.says)

    with bench.saving():
        project.set_walk_speed(2)
    assert bench.find("Dummy").get("walk_speed") == pytest.approx(2 * UNITS_PER_PIXEL)

    assert area_of(bench.session.frame(), project.colours[1]) == 0
    with bench.saving():
        project.paint(1)
    assert area_of(bench.session.frame(), project.colours[1]) > 500

    with bench.saving():
        project.inherit(66)
    bench.until(lambda: [round(box.height_max) for box in bench.find("Dummy").boxes] == [66])

    with bench.saving():
        project.sound.write_bytes(silence(5000))
    heard = []
    cabinet.audio.play = lambda sound, *_: heard.append(sound)
    bench.until(lambda: any(each and each.path.endswith("jump.wav") for each in heard), mashing="X")
    jump = next(each for each in heard if each and each.path.endswith("jump.wav"))
    assert cabinet.audio.load(jump).contents.alen >= 5000 * 4


@pytest.mark.reported("restart_after_each_edit")
def test_a_bad_edit_keeps_the_last_good_version_until_it_is_mended(bench, project):
    line = project.spoil()
    bench.await_news(lambda: bench.console.errors)
    (fault,) = (each.diagnostic for each in bench.console.errors)
    assert fault.line == line
    assert [each.text for each in bench.terminal if "error" in each.text] == [str(fault)]
    before = custom_value(bench, 1)
    bench.keys.tap("F1")
    bench.run(10 * bench.second)
    assert custom_value(bench, 1) > before
    place = next(text for text in bench.says if text.endswith(f":{line}"))
    assert place in ("Entities/Dummy/logic.json:3", "data/scripts/dummy.lua:3")
    assert {'"walkSpeed": oops', "if then"} & set(bench.says), "the line is quoted"
    bench.keys.tap("F5")
    assert place in bench.says
    with bench.saving():
        project.script.write_text(COUNTER)
        project.set_walk_speed(0)
    assert place not in bench.says


@pytest.mark.reported("no_log_on_screen")
def test_a_script_that_fails_in_play_is_shown_and_runs_again_once_mended(bench, project):
    with bench.saving():
        project.script.write_text(script("me.helth = 1"))
    bench.run(5)
    assert any(text.endswith("dummy.lua:3") for text in bench.says)
    assert any("did you mean 'health'" in text for text in bench.says)
    with bench.saving():
        project.script.write_text(script("me.custom_value_3 = 9"))
    assert custom_value(bench, 3) == 9
    assert not bench.console.errors


@on_a_module
def test_a_script_that_fails_at_its_top_level_is_refused(bench, project):
    project.script.write_text('error("not today")\n' + script("me.custom_value_3 = 9"))
    bench.await_news(lambda: bench.console.errors)
    assert any("not today" in text for text in bench.says)
    before = custom_value(bench, 1)
    assert custom_value(bench, 1) == before + 2
    assert bench.session.cabinet.game is bench.world.game


@pytest.mark.parametrize("kind", ["sprite", "sound"])
@on_a_module
def test_a_damaged_picture_or_sound_keeps_the_last_good_one(bench, project, kind):
    file, picture = getattr(project, kind), bench.session.frame().copy()
    whole = file.read_bytes()
    file.write_bytes(whole[:30])
    bench.await_news(lambda: bench.console.errors)
    assert file.name in str(bench.console.errors[0].diagnostic)
    bench.stage.director.is_stale = True
    assert (bench.session.frame() == picture).all()
    with bench.saving():
        file.write_bytes(whole)


@on_a_module
def test_the_ways_in_which_editors_save_cause_no_trouble(bench, project):
    file = project.script

    def by_renaming(text):
        file.with_suffix(".lua.tmp").write_text(text)
        file.with_suffix(".lua.tmp").replace(file)

    def by_moving_aside(text):
        file.rename(file.with_suffix(".lua~"))
        time.sleep(0.06)
        file.write_text(text)

    def in_two_halves(text):
        with file.open("w") as opened:
            opened.write(text[:25])
            opened.flush()
            time.sleep(0.06)
            opened.write(text[25:])

    for value, save in enumerate((by_renaming, by_moving_aside, in_two_halves), 1):
        save(script(f"me.custom_value_3 = {value}"))
        bench.await_news(lambda: custom_value(bench, 3) == value)  # noqa: B023 - called at once
        assert not bench.console.errors
    time.sleep(0.2)
    bench.run(0)
    for name in (".dummy.lua.swp", "4913", "#dummy.lua#", "dummy.lua.bak"):
        file.with_name(name).write_text("scratch")
    with bench.saving():
        project.paint(1)
    assert bench.console.entries[-1].text.startswith(f"reloaded {project.sprite.name} in")


def test_a_file_that_only_passes_through_is_no_change(tmp_path):
    saved, passing, removed = (tmp_path / name for name in ("ai.lua", "sed4EyEl9", "old.lua"))
    saved.touch()
    burst = {
        (Change.added, passing),
        (Change.deleted, passing),
        (Change.added, saved),
        (Change.deleted, removed),
    }
    assert _lasting({(change, str(file)) for change, file in burst}) == {saved, removed}


@on_a_module
def test_a_new_warning_stays_until_it_is_mended(bench, project):
    good = project.data.read_text()
    bad = good.replace("{", '{"walkSped": 1,', 1) if project.player == "Axel" else "helth 5\n" + good
    with bench.saving():
        project.data.write_text(bad)
    bench.await_news(lambda: any("did you mean" in text for text in bench.says))
    assert sum("did you mean" in line.text for line in bench.terminal) == 1
    project.data.write_text(good)
    bench.await_news(lambda: not any("did you mean" in text for text in bench.says))


def test_rewinding_past_an_edit_and_recording_both_work(bench, project, tmp_path):
    bench.keys.tap("Z")
    bench.run(bench.second)
    with bench.saving():
        project.script.write_text(script("me.custom_value_3 = me.custom_value_3 + 1"))
    bench.run(bench.second)
    bench.stage.rewind(bench.world.tick - bench.second + 3)
    assert bench.world.hits == 0
    before = custom_value(bench, 3)
    assert custom_value(bench, 3) == before + 2
    bench.run(2 * bench.second)
    bench.session.timeline.write(tmp_path / "run.jsonl", bench.world.game)
    replay = Replay(tmp_path / "run.jsonl")
    *_, world = replay.play(replay.load_game())
    assert world.tick == bench.world.tick


def test_a_level_added_during_a_fight_comes_next(bench, project):
    first = bench.world
    with bench.saving():
        project.levels(2)
    bench.defeat_dummy()
    bench.until(lambda: bench.world not in (None, first), mashing="Return")
    assert bench.world.game is bench.session.cabinet.game
    assert bench.world.setup.level == bench.world.game.levels[1]


@on_a_pack
def test_restart_takes_an_edit_that_removes_the_level_in_play(start, project):
    project.levels(2)
    bench = start(project.root, level=2)
    (project.root / "Levels/level1.json").unlink()
    bench.await_news(lambda: bench.console.errors or len(bench.session.cabinet.game.levels) == 1)
    bench.run(5)
    assert bench.says
    bench.keys.tap("F5")
    assert (bench.world.setup.level, bench.console.errors) == ("level0", [])


@on_a_pack
def test_a_packs_hud_portraits_music_and_title_follow(start, project, classic, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pack, pink, lime = project.pack, (250, 3, 130), (130, 250, 3)
    pack.entity("Axel", "Axel")
    tune = pack.write("Music/tune.ogg", classic.asset("Music/boss.ogg").read())
    pack.level({"at": 200, "enemies": []}, name="level0", length=900, music="Music/tune.ogg")
    bench = start(project.root, players=["Axel"])
    bench.run(2)
    with bench.saving():
        pack.image("Entities/Axel/portrait.png", (16, 16), pink)
        pack.image("Interface/bar.png", (28, 8), lime)
        tune.write_bytes(classic.asset("Music/title.ogg").read())
    bench.await_news(
        lambda: area_of(bench.session.frame(), pink) == 256 < area_of(bench.session.frame(), lime)
    )
    audio = bench.session.cabinet.audio
    bench.await_news(lambda: bench.run(1) or audio._music_source == tune.read_bytes())

    bench.keys.tap("Escape", "Up", "Return")
    bench.run(60)
    assert bench.showing == "Title"
    pack.image("Backdrops/Title/title.png", (400, 224), pink)
    bench.await_news(lambda: area_of(bench.session.frame(), pink) > 50_000)


def test_a_modules_hud_and_title_follow(start, tmp_path):
    kit = ModuleKit(tmp_path / "Test")
    kit.picture("data/chars/icon.png", 16, 16, 50).hero("icon data/chars/icon.png")
    bench = start(kit.folder, "Dummy")
    bench.run(2)
    kit.picture("data/chars/icon.png", 16, 16, 60)
    bench.await_news(lambda: area_of(bench.session.frame(), PALETTE[60]) == 256)
    bench.keys.tap("Escape")
    bench.until(lambda: bench.showing == "TitleScreen")
    for name in ("title", "titleb"):
        kit.picture(f"data/bgs/{name}.png", 320, 240, 70)
    bench.await_news(lambda: area_of(bench.session.frame(), PALETTE[70]) > 50_000)
    assert bench.showing == "TitleScreen"


@on_a_pack
def test_a_pack_that_an_edit_brings_in_is_watched_even_if_it_is_broken(bench, project):
    other = Workshop(project.root.parent / "Other")
    other.write("Entities/Post/logic.json", "{")
    project.pack.entity("Dummy", "Post", referencePackName="Other")
    bench.await_news(lambda: bench.console.errors)
    with bench.saving():
        other.entity("Post", walkSpeed=512)
    assert bench.find("Dummy").get("walk_speed") == pytest.approx(2 * UNITS_PER_PIXEL)


@on_a_module
def test_an_overlay_and_a_zip_are_watched(start, project, tmp_path):
    def zip_up():
        draft = shutil.make_archive(tmp_path / ".draft", "zip", project.root)
        return shutil.move(draft, tmp_path / "Test.zip")

    (tmp_path / "patch/data/scripts").mkdir(parents=True)
    bench = start(engine.load(zip_up(), overlay=tmp_path / "patch"), "Dummy")
    for value in 2, 3:
        project.script.write_text(script(f"me.custom_value_3 = {value}"))
        with bench.saving():
            zip_up()
        assert custom_value(bench, 3) == value
    with bench.saving():
        (tmp_path / "patch/data/scripts/dummy.lua").write_text(script("me.custom_value_3 = 4"))
    assert custom_value(bench, 3) == 4
