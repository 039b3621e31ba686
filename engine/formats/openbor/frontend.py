"""The text files of a module that act outside the fight."""

from dataclasses import field

from engine.content.diagnostics import Place
from engine.content.structs import struct
from engine.formats.openbor.campaigns import Campaigns
from engine.formats.openbor.looks import Looks, read_looks
from engine.formats.openbor.scenes import Scene, SelectScreen, read_scene, read_select_screen
from engine.formats.openbor.source import Source
from engine.formats.openbor.video import Video

STOCK_SCENES = ("logo", "intro", "howto", "gameover")


@struct
class FrontEnd:
    looks: Looks
    stock_scenes: dict[str, Scene] = field(default_factory=dict)
    """Those of STOCK_SCENES that the module has."""
    scenes: dict[str, Scene] = field(default_factory=dict)
    select_screens: dict[str, SelectScreen] = field(default_factory=dict)
    """These two go by an entry's path, and hold an empty one for a missing file."""
    models_wanted: list[tuple[str, Place]] = field(default_factory=list)
    """The names in select screens and in `skipselect`."""


def read_front_end(source: Source, video: Video, campaigns: Campaigns) -> FrontEnd:
    front = FrontEnd(read_looks(source))
    for name in STOCK_SCENES:
        if asset := source.find(f"{video.scenes}{name}.txt"):
            front.stock_scenes[name] = read_scene(source, asset)
    for entry in (entry for owner in campaigns.sets for entry in owner.entries):
        front.models_wanted += [(name, entry.place) for name in entry.players]
        if entry.kind not in ("scene", "select"):
            continue
        asset = source.find(entry.path)
        if asset is None:
            source.report.warning(entry.place, f"there is no file '{entry.path}'; check the path")
        if entry.kind == "scene" and entry.path not in front.scenes:
            front.scenes[entry.path] = read_scene(source, asset) if asset else []
        elif entry.kind == "select" and entry.path not in front.select_screens:
            screen = read_select_screen(source, asset) if asset else SelectScreen()
            front.select_screens[entry.path] = screen
            front.models_wanted += screen.mentions
    return front
