"""The interface's fonts and pictures. docs/playing.md gives the layout of each file."""

from PIL import Image

from art.interface import fonts, logo, pictures
from art.interface.pixels import Pixels
from art.paths import CLASSIC


def render() -> dict[str, Pixels]:
    """Every picture, by file name."""
    return {
        "font_small": fonts.sheet(fonts.small()),
        "font": fonts.sheet(fonts.bold()),
        "font_large": fonts.sheet(fonts.large(), shadow=1),
        "inks": pictures.inks(),
        "bar": pictures.bar(),
        "portrait_frame": pictures.portrait_frame(),
        "go": pictures.go_arrow(),
        "arrows": pictures.arrows(),
        "logo": logo.logo(),
    }


def build() -> None:
    """Write every picture as a PNG file."""
    folder = CLASSIC / "Interface"
    folder.mkdir(parents=True, exist_ok=True)
    for name, pixels in render().items():
        Image.fromarray(pixels).save(folder / f"{name}.png", optimize=True)
