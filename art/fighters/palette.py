"""Colour ramps. A sprite pixel is `material * STRIDE + tone`, and 0 is transparent.

Ramps run from violet darks to warm lights. No two ramps share a colour, so a swap that lists exact
colours changes one material and no other.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Sprite = NDArray[np.uint8]
STRIDE = 8


class Tone(IntEnum):
    OUTLINE = 0
    DEEP = 1
    SHADOW = 2
    BASE = 3
    LIGHT = 4
    HIGHLIGHT = 5
    RIM = 6


RAMPS = {
    # Eyes, teeth and motion trails: never swapped.
    "ink": "120a1e 2c2444 6878b0 a8c8f0 e0f0ff ffffff",
    "fair": "381424 7a3038 b85c48 e8946a fcc090 ffe8c0",
    "tan": "30101e 6a2c30 a45238 d88850 f4b474 ffe0a8",
    "brown": "200c1c 4c2028 7c3c30 ac6440 d49058 f4c488",
    "pale": "301830 6c3850 a86468 d89c88 f4c8a8 fff0d8",
    "white": "201c3c 4c4c7c 8088b0 bcc4dc e8ecf4 fcfcfc",
    "bone": "2c1820 644440 9c7858 d0b080 f0dcac fff8e0",
    "amber": "381018 80301c c05818 ec901c fcc43c fff090",
    "red": "280820 601030 a01c38 dc3838 f87050 ffb088",
    "denim": "0e0e2c 1c2454 283c84 3860b4 5890d8 98c8f0",
    "ice": "101c38 245078 3890b0 68ccdc b0f0f0 e8fffc",
    "teal": "081424 103044 18545c 288078 48b094 98e0b8",
    "coal": "0c0818 181428 282440 3c3c5c 5c6084 9098b8",
    "slate": "100c20 242440 3c4060 586084 808cac b8c4d8",
    "plum": "180a2c 341454 582480 843cac b468d0 e4a8f0",
    "pink": "2c0828 681048 a81c64 e43884 fc78a8 ffc0d0",
    "lime": "0c2020 1c4c2c 38842c 6cbc30 b0e848 f0ff98",
    "hide": "1c0c14 3c1c20 603028 8c5030 b87c44 e0b070",
    "olive": "141420 2c3030 48503c 6c7848 98a460 ccd090",
}
MATERIAL = {name: number for number, name in enumerate(RAMPS, start=1)}
SHINY = [MATERIAL[name] for name in ("fair", "tan", "brown", "pale", "plum", "coal", "hide", "amber", "bone")]
RIM_LIGHT = (0x78, 0xB8, 0xFF)
RIM_SHARE = 0.38


def pixel(material: str, tone: int) -> int:
    return MATERIAL[material] * STRIDE + tone


def _colour_table(ramps: Mapping[str, str]) -> Sprite:
    table = np.zeros((256, 3), np.uint8)
    for material, codes in ramps.items():
        ramp = np.array([list(bytes.fromhex(code)) for code in codes.split()])
        rim = ramp[Tone.SHADOW] * (1 - RIM_SHARE) + np.array(RIM_LIGHT) * RIM_SHARE
        table[pixel(material, 0) : pixel(material, len(Tone))] = [*ramp, rim]
    if len(np.unique(table, axis=0)) != len(ramps) * len(Tone) + 1:
        raise ValueError("two ramps share a colour, which would break colour swaps")
    return table


COLOURS = _colour_table(RAMPS)


@contextmanager
def own_ramps(ramps: Mapping[str, str], shiny: Iterable[str]) -> Iterator[None]:
    """Add a character's ramps to the shared ones while it is drawn and saved."""
    room = len(COLOURS) // STRIDE - 1 - len(RAMPS)
    if len(ramps) > room or ramps.keys() & RAMPS.keys():
        raise ValueError(f"a character may add {room} ramps, with new names; got {', '.join(ramps)}")
    shared_shiny = SHINY.copy()
    try:
        MATERIAL.update({name: number for number, name in enumerate(ramps, start=len(RAMPS) + 1)})
        SHINY.extend(MATERIAL[name] for name in shiny)
        COLOURS[:] = _colour_table({**RAMPS, **ramps})
        yield
    finally:
        for name in ramps:
            del MATERIAL[name]
        SHINY[:] = shared_shiny
        COLOURS[:] = _colour_table(RAMPS)


def colour_swap(ramp_swap: Mapping[str, str], used_pixels: Iterable[int]) -> dict[str, str]:
    """The `#rrggbb` pairs that exchange whole ramps, for the pixel values in use."""
    targets = {pixel(old, tone): pixel(new, tone) for old, new in ramp_swap.items() for tone in Tone}
    return {_code(value): _code(targets[value]) for value in sorted(used_pixels) if value in targets}


def _code(value: int) -> str:
    return f"#{COLOURS[value].tobytes().hex()}"
