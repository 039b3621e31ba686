"""Numbers a module's pictures, palettes and drawmethods, and compiles its scenery for the core to draw."""

from collections.abc import Callable, Mapping
from dataclasses import field
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from engine._core.openbor.album import Album
from engine._core.openbor.view import ModuleView
from engine.content.diagnostics import Place
from engine.content.structs import struct
from engine.formats.openbor import limits
from engine.formats.openbor.drawmethod import PLAIN, DrawMethod
from engine.formats.openbor.pictures import Bitmap, ColourSets, PictureFile, Remap, optional_picture
from engine.formats.openbor.scenery import Layer, Lighting, Scenery
from engine.formats.openbor.source import Source

if TYPE_CHECKING:
    from engine.formats.openbor.props import Props

Row = dict[str, object]
Decoded = tuple[int, int, bytes, bytes | None, bool, bytes | None]

NONE = -1
PLAYERS = 4
SHADOW_PIVOTS = ((9, 3), (14, 5), (19, 6), (24, 8), (29, 9), (34, 11))
SHADOW_COLOUR = 0x404040
ICONS = ("icon", "icondie", "iconget", "iconmphigh", "iconmplow", "iconmphalf", "iconpain", "iconw")
"""In the order in which scripts number them."""
MOST_REPEATS = 256
MAX_LEVEL_BYTES = 1 << 30
LARGEST_REAL = 1 << 20
PIXELS_PER_SPEED = Fraction(2, 15)
"""A tick, for each unit of `bgspeed`."""
ROCKING_SPEED = Fraction(3, 20)
"""Pixels a tick that a rocking level's background drifts by itself."""


class Arrow(NamedTuple):
    """`parrow`: shown on a player who has just entered, with its top left corner this far from the feet."""

    picture: PictureFile
    x: int
    y: int


class Image(NamedTuple):
    picture: PictureFile
    mask: PictureFile | None
    opaque: bool = False
    width_step: int = 1

    def decode(self) -> Decoded:
        bitmap = self.picture.decode()
        if 0 < bitmap.width % self.width_step < bitmap.width:
            bitmap = bitmap.narrowed(bitmap.width - bitmap.width % self.width_step)
        width, height, pixels, palette = bitmap
        if palette is None and self.opaque:
            solid = bytearray(pixels)
            solid[3::4] = b"\xff" * (width * height)
            pixels = bytes(solid)
        mask = _fit_mask(self.mask.decode("a mask"), width, height) if self.mask else None
        return width, height, pixels, palette, self.opaque, mask


def _page(images: list[Image], number: int, held: int) -> Decoded:
    """`held` is how many bytes the album has. It is emptied between levels."""
    image = images[number]
    if held > MAX_LEVEL_BYTES:
        fault = f"is not shown: this level's pictures take over {MAX_LEVEL_BYTES >> 20} MiB; use smaller ones"
        image = Image(image.picture.withheld(fault), None)
    return image.decode()


def _fit_mask(mask: Bitmap, width: int, height: int) -> bytes | None:
    """A mask's indices are the alphas. Where it falls short, the picture is solid."""
    if mask.palette is None:
        return None
    rows = (mask.pixels[y * mask.width : (y + 1) * mask.width] for y in range(height))
    return b"".join(row[:width].ljust(width, b"\xff") for row in rows)


def _real(number: Fraction) -> float:
    """Within a range in which no position overflows."""
    top, bottom = number.as_integer_ratio()
    return max(-LARGEST_REAL * bottom, min(top, LARGEST_REAL * bottom)) / bottom


def _emblem(image: int = NONE, pivot_x: int = 0, pivot_y: int = 0) -> Row:
    return {"image": image, "pivot_x": pivot_x, "pivot_y": pivot_y}


def method_row(method: DrawMethod) -> Row:
    return method._asdict() | {
        "fill": method.fill & 0xFFFFFF,
        "tint": method.tint & 0xFFFFFF,
        "tint_blend": max(method.tint_blend, 0),
        "opacity": method.red << 16 | method.green << 8 | method.blue,
        "repeat_x": min(method.repeat_x, MOST_REPEATS),
        "repeat_y": min(method.repeat_y, MOST_REPEATS),
    }


def _image_of(layer: Layer) -> Image:
    return Image(layer.picture, layer.mask, not layer.transparent, 1 if layer.is_cut_out else 4)


def _sheet_row(layer: Layer, image: int) -> Row:
    water = layer.water
    return layer._asdict() | {
        "image": image,
        "lag_x": _real(layer.lag_x),
        "lag_y": _real(layer.lag_y),
        "drift": _real(layer.drift),
        "wave_speed": _real(water.speed),
        "water": {
            "mode": water.mode,
            "amplitude": water.amplitude,
            "wavelength": _real(water.wavelength),
            "phase": 0,
            "far_scale": _real(water.far_scale),
            "near_scale": _real(water.near_scale),
            "spacing": water.perspective,
        },
    }


def _lighting_row(lighting: Lighting, palette: int, shadow_colour: int) -> Row:
    colour = shadow_colour if lighting.colour is None else lighting.colour
    return lighting._asdict() | {
        "casts_shadows": colour != 0,
        "colour": max(colour, 0),
        "opacity": lighting.opacity * 0x010101,
        "palette": palette,
    }


@struct
class _Rows:
    """Each row is a dict with the fields of its struct in _core/openbor/looks.pxd."""

    methods: list[Row] = field(default_factory=list)
    wardrobes: list[Row] = field(default_factory=list)
    sheets: list[Row] = field(default_factory=list)
    lightings: list[Row] = field(default_factory=list)
    settings: list[Row] = field(default_factory=list)
    shadows: list[Row] = field(default_factory=list)


