"""Decodes pictures to RGBA."""

import io
from typing import NamedTuple

from engine.content.files import Asset, UnreadableError
from engine.content.structs import frozen

MAX_SIDE = 32767
MAX_PIXELS = 1 << 24


class Pixels(NamedTuple):
    rgba: bytes
    width: int
    height: int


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


def decode_picture(asset: Asset, scale: float = 1.0) -> Pixels:
    # Not `Image.open`, which imports the readers of four other formats.
    from PIL import Image, PngImagePlugin

    try:
        image: Image.Image = PngImagePlugin.PngImageFile(io.BytesIO(asset.read()))
        size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
        check_size(*image.size)
        check_size(*size)
        if image.mode == "I;16":  # converting would clip it instead of scaling
            image = Image.frombytes("L", image.size, image.tobytes()[1::2])
        if image.mode != "RGBA":
            image = image.convert("RGBA")
        image.load()
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise UnreadableError("is not a sound PNG image; export it again as PNG") from error
    if size != image.size:
        image = image.resize(size, Image.Resampling.NEAREST)
    return Pixels(image.tobytes(), *size)
