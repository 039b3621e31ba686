"""A module's pictures and palettes. Finding one reads nothing; it is decoded when it is first drawn."""

import io
import warnings
from collections.abc import Callable
from dataclasses import field
from struct import unpack_from
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from engine.content.diagnostics import Place, Report
from engine.content.files import Asset, UnreadableError
from engine.content.images import Pixels, check_size
from engine.content.structs import frozen, struct
from engine.formats.openbor.source import IMAGE_ENDINGS, Source
from engine.formats.openbor.text import Line

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

PALETTE_ENDING = ".act"
COLOURS = 256
PALETTE_BYTES = 3 * COLOURS
GREYS = bytes(level for level in range(COLOURS) for _ in range(3))

Result = TypeVar("Result")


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


def _chequers(side: int = 16) -> Bitmap:
    shades = b"\xff\x00\xff\xff", b"\x20\x00\x20\xff"
    return Bitmap(
        side, side, b"".join(shades[(x ^ y) >> 2 & 1] for y in range(side) for x in range(side)), None
    )


PLACEHOLDER = _chequers()


def _full_palette(colours: bytes) -> bytes:
    return b"\0\0\0" + colours[3:PALETTE_BYTES].ljust(PALETTE_BYTES - 3, b"\0")


def _open(asset: Asset) -> tuple["ImageFile", tuple[int, int]]:
    """With its size, which for a GIF is the canvas's even where the image overhangs it."""
    from PIL import BmpImagePlugin, GifImagePlugin, Image, PcxImagePlugin, PngImagePlugin  # noqa: F401

    data = asset.read()
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        image = Image.open(io.BytesIO(data), formats=["GIF", "PNG", "PCX", "BMP"])
    check_size(*image.size)
    width, height = unpack_from("<HH", data, 6) if image.format == "GIF" else image.size
    return image, (width or image.width, height or image.height)


def _palette_of(image: "ImageFile") -> bytes | None:
    """Pillow drops a palette that is a ramp of greys, and keeps the indices."""
    if image.mode == "P":
        return _full_palette(bytes(image.getpalette() or b""))
    return {"L": GREYS, "1": _full_palette(b"\xff" * 6)}.get(image.mode)


def _decode(asset: Asset) -> Bitmap:
    image, size = _open(asset)
    if image.format == "GIF":
        # Or Pillow would fill the canvas around the image with the index that is marked as transparent.
        image._frame_transparency = None  # type: ignore[attr-defined]
    palette = _palette_of(image)
    canvas = image.crop((0, 0, *size)) if size != image.size else image
    if palette is None:
        return Bitmap(*size, canvas.convert("RGBA").tobytes(), None)
    if image.mode == "1":
        return Bitmap(*size, canvas.convert("L").tobytes().replace(b"\xff", b"\1"), palette)
    return Bitmap(*size, canvas.tobytes(), palette)


def _read_palette(asset: Asset) -> bytes | None:
    if asset.path.lower().endswith(PALETTE_ENDING):
        colours = asset.read()
        if len(colours) < PALETTE_BYTES:
            raise UnreadableError(f"is too short for a palette; it needs {PALETTE_BYTES} bytes")
        return _full_palette(colours)
    return _palette_of(_open(asset)[0])


def _guarded(read: Callable[[Asset], Result], asset: Asset) -> Result:
    from PIL import Image

    try:
        return read(asset)
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, Image.DecompressionBombError) as error:
        raise UnreadableError("is not a sound GIF, PNG, PCX or BMP image; export it again") from error


def verify_picture(asset: Asset) -> None:
    """Or a palette. Raises UnreadableError."""
    _guarded(_read_palette if asset.path.lower().endswith(PALETTE_ENDING) else _decode, asset)


