"""The sounds and music that scripts play."""

import pytest
from module_arcade import module_arcades
from module_script_kit import error_of, logged, run, stage

HORN = 'loadsample("data/horn.wav")'


def sounds_of(kit, body):
    world = stage(kit.sound("data/horn.wav"), {6: body})
    world.step(ticks=6)
    assert not world.script_errors
    return [(each.sound.path, each.levels, each.rate, each.loops) for each in world.events]


@pytest.mark.parametrize(
    ("body", "sound"),
    [
        (f"playsample({HORN});", ("data/horn.wav", (100, 100), 100, False)),
        (f"playsample({HORN}, 0, 20, 900, 150, 1);", ("data/horn.wav", (20, 100), 150, True)),
        (f"playsample({HORN}, 0, -5, 5, -9, 0);", ("data/horn.wav", (0, 5), 10, False)),
        (f"int s = {HORN}; unloadsample(s); playsample(s);", ("data/horn.wav", (100, 100), 100, False)),
        ('playsample(openborconstant("SAMPLE_GET2"));', ("data/sounds/money.wav", (100, 100), 100, False)),
    ],
)
def test_a_sample_is_an_event(kit, body, sound):
    assert sounds_of(kit, body) == [sound]


def test_a_samples_number_does_not_depend_on_what_was_loaded_before(kit):
    kit.sound("data/horn.wav").sound("data/bell.wav")
    assert run(kit, f"log({HORN});") == run(kit, f'loadsample("data/bell.wav"); log({HORN});')


def test_a_samples_number_does_not_depend_on_notes_or_tests(kit):
    body = 'log(loadsample("data/voices/hey.wav"));'
    alone = run(kit.sound("data/voices/hey.wav"), body)
    assert run(kit.write("CREDITS.txt", "Us").write("data/tests/a.lua", ""), body) == alone != ["-1"]


def test_a_missing_sample_is_silent(kit):
    body = 'log(playsample(loadsample("data/no.wav"))); log(loadsample("data/no.wav")); playsample(99999999);'
    world = stage(kit, {6: body})
    world.step(ticks=6)
    assert [line.kind for line in world.read_log()] == ["warning", "log", "log"]
    assert not world.events
    assert run(kit, body) == ["-1", "-1"]


def test_music_starts_fades_and_rewinds(kit):
    kit.write("data/a.ogg", b"a").write("data/b.ogg", b"b")
    scripts = {
        6: 'playmusic("data/a.ogg", 1, 40); setmusicvolume(20, 30);',
        20: 'fademusic(10, "data/b", 0, 0);',
        100: "playmusic();",
    }
    world = stage(kit, scripts)
    world.step(ticks=10)
    saved = world.snapshot()
    assert (world.music.path, world.track[1:], world.music_gain) == ("data/a.ogg", (40, True), 0.25)
    world.step(ticks=25)
    assert world.music.path == "data/a.ogg"
    assert 0 < world.music_gain < 1
    world.step(ticks=50)
    assert (world.music.path, world.track.loops, world.music_gain) == ("data/b.ogg", False, 1)
    world.step(ticks=20)
    assert world.track.music is None
    world.restore(saved)
    assert world.music.path == "data/a.ogg"
    assert logged(world) == []


@pytest.mark.parametrize(
    "body", ["loadsample(3);", "playsample(self);", "playmusic(3);", 'fademusic("a");', "setmusicvolume();"]
)
def test_a_wrong_argument_is_an_error(kit, body):
    assert "needs" in error_of(kit, body)


def test_the_window_plays_what_scripts_ask_for(kit, tmp_path, monkeypatch):
    kit.sound("data/horn.wav").write("data/a.ogg", b"")
    stage(kit, {20: f'playsample({HORN}, 0, 100, 20, 80, 1); playmusic("data/a.ogg", 0);'})
    with module_arcades(tmp_path / "home") as start:
        arcade = start(kit.load())
        arcade.new_game()
        arcade.reach_level()
        audio, sounds, tunes = arcade.cabinet.audio, [], []
        play_music = audio.play_music
        monkeypatch.setattr(audio, "play", lambda sound, *how: sounds.append((sound.path, *how)))
        monkeypatch.setattr(audio, "play_music", lambda *track: (tunes.append(track[1]), play_music(*track)))
        arcade.run(60)
        assert sounds == [("data/horn.wav", (255, 51), 80, True)]
        assert tunes == [False], "a track that does not loop is started once"
