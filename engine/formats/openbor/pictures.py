"""A module's pictures and palettes. Finding one reads nothing; it is decoded when it is first drawn."""

from collections.abc import Callable, Hashable
from dataclasses import field, replace
from typing import NamedTuple, TypeVar

from engine.content.diagnostics import Place, Report
from engine.content.files import Asset, UnreadableError
from engine.content.structs import frozen, struct
from engine.formats.openbor import bitmaps
from engine.formats.openbor.bitmaps import COLOURS, PALETTE_ENDING, PLACEHOLDER, Bitmap, verify_picture
from engine.formats.openbor.source import IMAGE_ENDINGS, Source
from engine.formats.openbor.text import Line

__all__ = [
    "PALETTE_ENDING",
    "PLACEHOLDER",
    "Bitmap",
    "ColourSets",
    "PictureFile",
    "Remap",
    "affordable",
    "find_picture",
    "optional_picture",
    "verify_picture",
]

LARGE_PIXELS = 1 << 18
MAX_LARGE_PIXELS = 1 << 29
"""Of the large pictures that fonts, screens and scripts hold. Their caches limit the smaller ones."""

Result = TypeVar("Result")
StandIn = TypeVar("StandIn")


@frozen
class PictureFile:
    """A picture or an `.act` palette. None of its methods fails: a fault is reported and stood in for."""

    asset: Asset | None
    """None if the file is missing."""
    report: Report = field(compare=False, repr=False)
    place: Place | None = field(default=None, compare=False, repr=False)
    """The line that names it, if any does."""

    def __hash__(self) -> int:
        return hash(self.asset and self.asset.location)

    def size(self) -> tuple[int, int]:
        """Width and height, without decoding the pixels."""
        return self._attempt(bitmaps.measure, (PLACEHOLDER.width, PLACEHOLDER.height))

    def decode(self, needed_for: str = "") -> Bitmap:
        """`needed_for` names a use, if there is one, for which it must have indices."""
        bitmap = self._attempt(bitmaps.decode, PLACEHOLDER)
        if needed_for and bitmap.palette is None and bitmap is not PLACEHOLDER:
            self.warn_of_true_colour(needed_for)
        return bitmap

    def palette(self, needed_for: str = "") -> bytes | None:
        """None for a true-colour picture."""
        palette = self._attempt(bitmaps.read_palette, b"")
        if needed_for and palette is None:
            self.warn_of_true_colour(needed_for)
        return palette or None

    def colouring(self) -> bitmaps.Colouring | None:
        return self._attempt(bitmaps.colouring_of, None)

    def warn_of_true_colour(self, needed_for: str) -> None:
        self.warn(f"is in true colour, and {needed_for} needs indices; export it with indexed colours")

    def warn(self, fault: str) -> None:
        """`fault` completes "<file> ..."."""
        if self.asset and self.place:
            self.report.warning(self.place, f"{self.asset.path} {fault}")
        elif self.asset:
            self.report.warning(Place(self.asset.location), f"the file {fault}")

    def withheld(self, fault: str) -> "PictureFile":
        """A placeholder, with a warning."""
        self.warn(fault)
        return replace(self, asset=None)

    def _attempt(self, read: Callable[[Asset], Result], stand_in: StandIn) -> Result | StandIn:
        if self.asset is None:
            return stand_in
        try:
            return read(self.asset)
        except UnreadableError as error:
            self.warn(str(error))
            return stand_in


def affordable(source: Source, picture: PictureFile, use: Hashable = None) -> PictureFile:
    """For one that is to be kept outside the album. Each `use` of it is another copy."""
    width, height = picture.size()
    held = source.reading.large_pictures
    if width * height <= LARGE_PIXELS or (picture.asset, use) in held:
        return picture
    if sum(held.values()) + width * height > MAX_LARGE_PIXELS:
        return picture.withheld(
            f"is not shown: the large pictures of fonts, screens and scripts have over {MAX_LARGE_PIXELS:,} "
            "pixels in all; use fewer or smaller ones"
        )
    held[picture.asset, use] = width * height
    return picture


def optional_picture(source: Source, path: str) -> PictureFile | None:
    """For a picture with a fixed name, which a module may leave out."""
    asset = source.find(path, IMAGE_ENDINGS)
    return PictureFile(asset, source.report) if asset else None


def find_picture(source: Source, line: Line, index: int = 1) -> PictureFile:
    """The picture that an argument names; if it is missing, a placeholder and a warning."""
    asset = source.find(line.text(index), IMAGE_ENDINGS)
    if asset is None:
        line.warn(f"there is no picture '{line.text(index)}'; check the path")
    return PictureFile(asset, source.report, line.place)


class Remap(NamedTuple):
    """Each index in `before` takes the colour of the index at the same place in `after`."""

    before: PictureFile
    after: PictureFile

    def apply(self, palette: bytes) -> bytes:
        import numpy as np

        before, after = self.before.decode("a remap"), self.after.decode("a remap")
        if before.palette is None or after.palette is None:
            return palette
        shared = np.s_[: min(before.height, after.height), : min(before.width, after.width)]
        old, new = (
            np.frombuffer(bitmap.pixels, np.uint8).reshape(bitmap.height, bitmap.width)[shared]
            for bitmap in (before, after)
        )
        indices = np.arange(COLOURS, dtype=np.uint8)
        indices[old.ravel()] = new.ravel()  # the last pair wins
        return np.frombuffer(palette, np.uint8).reshape(COLOURS, 3)[indices].tobytes()


@struct
class ColourSets:
    """A model's palettes. Set 0 is its own; `remap` and `alternatepal` count from 1 in file order."""

    base: PictureFile | None = None
    frames_keep_their_own: bool = False
    alternates: list[Remap | PictureFile] = field(default_factory=list)
    frames: list[PictureFile] = field(default_factory=list, compare=False, repr=False)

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
        self.frames.append(picture)
        if not self.frames_keep_their_own:
            self._offer(picture)

    def _offer(self, picture: PictureFile) -> None:
        if self.base is None and picture.asset:
            self.base = picture

    def palette(self, number: int = 0) -> bytes | None:
        """Decodes a set; one out of range is set 0. None means that each frame keeps its own palette."""
        alternate = self.alternates[number - 1] if 0 < number < len(self) else None
        if isinstance(alternate, PictureFile) and (palette := alternate.palette("a palette")):
            return palette
        base = self.base.palette("a change of colours" if self.alternates else "") if self.base else None
        return alternate.apply(base) if base and isinstance(alternate, Remap) else base
