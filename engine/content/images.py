"""Decodes pictures to RGBA."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.content.files import Asset, UnreadableError
from engine.content.kinds import kind_of
from engine.content.png import Png
from engine.content.structs import frozen

MAX_SIDE = 32767
MAX_PIXELS = 1 << 24


class Pixels(NamedTuple):
    rgba: bytes
    width: int
    height: int


def _chequers(side: int) -> Pixels:
    shades = b"\xff\x00\xff\xff", b"\x20\x00\x20\xff"
    return Pixels(b"".join(shades[(x ^ y) >> 2 & 1] for y in range(side) for x in range(side)), side, side)


STAND_IN = _chequers(16)
"""For a picture that cannot be shown."""


@frozen
class Picture:
    """A PNG file, decoded only when it is needed."""

    asset: Asset
    scale: float = 1.0

    def __hash__(self) -> int:
        return hash(self.asset.location)

    def decode(self) -> Pixels:
        return decode_picture(self.asset, self.scale)


def check_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE or width * height > MAX_PIXELS:
        raise UnreadableError(
            f"is {width} by {height} pixels; keep it within {MAX_SIDE} a side and {MAX_PIXELS} in all"
        )


@contextmanager
def decoding(data: bytes, formats: str = "PNG") -> Iterator[None]:
    """Turns a failure into UnreadableError. Pillow's readers raise errors of every kind on damaged files."""
    try:
        yield
    except UnreadableError:
        raise
    except Exception as error:
        kind = kind_of(data)
        if kind and not any(f" {each} " in kind for each in formats.replace(",", "").split()):
            raise UnreadableError(f"is {kind}, not {formats}; export it as PNG") from error
        raise UnreadableError(f"is not a sound {formats} image; export it again as PNG") from error


def decode_picture(asset: Asset, scale: float = 1.0) -> Pixels:
    from PIL import Image

    with decoding(data := asset.read()):
        png = Png(data)
        check_size(*png.size)
        size = max(round(png.size[0] * scale), 1), max(round(png.size[1] * scale), 1)
        check_size(*size)
        image = png.rgba()
    if size != image.size:
        image = image.resize(size, Image.Resampling.NEAREST)
    return Pixels(image.tobytes(), *size)
