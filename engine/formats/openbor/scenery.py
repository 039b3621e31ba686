"""The commands of a level that affect only its picture: layers, panels, water, rocking and light."""

import string
from collections import Counter
from dataclasses import field
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple

from engine.content.diagnostics import Place
from engine.content.structs import struct
from engine.formats.openbor import limits
from engine.formats.openbor.commands import CommandTable
from engine.formats.openbor.drawmethod import LARGEST, read_blend, read_colour
from engine.formats.openbor.pictures import PictureFile, find_picture, optional_picture
from engine.formats.openbor.source import Source
from engine.formats.openbor.text import INT_MAX, INT_MIN, Line

ENDLESS = -1
SCREEN, MULTIPLY = 1, 2
ROCKINGS = 3
HOLE_TOP = 199
"""The screen row of a hole's picture in the original Beats of Rage."""


class Anchor(IntEnum):
    """What a layer's depth is counted from."""

    NOTHING = 0
    FAR_EDGE = 1
    NEAR_EDGE = 2


class LayerKind(IntEnum):
    """Scripts name a layer by its kind and its number among those."""

    UNNAMED = 0
    BACKGROUND = 1
    BACK = 2
    FRONT = 3
    FRONT_PANEL = 4
    GENERIC = 5
    WATER = 6
    PANEL = 7
    NEON = 8
    SCREEN = 9


PANEL_DEPTH, SCREEN_DEPTH, NEON_DEPTH, HOLE_DEPTH = -50, -49, -48, -46
FRONT_DEPTH = 50


class Water(NamedTuple):
    mode: int = 0
    """1 ripples with a still top row, 2 ripples throughout, 3 is a plane in perspective."""
    amplitude: int = 0
    wavelength: Fraction = Fraction(0)
    speed: Fraction = Fraction(0)
    far_scale: Fraction = Fraction(0)
    near_scale: Fraction = Fraction(0)
    perspective: int = 0


RIPPLE, PLANE = 1, 3


class Layer(NamedTuple):
    picture: PictureFile
    mask: PictureFile | None = None
    anchor: Anchor = Anchor.NOTHING
    depth: int = INT_MIN
    x: int = 0
    y: int = 0
    lag_x: Fraction = Fraction(0)
    lag_y: Fraction = Fraction(0)
    """The share of the camera's travel that the layer goes along with: 0 for the floor, 1 for the sky."""
    gap_x: int = 0
    gap_y: int = 0
    repeat_x: int = 1
    repeat_y: int = 1
    drift: Fraction = Fraction(0)
    """Multiplies the level's automatic scrolling."""
    transparent: bool = True
    is_cut_out: bool = True
    """If not, OpenBOR keeps it as a screen, whose width it rounds down to a multiple of four."""
    blend: int = 0
    water: Water = Water()
    quakes: bool = True
    neon: bool = False
    is_floor: bool = False
    """It stays on the screen in a level that goes up or down."""
    kind: LayerKind = LayerKind.UNNAMED
    number: int = 0


class Lighting(NamedTuple):
    """What a level's events have set so far."""

    lean: int = 128
    length: int = 64
    """With `lean`, how a cast shadow lies, in 256ths of its owner's height."""
    colour: int | None = None
    """0xRRGGBB; None for the module's own, 0 for no cast shadows, negative for the owner's colours."""
    blend: int = MULTIPLY
    opacity: int = 255
    palette: int = 0
    """Of the level's, from 1, for every layer; 0 lets each keep its own."""


@struct
class Scenery:
    width: int = 0
    """Of all the panels in their order."""
    panel_height: int = 0
    layers: list[Layer] = field(default_factory=list)
    """Of two at one depth, the later is in front."""
    background: PictureFile | None = None
    """Its palette serves neon layers, and models with `globalmap`."""
    palettes: list[PictureFile] = field(default_factory=list)
    lightings: list[Lighting] = field(default_factory=lambda: [Lighting()])
    rocking: int = 0
    mirror: bool = False
    speed_x: Fraction = Fraction(0)
    speed_y: Fraction = Fraction(0)


