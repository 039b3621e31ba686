"""The pictures, samples and fonts that scripts name as they run.

A file's number is its place among the module's files, so it does not depend on what was loaded before.
Tests and whatever lies beside `data` come last, since a folder, its zip and its pak differ in those.
A reload numbers new files last, since running scripts hold samples as plain numbers.
"""

from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from engine._core.openbor.album import Cutout
from engine._core.openbor.script.samples import STOCK_SAMPLES
from engine.content.files import Asset
from engine.formats.marks import HOME
from engine.formats.openbor.looks import Looks
from engine.formats.openbor.pictures import PictureFile, affordable
from engine.formats.openbor.source import Source
from engine.formats.openbor.view import Image

if TYPE_CHECKING:
    from engine.formats.openbor.fonts import Lettering

FILE_BITS = 24
KEPT_SPRITES = 1024
KEPT_TEXTS = 256
STOCK_PATHS = [f"data/sounds/{name}.wav" for name in STOCK_SAMPLES.values()]


def _is_extra(path: str) -> bool:
    return not path.startswith(f"{HOME}/") or path.startswith(f"{HOME}/tests/")


class Props:
    def __init__(self, source: Source, looks: Looks) -> None:
        self.source = source
        self._looks = looks
        self._earlier_paths: list[str] = []
        self.sprite = lru_cache(KEPT_SPRITES)(self._sprite)
        self.text = lru_cache(KEPT_TEXTS)(self._text)
        self._font = cache(self._load_font)

    def keep_numbers_of(self, earlier: "Props") -> None:
        """Before any number is given out."""
        self._earlier_paths = list(earlier._listed)

    @cached_property
    def _listed(self) -> dict[str, Asset | None]:
        """By path in lower case; None for one that has been deleted."""
        paths = {asset.path.lower(): asset for asset in self.source.files.under("")}
        present = {path: paths[path] for path in sorted(paths, key=_is_extra)}
        return {**dict.fromkeys(self._earlier_paths), **present}

    @cached_property
    def _files(self) -> list[Asset | None]:
        """Those that the SAMPLE_ constants number come first."""
        return [*map(self.source.find, STOCK_PATHS), *self._listed.values()]

    @cached_property
    def _numbers(self) -> dict[Asset | None, int]:
        return {asset: number for number, asset in reversed(list(enumerate(self._files)))}

    def number(self, asset: Asset) -> int:
        return self._numbers[asset]

    def file(self, number: int) -> Asset | None:
        return self._files[number] if 0 <= number < len(self._files) else None

    def sprite_number(self, picture: Asset, mask: Asset | None) -> int:
        return (self.number(mask) + 1 if mask else 0) << FILE_BITS | self.number(picture)

    def _sprite(self, number: int) -> Cutout:
        mask, picture = divmod(number, 1 << FILE_BITS)
        files = (PictureFile(self.file(each), self.source.report) for each in (picture, mask - 1))
        return Cutout(
            *Image(affordable(self.source, next(files), mask), next(files) if mask else None).decode()
        )

    def _load_font(self, number: int) -> "Lettering | None":
        from engine.formats.openbor.fonts import load_font

        return load_font(self.source, self._looks, number)

    def font(self, number: int) -> "Lettering | None":
        from engine.formats.openbor.fonts import FONT_COUNT

        return self._font(number % FONT_COUNT)

    def _text(self, font: int, text: bytes) -> Cutout | None:
        if not (lettering := self.font(font)):
            return None
        pixels = lettering.render(text.decode("latin-1"))
        return Cutout(pixels.shape[1], pixels.shape[0], pixels.tobytes(), None, False, None)
