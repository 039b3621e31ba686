"""Writes an animated GIF a frame at a time, so that its length is not limited by memory."""

from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

FRAMES_A_SECOND = 20
UNCHANGED = 255
"""The transparent index. Each frame holds only the pixels that differ, with a palette of its own."""
_KEEP_PREVIOUS_FRAME = 1
_TRAILER = b";"


class GifWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._previous: NDArray[np.uint8] | None = None

    def add(self, frame: NDArray[np.uint8], milliseconds: int = 1000 // FRAMES_A_SECOND) -> None:
        if self._previous is None:
            header, _ = GifImagePlugin.getheader(Image.new("P", frame.shape[1::-1]), info={"loop": 0})
            self._file.writelines(header)
            changed = np.ones(frame.shape[:2], bool)
        else:
            differs = frame != self._previous
            changed = differs[..., 0] | differs[..., 1] | differs[..., 2]
            changed[0, 0] |= not changed.any()
        self._previous = frame.copy()

        rows, columns = np.flatnonzero(changed.any(1)), np.flatnonzero(changed.any(0))
        reduced = Image.fromarray(frame[changed][np.newaxis]).quantize(UNCHANGED, Image.Quantize.MAXCOVERAGE)
        indices = np.full(changed.shape, UNCHANGED, np.uint8)
        indices[changed] = np.asarray(reduced)[0]
        patch = Image.fromarray(indices[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1])
        patch.putpalette(bytes(reduced.getpalette() or ()).ljust(768, b"\0"))
        self._file.writelines(
            GifImagePlugin.getdata(
                patch,
                (int(columns[0]), int(rows[0])),
                duration=milliseconds,
                transparency=UNCHANGED,
                disposal=_KEEP_PREVIOUS_FRAME,
                include_color_table=True,
            )
        )

    @property
    def is_empty(self) -> bool:
        return self._previous is None

    def finish(self) -> None:
        self._file.write(_TRAILER)
