"""Plays a scene's GIF as OpenBOR does, which is not as a browser does.

No frame is ever disposed of, colour 0 is black, and a transparent index holds for later frames.
"""

import struct
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.content.files import UnreadableError
from engine.content.images import check_size

_HAS_PALETTE, _IS_INTERLACED = 0x80, 0x40
_IMAGE, _EXTENSION, _TRAILER, _CONTROL = 0x2C, 0x21, 0x3B, 0xF9
_FIRST_DELAY = 10
_MOST_BETWEEN_FRAMES = 4096
"""Extensions and stray bytes."""


def _palette(data: bytes, start: int, flags: int) -> tuple[NDArray[np.uint8], int]:
    """With the position after it."""
    end = start + 3 * (2 << (flags & 7))
    colours = b"\0\0\0" + data[start + 3 : end]
    return np.frombuffer(colours.ljust(768, b"\0"), np.uint8).reshape(256, 3), end


def _end_of_blocks(data: bytes, position: int) -> int:
    while data[position]:
        position += data[position] + 1
    return position + 1


def _frames(data: bytes, paints: bool) -> Iterator[tuple[NDArray[np.uint8], int]]:
    width, height, flags = struct.unpack_from("<HHB", data, 6)
    check_size(width, height)
    canvas = np.zeros((height, width, 3), np.uint8)
    shared, position = _palette(data, 13, flags) if flags & _HAS_PALETTE else (_palette(b"", 0, 0)[0], 13)
    delay, transparent, passed = _FIRST_DELAY, None, 0
    while position < len(data) and (kind := data[position]) != _TRAILER:
        position += 1
        passed = 0 if kind == _IMAGE else passed + 1
        if passed > _MOST_BETWEEN_FRAMES:
            raise ValueError
        if kind == _EXTENSION:
            if data[position] == _CONTROL:
                flags, centiseconds, index = struct.unpack_from("<BHB", data, position + 2)
                delay, transparent = 10 * centiseconds, index if flags & 1 else transparent
            position = _end_of_blocks(data, position + 1)
        elif kind == _IMAGE:
            left, top, columns, rows, flags = struct.unpack_from("<4HB", data, position)
            check_size(columns, rows)
            position += 9
            palette, start = _palette(data, position, flags) if flags & _HAS_PALETTE else (shared, position)
            position = _end_of_blocks(data, start + 1)
            if not paints:
                continue
            coding = data[start], bool(flags & _IS_INTERLACED), -1
            patch = Image.frombytes("L", (columns, rows), data[start + 1 : position], "gif", *coding)
            target = canvas[top : top + rows, left : left + columns]
            indices = np.asarray(patch)[: target.shape[0], : target.shape[1]]
            if transparent is None:
                target[:] = palette.take(indices, axis=0)
            else:
                is_drawn = indices != transparent
                target[is_drawn] = palette.take(indices[is_drawn], axis=0)
            yield canvas, delay


def play_gif(data: bytes, paints: bool = True) -> Iterator[tuple[NDArray[np.uint8], int]]:
    """Each frame as RGB, valid until the next, with its milliseconds. Raises UnreadableError at a fault.

    Unless it `paints`, it only goes through the file's structure, and gives no frames.
    """
    try:
        if not data.startswith(b"GIF"):
            raise ValueError
        yield from _frames(data, paints)
    except (ValueError, IndexError, OSError, struct.error) as error:
        raise UnreadableError("is not a sound GIF; export it again") from error