class SceneryReader:
    """Give it each line that `COMMANDS` knows, through `COMMANDS.run`, and then `finish`."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.scenery = Scenery()
        self.background: Layer | None = None
        self.layers: list[Layer] = []
        self.waters: list[int] = []
        self.front_panels: list[list[int]] = []
        """With `waters`, indices into `layers`."""
        self.panels: list[list[Layer]] = []
        self.order: list[tuple[str, Line]] = []
        self.holes: list[Layer] = []
        self.mask: PictureFile | None = None
        self.next_lighting = Lighting()
        self._counts = Counter[LayerKind]()

    def new_layer(self, line: Line, index: int = 1) -> Layer:
        mask, self.mask = self.mask, None
        return Layer(find_picture(self.source, line, index), mask)

    def named(self, kind: LayerKind, layer: Layer) -> Layer:
        self._counts[kind] += 1
        return layer._replace(kind=kind, number=self._counts[kind] - 1)

    def add_hole_picture(self, x: int) -> None:
        """For a `hole` with no shape, which the original Beats of Rage drew over the panels."""
        if picture := optional_picture(self.source, "data/sprites/hole"):
            self.holes.append(Layer(picture, None, Anchor.FAR_EDGE, HOLE_DEPTH, x, HOLE_TOP, is_floor=True))

    def enforce_limits(self, place: Place) -> None:
        limits.LAYERS.enforce(len(self.layers), place)
        limits.PANELS.enforce(len(self.order), place)
        limits.PALETTES.enforce(len(self.scenery.palettes), place)

    def commit_lighting(self) -> int:
        """For the `at` after one of `EVENT_COMMANDS`: the number of the lighting that the event brings."""
        self.scenery.lightings.append(self.next_lighting)
        return len(self.scenery.lightings) - 1

    def finish(self, place: Place) -> Scenery:
        """`place` is the level's file."""
        if not self.order:
            self.source.report.error(place, "the level has no panels in its 'order'; add 'panel' and 'order'")
        self._settle_water()
        self._space_front_panels()
        backmost = [self.background] if self.background else []
        self.scenery.layers = [*backmost, *self.layers, *self._lay_panels(), *self.holes]
        return self.scenery

    def _settle_water(self) -> None:
        """It lies below the background, and in a level that rocks it is a plane that rushes by."""
        for index in self.waters:
            layer = self.layers[index]._replace(y=(self.background or self.layers[0]).picture.size()[1])
            if self.scenery.rocking:
                near_scale = 1 + Fraction(layer.picture.size()[1], 11)
                plane = layer.water._replace(mode=PLANE, far_scale=Fraction(1), near_scale=near_scale)
                layer = layer._replace(water=plane, drift=Fraction(2))
            self.layers[index] = layer

    def _space_front_panels(self) -> None:
        """They take turns."""
        indices = [index for panel in self.front_panels for index in panel]
        for turn, index in enumerate(indices):
            width = self.layers[index].picture.size()[0]
            gap = (len(self.front_panels) - 1) * width
            self.layers[index] = self.layers[index]._replace(x=turn * width, gap_x=gap)

    def _lay_panels(self) -> list[Layer]:
        width = 0
        if self.panels:
            width, self.scenery.panel_height = self.panels[-1][-1].picture.size()
        self.scenery.width = width * len(self.order)
        laid: list[Layer] = []
        for position, (letter, line) in enumerate(self.order):
            number = string.ascii_lowercase.index(letter)
            if number < len(self.panels):
                laid += [layer._replace(x=position * width) for layer in self.panels[number]]
            else:
                line.warn(f"there is no panel '{letter}', so its place is empty; add a 'panel' line for it")
        return laid


COMMANDS: CommandTable[SceneryReader] = CommandTable("a level")
EVENT_COMMANDS = frozenset({"light", "shadowcolor", "shadowalpha", "shadowopacity", "setpalette"})
"""Each of these begins an event."""


def _within_reach(number: int) -> int:
    return max(-LARGEST, min(number, LARGEST))


