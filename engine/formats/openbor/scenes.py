"""The files that `scene` and `select` name: cutscenes, and select screens of a set's own."""

import re
from dataclasses import field
from typing import NamedTuple

from engine.content.diagnostics import Place
from engine.content.files import Asset
from engine.content.structs import struct
from engine.formats.openbor import limits
from engine.formats.openbor.commands import CommandTable
from engine.formats.openbor.source import IMAGE_ENDINGS, MUSIC_ENDINGS, Source
from engine.formats.openbor.text import Line


class Tune(NamedTuple):
    music: Asset | None
    """None stops what is playing."""
    loops: bool = False
    loop_offset: int = 0
    outlasts_skip: bool = False
    """Whether it still acts once the rest of its scene has been skipped."""


class Clip(NamedTuple):
    gifs: tuple[Asset, ...]
    """One, or one each for red, green and blue."""
    x: int
    y: int
    skips_alone: bool
    """A button ends only this clip, and not the scene."""
    is_unskippable: bool


Scene = list[Tune | Clip]


@struct
class SelectScreen:
    tune: Tune | None = None
    background: Asset | None = None
    allowed: list[str] | None = None
    """The only players on offer from here on."""
    loaded: list[str] = field(default_factory=list)
    """Models that join the players on offer."""
    mentions: list[tuple[str, Place]] = field(default_factory=list)


class _SceneReader(NamedTuple):
    source: Source
    scene: Scene


class _SelectReader(NamedTuple):
    source: Source
    screen: SelectScreen


def _read_tune(source: Source, line: Line) -> Tune:
    music = source.find(line.text(), MUSIC_ENDINGS)
    if music is None:
        line.warn(f"there is no music '{line.text()}', so none plays; check the path")
    return Tune(music, line.integer(2) != 0, line.integer(3))


SCENE_COMMANDS = CommandTable[_SceneReader]("a scene")
SCENE_COMMANDS.add("music", lambda reader, line: reader.scene.append(_read_tune(reader.source, line)))
SCENE_COMMANDS.add("silence", lambda reader, _: reader.scene.append(Tune(None, outlasts_skip=True)))
SCENE_COMMANDS.missing("video", "WebM is not decoded; the scene goes on without it.")


@SCENE_COMMANDS.on("animation")
def _add_clip(reader: _SceneReader, line: Line) -> None:
    stem = re.sub(r"(?i)\.gif$", "", line.path())
    gifs = [gif for colour in "rgb" if (gif := reader.source.find(f"{stem}{colour}.gif"))]
    if len(gifs) < 3:
        gifs = [gif] if (gif := reader.source.find(line.text())) else []
    if gifs:
        number = line.integer
        reader.scene.append(Clip(tuple(gifs), number(2), number(3), number(4) != 0, number(5) != 0))
    else:
        line.warn(f"there is no animation '{line.text()}', so it is skipped; check the path")


SELECT_COMMANDS = CommandTable[_SelectReader]("a select screen")


@SELECT_COMMANDS.on("music")
def _set_music(reader: _SelectReader, line: Line) -> None:
    reader.screen.tune = _read_tune(reader.source, line)


@SELECT_COMMANDS.on("background")
def _set_background(reader: _SelectReader, line: Line) -> None:
    reader.screen.background = reader.source.find(line.text(), IMAGE_ENDINGS)
    if reader.screen.background is None:
        line.warn(f"there is no picture '{line.text()}', so the screen is black; check the path")


@SELECT_COMMANDS.on("allowselect")
def _allow(reader: _SelectReader, line: Line) -> None:
    reader.screen.allowed = line.words[1:]
    reader.screen.mentions += [(name, line.place) for name in line.words[1:]]


@SELECT_COMMANDS.on("load")
def _load(reader: _SelectReader, line: Line) -> None:
    reader.screen.loaded.append(line.text())
    reader.screen.mentions.append((line.text(), line.place))


def read_scene(source: Source, asset: Asset) -> Scene:
    reader = _SceneReader(source, [])
    for line in source.lines(asset, affects_play=False):
        SCENE_COMMANDS.run(reader, line)
        limits.SCENE_STEPS.enforce(len(reader.scene), line.place)
    return reader.scene


def read_select_screen(source: Source, asset: Asset) -> SelectScreen:
    reader = _SelectReader(source, SelectScreen())
    for line in source.lines(asset):
        SELECT_COMMANDS.run(reader, line)
    return reader.screen
