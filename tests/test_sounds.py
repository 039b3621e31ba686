"""What the mixer is given of a stranger's sound files, and how much of them it keeps."""

import random
import struct
from contextlib import closing, suppress
from pathlib import Path

import numpy as np
import pytest

from engine import Asset
from engine.content import ogg
from engine.content.files import UnreadableError, bundled_folder
from engine.content.sound import MAX_EFFECT_SECONDS, RATES, playable_music, playable_sound, verify_sound
from engine.lint import survey
from engine.shell import audio as shell_audio
from engine.shell.audio import SAMPLE_RATE, Audio

TUNE = min((bundled_folder() / "Rooftops").rglob("*.ogg"), key=lambda file: file.stat().st_size).read_bytes()
SHORT_TUNE = b"OggS".join(TUNE.split(b"OggS")[:5])


def wav(samples, rate=SAMPLE_RATE, bits=16, channels=1, encoding=1, block=0, more=b"", chunks=b"", size=None):
    fields = struct.pack("<HHIIHH", encoding, channels, rate, 0, block, bits) + more
    head = struct.pack("<4sI4s4sI", b"RIFF", 0, b"WAVE", b"fmt ", len(fields)) + fields + chunks
    return head + struct.pack("<4sI", b"data", len(samples) if size is None else size) + samples


def loop(first, last):
    return struct.pack("<4sI28xI12xII8x", b"smpl", 60, 1, first, last)


def changed(data, place, new):
    return data[:place] + new + data[place + len(new) :]


def asset(content, name="sound"):
    return Asset(name, name, lambda: content)


@pytest.fixture
def audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    warnings = []
    with closing(Audio(warnings.append)) as device:
        device.warnings = warnings
        yield device


FRAMES = 505 * 20
EXTENSIBLE = struct.pack("<HHIH", 22, 24, 0, 1) + bytes(14)


def test_every_usual_kind_of_wav_decodes_to_its_length_and_plays_as_music(audio):
    kinds = [
        wav(bytes(2 * FRAMES), size=0),
        wav(bytes(2 * FRAMES), size=2**32 - 1, chunks=b"LIST\3\0\0\0odd"),
        wav(bytes(4 * FRAMES), bits=32, encoding=3),
        wav(np.zeros(FRAMES, "<f8").tobytes(), bits=64, encoding=3),
        wav(bytes(18 * FRAMES), bits=24, channels=6, encoding=0xFFFE, more=EXTENSIBLE),
        wav(bytes(FRAMES), bits=8, encoding=7),
        wav(bytes(256 * 20), bits=4, encoding=0x11, block=256, more=struct.pack("<HH", 2, 505)),
    ]
    for number, content in enumerate(kinds, 1):
        audio.play(asset(content, str(number)))
        if content is not kinds[-1]:  # some builds of the mixer do not stream ADPCM
            audio.play_music(asset(content, str(number)))
        assert (audio.warnings, audio.has_music, audio.kept_bytes) == ([], True, number * 4 * FRAMES)