class ViewBuilder:
    """Decodes nothing. Models and levels are added in the order of the core's tables."""

    def __init__(self, source: Source) -> None:
        self._memo = source.reading.memo
        self._rows = _Rows()
        self._images: dict[Image, int] = {}
        self._methods = {PLAIN: 0}
        self._palettes: list[Callable[[], bytes | None]] = []
        self._colours: list[ColourSets] = []
        self._level_palettes: list[PictureFile] = []
        self._lightings: list[tuple[Lighting, int]] = []
        for size, pivot in enumerate(SHADOW_PIVOTS, 1):
            picture = optional_picture(source, f"data/sprites/shadow{size}")
            self._rows.shadows.append(_emblem(self.image(picture), *pivot) if picture else _emblem())

    def image(self, picture: PictureFile, mask: PictureFile | None = None) -> int:
        return self._number(Image(picture, mask))

    def _number(self, image: Image) -> int:
        return self._images.setdefault(image, len(self._images))

    def drawmethod(self, method: DrawMethod) -> int:
        return self._methods.setdefault(method, len(self._methods)) if method.enabled else 0

    def add_model(
        self,
        colours: ColourSets,
        global_map: bool,
        arrows: Mapping[int, Arrow],
        icons: Mapping[str, PictureFile],
    ) -> None:
        """`arrows` are by player, from 0."""
        emblems = [_emblem()] * PLAYERS
        for player, (picture, x, y) in arrows.items():
            emblems[player] = _emblem(self.image(picture), -max(x, -(1 << 30)), -max(y, -(1 << 30)))
        self._rows.wardrobes.append(
            {
                "first_palette": len(self._palettes),
                "palette_count": len(colours),
                "wears_level_palette": global_map,
                "arrows": emblems,
                "icons": [self.image(icons[name]) if name in icons else NONE for name in ICONS],
            }
        )
        self._colours.append(colours)
        self._palettes += [partial(colours.palette, number) for number in range(len(colours))]

    def add_level(self, scenery: Scenery | None) -> None:
        """None is a bare floor."""
        scenery = scenery or Scenery()
        drift = ROCKING_SPEED if scenery.rocking else 0
        palettes = dict(enumerate(map(self._palette, scenery.palettes), 1))
        self._rows.settings.append(
            {
                "first_sheet": len(self._rows.sheets),
                "sheet_count": len(scenery.layers),
                "first_lighting": len(self._lightings),
                "palette": self._palette(scenery.background) if scenery.background else NONE,
                "first_palette": palettes.get(1, NONE),
                "palette_count": len(palettes),
                "mirror": scenery.mirror,
                "speed_x": _real(
                    scenery.speed_x * PIXELS_PER_SPEED + (-drift if scenery.speed_x < 0 else drift)
                ),
                "speed_y": _real(scenery.speed_y * PIXELS_PER_SPEED),
            }
        )
        self._add_sheets(scenery.layers)
        self._lightings += [
            (lighting, palettes.get(lighting.palette, NONE)) for lighting in scenery.lightings
        ]

    def _add_sheets(self, layers: list[Layer]) -> None:
        def flatten() -> list[Row]:
            number = self._memo.asker(ViewBuilder._number, self)
            rows: list[Row] = []
            latest: dict[int, tuple[Layer, Row]] = {}
            for layer in layers:  # most are a panel once more, further along
                image = number(_image_of(layer))
                if image in latest and latest[image][0]._replace(x=layer.x) == layer:
                    rows.append(latest[image][1] | {"x": layer.x})
                else:
                    rows.append(_sheet_row(layer, image))
                    latest[image] = layer, rows[-1]
            return rows

        self._rows.sheets += self._memo.recall(("sheets", len(self._rows.settings)), self, flatten, layers)

    def _palette(self, picture: PictureFile) -> int:
        self._level_palettes.append(picture)
        self._palettes.append(picture.palette)
        return len(self._palettes) - 1

    def build(self, props: "Props", shadow_colour: int = 0) -> ModuleView:
        """`shadow_colour` is that of lifebar.txt, as 0xRRGGBB."""
        images, palettes = list(self._images), self._palettes
        self._rows.methods = [method_row(method) for method in self._methods]
        self._rows.lightings = [
            _lighting_row(lighting, palette, shadow_colour or SHADOW_COLOUR)
            for lighting, palette in self._lightings
        ]
        album = Album(len(images), partial(_page, images), len(palettes), lambda n: palettes[n]())
        return ModuleView(album, self._rows, props)

    def verify(self) -> None:
        """Decodes each file once, so that each broken file is reported."""
        # With each file, the use for which it needs indices, if it has one.
        drawn = dict.fromkeys((image.picture for image in self._images), "")
        drawn |= {image.mask: "a mask" for image in self._images if image.mask}
        palettes = dict.fromkeys(self._level_palettes, "")
        for colours in self._colours:
            if colours.base and not palettes.get(colours.base):
                palettes[colours.base] = "a change of colours" if colours.alternates else ""
            for other in colours.alternates:
                if isinstance(other, Remap):
                    drawn |= dict.fromkeys(other, "a remap")
                else:
                    palettes[other] = "a palette"
        pixels = 0
        for file, use in drawn.items():
            if file.asset and pixels > limits.CHECKED_PIXELS.most:
                file.report.warning(Place(file.asset.location), limits.CHECKED_PIXELS.complaint())
                return
            bitmap = file.decode(use)
            pixels += bitmap.width * bitmap.height
        for file, use in palettes.items():
            file.palette(use)
