"""Pictures that the HUD lays over a frame."""

import numpy as np
from numpy.typing import NDArray

from engine._core.strokes import Decal, box, paint, tint
from engine.content.diagnostics import ContentError, Place
from engine.content.files import Asset, UnreadableError
from engine.content.images import decode_picture

Frame = NDArray[np.uint8]
"""(height, width, 3) RGB. That of a level is a view of a Surface, and so is not contiguous."""
Pixels = NDArray[np.uint8]
"""(height, width, 4) RGBA."""
Colour = tuple[int, int, int]

OPAQUE = 128
"""The least alpha that is drawn. Nothing is blended."""


def read_pixels(asset: Asset) -> Pixels:
    try:
        picture = decode_picture(asset)
    except UnreadableError as error:
        raise ContentError.at(Place(asset.location), f"this picture {error}") from error
    return np.frombuffer(picture.rgba, np.uint8).reshape(picture.height, picture.width, 4)


def overlay(target: Pixels, source: Pixels, x: int, y: int) -> None:
    """`source` must fit inside `target`."""
    height, width = source.shape[:2]
    np.copyto(target[y : y + height, x : x + width], source, where=source[..., 3:] >= OPAQUE)


def decal_of(pixels: Pixels, blends: bool = False) -> Decal:
    return Decal(pixels.shape[1], pixels.shape[0], pixels.tobytes(), blends)


def clip(frame: Frame, x: int, y: int, width: int, height: int) -> tuple[Frame, tuple[slice, slice]]:
    """The part of the frame that a picture at (x, y) covers, and the part of the picture that covers it."""
    left, top = max(x, 0), max(y, 0)
    right, bottom = max(min(x + width, frame.shape[1]), left), max(min(y + height, frame.shape[0]), top)
    return frame[top:bottom, left:right], (slice(top - y, bottom - y), slice(left - x, right - x))


def fill(frame: Frame, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    paint(frame, [box(x, y, width, height, colour)])


def darken(frame: Frame, top: int, bottom: int, halvings: int = 2) -> None:
    share = 256 >> halvings
    paint(frame, [tint(0, top, frame.shape[1], bottom - top, (share, share, share))])


def dim(frame: Frame) -> None:
    """Toward a night blue, since plain darkening turns light colours muddy."""
    for channel, (divisor, glow) in enumerate(((4, 10), (5, 6), (3, 22))):
        frame[..., channel] = frame[..., channel] // divisor + glow


class Sprite:
    def __init__(self, pixels: Pixels) -> None:
        self.height: int = pixels.shape[0]
        self.width: int = pixels.shape[1]
        self.decal = decal_of(pixels)

    def draw(self, frame: Frame, x: int, y: int) -> None:
        """(x, y) is the top left corner; what falls outside the frame is clipped."""
        paint(frame, [self.decal.at(x, y)])

    def draw_centred(self, frame: Frame, y: int) -> None:
        self.draw(frame, (frame.shape[1] - self.width) // 2, y)

    def doubled(self) -> "Sprite":
        pixels = np.frombuffer(self.decal.rgba(), np.uint8).reshape(self.height, self.width, 4)
        return Sprite(pixels.repeat(2, axis=0).repeat(2, axis=1))
