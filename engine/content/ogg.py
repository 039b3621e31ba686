"""Checks the structure of an Ogg file before a decoder sees it, and adds a loop to it."""

import struct
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.content import vorbis
from engine.content.files import UnreadableError

MARK = b"OggS"
MOST_PAGES = 1 << 18

_GRANULE, _CHECKSUM, _SEGMENT_COUNT, _SEGMENTS = 6, 22, 26, 27
"""Offsets in a page."""
_FULL_SEGMENT = 255
_VORBIS, _OPUS = b"\x01vorbis", b"OpusHead"
_VORBIS_HEADER = struct.Struct("<11xBI12xB")
"""Channels, rate, and the powers of two of the block sizes."""
_OPUS_RATE, _OPUS_LONGEST_PACKET = 48000, 5760


class Ogg(NamedTuple):
    data: bytes
    """Its whole pages, up to the first thing that is none."""
    is_whole: bool
    is_opus: bool
    rate: int
    channels: int
    frames: int
    """As its last page claims."""
    most_frames: int
    """That its packets could decode to, whatever it claims."""


def _page(data: bytes, start: int) -> tuple[int, int]:
    """Where its body starts and ends."""
    body = start + _SEGMENTS + data[start + _SEGMENT_COUNT]
    return body, body + sum(data[start + _SEGMENTS : body])


def _pages(data: bytes) -> list[tuple[int, int, int]]:
    """The start of each whole one, and the start and end of its body."""
    pages: list[tuple[int, int, int]] = []
    start = 0
    while data.startswith(MARK, start) and start + _SEGMENTS <= len(data) and len(pages) < MOST_PAGES:
        body, end = _page(data, start)
        if end > len(data):
            break
        pages.append((start, body, end))
        start = end
    return pages


def _packets(data: bytes, pages: list[tuple[int, int, int]]) -> Iterator[bytes]:
    packet = bytearray()
    for start, position, _ in pages:
        for size in data[start + _SEGMENTS : position]:
            packet += data[position : position + size]
            position += size
            if size < _FULL_SEGMENT:
                yield bytes(packet)
                packet.clear()


def read_ogg(data: bytes) -> Ogg:
    """Raises UnreadableError."""
    pages = _pages(data)
    try:
        (_, body, end), _, *_ = pages
        # SDL_mixer picks a decoder by what follows a table of one segment.
        first = data[body:end] if body == _SEGMENTS + 1 else b""
        if first.startswith(_VORBIS):
            channels, rate, powers = _VORBIS_HEADER.unpack_from(first)
            longest_packet = (1 << (powers >> 4)) // 2
            comments, setup = islice(_packets(data, pages[1:]), 2)
            vorbis.check_comments(comments)
            vorbis.check_codebooks(setup)
        elif first.startswith(_OPUS):
            channels, rate, longest_packet = first[len(_OPUS) + 1], _OPUS_RATE, _OPUS_LONGEST_PACKET
        else:
            raise UnreadableError(
                "is an Ogg file with something other than Vorbis in it; export it as Vorbis"
            )
    except (ValueError, IndexError, struct.error) as error:
        raise UnreadableError("is not a whole Ogg file; export it again") from error
    tables = (data[start + _SEGMENTS : body] for start, body, _ in pages)
    packets = sum(len(table) - table.count(_FULL_SEGMENT) for table in tables)
    last, _, end = pages[-1]
    (frames,) = struct.unpack_from("<q", data, last + _GRANULE)
    is_whole = not data.startswith(MARK, end)  # a tag may follow the last page
    return Ogg(
        data[:end], is_whole, first.startswith(_OPUS), rate, channels, frames, packets * longest_packet
    )


def _checksum(page: bytes | bytearray) -> int:
    checksum = 0
    for byte in page:
        checksum ^= byte << 24
        for _ in range(8):
            checksum = checksum << 1 ^ (0x104C11DB7 if checksum >> 31 else 0)
    return checksum


def with_loop(ogg: Ogg, loop: range) -> bytes:
    """Adds the comments that make a decoder loop. They fill one segment, so only one page changes."""
    data = ogg.data
    start = _page(data, 0)[1]
    body, end = _page(data, start)
    page, packet = bytearray(data[start:end]), body - start
    vendor = packet + len(vorbis.COMMENTS)
    count = vendor + 4 + int.from_bytes(page[vendor : vendor + 4], "little")
    if ogg.is_opus or page[_SEGMENT_COUNT] == _FULL_SEGMENT or count + 4 > len(page):
        return data
    tags = [b"LOOPSTART=%d" % loop.start, b"LOOPEND=%d" % loop.stop]
    tags.append(b"PAD=".ljust(_FULL_SEGMENT - 4 - sum(4 + len(tag) for tag in tags)))
    added = b"".join(struct.pack("<I", len(tag)) + tag for tag in tags)
    page[count : count + 4] = struct.pack("<I", struct.unpack_from("<I", page, count)[0] + len(tags)) + added
    page[_SEGMENT_COUNT] += 1
    page.insert(_SEGMENTS, _FULL_SEGMENT)
    struct.pack_into("<I", page, _CHECKSUM, 0)
    struct.pack_into("<I", page, _CHECKSUM, _checksum(page))
    return b"".join([data[:start], page, data[end:]])
