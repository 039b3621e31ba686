"""Rewrites sound and music files into forms that SDL_mixer plays, loop points included."""

import struct
from collections.abc import Iterator

from engine.content.adpcm import DecodedFile
from engine.content.files import Asset, UnreadableError

BOR_MARK = b"BOR music\0"
_BOR_HEADER = struct.Struct("<144xIiii")
_BOR_VERSIONS = (0x10000, 0x10001)
_WAVE_FORMAT = struct.Struct("<HHIIHH")
_PCM = 1
_FASTEST_RATE = 1 << 20

_OGG_MARK = b"OggS"
_OGG_GRANULE, _OGG_CHECKSUM, _OGG_SEGMENT_COUNT, _OGG_SEGMENTS = 6, 22, 26, 27
"""Offsets in a page."""
_FULL_SEGMENT = 255
_VORBIS_COMMENTS = b"\x03vorbis"


def _chunk(name: bytes, body: bytes) -> bytes:
    return b"".join([name, struct.pack("<I", len(body)), body, b"\0" * (len(body) % 2)])


def _wave_header(size: int, rate: int, channels: int, bits: int, loop_start: int = 0) -> bytes:
    """All that comes before `size` bytes of samples. `loop_start` counts frames."""
    frame_size = channels * bits // 8
    frames = size // frame_size
    chunks = _chunk(b"fmt ", _WAVE_FORMAT.pack(_PCM, channels, rate, rate * frame_size, frame_size, bits))
    if 0 < loop_start < frames:
        chunks += _chunk(b"smpl", struct.pack("<28xI12xII8x", 1, loop_start, frames - 1))
    body = b"WAVE" + chunks + struct.pack("<4sI", b"data", size)
    return struct.pack("<4sI", b"RIFF", len(body) + size + size % 2) + body


def _wave(samples: bytes, rate: int, channels: int, bits: int) -> bytes:
    size = len(samples) - len(samples) % (channels * bits // 8)
    return b"".join([_wave_header(size, rate, channels, bits), samples[:size], b"\0" * (size % 2)])


def _wave_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    position = 12
    while data[:4] + data[8:12] == b"RIFFWAVE" and position + 8 <= len(data):
        name, size = struct.unpack_from("<4sI", data, position)
        yield name, data[position + 8 : position + 8 + size]
        position += 8 + size
        position += size % 2 and data[position : position + 1] == b"\0"  # some editors omit the padding


def playable_sound(data: bytes, speed: int = 100) -> bytes:
    """A PCM WAV gets a sound header, at `speed` percent of its rate. Anything else is left as it is."""
    chunks = dict(reversed(list(_wave_chunks(data))))
    if len(chunks.get(b"fmt ", b"")) < _WAVE_FORMAT.size or b"data" not in chunks:
        return data
    encoding, channels, rate, _, _, bits = _WAVE_FORMAT.unpack_from(chunks[b"fmt "])
    rate = rate * speed // 100
    if encoding != _PCM or channels not in (1, 2) or bits not in (8, 16, 24, 32):
        return data
    return _wave(chunks[b"data"], rate, channels, bits) if 0 < rate <= _FASTEST_RATE else b""


def _bor_as_wave(data: bytes, loop_offset: int) -> bytes | DecodedFile:
    if len(data) < _BOR_HEADER.size:
        return b""
    version, rate, channels, start = _BOR_HEADER.unpack_from(data)
    if version not in _BOR_VERSIONS or channels not in (1, 2) or not 0 < rate <= _FASTEST_RATE or start < 0:
        return b""
    start = min(start, len(data))
    header = _wave_header(4 * (len(data) - start), rate, channels, 16, loop_offset * 2 // channels)
    return DecodedFile(header, data, start, channels == 2)


def _ogg_checksum(page: bytes | bytearray) -> int:
    checksum = 0
    for byte in page:
        checksum ^= byte << 24
        for _ in range(8):
            checksum = checksum << 1 ^ (0x104C11DB7 if checksum >> 31 else 0)
    return checksum


def _ogg_page(data: bytes, start: int) -> slice:
    body = start + _OGG_SEGMENTS + data[start + _OGG_SEGMENT_COUNT]
    return slice(start, body + sum(data[start + _OGG_SEGMENTS : body]))


def _ogg_with_loop(data: bytes, loop_start: int) -> bytes:
    """Adds the comments that make a decoder loop. They fill one segment, so only one page changes."""
    place = _ogg_page(data, _ogg_page(data, 0).stop)
    page = bytearray(data[place])
    packet = _OGG_SEGMENTS + page[_OGG_SEGMENT_COUNT]
    if not page.startswith(_VORBIS_COMMENTS, packet) or page[_OGG_SEGMENT_COUNT] == _FULL_SEGMENT:
        return data
    (length,) = struct.unpack_from("<q", data, data.rindex(_OGG_MARK) + _OGG_GRANULE)
    tags = [b"LOOPSTART=%d" % loop_start, b"LOOPEND=%d" % length]
    tags.append(b"PAD=".ljust(_FULL_SEGMENT - 4 - sum(4 + len(tag) for tag in tags)))
    vendor = packet + len(_VORBIS_COMMENTS)
    count = vendor + 4 + struct.unpack_from("<I", page, vendor)[0]
    added = b"".join(struct.pack("<I", len(tag)) + tag for tag in tags)
    page[count : count + 4] = struct.pack("<I", struct.unpack_from("<I", page, count)[0] + len(tags)) + added
    page[_OGG_SEGMENT_COUNT] += 1
    page.insert(_OGG_SEGMENTS, _FULL_SEGMENT)
    struct.pack_into("<I", page, _OGG_CHECKSUM, 0)
    struct.pack_into("<I", page, _OGG_CHECKSUM, _ogg_checksum(page))
    return b"".join([data[: place.start], page, data[place.stop :]])


def playable_music(data: bytes, loop_offset: int = 0) -> bytes | DecodedFile:
    """Goes by content. `loop_offset`, where repeats begin, counts data bytes in `.bor` and frames in Ogg."""
    if data.startswith(BOR_MARK):
        return _bor_as_wave(data, loop_offset)
    if data.startswith(_OGG_MARK) and loop_offset > 0:
        try:
            return _ogg_with_loop(data, loop_offset)
        except (IndexError, struct.error):
            return b""
    return data


def _is_whole_ogg(data: bytes) -> bool:
    """A tag may follow the last page."""
    position = 0
    while data.startswith(_OGG_MARK, position):
        if position + _OGG_SEGMENTS > len(data):
            return False
        position = _ogg_page(data, position).stop
    return position <= len(data) and position > _ogg_page(data, 0).stop


def looks_like_sound(asset: Asset) -> bool:
    """Whether it starts as a WAV or an Ogg file does."""
    try:
        return asset.read().startswith((b"RIFF", _OGG_MARK))
    except UnreadableError:
        return False


def verify_sound(asset: Asset) -> None:
    """Goes by the file's structure, and decodes nothing. Raises UnreadableError."""
    data = asset.read()
    if data.startswith(BOR_MARK):
        is_sound = len(data) >= _BOR_HEADER.size and _BOR_HEADER.unpack_from(data)[0] in _BOR_VERSIONS
    elif data.startswith(_OGG_MARK):
        is_sound = _is_whole_ogg(data)
    else:
        chunks = dict(_wave_chunks(data))
        is_sound = len(chunks.get(b"fmt ", b"")) >= _WAVE_FORMAT.size and b"data" in chunks
    if not is_sound:
        raise UnreadableError("is not a whole WAV, Ogg or BOR sound; export it again")
