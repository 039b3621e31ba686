"""Gathers what the sanitizers wrote, and names the lines of Cython that it is about."""

import re
from functools import cache
from pathlib import Path

from sanitize.build import ROOT

PLACE_IN_C = re.compile(r"\S*?(build/cython/\S+\.c):(\d+)(?::\d+)?")
# How Cython introduces the C that it made of a line.
ORIGIN = re.compile(r'/\* "(.+)":(\d+)$')
FRAME = re.compile(r"\s+#(\d+) ")
DEEPEST_FRAME = 7


@cache
def lines_of(path: str) -> list[str]:
    return (ROOT / path).read_text(encoding="utf-8").split("\n")


def place_in_cython(place: re.Match[str]) -> str:
    for line in reversed(lines_of(place[1])[: int(place[2])]):
        if origin := ORIGIN.search(line):
            return f"{origin[1]}:{origin[2]}"
    return place[0]


def readable(log: str) -> str:
    """Without the depths of each stack, which are the interpreter's."""
    lines = log.splitlines()
    kept = [line for line in lines if not (frame := FRAME.match(line)) or int(frame[1]) <= DEEPEST_FRAME]
    return PLACE_IN_C.sub(place_in_cython, "\n".join(kept))


def gather(logs: Path) -> list[str]:
    """One text for each file that a process wrote."""
    return [readable(log.read_text(errors="replace")) for log in sorted(logs.iterdir())]
