"""Music and sound files, through the mixer."""

import random
import struct
from contextlib import closing

import numpy as np
import pytest

from engine import Asset
from engine.content import adpcm
from engine.content.files import UnreadableError, bundled_folder
from engine.content.sound import playable_music
from engine.shell.audio import HEADROOM, SAMPLE_RATE, Audio

from shell_support import decode_adpcm, likeness, read_mix, wait_for


def decode_plainly(codes):
    """IMA ADPCM, a sample at a time."""
    value, index, samples = 0, 0, []
    for code in codes:
        step = int(adpcm.STEPS[index])
        change = step // 8 + sum(step >> (2 - bit) for bit in range(3) if code & 1 << bit)
        value = max(-32768, min(value + (-change if code & 8 else change), 32767))
        index = max(0, min(index + (-1, -1, -1, -1, 2, 4, 6, 8)[code & 7], 88))
        samples.append(value)
    return samples


def noise(count, seed=0):
    """Quiet stretches and loud ones, so that the step and the sample each meet both their limits."""
    dice = random.Random(seed)
    return bytes(dice.randrange(256) & (0x99 if place // 150 % 2 else 0xFF) for place in range(count))


def bor(data, channels=1, rate=SAMPLE_RATE):
    return b"BOR music".ljust(144, b"\0") + struct.pack("<4i", 0xFFFF + channels, rate, channels, 160) + data


def wav(samples, rate, bits=16, channels=1, claimed_size=None):
    """With the nonsense for byte rate and block size that some editors write."""
    head = struct.pack("<4sI4s4sIHHIIHH", b"RIFF", 0, b"WAVE", b"fmt ", 16, 1, channels, rate, 0, 0, bits)
    return head + b"data" + struct.pack("<I", claimed_size or len(samples)) + samples


def asset(content):
    return Asset("sound", "sound", lambda: content)


def test_the_first_samples_are_those_of_the_standard():
    # Steps 7, 16, 34: 7 adds 0 + 7 + 3 + 1; 7 adds 2 + 16 + 8 + 4; 15 takes 4 + 34 + 17 + 8.
    assert decode_adpcm(b"\x77\xf0", 1)[:3, 0].tolist() == [11, 41, -22]


@pytest.mark.parametrize("size", [0, 1, 2, 777, 20000])
def test_the_decoder_matches_a_plain_one(size):
    data = noise(size)
    high, low = [byte >> 4 for byte in data], [byte & 15 for byte in data]
    in_turn = [code for pair in zip(high, low, strict=True) for code in pair]
    assert decode_adpcm(data, 1)[:, 0].tolist() == decode_plainly(in_turn)
    assert decode_adpcm(data, 2).T.tolist() == [decode_plainly(high), decode_plainly(low)]


@pytest.mark.parametrize("channels", [1, 2])
def test_music_reads_alike_from_any_place_and_in_any_order(channels):
    music, dice = bor(noise(5000), channels), random.Random(1)
    whole = playable_music(music).read(0, 10**6)
    assert whole[44:] == decode_adpcm(noise(5000), channels).tobytes()
    file = playable_music(music)
    places = [(15000, 9), (20040, 99), (20044, 1), (30000, 5), (3, 7), (40, 4101)]
    for start, count in places + [(dice.randrange(20044), dice.randrange(9000)) for _ in range(50)]:
        assert file.read(start, count) == whole[start : start + count]


@pytest.mark.parametrize("content", [bor(b"")[:150], bor(b"1", channels=3), bor(b"1", rate=0)])
def test_damaged_music_is_refused(content):
    with pytest.raises(UnreadableError):
        playable_music(content)


@pytest.fixture
def listen(monkeypatch, tmp_path):
    """Returns what the mixer plays after an action, from its first sound on, with no waiting in real time."""
    file = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")

    def record(action, frames=20000):
        with closing(Audio()) as audio:
            action(audio)
            enough = len(read_mix(file)) + frames
            wait_for(lambda: len(read_mix(file)) > enough, "the mixer")
            record.had_music = audio.has_music
        mix = read_mix(file)
        return mix[mix.any(axis=1).argmax() :]

    return record


@pytest.mark.parametrize("channels", [1, 2])
def test_bor_music_repeats_from_its_loop_offset_in_bytes(listen, channels):
    data = b"\x77" + noise(4999)
    mix = listen(lambda audio: audio.play_music(asset(bor(data, channels)), loop_offset=1000), 30000)
    once = decode_adpcm(data, channels).astype(float)
    tail = once[2000 // channels :]
    expected = HEADROOM * np.vstack([once, tail, tail])
    assert np.abs(mix[: len(expected)] - expected).max() < 200


def test_music_that_does_not_loop_ends(listen):
    mix = listen(lambda audio: audio.play_music(asset(bor(b"\x77" + noise(999))), loops=False))
    assert np.flatnonzero(mix[:, 0])[-1] == pytest.approx(2000, abs=5)
    assert not listen.had_music


def test_ogg_music_repeats_from_its_loop_offset_in_frames(listen):
    content = min((bundled_folder() / "Classic/Music").glob("*.ogg"), key=lambda file: file.stat().st_size)
    # Only its first pages, which make a short but whole stream.
    pages = content.read_bytes().split(b"OggS")[1:5]
    short, length = b"OggS" + b"OggS".join(pages), struct.unpack_from("<q", pages[-1], 2)[0]
    scale = SAMPLE_RATE / struct.unpack_from("<I", pages[0], 36)[0]
    start, end = round(length // 2 * scale), round(length * scale)
    mix = listen(lambda audio: audio.play_music(asset(short), loop_offset=length // 2), 2 * end)
    repeat = mix[end - 500 : end + 6000]
    assert likeness(repeat, mix[start + 500 : start + 4500].mean(axis=1)) > 0.95
    assert likeness(repeat, mix[500:4500].mean(axis=1)) < 0.8


def test_a_fade_lowers_the_music_until_the_next_track(listen):
    def peak(action):
        return np.abs(listen(action)[-5000:]).max()

    tone = asset(bor(noise(500)))
    full = peak(lambda audio: (audio.fade_music(0.5), audio.play_music(tone)))
    assert peak(lambda audio: (audio.play_music(tone), audio.fade_music(0.5))) == pytest.approx(
        full / 2, 0.03
    )


@pytest.mark.parametrize(
    ("content", "speed", "seconds"),
    [
        (wav(b"\xc0" * 800, 8000, 8), 100, 0.1),
        (wav(b"\xc0" * 800, 8000, 8), 50, 0.2),
        (wav(b"\0\x40" * 2 * 1234, 12340, channels=2), 100, 0.1),
        (wav(b"\0\0\x40" * 4800, 48000, 24), 100, 0.1),
        (wav(b"\xc0" * 800, 8000, 8, claimed_size=2**31), 100, 0.1),
    ],
    ids=["8-bit", "slowed", "odd-rate", "24-bit", "cut-short"],
)
def test_a_wav_plays_at_its_rate_whatever_its_header_claims(listen, content, speed, seconds):
    mix = listen(lambda audio: audio.play(asset(content), speed=speed))
    assert (mix[:, 0] > 5000).sum() == pytest.approx(seconds * SAMPLE_RATE, rel=0.02)


@pytest.mark.parametrize("content", [b"GIF89a" + bytes(99), wav(b"\xc0" * 99, 0, 8), b"OggS" + bytes(9)])
def test_what_is_no_sound_is_silent(listen, content):
    bad = asset(content)
    assert not listen(lambda audio: (audio.play(bad), audio.play_music(bad, loop_offset=9)), 2000).any()
