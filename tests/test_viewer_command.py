"""`beltline view`: what it finds, prints and draws, and its window."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image, ImageSequence

from engine.shell.viewer import ink
from engine.shell.viewer.desk import Desk
from engine.shell.viewer.panels import ALARM, LIST, STAGE, TIMELINE, Panels
from engine.shell.viewer.sheet import contact_sheet
from engine.shell.viewer.stage import Look
from engine.viewer import study

from module_kit import PALETTE
from shell_support import PATIENCE, launcher, wait_for, x_server
from workshop import beltline, invoke

RED, BLUE, CHEQUER = PALETTE[2], PALETTE[4], (255, 0, 255)


def amount(picture, colour):
    return int((np.asarray(picture) == colour).all(axis=2).sum())


def sheet_of(kit, *options):
    file = kit.folder / "sheet.png"
    assert invoke("view", "Hero", "--game", kit.folder, "--sheet", file, *options).exit_code == 0
    return Image.open(file).convert("RGB")


def test_the_table_gives_units_and_frame_data(kit):
    result = invoke("view", "hero", "--game", kit.folder, "--animation", "attack3", "--headless")
    lines = result.stdout.splitlines()
    assert "ticks, 200 a second" in lines[1]
    assert lines[-2].split() == ["Slot", "Total", "Start-up", "Active", "Recovery", "Damage", "Reach"]
    assert lines[-1].split() == ["attack3", "30", "10", "10", "10", "11", "KD", "50"]


def test_json_of_an_entity_found_by_its_folder(pack):
    pack.entity("Thug")
    found = json.loads(
        invoke("view", pack.root / "Entities/Thug", "--animation", "uppercut", "--json").stdout
    )
    (uppercut,) = found["animations"]
    assert (found["entity"], found["game"], found["tick_rate"], uppercut["slot"]) == ("Thug", "Test", 60, 30)
    assert [(hit["damage"], hit["knockdown"]) for hit in uppercut["hits"]] == [(8, True)]
    assert sum(frame["ticks"] for frame in uppercut["frames"]) == uppercut["total"]


@pytest.mark.parametrize(
    ("folder", "entity"), [(".", "Dummy"), ("data/chars", "dummy.txt"), ("data", "DUMMY")]
)
def test_the_game_is_the_one_around_the_current_folder(kit, monkeypatch, folder, entity):
    monkeypatch.chdir(kit.folder / folder)
    assert json.loads(invoke("view", entity, "--json").stdout)["entity"] == "Dummy"


def test_an_overlay_counts(kit, tmp_path_factory):
    overlay = tmp_path_factory.mktemp("overlay")
    (overlay / "data/chars").mkdir(parents=True)
    (overlay / "data/chars/dummy.txt").write_text("name Dummy\nanim idle\ndelay 33\nframe none\n")
    result = invoke("view", "Dummy", "--game", kit.folder, "--overlay", overlay, "--json")
    assert [each["total"] for each in json.loads(result.stdout)["animations"]] == [66]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Herro"], "did you mean 'Hero'?"),
        (["Zzz"], "one of Dummy, Hero"),
        (["Hero", "--animation", "atack2"], "did you mean 'attack2'?"),
        (["Hero", "--palette", "1"], "no palette 1"),
        (["data/chars"], "holds several models"),
        (["data/chars/hreo.txt"], "did you mean 'hero.txt'?"),
    ],
)
def test_wrong_names_get_advice(kit, monkeypatch, arguments, message):
    monkeypatch.chdir(kit.folder)
    result = invoke("view", *arguments, "--headless")
    assert result.exit_code == 2
    assert message in result.stderr


def test_lettering_drops_the_accents_that_it_lacks():
    frames = [ink.blank(40, 12, ink.PAPER) for _ in range(3)]
    for frame, text in zip(frames, ("Zoé", "Zoe", "Zo日"), strict=True):
        ink.write(frame, 0, 0, text)
    assert frames[0].tobytes() == frames[1].tobytes() != frames[2].tobytes()


def test_a_model_that_does_not_load_shows_why(kit):
    kit.model("Broken", "anim idel; frame", listed="know")
    result = invoke("view", "Broken", "--game", kit.folder)
    assert result.exit_code == 1
    assert "broken.txt:2" in result.stderr
    assert "'Broken' is left out" in invoke("check", kit.folder).stdout


def test_without_a_display_it_prints_and_says_so(kit, monkeypatch):
    monkeypatch.setattr("engine.shell.sdl.has_display", lambda: False)
    result = invoke("view", "Hero", "--game", kit.folder)
    assert (result.exit_code, "attack1" in result.stdout) == (0, True)
    assert "no display" in result.stderr


def test_pictures_import_no_sdl(kit):
    files = "--sheet", kit.folder / "a.png", "--gif", kit.folder / "a.gif"
    result = beltline("view", "Dummy", "--game", kit.folder, *files, PYTHONPROFILEIMPORTTIME="1")
    assert result.returncode == 0
    assert "engine.shell.gif" in result.stderr
    assert "sdl2" not in result.stderr


def test_a_sheet_heeds_scale_palette_and_boxes(kit):
    kit.picture("data/red.png", 2, 2, 2).picture("data/blue.png", 2, 2, 4).hero(
        "remap data/red.png data/blue.png"
    )
    figure = 20 * 60 - 6 * 6
    bare = sheet_of(kit, "--animation", "attack1", "--no-boxes", "--scale", "1")
    boxed = sheet_of(kit, "--animation", "attack1", "--scale", "1")
    blue = sheet_of(kit, "--animation", "attack1", "--no-boxes", "--scale", "3", "--palette", "1")
    assert amount(bare, RED) == 3 * figure
    assert (amount(blue, BLUE), amount(blue, RED)) == (9 * 3 * figure, 0)
    assert amount(boxed, ink.ATTACK) - amount(bare, ink.ATTACK) > 2 * 40


def test_missing_and_broken_pictures_show_as_chequers(kit):
    kit.write("data/broken.png", "no picture")
    kit.hero("anim idle; bbox 0; frame data/gone.png; frame data/broken.png; frame none")
    assert amount(sheet_of(kit, "--animation", "idle", "--scale", "1"), CHEQUER) == 2 * 16 * 16 // 2
    assert "data/gone.png" in invoke("view", "Hero", "--game", kit.folder, "--headless").stderr


def test_a_big_fighters_sheet_keeps_its_shape(classic):
    height, width, _ = contact_sheet(study(classic, "Axel"), Look()).shape
    assert max(width, height) < min(3000, 2 * min(width, height))


def test_a_box_parked_far_away_takes_no_room(kit):
    sizes = [
        contact_sheet(study(kit.hero(f"anim idle; bbox {box}; frame").load(), "Hero"), Look()).shape
        for box in ("0", "9999 9999 5 5")
    ]
    assert sizes[0] == sizes[1]


def test_a_gif_plays_at_true_speed(kit):
    kit.hero(
        "anim idle; loop 1; delay 7; frame; offset 52 100; delay 12; frame; offset 54 100; delay 3; frame"
    )
    invoke("view", "Hero", "--game", kit.folder, "--animation", "idle", "--gif", kit.folder / "a.gif")
    with Image.open(kit.folder / "a.gif") as gif:
        assert [frame.info["duration"] for frame in ImageSequence.Iterator(gif)] == [70, 120, 30]


def desk_with(kit, animation):
    subject = study(kit.hero(f"anim attack1; {animation}").load(), "Hero")
    return Desk(subject.narrowed(["attack1", "idle"]), Look())


def frames_played(desk, ticks):
    frames = []
    for _ in range(ticks):
        frames.append(desk.cel.number)
        desk.advance()
    return frames


def test_playing_follows_the_loop(kit):
    desk = desk_with(kit, "loop 1 1 3; delay 1; frame; frame; frame; frame")
    assert frames_played(desk, 10) == [0, 0, 1, 1, 2, 2, 1, 1, 2, 2]
    desk.toggle_repeat()
    assert (frames_played(desk, 8), desk.is_playing) == ([1, 1, 2, 2, 3, 3, 3, 3], False)
    desk.change_speed()
    desk.toggle_play()
    assert frames_played(desk, 8) == [0, 0, 0, 0, 1, 1, 1, 1]


def test_stepping_and_the_mouse(kit):
    desk = desk_with(kit, "frame; frame; frame; frame")
    panels = Panels(desk)
    desk.step_tick(-1)
    assert (desk.tick, desk.index, desk.is_playing) == (79, 3, False)
    panels.click(TIMELINE.left + TIMELINE.width * 5 // 8 + 1, TIMELINE.top)
    assert (desk.tick, desk.index) == (50, 2)
    panels.click(LIST.left + 9, LIST.top + ink.LINE + 2)
    assert (desk.clip.slot, desk.tick) == ("idle", 0)


def test_a_new_version_keeps_the_place(kit):
    desk = desk_with(kit, "frame; frame; frame; frame")
    desk.go_to(3, 15)
    desk.show(study(kit.hero("anim attack1; delay 2; frame; frame").load(), "Hero"))
    assert (desk.clip.slot, desk.index, desk.offset) == ("attack1", 1, 3)
    assert amount(Panels(desk).draw()[STAGE.top : STAGE.bottom], ink.BODY)


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool")
def test_the_window_takes_keys_and_reloads(kit, tmp_path_factory):
    with x_server() as display, launcher(display, tmp_path_factory.mktemp("run")) as start:
        viewer = start("view", "Hero", "--game", kit.folder, "--animation", "attack1", "--scale", "1")

        def shows(colour, least=1):
            return amount(viewer.screenshot(), colour) >= least

        viewer.xdotool("key", "Home", "b")
        wait_for(lambda: shows(RED, 1000) and not shows(ink.BODY), "the figure without boxes")
        kit.picture("data/chars/figure.png", 100, 104, 4)
        wait_for(lambda: shows(BLUE, 10000), "the new picture")
        kit.hero("anim atack1; frame")
        wait_for(lambda: shows(ALARM), "the error")
        assert shows(BLUE, 10000)
        kit.hero()
        wait_for(lambda: not shows(ALARM), "the mended file")
        viewer.xdotool("key", "Escape")
        assert viewer.process.wait(PATIENCE) == 0
        assert "did you mean 'attack'" in viewer.output
