"""The pictures, fonts, sounds and words that screens take from a module. Any of them may be missing."""

import re
from contextlib import suppress
from functools import cache, lru_cache, partial

import numpy as np

from engine import Asset
from engine.formats.openbor.fonts import FONT_COUNT, as_pixels, load_font
from engine.formats.openbor.module import Module
from engine.formats.openbor.pictures import PictureFile, affordable, optional_picture
from engine.formats.openbor.source import IMAGE_ENDINGS, MUSIC_ENDINGS
from engine.shell.font import Ink
from engine.shell.module.typefaces import BorrowedFont, SheetFont, Typeface
from engine.shell.skin import Skin
from engine.shell.sprite import Frame, Sprite

_HUGE_FIELD = re.compile(r"%[-+#. \d]*(\*|[1-9]\d\d)")

PLAIN, CHOSEN, HEADING, LARGE = range(4)
"""What the built-in screens use the first fonts for."""


class Art:
    def __init__(self, module: Module, skin: Skin) -> None:
        self.video = module.video
        self.layout = module.campaigns.layout
        self.looks = module.front_end.looks
        self.models = {model.name: model for model in module.models}
        self.with_standing_bars = frozenset(
            model.name
            for model in module.models
            if model.looks.life_bar or model.looks.life_position or model.looks.name_position
        )
        self._source = module.source
        self._borrowed: list[Typeface] = [
            BorrowedFont(skin.small, Ink.PLAIN, 8, 9, self.video.width),
            BorrowedFont(skin.small, Ink.GOLD, 8, 9, self.video.width),
            BorrowedFont(skin.bold, Ink.ICE, 8, 9, self.video.width),
            BorrowedFont(skin.bold, Ink.FIRE, 16, 16, self.video.width),
        ]
        self.font = cache(self._font)
        self.picture = cache(partial(optional_picture, module.source))
        self.palette = cache(lambda name, number: self.models[name].colours.palette(number))
        self.sprite = lru_cache(maxsize=512)(self._sprite)
        self._backdrops = lru_cache(maxsize=4)(self._backdrop)

    def say(self, english: str, *values: object) -> str:
        """Translated, and filled in as by `printf`. A translation that does not fit the values is unused."""
        translated = self.looks.translations.get(english, english)
        if not _HUGE_FIELD.search(translated):
            with suppress(TypeError, ValueError, OverflowError):
                return translated % values
        return english % values if values else translated

    def score(self, points: int) -> str:
        return f"{points:09}" if self.layout.pads_scores else str(points)

    def sound(self, name: str) -> Asset | None:
        return self._source.find(f"data/sounds/{name}.wav")

    def music(self, name: str) -> Asset | None:
        return self._source.find(f"data/music/{name}", MUSIC_ENDINGS)

    def background(self, name: str) -> Asset | None:
        return self._source.find(self.video.backgrounds + name, IMAGE_ENDINGS)

    def optional_background(self, name: str, command: str) -> Asset | None:
        """One that a command of `levels.txt` must ask for."""
        return self.background(name) if command in self.layout.backdrops else None

    def backdrop(self, background: Asset | None = None) -> Frame:
        """A new frame: black, with the picture in its top left corner."""
        return self._backdrops(background).copy()

    def _backdrop(self, background: Asset | None) -> Frame:
        frame = np.zeros((self.video.height, self.video.width, 3), np.uint8)
        if background:
            Sprite(as_pixels(self.file(background).decode())).draw(frame, 0, 0)
        return frame

    def file(self, asset: Asset) -> PictureFile:
        return PictureFile(asset, self._source.report)

    def _sprite(
        self, picture: PictureFile, palette: bytes | None = None, is_mirrored: bool = False
    ) -> Sprite:
        pixels = as_pixels(affordable(self._source, picture, (palette, is_mirrored)).decode(), palette)
        return Sprite(pixels[:, ::-1] if is_mirrored else pixels)

    def _font(self, number: int) -> Typeface:
        number %= FONT_COUNT
        if lettering := load_font(self._source, self.looks, number):
            return SheetFont(lettering)
        return self._borrowed[number if number < len(self._borrowed) else PLAIN]
