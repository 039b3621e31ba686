"""Checks the counts in the headers of a Vorbis stream, since a decoder allocates whatever they say.

Each function raises ValueError, or struct.error.
"""

import re
import struct

COMMENTS, _SETUP = b"\x03vorbis", b"\x05vorbis"
MOST_COMMENTS = 4096
MOST_CODEBOOK_VALUES = 1 << 21
"""Encoders use under a tenth of this."""
_LONGEST_SETUP = 1 << 17
_CODEBOOK_MARK = 0x564342


def check_comments(packet: bytes) -> None:
    position = len(COMMENTS) + 4 + struct.unpack_from("<I", packet, len(COMMENTS))[0]
    (count,) = struct.unpack_from("<I", packet, position)
    position += 4
    for _ in range(min(count, MOST_COMMENTS)):
        position += 4 + struct.unpack_from("<I", packet, position)[0]
    if not packet.startswith(COMMENTS) or count > MOST_COMMENTS or position > len(packet):
        raise ValueError("the comments are damaged")


class _Bits:
    """The lowest bit of each byte comes first."""

    def __init__(self, data: bytes) -> None:
        self._digits = f"{int.from_bytes(data, 'little'):0{8 * len(data)}b}"[::-1]
        self.position = 0

    def take(self, count: int) -> int:
        self.position += count
        return int(self._digits[self.position - count : self.position][::-1], 2)

    def skip_sparse_lengths(self, entries: int) -> None:
        """Each is a 0, or a 1 and five bits."""
        found = re.compile(f"(?:0|1.....){{{entries}}}+").match(self._digits, self.position)
        if not found:
            raise ValueError("a codebook is cut short")
        self.position = found.end()


def _skip_lengths(bits: _Bits, entries: int) -> None:
    if bits.take(1):  # ordered: how many entries have each length in turn
        bits.position += 5
        for _ in range(32):
            entries -= bits.take(entries.bit_length()) if entries > 0 else 0
        if entries:
            raise ValueError("a codebook is damaged")
    elif bits.take(1):
        bits.skip_sparse_lengths(entries)
    else:
        bits.position += 5 * entries


def check_codebooks(packet: bytes) -> None:
    if not packet.startswith(_SETUP) or len(packet) > _LONGEST_SETUP:
        raise ValueError("the set-up is damaged")
    bits, values = _Bits(packet[len(_SETUP) :]), 0
    for _ in range(bits.take(8) + 1):
        mark, dimensions, entries = bits.take(24), bits.take(16), bits.take(24)
        values += dimensions * entries
        if mark != _CODEBOOK_MARK or not dimensions or values > MOST_CODEBOOK_VALUES:
            raise ValueError("a codebook is damaged")
        _skip_lengths(bits, entries)
        if lookup := bits.take(4):
            bits.position += 64
            width = bits.take(4) + 1
            root = round(entries ** (1 / dimensions))
            count = root - (root**dimensions > entries) if lookup == 1 else dimensions * entries
            bits.position += 1 + width * count
