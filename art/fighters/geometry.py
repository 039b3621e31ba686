"""Vector helpers. x is the way a fighter faces, y is up, z is towards the viewer; one unit is one pixel."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]
Triple = tuple[float, float, float]


def vec(*components: float) -> Floats:
    return np.array(components, float)


def unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9))


def mix(start: Floats, end: Floats, share: float) -> Floats:
    return start + (end - start) * share


def snap(point: Floats) -> Floats:
    """Round to whole pixels on screen, so that a part that only moves keeps its exact pixels."""
    return vec(*np.floor(point[:2] + 0.5), point[2])


def neighbour(image: NDArray[Any], right: int, down: int) -> NDArray[Any]:
    return np.roll(image, (-down, -right), (0, 1))


def orientation(lean: float, yaw: float = 0) -> Floats:
    """Rows: forward, up, near side. In degrees, `lean` tips forwards and `yaw` turns to the viewer."""
    pitch, turn = np.radians(lean), np.radians(yaw)
    up, ahead = vec(np.sin(pitch), np.cos(pitch), 0), vec(np.cos(pitch), -np.sin(pitch), 0)
    out = vec(0, 0, 1)
    return np.array(
        [ahead * np.cos(turn) + out * np.sin(turn), up, out * np.cos(turn) - ahead * np.sin(turn)]
    )


def bone_axes(start: Floats, end: Floats) -> Floats:
    """Rows: along the bone, across it on screen, towards the viewer."""
    along = unit(end - start)
    across = unit(vec(-along[1], along[0], 0))
    return np.array([along, across, np.cross(along, across)])


def localise(points: Floats, origin: Floats, axes: Floats) -> Floats:
    """An image of points as three images, one for each of the axes."""
    return np.moveaxis((points - origin) @ axes.T, -1, 0)


def bend_limb(root: Floats, target: Floats, length: float, pole: Floats) -> tuple[Floats, Floats]:
    """Two-bone inverse kinematics: the middle joint, which bends towards `pole`, and the end."""
    axis = unit(target - root)
    span = min(float(np.linalg.norm(target - root)), length * 0.998)
    bend = unit(pole - axis * (axis @ pole))
    return root + axis * span / 2 + bend * np.sqrt(length**2 - span**2) / 2, root + axis * span
