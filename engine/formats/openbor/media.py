"""Opens the sounds and stock pictures that loading only finds, so that `check` can name the faulty ones."""

from collections.abc import Iterable

from engine.content.diagnostics import Place
from engine.content.files import Asset, UnreadableError
from engine.content.sound import verify_sound
from engine.formats.openbor.module import Module
from engine.formats.openbor.pictures import ColourSets, optional_picture
from engine.formats.openbor.source import Source

FONTS = ("font", *(f"font{number}" for number in range(2, 21)))
BACKDROPS = ("logo", "title", "titleb", "select", "loading", "loading2", "hiscore", "complete", "unlockbg")


def verify_audio(source: Source, effects: Iterable[Asset], music: Iterable[Asset]) -> None:
    for assets, is_effect in ((effects, True), (music, False)):
        for asset in dict.fromkeys(assets):
            try:
                verify_sound(asset, is_effect)
            except UnreadableError as error:
                source.report.warning(Place(asset.location), f"the file {error}")


def verify_screen_pictures(module: Module) -> None:
    """Decoding a picture reports what is wrong with it."""
    source = module.source
    for name in BACKDROPS:
        if backdrop := optional_picture(source, module.video.backgrounds + name):
            backdrop.decode()
    for icon in {icon for model in module.models for icon in model.looks.icons.values()}:
        icon.decode()
    for name in FONTS:
        if font := optional_picture(source, f"data/sprites/{name}"):
            font.decode("a font")
    for model in module.models:
        _verify_frames(model.colours)


def _verify_frames(colours: ColourSets) -> None:
    """Names the first frame that has lost something by being saved in true colour."""
    for frame in dict.fromkeys(colours.frames):
        if not frame.is_true_colour():
            continue
        if colours.alternates:
            frame.warn_of_true_colour("a change of colours")
            return
        if not frame.decode().pixels[3::4].strip(b"\xff"):
            frame.warn("is in true colour with nothing clear, so it shows as a box; export it with alpha")
            return
