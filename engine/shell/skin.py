"""The fonts and pictures of a game's Interface folder."""

from enum import IntEnum
from functools import cache, lru_cache

import numpy as np

from engine import Asset, ContentError, Game
from engine.content.files import Files, bundled_folder
from engine.formats.pack.interface import PORTRAIT_SIZE, read_sheet
from engine.shell.figures import pose
from engine.shell.font import Font, Ink
from engine.shell.sprite import Pixels, Sprite, overlay, read_pixels


class Fill(IntEnum):
    """The cells of bar.png."""

    ENDS = 0
    EMPTY = 1
    LOST = 2
    PLAYER = 3
    FOE = 4
    ONE_SPARE = 5
    MORE_SPARES = 6


@cache
def _classic_interface() -> Files:
    """A module has no Classic behind it, as a pack has."""
    return Files(bundled_folder() / "Classic" / "Interface", ())


def _load(game: Game, name: str) -> Pixels:
    picture = read_sheet(
        name, game.asset(f"Interface/{name}.png") or _classic_interface().find(f"{name}.png")
    )
    return np.frombuffer(picture.rgba, np.uint8).reshape(picture.height, picture.width, 4)


class Skin:
    """Raises ContentError for a picture that is damaged or of an unusable size."""

    def __init__(self, game: Game) -> None:
        self._late_faults = game.late_faults
        inks = _load(game, "inks")
        inks = inks[:, :: inks.shape[1] // len(Ink)]
        self.small = Font(_load(game, "font_small"), inks)
        self.bold = Font(_load(game, "font"), inks)
        self.large = Font(_load(game, "font_large"), inks, overlap=0)
        arrows = np.hsplit(_load(game, "arrows"), 4)
        self.left, self.right, self.up, self.down = map(Sprite, arrows)
        self.go = Sprite(_load(game, "go"))
        self._frame = _load(game, "portrait_frame")
        self._cells = np.hsplit(_load(game, "bar"), len(Fill))
        self.stature = cache(lambda name: pose(game, name).stature)
        self.portrait = lru_cache(maxsize=64)(self._portrait)
        self.bar = lru_cache(maxsize=256)(self._bar)

    def _portrait(self, asset: Asset | None, swaps: tuple[tuple[int, int], ...] = ()) -> Sprite:
        """The face is sampled down if it is larger than the frame's opening. Colours are 0xRRGGBB."""
        pixels = self._frame.copy()
        if asset is not None:
            try:
                face = read_pixels(asset)
            except ContentError as error:
                self._late_faults.tolerate(error)
                return Sprite(pixels)
            step = max(max(face.shape[:2]) / PORTRAIT_SIZE, 1)
            rows, columns = (np.arange(0, size - 0.5, step).astype(int) for size in face.shape[:2])
            x, y = (pixels.shape[1] - len(columns)) // 2, (pixels.shape[0] - len(rows)) // 2
            face = face[rows][:, columns]
            codes = face[..., :3].astype(int) @ (1 << 16, 1 << 8, 1)
            for old, new in swaps:
                face[codes == old, :3] = tuple(new.to_bytes(3))
            overlay(pixels, face, x, y)
        return Sprite(pixels)

    def _bar(self, length: int, filled: int, trailing: int, fill: Fill, tile_width: int) -> Sprite:
        """Lengths are in pixels from the left, inside the ends. A narrow tile is its cell's right part."""
        ends = self._cells[Fill.ENDS]
        cell_width = ends.shape[1]
        columns = (np.arange(length) % tile_width + cell_width - tile_width).clip(0)
        body = self._cells[Fill.EMPTY][:, columns]
        for kind, extent in ((Fill.LOST, trailing), (fill, filled)):
            body[:, :extent] = self._cells[kind][:, columns[:extent]]
        return Sprite(np.hstack([ends[:, : cell_width // 2], body, ends[:, cell_width // 2 :]]))