@pytest.mark.parametrize("playable", [playable_sound, playable_music])
@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"ID3\4" + bytes(99), "is MP3 sound"),
        (b"MThd" + bytes(99), "is MIDI music"),
        (b"RIFF\0\0\0\0RMID" + bytes(99), "is MIDI music"),
        (b"Extended Module: " + bytes(999), "not a readable WAV or Ogg"),
        (changed(SHORT_TUNE, 28, b"\x7fFLAC"), "other than Vorbis"),
        (SHORT_TUNE[:70], "not a whole Ogg"),
        (changed(SHORT_TUNE, SHORT_TUNE.index(b"\3vorbis") + 7, b"\xff\xff\xff\x7f"), "not a whole Ogg"),
        (changed(SHORT_TUNE, SHORT_TUNE.index(b"BCV") + 3, b"\xff" * 5), "not a whole Ogg"),
        (changed(SHORT_TUNE, 40, struct.pack("<I", 1)), "claims 1 samples a second"),
        (changed(SHORT_TUNE, 39, b"\xff"), "claims 255 channels"),
        (wav(b"xx", RATES[0] - 1), "samples a second"),
        (wav(b"xx", RATES[-1] + 1), "samples a second"),
        (wav(bytes(18), channels=9), "claims 9 channels"),
        (wav(b"xx", encoding=0x55), "export it as 16-bit PCM"),
        (wav(b"xx", bits=0), "export it as 16-bit PCM"),
        (wav(b"xx")[:30], "not a whole WAV"),
        (wav(b"xx", chunks=bytes(8 << 10)), "not a whole WAV"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_nothing_but_sound_wav_and_ogg_reaches_the_mixer(playable, data, words):
    with pytest.raises(UnreadableError, match=words):
        playable(data)


def test_an_effect_has_a_longest_length_however_it_gets_there():
    longest = bytes(MAX_EFFECT_SECONDS * RATES[0])
    assert playable_sound(wav(longest, RATES[0], 8)).endswith(longest)
    # A page of 255 packets of one byte, each of which may be a long block of silence.
    silence = b"OggS" + bytes(22) + b"\xff" + b"\1" * 255 + b"\2" * 255
    for data, speed in [
        (wav(longest + b"\0", RATES[0], 8), 100),
        (wav(longest, RATES[0], 8), 99),
        (SHORT_TUNE + silence * 100, 100),
    ]:
        with pytest.raises(UnreadableError, match="limit for an effect"):
            playable_sound(data, speed)
        assert playable_music(data)


def test_a_loop_is_kept_only_if_it_makes_sense():
    samples = bytes(2000)
    assert loop(100, 999) in playable_music(wav(samples, chunks=loop(100, 2**32 - 1)))
    for first, last in [(5, 5), (900, 100), (5000, 6000)]:
        assert playable_music(wav(samples, chunks=loop(first, last))) == playable_music(wav(samples))
    frames = ogg.read_ogg(SHORT_TUNE).frames
    assert b"LOOPSTART=9" in playable_music(SHORT_TUNE, 9)
    for offset in (-5, frames - 1, frames, 2**40):
        assert playable_music(SHORT_TUNE, offset) == SHORT_TUNE


def test_an_ogg_that_is_cut_short_plays_as_far_as_it_goes_and_is_reported():
    cut = TUNE[: len(SHORT_TUNE) + 50]
    assert playable_music(cut) == playable_music(SHORT_TUNE + b"TAG") == SHORT_TUNE
    verify_sound(asset(SHORT_TUNE + b"TAG"))
    with pytest.raises(UnreadableError, match="stops early"):
        verify_sound(asset(cut))


def test_a_file_that_will_not_play_is_named_once(audio):
    for content in (b"ID3", changed(SHORT_TUNE, 35, b"\7")):
        bad = asset(content, f"bad{len(content)}")
        for speed in (100, 50):
            audio.play(bad, speed=speed)
        audio.play_music(bad)
    assert [each.split(": the file ")[1][:9] for each in audio.warnings] == ["is MP3 so", "cannot be"]


def test_decoded_effects_stay_within_their_room(audio, monkeypatch):
    monkeypatch.setattr(shell_audio, "MAX_KEPT_BYTES", 4 * 4 * FRAMES)
    reads = []
    sounds = [
        Asset(name, name, lambda name=name: reads.append(name) or wav(bytes(2 * FRAMES))) for name in "abcde"
    ]
    for sound in sounds:
        audio.load(sound)
    assert "".join(reads) == "ab"
    for number in (2, 3, 0, 4, 0, 1):
        audio.play(sounds[number], loops=True)
    assert ("".join(reads), audio.kept_bytes) == ("abcdeb", 4 * 4 * FRAMES)


def test_damaged_headers_are_refused_or_harmless(audio):
    dice = random.Random(0)
    adpcm = wav(bytes(512), bits=4, encoding=0x11, block=256, more=struct.pack("<HH", 2, 505))
    for number in range(150):
        whole = dice.choice([wav(bytes(400), chunks=loop(1, 150)), adpcm, SHORT_TUNE])
        data = changed(whole, dice.randrange(110), bytes([dice.choice([0, 1, 2, 128, 255])]))
        with suppress(UnreadableError):
            assert playable_sound(data)[:4] in (b"RIFF", b"OggS", b"")
        audio.play(asset(data, str(number)))
        audio.play_music(asset(data, str(number)), loop_offset=number)


def test_check_gives_the_cause_in_a_module_and_loading_does_in_a_pack(kit, pack, small_classic):
    kit.write("data/sounds/go.wav", wav(b"xx", 5)).write("data/music/a.ogg", b"ID3").level(
        "music data/music/a"
    )
    pack.write("Sounds/go.wav", wav(b"xx", 5))
    pack.write("a.ogg", b"ID3")
    pack.level(music="a.ogg")
    told = [(Path(each.file).name, each.message[:30]) for each in survey(str(kit.folder)).diagnostics]
    assert told == [("1.txt", "data/music/a.ogg is MP3 sound;"), ("go.wav", "the file claims 5 samples a se")]
    pack.write("Sounds/hey.wav", b"ID3")
    pack.entity(
        "Punk", slotOverrides=[{"slot": 0, "nativeEvents": [{"type": "SoundEvent", "soundId": "hey"}]}]
    )
    assert [(Path(each.file).suffix, each.message[:21]) for each in pack.load().diagnostics] == [
        (".json", "Sounds/hey.wav is MP3"),
        (".json", "a.ogg is MP3 sound; e"),
        (".wav", "the file claims 5 sam"),
    ]
