"""Opens the sounds and stock pictures that loading only finds, so that `check` can name the faulty ones."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from engine.content.diagnostics import Place
from engine.content.files import Asset, UnreadableError
from engine.content.sound import verify_sound
from engine.formats.openbor.module import Module
from engine.formats.openbor.pictures import PictureFile, optional_picture, verify_picture
from engine.formats.openbor.scenes import Clip, Tune
from engine.formats.openbor.source import Source

FONTS = ("font", *(f"font{number}" for number in range(2, 21)))
BACKDROPS = ("logo", "title", "titleb", "select", "loading", "loading2", "hiscore", "complete", "unlockbg")


def _verify(source: Source, assets: Iterable[Asset | None], verify: Callable[[Asset], object]) -> None:
    for asset in dict.fromkeys(filter(None, assets)):
        try:
            verify(asset)
        except UnreadableError as error:
            place = source.reading.mentions.get(asset)
            source.report.warning(
                place or Place(asset.location), f"{asset.path if place else 'the file'} {error}"
            )


def verify_audio(source: Source, effects: Iterable[Asset], music: Iterable[Asset]) -> None:
    _verify(source, effects, partial(verify_sound, is_effect=True))
    _verify(source, music, verify_sound)


def _verify_scenes(module: Module) -> None:
    from engine.formats.openbor.reel import play_gif

    source, front = module.source, module.front_end
    screens = front.select_screens.values()
    steps = [step for scene in (*front.stock_scenes.values(), *front.scenes.values()) for step in scene]
    tunes = [each for each in (*steps, *(screen.tune for screen in screens)) if isinstance(each, Tune)]
    gifs = [gif for step in steps if isinstance(step, Clip) for gif in step.gifs]
    _verify(source, (tune.music for tune in tunes), verify_sound)
    _verify(source, gifs, lambda gif: list(play_gif(gif.read(), paints=False)))
    _verify(source, (screen.background for screen in screens), verify_picture)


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
    _verify_frames(module)
    _verify_scenes(module)


def _verify_frames(module: Module) -> None:
    """Names each model's first frame that has lost something by being saved in true colour."""
    colouring = cache(PictureFile.colouring)
    for colours in (model.colours for model in module.models):
        for frame in colours.frames:
            if colours.alternates and colouring(frame) in ("true", "true and solid"):
                frame.warn_of_true_colour("a change of colours")
                break
            if colouring(frame) == "true and solid":
                frame.warn("is in true colour with no alpha, so it shows as a box; export it with alpha")
                break