@frozen
class PictureFile:
    """A picture or an `.act` palette. None of its methods fails: a fault is reported and stood in for."""

    asset: Asset | None
    """None if the file is missing."""
    report: Report = field(compare=False, repr=False)

    def __hash__(self) -> int:
        return hash(self.asset and self.asset.location)

    def size(self) -> tuple[int, int]:
        """Width and height, without decoding the pixels."""
        return self._attempt(lambda asset: _open(asset)[1], (PLACEHOLDER.width, PLACEHOLDER.height))

    def decode(self) -> Bitmap:
        return self._attempt(_decode, PLACEHOLDER)

    def palette(self) -> bytes | None:
        """None for a true-colour picture."""
        return self._attempt(_read_palette, None)

    def _attempt(self, read: Callable[[Asset], Result], stand_in: Result) -> Result:
        if self.asset is None:
            return stand_in
        try:
            return _guarded(read, self.asset)
        except UnreadableError as error:
            self.report.warning(Place(self.asset.location), f"the file {error}")
            return stand_in


def optional_picture(source: Source, path: str) -> PictureFile | None:
    """For a picture with a fixed name, which a module may leave out."""
    asset = source.find(path, IMAGE_ENDINGS)
    return PictureFile(asset, source.report) if asset else None


def find_picture(source: Source, line: Line, index: int = 1) -> PictureFile:
    """The picture that an argument names; if it is missing, a placeholder and a warning."""
    picture = optional_picture(source, line.text(index))
    if picture is None:
        line.warn(f"there is no picture '{line.text(index)}'; check the path")
    return picture or PictureFile(None, source.report)


class Remap(NamedTuple):
    """Each index in `before` takes the colour of the index at the same place in `after`."""

    before: PictureFile
    after: PictureFile

    def apply(self, palette: bytes) -> bytes:
        import numpy as np

        before, after = self.before.decode(), self.after.decode()
        if before.palette is None or after.palette is None:
            return palette
        shared = np.s_[: min(before.height, after.height), : min(before.width, after.width)]
        old, new = (
            np.frombuffer(bitmap.pixels, np.uint8).reshape(bitmap.height, bitmap.width)[shared].tobytes()
            for bitmap in (before, after)
        )
        indices = dict(zip(old, new, strict=True))  # the last pair wins
        starts = (3 * indices.get(index, index) for index in range(COLOURS))
        return b"".join(palette[start : start + 3] for start in starts)


@struct
class ColourSets:
    """A model's palettes. Set 0 is its own; `remap` and `alternatepal` count from 1 in file order."""

    base: PictureFile | None = None
    frames_keep_their_own: bool = False
    alternates: list[Remap | PictureFile] = field(default_factory=list)

    def __len__(self) -> int:
        return 1 + len(self.alternates)

    def read_palette(self, source: Source, line: Line) -> None:
        if self.base is not None:
            return
        if line.keyword() == "none":
            self.frames_keep_their_own = True
        else:
            self._offer(find_picture(source, line))

    def read_remap(self, source: Source, line: Line) -> None:
        if line.keyword(1) == line.keyword(2):
            line.warn("this 'remap' is skipped, and takes no number; give two different pictures")
            return
        remap = Remap(find_picture(source, line, 1), find_picture(source, line, 2))
        self.alternates.append(remap)
        if remap.after.asset:
            self._offer(remap.before)

    def read_alternatepal(self, source: Source, line: Line) -> None:
        self.alternates.append(find_picture(source, line))

    def note_frame(self, picture: PictureFile) -> None:
        """Call it for each frame, in file order."""
        if not self.frames_keep_their_own:
            self._offer(picture)

    def _offer(self, picture: PictureFile) -> None:
        if self.base is None and picture.asset:
            self.base = picture

    def palette(self, number: int = 0) -> bytes | None:
        """Decodes a set; one out of range is set 0. None means that each frame keeps its own palette."""
        alternate = self.alternates[number - 1] if 0 < number < len(self) else None
        if isinstance(alternate, PictureFile) and (palette := alternate.palette()):
            return palette
        base = self.base.palette() if self.base else None
        return alternate.apply(base) if base and isinstance(alternate, Remap) else base
