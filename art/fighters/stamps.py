"""Heads and hands, typed as text grids because they are too small to model.

A stamp file holds named views, each a `[name]` line and then rows of letters. `.` is empty, `K` is ink and
`X` is white. `1-5`, `a-e`, `p-t` and `A-E` run from dark to light in the wearer's four materials.
Stamps face right and turn only by quarters, since any other angle breaks a face.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from art.fighters.geometry import Floats
from art.fighters.palette import Sprite, Tone, pixel

FOLDER = Path(__file__).parent / "grids"
RAMP_LETTERS = ("12345", "abcde", "pqrst", "ABCDE")
FIXED_LETTERS = {".": 0, "K": pixel("ink", Tone.OUTLINE), "X": pixel("ink", Tone.HIGHLIGHT)}


@cache
def _read_views(path: Path) -> dict[str, NDArray[np.str_]]:
    known = set(FIXED_LETTERS).union(*RAMP_LETTERS)
    views: dict[str, list[str]] = {}
    rows: list[str] | None = None
    for number, line in enumerate(path.read_text().splitlines(), start=1):
        if line.startswith("["):
            rows = views.setdefault(line.strip("[]"), [])
        elif not line:
            continue
        elif rows is None:
            raise ValueError(f"{path}:{number}: expected a [name] line before the first row")
        elif unknown := set(line) - known:
            raise ValueError(f"{path}:{number}: unknown letters {sorted(unknown)}")
        elif rows and len(line) != len(rows[0]):
            raise ValueError(f"{path}:{number}: the row is {len(line)} wide, the first is {len(rows[0])}")
        else:
            rows.append(line)
    return {name: np.array([list(row) for row in grid]) for name, grid in views.items()}


def load_stamp(file: str, view: str, materials: Sequence[str]) -> Sprite:
    path = FOLDER / f"{file}.txt"
    views = _read_views(path)
    if view not in views:
        raise ValueError(f"{path}: no view [{view}]; it has {', '.join(views)}")
    key = dict(FIXED_LETTERS)
    for letters, material in zip(RAMP_LETTERS, materials, strict=False):
        key |= {letter: pixel(material, tone) for tone, letter in enumerate(letters, start=Tone.DEEP)}
    return np.array([[key[letter] for letter in row] for row in views[view]], np.uint8)


def point_stamp(stamp: Sprite, direction: Floats) -> Sprite:
    """Aim a stamp along the screen axis nearest to `direction`."""
    if abs(direction[1]) > abs(direction[0]):
        upright = stamp.T[::-1, ::-1]
        return upright if direction[1] > 0 else upright[::-1]
    return stamp if direction[0] > 0 else stamp[:, ::-1]
