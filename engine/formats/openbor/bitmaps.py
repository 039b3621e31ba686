"""Decodes a module's pictures and palettes, keeping their indices. Each function raises UnreadableError."""

import io
import warnings
from struct import unpack_from
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.content import png
from engine.content.files import Asset, UnreadableError
from engine.content.images import MAX_PIXELS, STAND_IN, Pixels, check_size, decoding

if TYPE_CHECKING:
    from PIL.Image import Image

FORMATS = "GIF, PNG, PCX or BMP"
PALETTE_ENDING = ".act"
COLOURS = 256
PALETTE_BYTES = 3 * COLOURS
GREYS = bytes(level for level in range(COLOURS) for _ in range(3))
MOST_HEADER_READS, MOST_READS = 1 << 15, 1 << 21

Colouring = Literal["indexed", "true", "true and solid"]


class Bitmap(NamedTuple):
    width: int
    height: int
    pixels: bytes
    """Row by row: an index each, of which 0 is clear; or RGBA if there is no palette."""
    palette: bytes | None
    """256 RGB triples, the first black."""

    def narrowed(self, width: int) -> "Bitmap":
        """Without the columns from `width` on."""
        stride, kept = (len(self.pixels) // self.height * part // self.width for part in (self.width, width))
        rows = (self.pixels[start : start + kept] for start in range(0, len(self.pixels), stride))
        return self._replace(width=width, pixels=b"".join(rows))

    def to_rgba(self, palette: bytes | None = None, opaque: bool = False) -> Pixels:
        """`palette` replaces the picture's own. If `opaque`, index 0 is black instead of clear."""
        if self.palette is None:
            return Pixels(self.pixels, self.width, self.height)
        colours = palette or self.palette
        rgba = bytearray(4 * len(self.pixels))
        for channel in range(3):
            rgba[channel::4] = self.pixels.translate(colours[channel::3])
        rgba[3::4] = self.pixels.translate((b"\xff" if opaque else b"\0") + b"\xff" * (COLOURS - 1))
        return Pixels(bytes(rgba), self.width, self.height)


PLACEHOLDER = Bitmap(STAND_IN.width, STAND_IN.height, STAND_IN.rgba, None)


def _full_palette(colours: bytes) -> bytes:
    return b"\0\0\0" + colours[3:PALETTE_BYTES].ljust(PALETTE_BYTES - 3, b"\0")


class _Rationed(io.BytesIO):
    """Pillow reads a GIF's blocks and a BMP's runs in Python, so padding could keep it busy for minutes."""

    reads_left = MOST_HEADER_READS

    def read(self, size: int | None = -1, /) -> bytes:
        self.reads_left -= 1
        if self.reads_left < 0:
            raise ValueError("there are too many parts")
        return super().read(size)


def _open(data: bytes) -> tuple["Image", tuple[int, int]]:
    """With its size, which for a GIF is the canvas's even where the image overhangs it."""
    if data.startswith(png.MARK):
        file = png.Png(data)
        check_size(*file.size)
        return file.open(), file.size
    from PIL import BmpImagePlugin, GifImagePlugin, Image, PcxImagePlugin  # noqa: F401

    stream = _Rationed(data)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(stream, formats=["GIF", "PCX", "BMP"])
    except Image.DecompressionBombError as error:
        raise UnreadableError(
            f"has far more than the limit of {MAX_PIXELS} pixels; make it smaller"
        ) from error
    check_size(*image.size)
    stream.reads_left = MOST_READS
    width, height = unpack_from("<HH", data, 6) if image.format == "GIF" else image.size
    return image, (width or image.width, height or image.height)


def _palette_of(image: "Image") -> bytes | None:
    """Pillow drops a palette that is a ramp of greys, and keeps the indices."""
    if image.mode == "P":
        return _full_palette(bytes(image.getpalette() or b""))
    return {"L": GREYS, "I": GREYS, "I;16": GREYS, "1": _full_palette(b"\xff" * 6)}.get(image.mode)


def measure(asset: Asset) -> tuple[int, int]:
    """Width and height, without decoding the pixels."""
    with decoding(data := asset.read(), FORMATS):
        return _open(data)[1]


def colouring_of(asset: Asset) -> Colouring:
    """Without decoding the pixels."""
    with decoding(data := asset.read(), FORMATS):
        image = None if data.startswith(b"GIF") else _open(data)[0]
    if image is None or image.mode not in ("RGB", "RGBA", "LA"):
        return "indexed"
    return "true" if image.has_transparency_data else "true and solid"


def decode(asset: Asset) -> Bitmap:
    with decoding(data := asset.read(), FORMATS):
        image, size = _open(data)
        if image.format == "GIF":
            # Or Pillow would fill the canvas around the image with the index that is marked as transparent.
            image._frame_transparency = None  # type: ignore[attr-defined]
        palette = _palette_of(image)
        if image.format == "PNG" and image.mode != "P":
            image = png.Png(data).plain() if palette else png.Png(data).rgba()
        canvas = image.crop((0, 0, *size)) if size != image.size else image
        if palette is None:
            return Bitmap(*size, canvas.convert("RGBA").tobytes(), None)
        if image.mode == "1":
            return Bitmap(*size, canvas.convert("L").tobytes().replace(b"\xff", b"\1"), palette)
        return Bitmap(*size, canvas.tobytes(), palette)


def read_palette(asset: Asset) -> bytes | None:
    """None for a true-colour picture."""
    data = asset.read()
    if not asset.path.lower().endswith(PALETTE_ENDING):
        with decoding(data, FORMATS):
            return _palette_of(_open(data)[0])
    if len(data) < PALETTE_BYTES:
        raise UnreadableError(f"is too short for a palette; it needs {PALETTE_BYTES} bytes")
    return _full_palette(data)


def verify_picture(asset: Asset) -> None:
    """Or a palette."""
    (read_palette if asset.path.lower().endswith(PALETTE_ENDING) else decode)(asset)