def _read_water(line: Line, first: int) -> Water:
    mode = line.integer(first)
    if mode != PLANE:
        amplitude = _within_reach(line.integer(first + 1))
        return Water(mode, amplitude, line.number(first + 2), line.number(first + 3))
    far, near = line.number(first + 1), line.number(first + 2)
    return Water(mode, far_scale=far, near_scale=near, perspective=line.integer(first + 3))


def _read_layer(layer: Layer, line: Line, first: int, lag: Fraction, drift: int = 0) -> Layer:
    """`first` is the argument that holds the x ratio; `lag` and `drift` serve where arguments are absent."""
    blend, water = max(read_blend(line, first + 9), 0), _read_water(line, first + 10)
    transparent = bool(line.integer(first + 8))
    is_cut_out = layer.mask is not None or ((transparent or blend > 0) and not water.mode)
    is_cut_out &= line.command != "background"
    return layer._replace(
        lag_x=line.number(first, lag),
        lag_y=line.number(first + 1, lag),
        x=line.integer(first + 2),
        y=line.integer(first + 3),
        gap_x=line.integer(first + 4),
        gap_y=line.integer(first + 5),
        repeat_x=max(line.integer(first + 6, ENDLESS), ENDLESS),
        repeat_y=max(line.integer(first + 7, ENDLESS), ENDLESS),
        transparent=transparent or is_cut_out,
        is_cut_out=is_cut_out,
        blend=blend,
        water=water,
        drift=line.number(first + 14, drift),
        quakes=bool(line.integer(first + 15)),
        neon=bool(line.integer(first + 16)),
    )


@COMMANDS.on("background")
def _background(reader: SceneryReader, line: Line) -> None:
    if reader.background:
        line.warn("the level has a 'background' already, so this one is skipped; write 'bglayer'")
        return
    reader.scenery.background = find_picture(reader.source, line)
    layer = Layer(reader.scenery.background, kind=LayerKind.BACKGROUND)
    reader.background = _read_layer(layer, line, 2, Fraction(1, 2), drift=1)


@COMMANDS.on("bglayer")
def _back_layer(reader: SceneryReader, line: Line) -> None:
    layer = reader.named(LayerKind.BACK, reader.new_layer(line))
    reader.layers.append(_read_layer(layer, line, 2, Fraction(1, 2)))


@COMMANDS.on("layer")
def _layer(reader: SceneryReader, line: Line) -> None:
    layer = reader.new_layer(line)._replace(depth=line.integer(2))
    reader.layers.append(_read_layer(reader.named(LayerKind.GENERIC, layer), line, 3, Fraction(1, 2)))


@COMMANDS.on("fglayer")
def _front_layer(reader: SceneryReader, line: Line) -> None:
    depth = FRONT_DEPTH + max(-(1 << 30), min(line.integer(2), 1 << 30))
    layer = reader.new_layer(line)._replace(anchor=Anchor.NEAR_EDGE, depth=depth)
    reader.layers.append(_read_layer(reader.named(LayerKind.FRONT, layer), line, 3, Fraction(3, 2)))


@COMMANDS.on("water")
def _water(reader: SceneryReader, line: Line) -> None:
    ripple = Water(RIPPLE, max(_within_reach(line.integer(2)), 1), Fraction(40), Fraction(1))
    half = Fraction(1, 2)
    layer = reader.new_layer(line)._replace(depth=INT_MIN + 1, lag_x=half, lag_y=half, repeat_x=ENDLESS)
    layer = reader.named(LayerKind.WATER, layer)
    reader.waters.append(len(reader.layers))
    reader.layers.append(layer._replace(water=ripple, transparent=False, is_cut_out=False, quakes=False))


def _read_panel(reader: SceneryReader, line: Line) -> list[Layer]:
    """Its own picture, then any neon and screen pictures."""
    parts = [(1, PANEL_DEPTH, False, 0), (2, NEON_DEPTH, True, 0), (3, SCREEN_DEPTH, False, SCREEN)]
    return [
        reader.new_layer(line, index)._replace(
            anchor=Anchor.FAR_EDGE,
            depth=depth,
            neon=neon,
            blend=blend,
            is_floor=True,
        )
        for index, depth, neon, blend in parts
        if index == 1 or line.keyword(index) not in ("", "none")
    ]


