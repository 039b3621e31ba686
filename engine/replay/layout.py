"""What the writer and the reader of a replay agree on."""

from binascii import b2a_base64
from typing import Any

FORMAT = "beltline-replay"
FORMAT_VERSION = 2
CHECK_INTERVAL = 60
"""Ticks between whole checksums."""

MARK_LENGTH = 4
NO_MARK = "...."
"""For a tick that is played and not compared."""

MAX_BYTES = 64 << 20
MAX_LINE_BYTES = 16 << 20
MAX_LINES = 1_000_000
MAX_LEVELS = 10_000
MAX_TICKS = MAX_BYTES // MARK_LENGTH
"""No more than a recording of the largest size can hold."""
BUTTONS = range(-(2**31), 2**31)
"""What a world takes."""

Line = dict[str, Any]


def mark_of(checksum: int) -> str:
    """Its low 24 bits, in Base64."""
    return b2a_base64((checksum & 0xFFFFFF).to_bytes(3), newline=False).decode()


def join_line(player: int, name: str, lives: int | None, palette: int, score: int) -> Line:
    return {"join": player, "name": name, "lives": lives, "palette": palette, "score": score}


def purse_line(player: int, credits: int) -> Line:
    return {"purse": player, "credits": credits}
