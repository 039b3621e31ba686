"""The four systems in which lengths and speeds are written, by how many of each make a pixel."""

from engine.content.definitions import PIXEL

PIXELS, SPEED_STEPS, UNITS, RAW = 1, 256, PIXEL / 1000, PIXEL


def figure(number: float) -> str:
    """To three digits, with no exponent."""
    return str(round(number)) if abs(number) >= 100 else f"{number:.5f}".rstrip("0").rstrip(".")[:7]


def in_pixels(amount: float, unit: float) -> str:
    return figure(float(f"{amount / unit:.3g}"))
