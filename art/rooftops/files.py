"""Writes pictures as a module needs them: indexed, with index 0 clear."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from art.fighters.palette import COLOURS, Sprite, Tone, pixel
from art.paths import ROOFTOPS

WIDTH, HEIGHT = 400, 240  # as in video.txt
CLEAR = bytes((255, 0, 255))
FEWEST_COLOURS = 17  # with fewer, Pillow writes under 8 bits a pixel, which OpenBOR cannot read


def _place(name: str) -> Path:
    path = ROOFTOPS / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def _with_palette(indices: Sprite, colours: bytes) -> Image.Image:
    image = Image.fromarray(indices)
    image.putpalette((CLEAR + colours).ljust(3 * FEWEST_COLOURS, b"\0"))
    return image


def indexed(picture: Image.Image) -> Image.Image:
    """At most 255 colours. Whatever is not fully opaque becomes clear."""
    pixels = np.array(picture.convert("RGBA"))
    opaque = pixels[..., 3] == 255
    reduced = Image.fromarray(pixels[opaque][None, :, :3]).quantize(255, Image.Quantize.MAXCOVERAGE, 2)
    indices = np.zeros(opaque.shape, np.uint8)
    indices[opaque] = np.array(reduced)[0] + 1
    return _with_palette(indices, bytes(reduced.getpalette() or ())[: 3 * int(indices.max())])


def save(name: str, picture: Image.Image) -> None:
    image = picture if picture.mode == "P" else indexed(picture)
    image.save(_place(f"{name}.png"), optimize=True)


def save_model(folder: str, sprites: Mapping[str, Sprite], swaps: Sequence[Mapping[str, str]] = ()) -> None:
    """All share one palette. Each swap of ramps is saved as the icon in those colours, for `alternatepal`."""
    values = np.unique(np.concatenate([[0], *(sprite.ravel() for sprite in sprites.values())]))

    def write(name: str, sprite: Sprite, shown: Sequence[int]) -> None:
        indices = np.searchsorted(values, sprite).astype(np.uint8)
        save(f"chars/{folder}/{name}", _with_palette(indices, COLOURS[list(shown[1:])].tobytes()))

    for name, sprite in sprites.items():
        write(name, sprite, values.tolist())
    for number, swap in enumerate(swaps, 1):
        targets = {pixel(old, tone): pixel(new, tone) for old, new in swap.items() for tone in Tone}
        write(f"colours{number}", sprites["icon"], [targets.get(value, value) for value in values.tolist()])


def save_clip(name: str, frames: Sequence[tuple[Image.Image, int]]) -> None:
    """A GIF of screen-sized pictures, each with its milliseconds."""
    reel = indexed(Image.fromarray(np.vstack([np.array(picture) for picture, _ in frames])))
    first, *rest = (reel.crop((0, top, WIDTH, top + HEIGHT)) for top in range(0, reel.height, HEIGHT))
    delays = [delay for _, delay in frames]
    first.save(_place(f"{name}.gif"), save_all=True, append_images=rest, duration=delays, optimize=False)
