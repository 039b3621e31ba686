"""The place that a message names, and the text that stands there."""

import re
from pathlib import Path

from engine.content.diagnostics import Place
from engine.content.files import Asset, UnreadableError, decode_text
from engine.content.listing import read_plain_file

TEXT_ENDINGS = (".json", ".lua", ".txt", ".c", ".h")

_PLACED = re.compile(r"([^\n]*?\.\w+):(\d+): ?(.*)", re.DOTALL)


def split_place(message: str) -> tuple[Place | None, str]:
    """A script's error begins with its label and line, where they are known."""
    found = _PLACED.fullmatch(message)
    return (Place(found[1], int(found[2])), found[3]) if found else (None, message)


def lines_of(file: Asset | str) -> list[str]:
    """Empty if the file is no text, or cannot be read."""
    if not (file if isinstance(file, str) else file.path).lower().endswith(TEXT_ENDINGS):
        return []
    try:
        return decode_text(read_plain_file(Path(file)) if isinstance(file, str) else file.read()).split("\n")
    except (UnreadableError, OSError, ValueError):
        return []


def line_at(lines: list[str], number: int) -> str:
    return lines[number - 1].strip() if 0 < number <= len(lines) else ""
