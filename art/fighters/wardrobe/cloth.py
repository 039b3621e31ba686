"""Paint for sleeves and trouser legs."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from art.fighters.canvas import Coat, LimbPaint
from art.fighters.geometry import Floats
from art.fighters.palette import MATERIAL


class Fold(NamedTuple):
    """A dark wedge across a limb."""

    at: float  # pixels along the bone
    slope: float
    wide_side: int  # 1 or -1


def cloth(material: str, folds: Sequence[Fold], stripe: str | None = None) -> LimbPaint:
    def paint(along: Floats, across: Floats) -> Coat:
        bias = np.zeros(along.shape, np.int64)
        for fold in folds:
            width = 0.6 + 1.1 * across * fold.wide_side
            bias[(abs(along - fold.at - fold.slope * across) < width) & (width > 0.4)] = -1
        if stripe is None:
            return MATERIAL[material], bias
        striped = abs(across + 0.36) < 0.16
        return np.where(striped, MATERIAL[stripe], MATERIAL[material]), np.where(striped, 1, bias)

    return paint
