"""Vets sound and music files, and rewrites them into forms that SDL_mixer plays, loop points included.

The mixer chooses a decoder by a file's first bytes, and has dozens. It is only ever given a WAV file that
was written here, or Ogg Vorbis or Opus. What cannot be played raises UnreadableError.
"""

import struct

from engine.content import ogg
from engine.content.adpcm import DecodedFile
from engine.content.files import Asset, UnreadableError
from engine.content.kinds import kind_of
from engine.content.waves import Wave, is_wave, read_wave

BOR_MARK = b"BOR music\0"
RATES = range(1000, 384_000 + 1)
"""In hertz. Resampling a slower file would take gigabytes."""
MAX_CHANNELS = 8
MAX_EFFECT_SECONDS = 300
"""An effect is decoded whole; music is decoded as it plays."""
MAX_EFFECT_SAMPLES = MAX_EFFECT_SECONDS * 2 * 48_000
SHORTEST_LOOP = 64
"""In frames. A shorter one could only buzz."""

_FASTEST_RATE = 1 << 20
_BOR_HEADER = struct.Struct("<144xIiii")
_BOR_VERSIONS = (0x10000, 0x10001)


def _check_format(rate: int, channels: int) -> None:
    if rate not in RATES:
        raise UnreadableError(f"claims {rate} samples a second; export it at {RATES[0]} to {RATES[-1]}")
    if not 0 < channels <= MAX_CHANNELS:
        raise UnreadableError(f"claims {channels} channels; export it in mono or stereo")


def _check_length(frames: int, rate: int, channels: int) -> None:
    seconds = min(MAX_EFFECT_SECONDS, MAX_EFFECT_SAMPLES // (rate * channels))
    if frames > seconds * rate:
        raise UnreadableError(f"may last over {seconds} seconds, the limit for an effect; shorten it")


def _wave(data: bytes) -> tuple[Wave, bytes]:
    if not is_wave(data):
        kind = "BOR music, which is not played as an effect" if data.startswith(BOR_MARK) else kind_of(data)
        raise UnreadableError(
            f"is {kind or 'not a readable WAV or Ogg file'}; export it as WAV or Ogg Vorbis"
        )
    wave, samples = read_wave(data)
    _check_format(wave.rate, wave.channels)
    return wave, samples


def _ogg(data: bytes) -> ogg.Ogg:
    file = ogg.read_ogg(data)
    _check_format(file.rate, file.channels)
    return file


def playable_sound(data: bytes, speed: int = 100) -> bytes:
    """A WAV file is played at `speed` percent of its rate. Empty if that leaves nothing to hear."""
    if data.startswith(ogg.MARK):
        file = _ogg(data)
        _check_length(file.most_frames, file.rate, file.channels)
        return file.data
    wave, samples = _wave(data)
    rate = wave.rate * speed // 100
    if not (samples and 0 < rate <= _FASTEST_RATE):
        return b""
    _check_length(wave.frames_in(len(samples)), rate, wave.channels)
    return wave._replace(rate=rate, loop=range(0)).file(samples)


def _repeated(start: int, end: int) -> range:
    """Empty, so that the whole tune repeats, if they make no sense."""
    return range(start, end) if 0 <= start <= end - SHORTEST_LOOP else range(0)


def _bor_as_wave(data: bytes, loop_offset: int) -> DecodedFile:
    version, rate, channels, start = (
        _BOR_HEADER.unpack_from(data) if len(data) >= _BOR_HEADER.size else [0] * 4
    )
    if version not in _BOR_VERSIONS or channels not in (1, 2) or not 0 <= start <= len(data):
        raise UnreadableError("is not whole BOR music; export it again")
    _check_format(rate, channels)
    wave, size = Wave(rate, channels, 16), 4 * (len(data) - start)
    if loop_offset > 0:
        wave = wave._replace(loop=_repeated(loop_offset * 2 // channels, wave.frames_in(size)))
    return DecodedFile(wave.header(size), data, start, channels == 2)


def playable_music(data: bytes, loop_offset: int = 0) -> bytes | DecodedFile:
    """Goes by content. `loop_offset`, where repeats begin, counts data bytes in `.bor` and frames in Ogg."""
    if data.startswith(BOR_MARK):
        return _bor_as_wave(data, loop_offset)
    if data.startswith(ogg.MARK):
        file = _ogg(data)
        loop = loop_offset > 0 and _repeated(loop_offset, file.frames)
        return ogg.with_loop(file, loop) if loop else file.data
    wave, samples = _wave(data)
    return wave._replace(loop=_repeated(wave.loop.start, wave.loop.stop)).file(samples)


def looks_like_sound(asset: Asset) -> bool:
    """Whether it starts as a WAV or an Ogg file does."""
    try:
        return asset.read().startswith((b"RIFF", ogg.MARK))
    except UnreadableError:
        return False


def verify_sound(asset: Asset, is_effect: bool = False) -> None:
    """Goes by the file's structure, and decodes nothing. One that is cut short still plays."""
    data = asset.read()
    (playable_sound if is_effect else playable_music)(data)
    if data.startswith(ogg.MARK) and not ogg.read_ogg(data).is_whole:
        raise UnreadableError("is not a whole Ogg file, and stops early; export it again")
