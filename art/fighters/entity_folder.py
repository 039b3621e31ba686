"""Writes an entity folder: cropped, shared, indexed sprites and JSON laid out for reading."""

import json
from collections.abc import Mapping, Sequence
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from art.fighters.canvas import ORIGIN_X, ORIGIN_Y
from art.fighters.palette import COLOURS, Sprite

LINE_WIDTH = 100
# Arrays of these keys always get one item a line, and a box stays on its line however long.
LISTED_KEYS = (
    "animations",
    "animationsLogic",
    "frames",
    "hitboxes",
    "bodyBoxes",
    "pivots",
    "nativeEvents",
    "offsets",
    "aiMoves",
    "aiData",
)


class EntityFolder:
    """Collects files in memory, so that a failed render leaves the folder on disk as it was."""

    def __init__(self) -> None:
        self.pivots: list[dict[str, int]] = []
        self.used_pixels: set[int] = set()
        self._image_ids: dict[bytes, int] = {}
        self._files: dict[str, bytes] = {}

    def add_sprite(self, sprite: Sprite) -> int:
        """Add a canvas-sized sprite, unless an identical one is there, and return its image id."""
        key = sprite.tobytes()
        if key not in self._image_ids:
            image_id = self._image_ids[key] = len(self.pivots)
            cropped, left, bottom = crop(sprite)
            self.pivots.append({"x": ORIGIN_X - left, "y": bottom - ORIGIN_Y})
            self.add_image(f"{image_id}.png", cropped)
        return self._image_ids[key]

    def add_image(self, name: str, sprite: Sprite) -> None:
        values = np.union1d(sprite, [0])
        self.used_pixels.update(values.tolist())
        image = Image.fromarray(np.searchsorted(values, sprite).astype(np.uint8))
        image.putpalette(COLOURS[values].tobytes())
        png = BytesIO()
        image.save(png, "PNG", transparency=0, optimize=True)
        self._files[name] = png.getvalue()

    def add_json(self, name: str, document: Mapping[str, object]) -> None:
        self._files[name] = (_format_block(document, "") + "\n").encode()

    def save(self, path: Path) -> None:
        """Swap the whole folder in, so that a running game never loads a mix of old and new files."""
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".export-", dir=path.parent.parent) as scratch:
            staged = Path(scratch, "new")
            staged.mkdir()
            for name, content in self._files.items():
                (staged / name).write_bytes(content)
            if path.exists():
                path.rename(Path(scratch, "old"))
            staged.rename(path)


def crop(sprite: Sprite) -> tuple[Sprite, int, int]:
    """The drawn part, with its left and bottom edges on the canvas."""
    rows, columns = np.nonzero(sprite)
    top, bottom, left, right = (
        int(rows.min()),
        int(rows.max()) + 1,
        int(columns.min()),
        int(columns.max()) + 1,
    )
    if top == 0 or left == 0 or bottom == sprite.shape[0] or right == sprite.shape[1]:
        raise ValueError("a sprite touches the edge of the canvas; enlarge it in canvas.py")
    return sprite[top:bottom, left:right], left, bottom


def _format(value: object, indent: str, key: str = "") -> str:
    line = json.dumps(value)
    if not isinstance(value, dict | list):
        return line
    is_box = isinstance(value, dict) and ("combatBounds" in value or "xMin" in value or "imageId" in value)
    is_row = isinstance(value, list) and all(isinstance(item, int) for item in value)
    holds_list = key in LISTED_KEYS or (
        isinstance(value, dict) and any(name in value for name in LISTED_KEYS)
    )
    if is_box or is_row or (not holds_list and len(indent + line) <= LINE_WIDTH):
        return line
    return _format_block(value, indent)


def _format_block(value: Mapping[str, object] | Sequence[object], indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, Mapping):
        items = [f"{json.dumps(key)}: {_format(item, inner, key)}" for key, item in value.items()]
        opening, closing = "{", "}"
    else:
        items = [_format(item, inner) for item in value]
        opening, closing = "[", "]"
    return f"{opening}\n" + ",\n".join(inner + item for item in items) + f"\n{indent}{closing}"
