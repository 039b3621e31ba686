"""Has Pillow decode a PNG of any depth to 8 bits a channel, and see only the chunks that make its pixels.

So gamma, colour profiles, text and animation change nothing, even when they are huge or damaged.
"""

import io
import struct
import zlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

MARK = b"\x89PNG\r\n\x1a\n"
MOST_CHUNKS = 1 << 17

_HEADER = struct.Struct(">8xIIBB2xB")
_CHUNK = struct.Struct(">I4s")
_WANTED = (b"IHDR", b"PLTE", b"tRNS", b"IDAT")
_END = b"\0\0\0\0IEND\xaeB`\x82"
_GREY, _COLOUR = 0, 2


def _chunks(data: bytes) -> dict[bytes, list[bytes]]:
    """Whole, with their lengths and checksums."""
    found: dict[bytes, list[bytes]] = {name: [] for name in _WANTED}
    position = len(MARK)
    for _ in range(MOST_CHUNKS):
        size, name = (
            _CHUNK.unpack_from(data, position) if position + _CHUNK.size <= len(data) else (0, b"IEND")
        )
        if name == b"IEND":
            return found
        if name in found:
            chunk = data[position : position + size + 12]
            if zlib.crc32(chunk[4:-4]) != int.from_bytes(chunk[-4:]):
                raise ValueError("a chunk is damaged")
            found[name].append(chunk)
        position += size + 12
    raise ValueError("there are too many chunks")


class Png:
    """Its methods raise whatever Pillow does."""

    def __init__(self, data: bytes) -> None:
        if not data.startswith(MARK):
            raise ValueError("it is no PNG")
        self._chunks = _chunks(data)
        [header] = self._chunks[b"IHDR"]
        width, height, self._depth, self._kind, self._is_interlaced = _HEADER.unpack_from(header)
        self.size: tuple[int, int] = width, height

    def open(self) -> "Image":
        """Without its pixels, as yet."""
        # Not `Image.open`, which imports the readers of four other formats.
        from PIL.PngImagePlugin import PngImageFile

        kept = (chunk for chunks in self._chunks.values() for chunk in chunks)
        image = PngImageFile(io.BytesIO(b"".join([MARK, *kept, _END])))
        if image.mode == "P" and not self._chunks[b"PLTE"]:
            raise ValueError("the palette is missing")
        return image

    @property
    def is_grey(self) -> bool:
        return bool(self._kind == _GREY)

    def _unpacked(self, mode: str, layout: str) -> "Image":
        from PIL import Image

        packed = b"".join(chunk[8:-4] for chunk in self._chunks[b"IDAT"])
        return Image.frombytes(mode, self.size, packed, "zip", layout, self._is_interlaced)

    def plain(self) -> "Image":
        """Pillow would clip 16-bit greys instead of scaling them."""
        return self._unpacked("L", "L;16B") if self.is_grey and self._depth == 16 else self.open()

    def rgba(self) -> "Image":
        if self._kind in (_GREY, _COLOUR) and self._chunks[b"tRNS"]:
            return self._keyed(self._chunks[b"tRNS"][0][8:-4])
        image = self.plain()
        image.load()
        return image if image.mode == "RGBA" else image.convert("RGBA")

    def _keyed(self, key: bytes) -> "Image":
        """Pillow compares the clear colour with samples that it has scaled already."""
        import numpy as np
        from PIL import Image

        image, clear = self.plain().convert("RGB"), np.frombuffer(key, ">u2")
        samples = np.asarray(image)
        if self._depth == 16:
            low = self._unpacked(*(("L", "L;16") if self.is_grey else ("RGB", "RGB;16L"))).convert("RGB")
            is_clear = (samples == clear >> 8) & (np.asarray(low) == clear & 0xFF)
        else:
            brightest = (1 << self._depth) - 1
            is_clear = samples == (clear & brightest) * (0xFF // brightest)
        image.putalpha(Image.fromarray(~is_clear.all(axis=2)))
        return image
