"""The traps by name. A warning ends with that name, and a comment can silence it by it."""

import re
from enum import StrEnum

from engine.content.diagnostics import Place, Report


class Trap(StrEnum):
    WRONG_UNIT = "wrong-unit"
    WRONG_SIGN = "wrong-sign"
    LETTER_CASE = "letter-case"
    UNUSED_FILE = "unused-file"
    MISSING_ANIMATION = "missing-animation"
    NO_BODY = "no-body"
    PIVOT = "pivot"
    HEALTH = "health"

    VICTIM_DURATIONS = "victim-durations"
    THROW = "throw"
    OPPONENT_ANIMATION = "opponent-animation"
    DOUBLED_SLOT = "doubled-slot"
    SKIPPED_CONTROLLER = "skipped-controller"
    FREE_SPECIAL = "free-special"
    LIFETIME = "lifetime"
    NOT_INHERITED = "not-inherited"
    IDENTITY = "identity"
    IGNORED_BOX = "ignored-box"
    SCALE = "scale"
    PORTRAIT = "portrait"
    PLACEMENT = "placement"

    UNREACHABLE = "unreachable"

    MEMBER = "member"
    GLOBAL = "global"
    NAME = "name"
    ENTRY = "entry"
    NEVER_HIT = "never-hit"
    NEVER_MOVES = "never-moves"
    UNCHECKED = "unchecked"

    @staticmethod
    def ending(message: str) -> str:
        """The name of the trap that a message tells of; empty for those of the loaders."""
        named = re.search(r" \[([a-z-]+)\]$", message)
        return named[1] if named else ""

    def worded(self, message: str) -> str:
        return f"{message} [{self}]"

    def warn(self, report: Report, place: Place, message: str) -> None:
        report.warning(place, self.worded(message))
