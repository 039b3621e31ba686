"""What models.txt and video.txt decide for every model."""

from fractions import Fraction

from engine.content.structs import struct


@struct
class ModelSettings:
    """Numbers are as the files give them. Defaults are OpenBOR's."""

    screen_width: int = 320
    jump_height: Fraction = Fraction(4)
    jump_speed: Fraction | None = None
    """Pixels a centisecond. None or negative is each model's walking speed, or 1 if that is more."""
    grab_distance: Fraction = Fraction(36)
    fall: tuple[Fraction, Fraction, Fraction] = (Fraction(6, 5), Fraction(3), Fraction(0))
    """The default `dropv`, as x, height and depth."""
    block_ratio: bool = False
    mp_block: bool = False
    throttle_seconds: Fraction = Fraction(3, 4)
    """How long an enemy that has left out an attack goes without another."""
    offscreen_throttle: Fraction = Fraction(1, 2)