@COMMANDS.on("panel")
def _panel(reader: SceneryReader, line: Line) -> None:
    kinds = {PANEL_DEPTH: LayerKind.PANEL, NEON_DEPTH: LayerKind.NEON, SCREEN_DEPTH: LayerKind.SCREEN}
    parts, number = _read_panel(reader, line), len(reader.panels)
    reader.panels.append([part._replace(kind=kinds[part.depth], number=number) for part in parts])


@COMMANDS.on("frontpanel")
def _front_panel(reader: SceneryReader, line: Line) -> None:
    own, *others = _read_panel(reader, line)
    own = reader.named(LayerKind.FRONT_PANEL, own)
    parts = [own._replace(anchor=Anchor.NEAR_EDGE, depth=FRONT_DEPTH), *others]
    reader.front_panels.append([len(reader.layers) + index for index in range(len(parts))])
    reader.layers += [
        part._replace(lag_x=Fraction(-2, 5), lag_y=Fraction(1), repeat_x=INT_MAX) for part in parts
    ]


@COMMANDS.on("order")
def _order(reader: SceneryReader, line: Line) -> None:
    for letter in line.keyword():
        if letter in string.ascii_lowercase:
            reader.order.append((letter, line))
        else:
            line.warn(f"'{letter}' names no panel, and is skipped; write letters from a to z")


@COMMANDS.on("alphamask")
def _mask(reader: SceneryReader, line: Line) -> None:
    reader.mask = find_picture(reader.source, line)


@COMMANDS.on("rock")
def _rock(reader: SceneryReader, line: Line) -> None:
    reader.scenery.rocking = line.integer()
    if not 0 <= reader.scenery.rocking <= ROCKINGS:
        line.warn(f"there is no such kind of rocking, so the level stays level; write 1 to {ROCKINGS}")


@COMMANDS.on("mirror")
def _mirror(reader: SceneryReader, line: Line) -> None:
    reader.scenery.mirror = bool(line.integer())


@COMMANDS.on("bgspeed")
def _speed_x(reader: SceneryReader, line: Line) -> None:
    reader.scenery.speed_x = -line.number() if line.integer(2) else line.number()


@COMMANDS.on("vbgspeed")
def _speed_y(reader: SceneryReader, line: Line) -> None:
    reader.scenery.speed_y = -line.number() if line.integer(2) else line.number()


@COMMANDS.on("palette")
def _palette(reader: SceneryReader, line: Line) -> None:
    reader.scenery.palettes.append(find_picture(reader.source, line))


def _relight(reader: SceneryReader, **changes: int) -> None:
    reader.next_lighting = reader.scenery.lightings[-1]._replace(**changes)


@COMMANDS.on("light")
def _light(reader: SceneryReader, line: Line) -> None:
    _relight(reader, lean=_within_reach(line.integer(1)), length=_within_reach(line.integer(2)) or 64)


@COMMANDS.on("shadowcolor")
def _shadow_colour(reader: SceneryReader, line: Line) -> None:
    colour = read_colour(line)
    _relight(reader, **({"colour": 0 if colour == -1 else colour} if colour else {}))


@COMMANDS.on("shadowalpha")
def _shadow_blend(reader: SceneryReader, line: Line) -> None:
    blend = read_blend(line)
    _relight(reader, **({"blend": max(blend, 0)} if blend else {}))


@COMMANDS.on("shadowopacity")
def _shadow_opacity(reader: SceneryReader, line: Line) -> None:
    opacity = line.integer()
    _relight(reader, **({"opacity": 255 if opacity < -1 else max(0, min(opacity, 255))} if opacity else {}))


@COMMANDS.on("setpalette")
def _set_palette(reader: SceneryReader, line: Line) -> None:
    _relight(reader, palette=max(line.integer(), 0))
