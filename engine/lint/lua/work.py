"""Bounds the work of checking Lua. It counts steps, not time, so the findings are the same anywhere."""

import re

from engine.content.diagnostics import Diagnostic, Report
from engine.lint.lua.parser import Chunk, Node
from scripting.syntax import without_prose

MOST_STEPS = 1_500_000
"""For one script with all that it requires."""
MOST_GAME_STEPS = 6_000_000
"""For all of a game's scripts, and again for its tests."""
TOKEN_STEPS, ADVICE_STEPS = 25, 1000
"""What it costs to parse, and to find the name that was meant."""
_TOKEN = re.compile(r"\w+|\S")


class TooMuchWorkError(Exception):
    """The message completes "this script ..."."""


class Work:
    """A step is one or two microseconds."""

    def __init__(self) -> None:
        self._left_for_game = MOST_GAME_STEPS
        self._left = MOST_STEPS
        self._parsed: set[Chunk] = set()

    def begin_script(self) -> None:
        self._left = MOST_STEPS

    def spend(self, steps: int) -> None:
        if steps > self._left:
            raise TooMuchWorkError("is too long or too tangled")
        if steps > self._left_for_game:
            raise TooMuchWorkError("comes after too much other Lua")
        self._left -= steps
        self._left_for_game -= steps

    def parse(self, chunk: Chunk) -> Node | None:
        if chunk not in self._parsed:
            tokens = len(_TOKEN.findall(without_prose(chunk.text)))
            self.spend(tokens * TOKEN_STEPS + len(chunk.text) // 16)
            self._parsed.add(chunk)
        return chunk.tree


class ChargedReport(Report):
    """Passes each finding on, at the price of the advice in it."""

    def __init__(self, report: Report, work: Work) -> None:
        super().__init__()
        self._report, self._work = report, work

    def add(self, fault: Diagnostic) -> None:
        self._report.add(fault)
        self._work.spend(ADVICE_STEPS)
