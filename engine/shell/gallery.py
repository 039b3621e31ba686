"""The pictures and words that screens take from a game. Any of them may be missing or damaged."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from engine import Asset, ContentError, Game
from engine.content.files import UnreadableError, bundled_folder, decode_text
from engine.shell.figures import pose
from engine.shell.sprite import Frame, Pixels, Sprite, dim, read_pixels

HEIGHT = 224
NIGHT = (20, 12, 36)
FIGURE_SIZE = (96, 96)
"""The most rows and columns; a larger preview is sampled down."""


def _shrunk(pixels: Pixels, room: tuple[int, int]) -> Pixels:
    step = max(pixels.shape[0] / room[0], pixels.shape[1] / room[1], 1)
    rows, columns = (np.arange(0, size - 0.5, step).astype(int) for size in pixels.shape[:2])
    return pixels.take(rows, axis=0).take(columns, axis=1)


class Gallery:
    def __init__(self, game: Game, warn: Callable[[str], object]) -> None:
        self._game = game
        self._warn = warn
        self._read = cache(self._decode)
        self._backdrops = cache(self._backdrop)
        self.figure = cache(self._figure)
        self.logo = cache(self._logo)

    def _decode(self, asset: Asset | None) -> Pixels | None:
        try:
            return read_pixels(asset) if asset else None
        except ContentError as error:
            self._warn("; ".join(f"{each.file}: {each.message}" for each in error.diagnostics))
            return None

    def backdrop(self, name: str, width: int, is_dim: bool) -> Frame:
        """A new frame with the picture in its middle."""
        return self._backdrops(name, width, is_dim).copy()

    def _backdrop(self, name: str, width: int, is_dim: bool) -> Frame:
        frame = np.full((HEIGHT, width, 3), NIGHT, np.uint8)
        pixels = self._read(self._game.asset(f"Backdrops/Title/{name}.png"))
        if pixels is not None:
            Sprite(pixels).draw_centred(frame, (HEIGHT - len(pixels)) // 2)
        if is_dim:
            dim(frame)
        return frame

    def _logo(self) -> Sprite | None:
        """Only the game's own: a logo spells a name, so it is not inherited."""
        asset = self._game.asset("Interface/logo.png")
        if asset is None:
            return None
        folders = Path(asset.location).resolve().parents
        is_inherited = bundled_folder() in folders and self._game.path not in folders
        pixels = None if is_inherited else self._read(asset)
        return None if pixels is None else Sprite(_shrunk(pixels, (112, 320)))

    def _figure(self, name: str, is_silhouette: bool = False) -> Sprite:
        """An entity's preview, or else the entity as it stands in the game."""
        pixels = self._read(self._game.profile(name).preview)
        pixels = pose(self._game, name).pixels.copy() if pixels is None else _shrunk(pixels, FIGURE_SIZE)
        if is_silhouette:
            pixels[..., :3] = NIGHT
        return Sprite(pixels)

    def epilogue(self) -> list[str]:
        """Its paragraphs, which blank lines part."""
        asset = self._game.asset("Interface/epilogue.txt")
        if asset is None:
            return []
        try:
            text = decode_text(asset.read())
        except UnreadableError as error:
            self._warn(f"{asset.location}: this file {error}")
            return []
        return [" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph.strip()]
