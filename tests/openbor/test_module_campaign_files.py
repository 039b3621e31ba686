"""video.txt, levels.txt, scenes and the files of a module's looks."""

import io
import struct

import numpy as np
import pytest
from PIL import Image

from engine.content.diagnostics import Report
from engine.content.files import UnreadableError
from engine.formats.openbor.campaigns import read_campaigns
from engine.formats.openbor.container import open_files
from engine.formats.openbor.frontend import read_front_end
from engine.formats.openbor.reel import play_gif
from engine.formats.openbor.source import Source
from engine.formats.openbor.video import read_video

from module_kit import ModuleKit, shared_module


class Reading:
    def __init__(self, folder):
        source = Source(open_files(folder), Report())
        self.video = read_video(source)
        self.campaigns = read_campaigns(source, self.video)
        self.front = read_front_end(source, self.video, self.campaigns)
        self.faults = [(fault.severity, fault.line, fault.message) for fault in source.report.diagnostics]


@pytest.fixture
def read(tmp_path):
    def read_files(**files):
        kit = ModuleKit(tmp_path)
        for name, text in files.items():
            kit.write(f"data/{name}.txt", text.replace(";", "\n"))
        return Reading(tmp_path)

    return read_files


@pytest.mark.parametrize(
    ("mode", "size", "floor"),
    [("0", (320, 240), (160, 232)), ("1", (480, 272), (182, 264)), ("400x224", (400, 224), (160, 232))],
)
def test_a_video_mode_sets_the_size_and_the_default_floor(read, mode, size, floor):
    reading = read(video=f"video {mode};colourdepth 32bit")
    level = reading.campaigns.levels[0][1]
    assert ((reading.video.width, reading.video.height), (level.z_min, level.z_max)) == (size, floor)
    assert reading.faults == []


@pytest.mark.parametrize("mode", ["7", "-1", "0x240", "99999x240"])
def test_an_impossible_video_mode_is_an_error(read, mode):
    assert [fault[:2] for fault in read(video=f";video {mode}").faults] == [("error", 2)]


def test_video_txt_can_name_another_list_of_levels(read):
    reading = read(video="levels wide.txt", wide="set Wide;file data/levels/1.txt")
    assert [each.name for each in reading.campaigns.sets] == ["Wide"]


def test_levels_are_numbered_across_sets_and_the_floor_outlasts_a_set(read):
    text = "set A;z 100 200;file a;next;branch Left;file b;end;file c;set B;file d;z 0 210 90;file e"
    levels = [entry for _, entry in read(levels=text).campaigns.levels]
    assert [(each.number, each.after, each.branch) for each in levels] == [
        (1, "next", ""),
        (2, "end", "left"),
        (3, None, ""),
        (4, None, ""),
        (5, None, ""),
    ]
    floors = [(each.z_min, each.z_max, each.background_height) for each in levels[3:]]
    assert floors == [(100, 200, 160), (160, 210, 90)]


def test_a_set_has_its_own_rules_and_zero_lives_or_credits_mean_the_default(read):
    text = "maxplayers 3;set A;lives 0;credits 0;file a;set B;lives 7;credits 2;single;file b"
    sets = read(levels=text).campaigns.sets
    assert [(each.lives, each.credits, each.max_players) for each in sets] == [(3, 5, 3), (7, 2, 1)]


def test_faults_have_their_lines(read):
    faults = read(levels="lives 3;set A;maxplayers 9;lifes 2;scene nowhere.txt;bgicon no.gif;file a").faults
    assert [fault[:2] for fault in faults] == [("error", 1), *(("warning", line) for line in (3, 4, 5, 6))]
    assert "did you mean 'lives'" in faults[2][2]
    assert "no level is listed" in read(levels="set Empty").faults[0][2]


def test_what_is_not_placed_follows_the_life_bar_and_the_player_above(read):
    seats = read(levels="set A;p1life 30 14;lbarsize 60;p2lifen 5 6;file a").campaigns.layout.seats
    assert (seats[0].mp, seats[0].times, seats[0].lives) == ((30, 22), (94, 9, 0), (101, 2, 3))
    assert (seats[1].lives, seats[2].life, seats[3].enemy_icon) == ((5, 6, 3), (30, 214), (182, 220))


def test_a_scene_goes_on_without_what_is_missing_and_says_so(read):
    reading = read(
        levels="set A;scene data/cut.txt;file a", cut="music gone 1;animation gone.gif;video a.webm"
    )
    assert [step.music for step in reading.front.scenes["data/cut.txt"]] == [None]
    assert [fault[:2] for fault in reading.faults] == [("warning", 1), ("warning", 2), ("warning", 3)]
    assert "unsupported" in reading.faults[2][2]


def test_translations_join_their_strings_and_read_escapes(read):
    looks = read(
        translation='msgid "Start "\n"Game";msgstr "Los\\s\\"jetzt\\"";msgid "Quit";msgstr ""'
    ).front.looks
    assert looks.translations == {"Start Game": 'Los "jetzt"'}


@pytest.mark.parametrize(("name", "levels"), [("beats-of-rage", 43), ("double-dragon-unlimited", 42)])
def test_real_modules_lack_only_music_and_cutscenes(name, levels):
    reading = Reading(shared_module(name))
    assert len(reading.campaigns.levels) == levels
    assert all(each.startswith(("there is no music", "there is no animation")) for *_, each in reading.faults)


COLOURS = [(9, 9, 9), (255, 0, 0), (0, 255, 0), (0, 0, 255)]


def gif_frame(rows, x=0, y=0, delay=5, transparent=None, disposal=0):
    image, buffer = Image.fromarray(np.array(rows, np.uint8), "P"), io.BytesIO()
    image.putpalette([channel for colour in COLOURS for channel in colour])
    image.save(buffer, "GIF", optimize=False, interlace=False)
    descriptor = buffer.getvalue()[13 + 3 * len(COLOURS) : -1]
    flags = disposal << 2 | (transparent is not None)
    control = struct.pack("<3sBHBx", b"\x21\xf9\x04", flags, delay, transparent or 0)
    return control + b"," + struct.pack("<HH", x, y) + descriptor[5:]


def gif(width, height, *frames):
    return (
        b"GIF89a"
        + struct.pack("<HHBxx", width, height, 0x81)
        + b"".join([*map(bytes, COLOURS), *frames, b";"])
    )


def test_a_scene_gif_never_disposes_of_a_frame_and_shows_colour_0_as_black():
    data = gif(3, 1, gif_frame([[0, 1, 1]], disposal=2), gif_frame([[3, 2, 2]], x=1, delay=70, transparent=3))
    played = [(list(map(tuple, frame[0].tolist())), delay) for frame, delay in play_gif(data)]
    black, red, green = (0, 0, 0), *COLOURS[1:3]
    assert played == [([black, red, red], 50), ([black, red, green], 700)]


def test_a_scene_gif_plays_up_to_its_damage():
    frames = play_gif(gif(1, 1, gif_frame([[1]]), gif_frame([[2]]))[:-4])
    assert next(frames)[0].tolist() == [[[255, 0, 0]]]
    with pytest.raises(UnreadableError, match="not a sound GIF"):
        next(frames)
