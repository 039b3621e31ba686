"""Decodes one unbroken stream of IMA ADPCM, with NumPy."""

import math

import numpy as np
from numpy.typing import NDArray

# fmt: off
_STEPS = np.array([
    7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88,
    97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658,
    724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660,
    4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818,
    18500, 20350, 22385, 24623, 27086, 29794, 32767,
], np.int32)
# fmt: on
_STEP_CHANGES = np.array([-1, -1, -1, -1, 2, 4, 6, 8] * 2, np.int16)
_MAGNITUDES = np.stack(
    [sum((_STEPS >> (2 - bit) for bit in range(3) if code >> bit & 1), _STEPS >> 3) for code in range(8)], 1
)
_DIFFERENCES = np.hstack([_MAGNITUDES, -_MAGNITUDES]).ravel()
"""By 16 times the step's index, plus the code."""


def _clamped_sums(terms: NDArray[np.signedinteger], low: int, high: int) -> NDArray[np.int16]:
    """The running sum down each column in turn, from 0, and kept within the limits after each term.

    A column as a whole adds its total and then clamps between what it makes of the two limits. That
    gives each column's first value, and then all columns can be summed side by side.
    """
    floor, ceiling = (np.full(terms.shape[1], limit, terms.dtype) for limit in (low, high))

    def add(sums: NDArray[np.signedinteger], row: NDArray[np.signedinteger]) -> None:
        sums += row
        np.minimum(np.maximum(sums, floor, out=sums), ceiling, out=sums)

    extremes = np.stack([floor, ceiling])
    for row in terms:
        add(extremes, row)
    starts = [0]
    for total, least, most in zip(terms.sum(axis=0).tolist(), *extremes.tolist(), strict=True):
        starts.append(min(max(starts[-1] + total, least), most))
    sums, result = np.array(starts[:-1], terms.dtype), np.empty(terms.shape, np.int16)
    for number, row in enumerate(terms):
        add(sums, row)
        result[number] = sums
    return result


def _decode_channel(codes: NDArray[np.uint8]) -> NDArray[np.int16]:
    rows = math.isqrt(len(codes)) // 8 + 1
    grid = np.pad(codes, (0, -len(codes) % rows)).reshape(-1, rows).T.copy()
    after = _clamped_sums(_STEP_CHANGES.take(grid), 0, len(_STEPS) - 1)
    before = np.roll(after, 1, axis=0)
    before[0] = np.append(0, after[-1, :-1])
    samples = _clamped_sums(_DIFFERENCES.take(before << 4 | grid), -32768, 32767)
    return samples.T.ravel()[: len(codes)]


def decode(data: bytes, channels: int) -> NDArray[np.int16]:
    """As (frames, channels). The high nibble comes first, and in stereo it is the left channel."""
    if not data:
        return np.zeros((0, channels), np.int16)
    packed = np.frombuffer(data, np.uint8)
    codes = np.stack([packed >> 4, packed & 15], axis=1).reshape(-1, channels)
    return np.stack([_decode_channel(channel) for channel in codes.T], axis=1)
