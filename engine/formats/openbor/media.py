"""Opens the sounds and stock pictures that loading only finds, so that `check` can name the faulty ones."""

from collections.abc import Iterable

from engine.content.diagnostics import Place
from engine.content.files import Asset
from engine.content.sound import BOR_MARK
from engine.formats.openbor.module import Module
from engine.formats.openbor.pictures import PLACEHOLDER, optional_picture
from engine.formats.openbor.source import Source

AUDIO_MARKS = (b"RIFF", b"OggS", BOR_MARK)
FONTS = ("font", *(f"font{number}" for number in range(2, 21)))
BACKDROPS = ("logo", "title", "titleb", "select", "loading", "loading2", "hiscore", "complete", "unlockbg")


def verify_audio(source: Source, assets: Iterable[Asset]) -> None:
    for asset in assets:
        if not source.read(asset, affects_play=False).startswith(AUDIO_MARKS):
            message = "the file is not WAV, Ogg or BOR music, so it is silent; export it again"
            source.report.warning(Place(asset.location), message)


def verify_screen_pictures(module: Module) -> None:
    """Decoding a picture reports what is wrong with it."""
    source = module.source
    for name in BACKDROPS:
        if backdrop := optional_picture(source, module.video.backgrounds + name):
            backdrop.decode()
    for icon in {icon for model in module.models for icon in model.looks.icons.values()}:
        icon.decode()
    for name in FONTS:
        font = optional_picture(source, f"data/sprites/{name}")
        if font and font.asset and (sheet := font.decode()) is not PLACEHOLDER and sheet.palette is None:
            message = "a font in true colour is not used; export it with indexed colours"
            source.report.warning(Place(font.asset.location), message)
